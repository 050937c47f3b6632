//! What people paste: Quizlet's export, lines that they typed, and bare word lists.

use super::{PETS, Pairs, case, check, read};

const WORDS: Pairs = &[("cat", ""), ("dog", "")];
const SPLIT: &[&str] = &["one to a line"];

#[test]
fn punctuation_in_a_quizlet_side_is_text() {
    check(&[
        case(
            "cat\tsmall, furry; a pet\n\"Sit!\" I said\t5\" tall",
            &[("cat", "small, furry; a pet"), ("\"Sit!\" I said", "5\" tall")],
        ),
        case("hi\t\"hello\"\ncat\tgato", &[("hi", "\"hello\""), ("cat", "gato")])
            .warns(&["kept as text"]),
        case("cat,small, furry\ndog,big, loud", &[("cat", "small, furry"), ("dog", "big, loud")])
            .warns(&["extra comma"]),
        case("cat\ta pet; furry;dog\tperro;", &[("cat", "a pet; furry"), ("dog", "perro")])
            .warns(SPLIT),
    ]);
}

#[test]
fn quizlet_separators_are_guessed() {
    check(&[
        case("cat,gato;dog,perro;", PETS).warns(SPLIT),
        case("cat\tgato;dog\tperro", PETS).warns(SPLIT),
        case("cat - gato;dog - perro", PETS).warns(SPLIT),
        case("cat::gato||dog::perro", PETS).warns(SPLIT),
        case("cat\tgato###dog\tperro###", PETS).warns(SPLIT),
        case("cat\ngato\n\ndog\nperro\n", PETS).warns(SPLIT),
        case("cat\tone\ntwo\n\ndog\tperro", &[("cat", "one two"), ("dog", "perro")]).warns(SPLIT),
        case("cat##gato\ndog##perro", PETS),
        case("cat-gato\n\ndog-perro", PETS).warns(&["split at the “-”"]),
    ]);
}

#[test]
fn typed_lines_split_at_their_first_separator() {
    check(&[
        case("cat - gato\ndog – perro", PETS),
        case("cat—gato\ndog\u{A0}-\u{A0}perro", PETS),
        case("cat: gato\ndog:perro", PETS),
        case("cat - gato\t\ndog - perro\t", PETS),
        case("cat    gato\n  dog  perro  ", PETS).warns(&["split at the run of spaces"]),
        case("cat/gato\ndog/perro", PETS).warns(&["split at the “/”"]),
        case("cat = gato\ndog = perro", PETS),
        case("cat -> gato\ndog -> perro", PETS),
        case("猫：cat", &[("猫", "cat")]),
        case("yo-yo - a toy - on a string", &[("yo-yo", "a toy - on a string")])
            .warns(&["extra dash"]),
        case("10:30: half past ten", &[("10:30", "half past ten")]),
        case("cat - small, furry", &[("cat", "small, furry")]).warns(&["comma would fit"]),
        case("cat - gato\nbird\ndog - perro", PETS)
            .skips(&[(2, "no dash")])
            .warns(&["split at the dash"]),
        case("Unit 2: Pets\n\ncat: gato\ndog: perro", PETS).warns(&["taken for a heading"]),
    ]);
}

#[test]
fn list_markers_are_left_out() {
    check(&[
        case("1. cat - gato\n2. dog - perro", PETS).warns(&["numbers or bullets"]),
        case("1.\tcat - gato\n2.\tdog - perro", PETS).warns(&["numbers or bullets"]),
        case("- cat\n- dog", WORDS).warns(&["numbers or bullets"]),
        case("1.\tcat\n2.\tdog", WORDS).warns(&["Column 1"]),
        case("3. Oktober\tUnity\n1. Mai\tLabour", &[("3. Oktober", "Unity"), ("1. Mai", "Labour")]),
    ]);
}

#[test]
fn a_bare_list_has_no_backs() {
    check(&[
        case("cat\ndog\n", WORDS),
        case("cat\n\ndog\n\n", WORDS),
        case("yo-yo\nice cream", &[("yo-yo", ""), ("ice cream", "")]),
        case("Words\ncat\ndog", WORDS).warns(&["taken for a heading"]),
        case("Week 3 spellings\ncat\ndog", WORDS).warns(&["taken for a heading"]),
        case("cat\ndog\nyes, please", &[("cat", ""), ("dog", ""), ("yes, please", "")])
            .warns(&["Only some lines"]),
        case("cat, dog, ant, bee", &[("cat", ""), ("dog", ""), ("ant", ""), ("bee", "")])
            .warns(SPLIT),
    ]);
}

#[test]
fn clues_that_start_far_down_a_bare_list_are_noticed() {
    let reading = read("cat\n".repeat(5_000) + "dog\tperro").unwrap();
    assert!(reading.warnings[0].to_string().contains("Line 5001 has a tab"));
}
