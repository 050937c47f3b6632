//! The words that may fill a mini.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fs;
use std::path::Path;

pub struct Lexicon {
    pub fill: BTreeSet<String>,
    /// The fill that is on each theme: the words that its cards have had, and their plurals.
    pub themes: BTreeMap<String, BTreeSet<String>>,
}

impl Lexicon {
    pub fn read(content: &Path) -> Result<Lexicon, Box<dyn Error>> {
        let fill = fs::read_to_string(content.join("minis/fill.txt"))?;
        let fill = BTreeSet::from_iter(fill.lines().map(String::from));
        let mut themes = BTreeMap::new();
        for entry in fs::read_dir(content.join("themes"))? {
            let path = entry?.path();
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let Some(theme) = name.strip_suffix(".tsv") else { continue };
            let text = fs::read_to_string(&path)?;
            let words = text.lines().filter_map(|line| line.split('\t').next());
            let forms = words.flat_map(|word| [word.to_string(), format!("{word}s")]);
            themes.insert(theme.into(), forms.filter(|form| fill.contains(form)).collect());
        }
        Ok(Lexicon { fill, themes })
    }
}

/// Whether two words are the same, or plain inflections of one stem.
pub(super) fn are_akin(a: &str, b: &str) -> bool {
    stems(a).any(|stem| stems(b).any(|other| other == stem))
}

fn stems(word: &str) -> impl Iterator<Item = &str> {
    let endings = ["", "s", "es", "d", "ed", "r", "er", "y"].into_iter();
    endings.filter_map(|ending| word.strip_suffix(ending)).filter(|stem| stem.len() >= 3)
}
