//! Scores the reader on the lists in tests/corpus/. Run with `--nocapture` to see the score.

use std::fs;

use serde::Deserialize;

use super::{assert_settings_replay, read_with};

#[derive(Deserialize)]
struct Lists {
    list: Vec<List>,
}

/// A file, and all that reading it must give.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct List {
    file: String,
    #[serde(default)]
    overrides: Vec<(String, String)>,
    /// Each is a front, then any back, then any wrong options.
    cards: Vec<Vec<String>>,
    /// Each run of cards' group, if the case is about them.
    groups: Option<Vec<String>>,
    /// Each line, with its reason less `skipped_`.
    #[serde(default)]
    skipped: Vec<(usize, String)>,
    #[serde(default)]
    warnings: Vec<String>,
}

impl List {
    /// Whether it was asked about, or else how it was misread.
    fn judge(&self) -> Result<bool, String> {
        let overrides = Vec::from_iter(self.overrides.iter().map(|(a, b)| (&**a, &**b)));
        let reading =
            read_with(&self.file, &overrides).map_err(|why| format!("{:?}: {why}", self.file))?;
        assert_settings_replay(self.file.as_bytes(), &reading);
        let cards = Vec::from_iter(reading.cards.iter().map(|card| {
            let texts = [&card.front, &card.back].into_iter().chain(&card.wrong);
            Vec::from_iter(texts.filter(|it| !it.is_empty()).cloned())
        }));
        let mut groups =
            Vec::from_iter(reading.cards.iter().map(|it| it.group.clone().unwrap_or_default()));
        groups.dedup();
        let skipped =
            reading.skipped.iter().map(|it| (it.line, it.reason.reason.replace("skipped_", "")));
        let (skipped, warnings) =
            (Vec::from_iter(skipped), reading.warnings.iter().map(|it| &*it.reason));
        let warnings = Vec::from_iter(warnings);
        let faults = [
            (cards != self.cards).then(|| format!("cards = {cards:?}")),
            self.groups
                .as_ref()
                .is_some_and(|it| *it != groups)
                .then(|| format!("groups = {groups:?}")),
            (skipped != self.skipped).then(|| format!("skipped = {skipped:?}")),
            (warnings != self.warnings).then(|| format!("warnings = {warnings:?}")),
        ];
        match Vec::from_iter(faults.into_iter().flatten()).join("\n  ") {
            faults if faults.is_empty() => Ok(!reading.alternatives.is_empty()),
            faults => Err(format!("{:?}\n  {faults}", self.file)),
        }
    }
}

#[test]
fn every_list_is_read_right() {
    let mut verdicts = Vec::new();
    for file in fs::read_dir("tests/corpus").unwrap() {
        let Lists { list } =
            toml::from_str(&fs::read_to_string(file.unwrap().path()).unwrap()).unwrap();
        verdicts.extend(list.iter().map(List::judge));
    }
    let asked = verdicts.iter().filter(|it| **it == Ok(true)).count();
    let faults = Vec::from_iter(verdicts.iter().filter_map(|it| it.clone().err()));
    println!(
        "{} of {} are right, {asked} with a question.",
        verdicts.len() - faults.len(),
        verdicts.len()
    );
    assert!(verdicts.len() > 250 && faults.is_empty(), "{}", faults.join("\n"));
}
