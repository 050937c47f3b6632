//! The shipped puzzles keep the rules, and the checks catch what breaks them.

use std::collections::HashSet;
use std::path::Path;

use puzzles::Content;
use puzzles::boards::{Board, board_faults};

fn content() -> Content {
    Content::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../content")).unwrap()
}

#[test]
fn every_board_and_mini_is_sound() {
    let content = content();
    let faults = [content.board_faults(), content.mini_faults(), content.unreadable].concat();
    assert_eq!(faults, [""; 0]);
    assert_eq!((content.boards.len(), content.minis.len()), (24, 24));
}

const BOARD: &str = r#"
groups = [
  { name = "Parts of a boat", words = "hull keel mast rudder", theme = true },
  { name = "Fish", words = "bass carp cod perch", also = "pike" },
  { name = "Weapons", words = "pike lance mace spear" },
  { name = "Pets, rearranged", words = "act god shore gip", trick = "anagram", with = "cat dog horse pig" },
]
decoys = [{ name = "Made up", words = "mast bass act" }]
"#;

#[test]
fn a_board_is_refused_for_a_second_solution_a_false_trick_or_nothing_to_tempt() {
    let faults = |from, to| {
        let board: Board = toml::from_str(&BOARD.replace(from, to)).unwrap();
        board_faults(&board, &HashSet::from(["hullmate"])).join("; ")
    };
    assert_eq!(faults("", ""), "");
    assert_eq!(faults("spear\"", "spear\", also = \"bass\""), "it has 2 solutions");
    assert!(faults("horse", "house").contains("\"shore\" can't be made from \"house\""));
    assert!(faults("decoys", "# decoys").contains("1 tiles tempt"));
    assert!(faults("lance", "cod").contains("\"cod\" is on it twice"));
    let blank = faults("\"anagram\", with = \"cat dog horse pig", "\"before\", with = \"mate");
    assert!(blank.contains("\"hull\" fits"), "{blank}");
}
