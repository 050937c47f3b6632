//! Reading the files that people bring. Cases are data, and [`check`] is their runner.

mod anki;
mod documents;
mod downloads;
mod encodings;
mod limits;
mod markdown;
mod overrides;
mod properties;
mod question_sheets;
mod refusals;
mod saved_ways;
mod tables;
mod typed_lists;

use card_reader::{Card, Overrides, ReadError, Reading};

type Pairs<'a> = &'a [(&'a str, &'a str)];

const PETS: Pairs = &[("cat", "gato"), ("dog", "perro")];

const ANIMALS: Pairs = &[("cat", "gato"), ("dog", "perro"), ("cow", "vaca"), ("hen", "gallina")];
const NAMES: Pairs = &[("cat", ""), ("dog", ""), ("cow", ""), ("hen", "")];

/// A file, and all that reading it must give. Reasons and warnings are matched by a part.
struct Case {
    file: &'static str,
    overrides: Pairs<'static>,
    cards: Pairs<'static>,
    skipped: &'static [(usize, &'static str)],
    warnings: &'static [&'static str],
    /// Each run of cards' group, if the case is about them.
    groups: Option<&'static [&'static str]>,
}

const fn case(file: &'static str, cards: Pairs<'static>) -> Case {
    Case { file, overrides: &[], cards, skipped: &[], warnings: &[], groups: None }
}

impl Case {
    const fn with(self, overrides: Pairs<'static>) -> Self {
        Self { overrides, ..self }
    }

    const fn skips(self, skipped: &'static [(usize, &'static str)]) -> Self {
        Self { skipped, ..self }
    }

    const fn warns(self, warnings: &'static [&'static str]) -> Self {
        Self { warnings, ..self }
    }

    const fn groups(self, groups: &'static [&'static str]) -> Self {
        Self { groups: Some(groups), ..self }
    }

    fn fault(&self) -> Option<String> {
        let reading = read_with(self.file, self.overrides).unwrap();
        let skipped_as_expected = reading.skipped.len() == self.skipped.len()
            && (reading.skipped.iter().zip(self.skipped)).all(|(found, (line, part))| {
                found.line == *line && found.reason.to_string().contains(part)
            });
        let warned_as_expected = reading.warnings.len() == self.warnings.len()
            && (reading.warnings.iter().zip(self.warnings))
                .all(|(found, part)| found.to_string().contains(part));
        let mut groups: Vec<_> =
            fields(&reading.cards).map(|(.., group)| group.unwrap_or("")).collect();
        groups.dedup();
        let grouped_as_expected = self.groups.is_none_or(|expected| expected == groups);
        assert_settings_replay(self.file.as_bytes(), &reading);
        let is_right = sides(&reading) == self.cards
            && skipped_as_expected
            && warned_as_expected
            && grouped_as_expected;
        let skipped: Vec<_> = reading.skipped.iter().map(|s| (s.line, &s.reason)).collect();
        let found = (sides(&reading), groups, skipped, &reading.warnings);
        (!is_right).then(|| format!("{:?}\n  gave {found:?}", self.file))
    }
}

fn check(cases: &[Case]) {
    let faults: Vec<_> = cases.iter().filter_map(Case::fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn read(file: impl AsRef<[u8]>) -> Result<Reading, ReadError> {
    read_with(file, &[])
}

fn read_with(file: impl AsRef<[u8]>, pairs: Pairs) -> Result<Reading, ReadError> {
    let mut overrides = Overrides::default();
    for (name, value) in pairs {
        overrides.set(name, value)?;
    }
    card_reader::read(file.as_ref(), &overrides)
}

fn sides(reading: &Reading) -> Vec<(&str, &str)> {
    let cards = reading.cards.iter();
    cards.map(|card| (&*card.front, &*card.back)).collect()
}

fn fields(cards: &[Card]) -> impl Iterator<Item = (&str, &str, Option<&str>)> {
    cards.iter().map(|card| (&*card.front, &*card.back, card.group.as_deref()))
}

/// The page sends the preview's settings back to save, and must get the cards that it showed.
fn assert_settings_replay(file: &[u8], reading: &Reading) {
    let settings = &reading.settings;
    let form: Pairs = &[
        ("encoding", &settings.encoding),
        ("separator", &settings.separator),
        ("card_separator", &settings.card_separator),
        ("header", &settings.header.to_string()),
        ("front", &settings.front.to_string()),
        ("back", &settings.back.to_string()),
        ("swap", &settings.swap.to_string()),
        ("html", &settings.html.to_string()),
        ("quotes", &settings.quotes.to_string()),
    ];
    let again = read_with(file, form).unwrap();
    assert_eq!(again.cards, reading.cards);
    assert_eq!(again.skipped, reading.skipped);
    assert_eq!(again.settings, reading.settings);
}
