//! A theme's file of puzzles, which is the same for every game.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// What the Worker is given of a puzzle.
pub trait Puzzle {
    /// Its first date, if it was added to a live site.
    fn since(&self) -> Option<&str>;

    /// Each answer and its clue.
    fn cards(&self) -> Vec<(String, &str)>;

    /// Its rows, with `/` between them.
    fn grid(&self) -> String {
        String::new()
    }
}

/// Free play has puzzles of its own, so that it never spoils a daily.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Set<P> {
    #[serde(default = "Vec::new")]
    pub daily: Vec<P>,
    #[serde(default = "Vec::new")]
    pub free: Vec<P>,
}

impl<P> Default for Set<P> {
    fn default() -> Self {
        Set { daily: Vec::new(), free: Vec::new() }
    }
}

/// By theme.
pub type Sets<P> = BTreeMap<String, Set<P>>;

/// Reads each `<theme>.toml` of a folder. A file that can't be read is named in `faults`.
pub fn read_sets<P: DeserializeOwned>(
    folder: &Path,
    faults: &mut Vec<String>,
) -> Result<Sets<P>, Box<dyn Error>> {
    let mut sets = Sets::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let Some(theme) = name.strip_suffix(".toml") else { continue };
        match toml::from_str(&fs::read_to_string(&path)?) {
            Ok(set) => drop(sets.insert(theme.to_string(), set)),
            Err(error) => faults.push(format!("{theme} ({}): {error}", path.display())),
        }
    }
    Ok(sets)
}

/// Every puzzle, with a label such as `sea daily 3`.
pub fn labelled<P>(sets: &Sets<P>) -> impl Iterator<Item = (String, &P)> {
    sets.iter().flat_map(|(theme, set)| {
        [("daily", &set.daily), ("free", &set.free)].into_iter().flat_map(move |(kind, list)| {
            (1..).zip(list).map(move |(n, puzzle)| (format!("{theme} {kind} {n}"), puzzle))
        })
    })
}
