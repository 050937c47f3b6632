//! A theme's cards in each edition, packed when they are first wanted.

use std::sync::{Arc, LazyLock};

use super::PuzzleLanguage;
use super::listing::Listing;
use super::theme_file::{self, CardLine, ThemeFile};
use crate::cards::{Card, CardId, Edition, Pack, PackedCard, Peers};

/// The editions from this one on draw a question's wrong answers from its card's group.
const FIRST_WITH_GROUPS: Edition = 2;
/// And from this one on, a card's own come first.
const FIRST_WITH_OWN_OPTIONS: Edition = 3;

/// One for each edition, from the first.
pub type Packs = Vec<Arc<LazyLock<Pack, Box<dyn FnOnce() -> Pack + Send>>>>;

pub fn of_file(Listing { id, text, newest_edition, borrowed, .. }: Listing<'static>) -> Packs {
    let file = LazyLock::new(move || theme_file::parse(id, text));
    on_demand(newest_edition, PuzzleLanguage::split(id).0, move |edition| {
        let is_borrowed = |line| borrowed.binary_search(&(edition, line)).is_ok();
        cards_of(&file, edition, is_borrowed)
    })
}

/// All the cards of `themes`, which are in order of id.
pub fn mixed(themes: Vec<Packs>, language: PuzzleLanguage) -> Packs {
    let editions = themes.first().map_or(1, Vec::len) as Edition;
    on_demand(editions, language, move |edition| {
        let packs = themes.iter().map(|packs| &packs[usize::from(edition) - 1]);
        packs.flat_map(|pack| pack.all_cards().cloned()).collect()
    })
}

fn on_demand(
    editions: Edition,
    language: PuzzleLanguage,
    cards: impl Fn(Edition) -> Vec<PackedCard> + Send + Sync + 'static,
) -> Packs {
    let cards = Arc::new(cards);
    let pack = |edition| {
        let cards = cards.clone();
        let pack = move || Pack::new(cards(edition), language.alphabet());
        Arc::new(LazyLock::new(Box::new(pack) as _))
    };
    (1..=editions).map(pack).collect()
}

fn cards_of(
    file: &ThemeFile<'static>,
    edition: Edition,
    is_borrowed: impl Fn(usize) -> bool,
) -> Vec<PackedCard> {
    let card = |line: &CardLine<'static>| Card {
        id: line.line as CardId,
        front: line.word.into(),
        back: line.clue.into(),
        group: line.group.map(Into::into),
        level: line.level,
        span: line.term.dates.within(file.term.dates),
        ..Card::default()
    };
    let mut cards = Vec::from_iter(file.cards_in(edition).map(|line| (Arc::new(card(line)), line)));
    cards.sort_by_key(|(_, line)| line.word);
    let peers = |cards: &[(Arc<Card>, _)]| Peers::from_iter(cards.iter().map(|it| it.0.clone()));
    let whole = peers(&cards);

    let group_of = |line: &CardLine<'static>| line.group.filter(|_| edition >= FIRST_WITH_GROUPS);
    cards.sort_by_key(|(_, line)| group_of(line));
    let mut packed = Vec::with_capacity(cards.len());
    for group in cards.chunk_by(|a, b| group_of(a.1) == group_of(b.1)) {
        let like = peers(group);
        packed.extend(group.iter().map(|(card, line)| PackedCard {
            card: card.clone(),
            wrong: line.wrong.filter(|_| edition >= FIRST_WITH_OWN_OPTIONS),
            peers: [like.clone(), whole.clone()],
            is_borrowed: is_borrowed(line.line),
        }));
    }
    packed
}
