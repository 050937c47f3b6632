//! All the puzzles in a `content/` folder.

use std::collections::HashSet;
use std::error::Error;
use std::fs;
use std::path::Path;

use crate::boards::{Board, board_faults, habit_faults};
use crate::minis::{Lexicon, Mini, mini_faults, repeat_faults};
use crate::set::{Sets, labelled, read_sets};

pub struct Content {
    pub boards: Sets<Board>,
    pub minis: Sets<Mini>,
    pub lexicon: Lexicon,
    /// What is wrong with each file that could not be read.
    pub unreadable: Vec<String>,
    dictionary: String,
}

impl Content {
    pub fn read(folder: &Path) -> Result<Content, Box<dyn Error>> {
        let mut unreadable = Vec::new();
        Ok(Content {
            boards: read_sets(&folder.join("groups"), &mut unreadable)?,
            minis: read_sets(&folder.join("minis"), &mut unreadable)?,
            lexicon: Lexicon::read(folder)?,
            dictionary: fs::read_to_string(folder.join("dictionary.txt"))?,
            unreadable,
        })
    }

    pub fn board_faults(&self) -> Vec<String> {
        let dictionary = HashSet::from_iter(self.dictionary.lines());
        let own = each_fault(&self.boards, |_, board| board_faults(board, &dictionary));
        [own, habit_faults(&self.boards)].concat()
    }

    pub fn mini_faults(&self) -> Vec<String> {
        let own = each_fault(&self.minis, |theme, mini| mini_faults(mini, theme, &self.lexicon));
        [own, repeat_faults(&self.minis)].concat()
    }
}

fn each_fault<Puzzle>(
    sets: &Sets<Puzzle>,
    check: impl Fn(&str, &Puzzle) -> Vec<String>,
) -> Vec<String> {
    let faults = labelled(sets).flat_map(|(label, puzzle)| {
        let theme = label.split(' ').next().unwrap_or_default();
        Vec::from_iter(check(theme, puzzle).iter().map(|fault| format!("{label}: {fault}")))
    });
    faults.collect()
}
