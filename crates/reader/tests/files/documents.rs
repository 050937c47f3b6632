//! Plain documents: sections, headings, prose and lists of every style.

use super::{ANIMALS, NAMES, Pairs, read, sides};

#[test]
fn markers_of_every_style_are_dropped_wherever_they_start() {
    let styles = [
        "1.|2.|3.|4.",
        "7)|8)|9)|10)",
        "(1)|(2)|(1)|(2)",
        "[1]|[2]|[3]|[4]",
        "a.|b.|c.|d.",
        "A)|B)|A)|B)",
        "(h)|(i)|(j)|(k)",
        "i.|ii.|iii.|iv.",
        "IX.|X.|XI.|XII.",
        "①|②|③|④",
        "一、|二、|三、|四、",
        "１．|２．|３．|４．",
        "01.|02.|03.|04.",
        "1.1|1.2|1.3|1.4",
        "1|2|3|4",
        "#1|#2|#3|#4",
        "1.)|2.)|3.)|4.)",
        "•|•|◦|◦",
        "*|*|*|*",
        "+|+|+|+",
        "–|–|–|–",
        "\u{F0B7}|\u{F0B7}|➢|➢",
        "- [ ]|- [x]|- [ ]|- [ ]",
        "1.|2.|a)|b)",
        "1.|2.|•|•",
    ];
    for (style, indent) in styles.iter().flat_map(|style| ["", "  ", "\t"].map(|i| (style, i))) {
        for (separator, cards) in [(" - ", ANIMALS), (": ", ANIMALS), ("\t", ANIMALS), ("", NAMES)]
        {
            let line =
                |(marker, (front, back))| format!("{indent}{marker} {front}{separator}{back}\n");
            let file: String = style.split('|').zip(cards.iter().copied()).map(line).collect();
            assert_eq!(sides(&read(&file).unwrap()), cards, "{file:?}");
        }
    }
}

#[test]
fn what_only_looks_like_a_marker_stays() {
    let decks: [Pairs; 7] = [
        &[("E. coli", "a bacterium"), ("C. elegans", "a worm"), ("T. rex", "a dinosaur")],
        &[("1.5 litres", "a bottle"), ("2.5 litres", "a jug")],
        &[("-ing", "doing"), ("-ed", "done"), ("-er", "doer"), ("-ly", "how")],
        &[("1 x 2", "two"), ("2 x 2", "four"), ("3 x 2", "six"), ("4 x 2", "eight")],
        &[("+", "plus"), ("-", "minus"), ("*", "times")],
        &[("1. Klasse", "year one"), ("2. Klasse", "year two")],
        &[("Day 1", "Monday"), ("Day 2", "Tuesday"), ("Day 3", "Wednesday")],
    ];
    for (deck, separator) in decks.iter().flat_map(|deck| [(deck, "\t"), (deck, " = ")]) {
        let file: String =
            deck.iter().map(|(front, back)| format!("{front}{separator}{back}\n")).collect();
        assert_eq!(sides(&read(&file).unwrap()), *deck, "{file:?}");
    }
}

#[test]
fn an_instruction_among_words_is_named() {
    assert!(
        read("cat\ndog\ncow\nwrite each word out three times")
            .unwrap()
            .warnings
            .last()
            .unwrap()
            .to_string()
            .contains("line 4 is much longer")
    );
}

#[test]
fn a_missing_line_among_terms_and_meanings_is_named() {
    let file = "saw\ncuts wood or metal\n".repeat(9) + "awl\nvice\nholds the work still\nfile\n";
    assert!(
        read(file)
            .unwrap()
            .warnings
            .last()
            .unwrap()
            .to_string()
            .contains("From line 21, fronts and backs may be out of step")
    );
}

#[test]
fn reversed_columns_are_named() {
    let meanings =
        "a tool that cuts wood\tsaw\na tool that makes holes\tawl\nit holds the work still\tvice";
    assert!(read(meanings).unwrap().warnings[0].to_string().contains("may be reversed"));
    assert!(
        read("Rome\tItaly's capital?\nOslo\tNorway's?\nBern\tAnd here?").unwrap().warnings[0]
            .to_string()
            .contains("may be reversed")
    );
    assert!(read(meanings.replace('\t', "?\t")).unwrap().warnings.is_empty());
}

#[test]
fn a_skipped_line_can_be_rescued() {
    let long = "x".repeat(1_500);
    let skipped =
        read(format!("cat\tgato\nbird\n\tvaca\ndog\tperro\nhen\t{long}")).unwrap().skipped;
    let found: Vec<_> =
        skipped.iter().map(|s| (&*s.text, s.front.as_deref(), s.back.as_deref())).collect();
    let shown = format!("hen {}…", &long[..195]);
    assert_eq!(
        found,
        [
            ("bird", Some("bird"), None),
            ("vaca", None, Some("vaca")),
            (&shown, Some("hen"), Some(&long[..1_000]))
        ]
    );
}

#[test]
fn clues_that_start_far_down_a_bare_list_are_noticed() {
    let reading = read("cat\n".repeat(5_000) + "dog\tperro").unwrap();
    assert!(reading.warnings[0].to_string().contains("tab in line 5001"));
}
