//! The check that the build runs on each theme file.

use daydeck_core::content::theme_file;

use crate::support::made_up;

/// A good file of 13 lines, so the next is line 14.
fn good_file() -> String {
    made_up::theme("birds", 10)
}

fn faults(id: &str, text: &str) -> Vec<String> {
    theme_file::check(id, text).err().unwrap_or_default()
}

#[track_caller]
fn assert_one_fault(id: &str, text: &str, line: usize, part: &str) {
    let (found, place) = (faults(id, text), format!("content/themes/{id}.tsv:{line}: "));
    let is_expected = |fault: &String| fault.starts_with(&place) && fault.contains(part);
    assert!(found.len() == 1 && is_expected(&found[0]), "expected {part:?}, found {found:?}");
}

#[test]
fn a_bad_line_is_named_with_its_file_and_number() {
    for (line, part) in [
        ("ox\tPlow puller", "3 to 12 lower-case letters"),
        ("archaeopteryx\tFossil flier", "3 to 12 lower-case letters"),
        ("Robin\tRed breast", "3 to 12 lower-case letters"),
        ("ñandu\tFlightless", "3 to 12 lower-case letters"),
        ("robin", "a word, a tab and its clue"),
        ("robin  Red breast", "a word, a tab and its clue"),
        ("robin\tRed\t\t\textra", "at most two dates"),
        ("robin\t\t2027-01-01", "1 to 90 characters"),
        (&format!("robin\t{}", "x".repeat(91)), "1 to 90 characters"),
        ("robin\tRobins are red", "gives \"robin\" away"),
        ("bird\tA songbird", "gives \"bird\" away"),
        ("warbler\tIt is always warbling", "gives \"warbler\" away"),
        ("robin\tRed\t2027-02-30", "not a YYYY-MM-DD date"),
        ("robin\tRed\t2027-01-02\t2027-01-02", "must come after"),
        ("biaaa\tAgain", "on line 4"),
        ("robin\tClue 1 of birds", "on line 5"),
        ("robin\tRed\t4", "1, 2 or 3"),
        ("robin\tRed\t2\te3\te2", "must come after"),
        ("robin\tRed\te0", "an edition such as e2"),
        ("biaaa\tAgain\t1\te2", "on line 4"),
        ("#hue\t360", "from 0 to 359"),
        ("#since\tsoon", "not a YYYY-MM-DD date"),
        ("#colour\tred", "expected #name"),
    ] {
        assert_one_fault("birds", &(good_file() + line), 14, part);
    }
}

#[test]
fn a_fault_of_the_whole_file_is_put_on_its_first_line() {
    let good = good_file();
    for (id, text, part) in [
        ("mixed", good.clone(), "name the file"),
        ("Sea-birds", good.clone(), "name the file"),
        ("birds", good.replace("#name\tbirds", ""), "#name"),
        ("birds", good.replace("#emoji\t🧪", ""), "#emoji"),
        ("birds", made_up::theme("birds", 9), "10 five-letter words"),
        ("birds", good.replace("0 of birds", "0\t2027-01-01"), "on every date"),
        ("birds", good.replace("0 of birds", "0\t\t2027-01-01"), "on every date"),
        ("birds", good.replace("0 of birds", "0\t\te2"), "on every date"),
        ("birds", good.clone() + "#since\t2027-02-01\n#until\t2027-01-01", "must come after"),
    ] {
        assert_one_fault(id, &text, 1, part);
    }
}

#[test]
fn every_fault_is_listed_in_order() {
    let found = faults("birds", &(good_file() + "ox\tLows\n\n#hue\tred\n"));
    let lines: Vec<_> = found.iter().flat_map(|fault| fault.split(':').nth(1)).collect();
    assert_eq!(lines, ["14", "16"]);
}

#[test]
fn a_file_may_come_from_windows_and_have_a_clue_of_full_length() {
    let text =
        format!("\u{FEFF}{}\nrobin\t{}\t\t\n", good_file(), "é".repeat(90)).replace('\n', "\r\n");
    let theme = theme_file::check("birds", &text).unwrap();
    assert_eq!((theme.name, theme.hue, theme.cards.len()), ("birds", 10, 11));
}
