//! Boards for Groups, as `content/groups/` has them. docs/boards.md describes the file.

mod check;
mod habits;
mod solutions;
mod trick;

use serde::Deserialize;

use crate::set::Puzzle;

pub use check::board_faults;
pub use habits::habit_faults;
pub use trick::Trick;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Board {
    pub since: Option<String>,
    /// From the easiest to the hardest.
    pub groups: [Group; 4],
    #[serde(default)]
    pub decoys: Vec<Decoy>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Group {
    pub name: String,
    pub words: Words,
    #[serde(default)]
    pub theme: bool,
    /// Tiles of other groups that fit this one's name too.
    #[serde(default)]
    pub also: Words,
    pub trick: Option<Trick>,
    /// The words that prove the trick.
    #[serde(default)]
    pub with: Words,
}

/// Tiles that seem to belong together, and don't.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Decoy {
    pub name: String,
    pub words: Words,
}

/// Written as one string, with spaces between.
#[derive(Default, Deserialize)]
#[serde(from = "String")]
pub struct Words(pub Vec<String>);

impl From<String> for Words {
    fn from(text: String) -> Words {
        Words(text.split_whitespace().map(String::from).collect())
    }
}

impl Words {
    pub fn iter(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.iter().map(String::as_str)
    }
}

impl Puzzle for Board {
    fn since(&self) -> Option<&str> {
        self.since.as_deref()
    }

    fn cards(&self) -> Vec<(String, &str)> {
        let each = self.groups.iter().flat_map(|it| it.words.iter().zip([&it.name, "", "", ""]));
        each.map(|(word, name)| (word.into(), name)).collect()
    }
}

impl Board {
    pub fn tiles(&self) -> impl Iterator<Item = &str> + Clone {
        self.groups.iter().flat_map(|group| group.words.iter())
    }

    /// The tiles that lead toward another group or a false one, with repeats.
    fn tempting(&self) -> impl Iterator<Item = &str> {
        let also = self.groups.iter().flat_map(|group| group.also.iter());
        also.chain(self.decoys.iter().flat_map(|decoy| decoy.words.iter()))
    }
}
