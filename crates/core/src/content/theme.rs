use std::collections::HashMap;
use std::sync::Arc;

use super::PuzzleLanguage;
use super::term::Term;
use super::theme_file::ThemeFile;
use crate::cards::{Card, CardId, Edition, Look, Pack, PackedCard, Peers};

/// The editions from this one on draw a question's wrong answers from its card's group.
const FIRST_WITH_GROUPS: Edition = 2;
/// And from this one on, a card's own come first.
const FIRST_WITH_OWN_OPTIONS: Edition = 3;

/// Languages other than English begin with this one.
const FIRST_TRANSLATED: Edition = 3;

/// A deck that is compiled in.
pub struct Theme {
    pub id: &'static str,
    pub look: Look,
    pub(super) term: Term,
    /// The months and days on which it is featured every year.
    pub(super) dates: Vec<(u32, u32)>,
    /// Its cards in each edition, from the first.
    pub(super) packs: Vec<Pack>,
}

impl Theme {
    /// Its cards in `edition`, unless it has none then.
    pub fn pack(&self, edition: Edition) -> Option<&Pack> {
        self.packs.get(usize::from(edition).checked_sub(1)?).filter(|_| self.term.is_in(edition))
    }
}

/// The themes of `files`, which have the look and dates of their `english` twins. The file of a language's
/// Mixed has only its name.
pub fn translated(files: &[ThemeFile<'static>], english: &[Theme], mixed: &Theme) -> Vec<Theme> {
    let mut themes = Vec::new();
    let language_of = |file: &ThemeFile| PuzzleLanguage::split(file.id).0;
    for files in files.chunk_by(|a, b| language_of(a) == language_of(b)) {
        let editions = 1..=mixed.packs.len() as Edition;
        let cards_of = |edition| {
            if edition < FIRST_TRANSLATED { Vec::new() } else { cards_in(files, edition) }
        };
        let by_edition = Vec::from_iter(editions.map(cards_of));
        for (place, file) in files.iter().enumerate() {
            let (language, id) = PuzzleLanguage::split(file.id);
            let Some(twin) = english.iter().chain([mixed]).find(|it| it.id == id) else { continue };
            let cards = |all: &Vec<Vec<PackedCard>>| match twin.id == mixed.id {
                true => all.concat(),
                false => all.get(place).cloned().unwrap_or_default(),
            };
            themes.push(Theme {
                id: file.id,
                look: Look { name: file.name.into(), ..twin.look.clone() },
                term: twin.term.within(Term { first_edition: FIRST_TRANSLATED, ..file.term }),
                dates: Vec::new(),
                packs: by_edition
                    .iter()
                    .map(|all| Pack::new(cards(all), language.alphabet()))
                    .collect(),
            });
        }
    }
    themes
}

/// One edition's cards, file by file.
pub fn cards_in(files: &[ThemeFile<'static>], edition: Edition) -> Vec<Vec<PackedCard>> {
    let mut themes: Vec<_> = files.iter().map(|file| cards_of(file, edition)).collect();
    let mut first_with_word = HashMap::new();
    for (theme, cards) in themes.iter().enumerate() {
        for PackedCard { card, .. } in cards {
            let claim = (card.span.since, theme);
            let first = first_with_word.entry(card.front.clone()).or_insert(claim);
            *first = claim.min(*first);
        }
    }
    for (theme, cards) in themes.iter_mut().enumerate() {
        for packed in cards {
            packed.is_borrowed = first_with_word[&packed.card.front].1 != theme;
        }
    }
    themes
}

fn cards_of(file: &ThemeFile<'static>, edition: Edition) -> Vec<PackedCard> {
    let lines = file.cards.iter().filter(|line| line.term.within(file.term).is_in(edition));
    let mut cards = Vec::from_iter(lines.map(|line| {
        Arc::new(Card {
            id: line.line as CardId,
            front: line.word.into(),
            back: line.clue.into(),
            group: line.group.map(Into::into),
            level: line.level,
            span: line.term.dates.within(file.term.dates),
            ..Card::default()
        })
    }));
    cards.sort_by(|a, b| a.front.cmp(&b.front));
    let whole: Peers = cards.as_slice().into();
    let wrong = |card: &Card| {
        let place = file.cards.binary_search_by_key(&card.id, |line| line.line as CardId).ok()?;
        file.cards[place].wrong.filter(|_| edition >= FIRST_WITH_OWN_OPTIONS)
    };
    if edition < FIRST_WITH_GROUPS {
        return pack_together(&whole, &whole).collect();
    }
    cards.sort_by(|a, b| a.group.cmp(&b.group));
    let groups = Vec::from_iter(cards.chunk_by(|a, b| a.group == b.group).map(Arc::from));
    let packed = groups.iter().flat_map(|group| pack_together(group, &whole));
    packed.map(|packed| PackedCard { wrong: wrong(&packed.card), ..packed }).collect()
}

fn pack_together(group: &Peers, whole: &Peers) -> impl Iterator<Item = PackedCard> {
    let peers = || [group.clone(), whole.clone()];
    group.iter().map(move |card| PackedCard {
        card: card.clone(),
        wrong: None,
        peers: peers(),
        is_borrowed: false,
    })
}
