//! What only a reading of every theme's file can tell. build.rs works it out, so that Wasm which starts
//! again inside a request reads no more than that request's theme.

use std::collections::HashMap;

use super::theme_file::{self, ThemeFile};

pub struct Listing<'a> {
    pub id: &'a str,
    pub text: &'a str,
    /// The bytes up to the end of its last setting.
    pub heading: usize,
    /// The site's, which is the highest that an English theme names.
    pub newest_edition: u8,
    /// In order, the edition and line of each card whose word another theme had first.
    pub borrowed: Vec<(u8, usize)>,
}

/// Lists each theme's id and text, in order of id.
pub fn list<'a>(sources: &[(&'a str, &'a str)]) -> Vec<Listing<'a>> {
    let mut sources = sources.to_vec();
    sources.sort();
    let files = Vec::from_iter(sources.iter().map(|(id, text)| theme_file::parse(id, text)));
    let english = files.iter().filter(|file| language_of(file).is_none());
    let newest_edition = english.map(ThemeFile::newest_edition).max().unwrap_or(1);

    let mut first_with_word = HashMap::new();
    for file in &files {
        for (edition, card) in (1..=newest_edition).flat_map(|it| cards_in(file, it)) {
            let claim = (card.term.within(file.term).dates.since, file.id);
            let first = first_with_word.entry((language_of(file), edition, card.word));
            first.and_modify(|first| *first = claim.min(*first)).or_insert(claim);
        }
    }
    let listing = |(file, (id, text)): (&ThemeFile<'a>, (&'a str, &'a str))| {
        let cards = (1..=newest_edition).flat_map(|it| cards_in(file, it));
        let borrowed = cards.filter(|(edition, card)| {
            first_with_word[&(language_of(file), *edition, card.word)].1 != id
        });
        let borrowed = borrowed.map(|(edition, card)| (edition, card.line)).collect();
        let heading = text.split_inclusive('\n').take(file.last_setting).map(str::len).sum();
        Listing { id, text, heading, newest_edition, borrowed }
    };
    files.iter().zip(sources).map(listing).collect()
}

fn language_of<'a>(file: &ThemeFile<'a>) -> Option<&'a str> {
    Some(file.id.split_once('-')?.0)
}

fn cards_in<'f, 'a>(
    file: &'f ThemeFile<'a>,
    edition: u8,
) -> impl Iterator<Item = (u8, &'f theme_file::CardLine<'a>)> {
    file.cards_in(edition).map(move |card| (edition, card))
}
