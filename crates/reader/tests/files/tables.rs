//! CSV and TSV, as spreadsheets save them.

use super::{PETS, case, check, read, sides};

#[test]
fn a_quoted_field_is_whole() {
    check(&[
        case("cat,\"one\ntwo\"\ndog,\n", &[("cat", "one two")]).skips(&[(3, "back is empty")]),
        case("#separator:tab\n\"#include\"\t\"says \"\"hi\"\"\"", &[("#include", "says \"hi\"")]),
        case("\"# of legs\",\"four\"", &[("# of legs", "four")]),
        case("#include,directive", &[("#include", "directive")]),
        case("\"a - b\",\"c; d\"", &[("a - b", "c; d")]),
        case("cat, \"small, furry\" \ndog, loud", &[("cat", "small, furry"), ("dog", "loud")]),
    ]);
}

#[test]
fn a_stray_quote_swallows_nothing_in_silence() {
    check(&[
        case("\"cat,gato\ndog,perro", &[("\"cat", "gato"), ("dog", "perro")]),
        case("\"cat,gato\ndog,\"a, b\"", &[("\"cat", "gato"), ("dog", "a, b")]).warns(&["line 1"]),
        case("ditto,\"\ninch,5\"", &[("ditto", "inch,5")]).warns(&["join line 1"]),
        case("ditto,\"\ninch,5\"", &[("ditto", "\""), ("inch", "5\"")])
            .with(&[("quotes", "false")]),
    ]);
}

#[test]
fn the_first_card_is_kept() {
    check(&[
        case("cat,gato\ndog,perro", PETS),
        case("word,palabra\ncat,gato", &[("word", "palabra"), ("cat", "gato")])
            .warns(&["kept as a card"]),
        case(
            "Animal,Gloss\ncat,gato\ndog,perro",
            &[("Animal", "Gloss"), ("cat", "gato"), ("dog", "perro")],
        )
        .warns(&["kept as a card"]),
    ]);
}

#[test]
fn headers_and_titles_are_not_cards() {
    check(&[
        case("Front,Back\ncat,gato\ndog,perro", PETS),
        case("side_a;side_b\ncat;gato\ndog;perro", PETS),
        case("English\tSpanish\ncat\tgato\ndog\tperro", PETS).warns(&["taken for a heading"]),
        case("Pets,\n,\nTerm,Definition\ncat,gato\ndog,perro", PETS).skips(&[(1, "title")]),
        case("Pets\ncat\tgato\ndog\tperro", PETS).skips(&[(1, "title")]),
        case("Pets, part 1\n\nword,clue\ncat,gato\ndog,perro", PETS).skips(&[(1, "title")]),
        case("# Saved: May 1, 2025\ncat,gato\ndog,perro", PETS).skips(&[(1, "comment")]),
        case("sep=;\ncat;gato\ndog;perro", PETS),
        case("```csv\ncat,gato\ndog,perro\n```\n", PETS),
        case("| Word | Meaning |\n|---|:--|\n| cat | gato |\n| dog | perro |", PETS),
        case("front,back\n", &[]).warns(&["no cards"]),
        case("", &[]).warns(&["no cards"]),
    ]);
}

#[test]
fn the_sides_are_found_among_other_columns() {
    check(&[
        case("Definition,Notes,Word\ngato,easy,cat\nperro,,dog", PETS),
        case(",cat,,gato\n,dog,,perro", PETS),
        case("1,cat,gato\n2,dog,perro", PETS).warns(&["Column 1"]),
        case("cat,gato,noun\ndog,perro,noun", PETS).warns(&["Column 3"]),
        case("1,one\n2,two", &[("1", "one"), ("2", "two")]),
        case("word,meaning\ncat,\ndog,", &[("cat", ""), ("dog", "")]),
    ]);
}

#[test]
fn the_separator_is_the_mark_that_looks_least_like_prose() {
    check(&[
        case("go, went\tir\nsee, saw\tver", &[("go, went", "ir"), ("see, saw", "ver")]),
        case("half;0,5\nfifth;0,2", &[("half", "0,5"), ("fifth", "0,2")]),
        case("go, went;ir\nsee, saw;ver", &[("go, went", "ir"), ("see, saw", "ver")]),
    ]);
}

#[test]
fn only_a_download_loses_its_formula_guards() {
    check(&[
        case(
            "\u{FEFF}front,back\r\n\"'=1\",\"''-2\"\r\n\"'tis\",\"<br>\"\r\n",
            &[("=1", "'-2"), ("'tis", "<br>")],
        ),
        case("\u{FEFF}\"front\",\"back\"\r\n\"'-ing\",\"\"\r\n", &[("-ing", "")]),
        case("front,back\r\n\"'=1\",\"one\"\r\n", &[("'=1", "one")]),
        case("\u{FEFF}front,back\r\n'=1,one\r\n", &[("'=1", "one")]),
    ]);
}

#[test]
fn sides_are_tidied() {
    check(&[case("cafe\u{301}\u{A0} noir\0\t\u{200B} black\u{7} ", &[("café noir", "black")])]);
}

#[test]
fn a_huge_quoted_cell_costs_only_its_own_card() {
    for unit in ["one; two - three\n", "x", "a \"\"b\"\", c\td\n", "p\n\n"] {
        let cell = format!("\"{}\"", unit.repeat(62 * 1024 / unit.len()));
        for (file, skipped) in [
            (format!("{cell},ant\ncat,gato\ndog,perro"), 1),
            (format!("ant,{cell}\ncat,gato\ndog,perro"), 1),
            (format!("cat\tgato\nant\t{cell}\ndog\tperro"), 1),
            (format!("word;meaning;notes\ncat;gato;{cell}\ndog;perro;"), 0),
        ] {
            let reading = read(&file).unwrap();
            assert_eq!(
                (&*sides(&reading), reading.skipped.len()),
                (PETS, skipped),
                "{unit:?} in {file:.20}"
            );
        }
    }
}
