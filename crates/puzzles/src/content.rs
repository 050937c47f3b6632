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

    /// What is wrong with any file, or with any puzzle taken by itself. It fails the build.
    pub fn unsound(&self) -> Vec<String> {
        let in_folder = |folder, faults: Vec<String>| {
            Vec::from_iter(faults.iter().map(|fault| format!("content/{folder}: {fault}")))
        };
        let (boards, minis) = (self.unsound_boards(), self.unsound_minis());
        [self.unreadable.clone(), in_folder("groups", boards), in_folder("minis", minis)].concat()
    }

    pub fn board_faults(&self) -> Vec<String> {
        [self.unsound_boards(), habit_faults(&self.boards)].concat()
    }

    pub fn mini_faults(&self) -> Vec<String> {
        [self.unsound_minis(), repeat_faults(&self.minis)].concat()
    }

    fn unsound_boards(&self) -> Vec<String> {
        let dictionary = HashSet::from_iter(self.dictionary.lines());
        each_fault(&self.boards, |_, board| board_faults(board, &dictionary))
    }

    fn unsound_minis(&self) -> Vec<String> {
        each_fault(&self.minis, |theme, mini| mini_faults(mini, theme, &self.lexicon))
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
