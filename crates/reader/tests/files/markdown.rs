//! Markdown, as people write it and as documents are converted to it.

use card_reader::ReadError;

use super::{ANIMALS, NAMES, PETS, case, check, read};

const TWO: &[&str] = &["Pets", "Farm"];
const PROSE: &str = "text between";

#[test]
fn formatting_is_not_text() {
    check(&[
        case("**cat** — gato\n\n**dog** — *perro*\n", PETS),
        case("- **cat:** gato\n- **dog**: `perro`", PETS),
        case(
            "# Pets\n\n1. [cat](http://a.example) - gato ![a cat](cat.png)\n1. __dog__ - perro",
            PETS,
        ),
        case(
            "## Signs\n\n- 2 \\* 3 - six\n- R&amp;D - research",
            &[("2 * 3", "six"), ("R&D", "research")],
        ),
        case("**cat** gato\n\n**dog** perro", PETS),
        case("<!-- markdown -->\n\ncat \\- gato\n\ndog \\- perro", PETS),
        case("## Pets\n\n> cat - gato\n> dog - perro", PETS),
        case(
            "## Pets\n\n- cat - a small\n  furry pet\n- dog - perro",
            &[("cat", "a small furry pet"), ("dog", "perro")],
        ),
        case("__init__\ta method\n*args*\tmore", &[("__init__", "a method"), ("*args*", "more")]),
        case(
            "cat,\"a|b\n|---|---|\nc\"\ndog,perro",
            &[("cat", "a|b |---|---| c"), ("dog", "perro")],
        ),
    ]);
}

#[test]
fn headings_are_groups() {
    check(&[
        case("# All\n\n## Pets\n- cat: gato\n- dog: perro\n\n## Farm\n* cow: vaca\n* hen: gallina", ANIMALS).groups(TWO),
        case("## Pets\ncat\ndog\n## Farm\ncow\nhen", NAMES).groups(TWO),
        case("## Pets\n- cat\n- dog\n\n## Farm\n- cow\n- hen", NAMES).groups(TWO),
        case("**Pets**\n\n- cat - gato\n- dog - perro\n\n**Farm:**\n\n- cow - vaca\n- hen - gallina", ANIMALS).groups(TWO),
        case("# All\n\n- Pets\n  - cat - gato\n  - dog - perro\n- Farm\n  - cow - vaca\n  - hen - gallina", ANIMALS).skips(&[(3, "title"), (6, "heading")]).groups(TWO),
        case("## Pets\n\ncat - gato\ndog - perro\n---\ncow - vaca\nhen - gallina", ANIMALS).groups(&["Pets"]),
    ]);
    let long = read(format!("## {}\n\n- cat\n- dog", "é".repeat(200))).unwrap();
    assert_eq!(long.cards[0].group, Some("é".repeat(80)));
}

#[test]
fn prose_is_set_aside() {
    check(&[
        case("---\ntitle: Pets\n---\n# Pets\n\nLearn these, then rest.\n\n- cat - gato\n- dog - perro\n\nSource: my notes", PETS).skips(&[(2, PROSE), (6, PROSE), (11, PROSE)]),
        case("## Pets\n- cat - gato\n  - Example: el gato duerme\n- dog - perro", PETS).skips(&[(3, PROSE)]),
        case("- [Pets](#pets)\n\n## Pets\n\n- cat\n- dog\n- cow\n- hen", NAMES).skips(&[(1, PROSE)]),
case("## Words\n\nSay each word twice.\n\n1. cat\n2. dog\n3. cow\n4. hen", NAMES).skips(&[(3, PROSE)]),
        case("Here is the list that you asked for:\n\n```csv\ncat,gato\ndog,perro\ncow,vaca\nhen,gallina\n```\n\nTell me if you would like more.", ANIMALS).skips(&[(1, "title"), (10, PROSE)]),
    ]);
}

#[test]
fn each_table_has_its_own_header() {
    check(&[
        case("## Pets\n\nSee page 1, then page 2.\n\n| Word | Meaning |\n|-|-|\n| **cat** | gato |\n| dog | perro |\n\n## Farm\n\n| # | Meaning | Word |\n|---|---|---|\n| 1 | vaca | cow |\n| 2 | gallina | hen |", ANIMALS).skips(&[(3, PROSE)]).groups(TWO),
        case("English | Spanish\n--- | ---\ncat | gato\ndog | perro\n\nSpanish | English\n--- | ---\nvaca | cow\ngallina | hen", ANIMALS),
        case("| Beast | Gloss |\n|---|---|\n| cat | gato |\n| dog | perro |\n\n| Beast | Gloss |\n|---|---|\n| cow | vaca |\n| hen | gallina |", ANIMALS).warns(&["taken for a heading"]),
        case("| | |\n|---|---|\n| cat | gato |\n| dog | perro |\n\n| | |\n|---|---|\n| cow | vaca |\n| hen | gallina |", ANIMALS),
        case("| cat | gato |\n|---|---|\n| dog | perro |\n\n| cow | vaca |\n|---|---|\n| hen | gallina |", ANIMALS).warns(&["kept as a card"]),
        case("| Word | Meaning |\n|---|---|\n| a\\|b | one<br>two |", &[("a|b", "one two")]),
        case("| Word | Meaning |\n|---|---|\n| gato | cat |\n| perro | dog |", PETS).with(&[("front", "3"), ("back", "2")]),
    ]);
}

#[test]
fn tables_and_lists_mix() {
    check(&[
        case("| Word | Meaning |\n|---|---|\n| cat | gato |\n| dog | perro |\n\n- cow - vaca\n- hen - gallina", ANIMALS),
        case("- cat: gato\n- dog: perro\n- cow: vaca\n\n| Word | Meaning |\n|---|---|\n| hen | gallina |", ANIMALS),
        case("1. Read, then write.\n2. Check.\n\n| Word | Meaning |\n|---|---|\n| cat | gato |\n| dog | perro |", PETS).skips(&[(1, PROSE), (2, PROSE)]),
    ]);
}

#[test]
fn a_glossary_has_each_meaning_under_its_term() {
    check(&[
        case("# Pets\n\n### cat\ngato\n\n### dog\nperro", PETS).groups(&["Pets"]),
        case("**cat**\ngato\n\n**dog**\nperro", PETS),
        case("# Pets\n\n- cat\n  - gato\n- dog\n  - perro", PETS),
    ]);
}

#[test]
fn formatting_is_limited() {
    let file = format!("## Stars\n\n{}", "*a".repeat(500_000));
    assert!(
        matches!(read(file), Err(ReadError::TooLarge(m)) if m.to_string().contains("formatting"))
    );
}
