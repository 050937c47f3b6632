use crate::problem::Problem;
use crate::refusal;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::index::Lens;
use super::{CardId, ListSummary, Pin, Pool, Revision, Side, Suit, sorting};
use crate::day::Day;
use crate::text::{Alphabet, Language};

/// What a stored deck has, in a few numbers. With it, any hand is found without reading the rest.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Outline {
    /// How many cards it has.
    pub size: usize,
    /// How many more were removed. Their places stay, so that no other card moves.
    pub removed: usize,
    /// The id of the first card. The others follow on.
    pub first_id: CardId,
    /// The side that spelling games are played on.
    pub spell: Side,
    /// Whether that side was guessed for cards with no language, so that new cards get a new guess.
    pub is_side_guessed: bool,
    /// That side's language.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
    /// Whether anyone with its link may read its cards.
    pub study: bool,
    /// By the name of their suit.
    pub lists: BTreeMap<String, ListSummary>,
    /// Each date, in days since 1970, from which the dailies are dealt from a later revision.
    pub turns: Vec<(i32, Revision)>,
    /// Set on a `recent` one: the first date and revision that it can deal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub horizon: Option<(i32, Revision)>,
    /// Counts every write of the deck, a rebuilt index too. It is stored beside the outline.
    #[serde(skip)]
    pub writes: u32,
}

impl Outline {
    /// The revision that takes in every edit.
    pub const LATEST: Revision = Revision::MAX;

    /// That of a deck with no cards, of which nothing has been chosen.
    pub fn empty() -> Outline {
        Outline { first_id: 1, is_side_guessed: true, ..Outline::default() }
    }

    pub fn lens(&self) -> Lens {
        Lens { side: self.spell, alphabet: Alphabet::of(self.language.as_ref()) }
    }

    /// How many cards are stored, removed ones too.
    pub fn stored(&self) -> usize {
        self.size + self.removed
    }

    /// Where a card is among those stored.
    pub fn place_of(&self, id: CardId) -> Option<usize> {
        let place = id.checked_sub(self.first_id).filter(|&place| place < self.stored() as CardId);
        place.map(|place| place as usize)
    }

    /// The revision that `day`'s dailies are dealt from, and the date that it began unless it is the first.
    pub fn turn_on(&self, day: Day) -> (Option<Day>, Revision) {
        let turn = self.turns.iter().rev().find(|(start, _)| *start <= day.epoch_days());
        turn.map_or((None, 0), |&(start, revision)| (Some(Day::from_epoch_days(start)), revision))
    }

    /// Where the pool's cards lie in their suit's list.
    pub fn places(&self, pool: Pool, revision: Revision) -> Vec<usize> {
        self.list(pool).map_or(Vec::new(), |list| list.places(pool.length, revision))
    }

    pub fn count(&self, pool: Pool, revision: Revision) -> usize {
        self.list(pool).map_or(0, |list| list.count(pool.length, revision))
    }

    /// Why the pool can't be played, if it can't.
    pub fn lack(&self, pool: Pool, revision: Revision) -> Option<Problem> {
        let list = self.list(pool)?;
        let is_empty = || self.count(pool, revision) == 0;
        match pool.length {
            _ if list.pending.is_some() => Some(refusal::indexing()),
            _ if matches!(pool.suit, Suit::Grouped) => {
                let is_short = sorting::groups_in(list, revision).len() < sorting::GROUPS;
                is_short.then(refusal::sorting_needs_groups)
            }
            Some(length) => is_empty().then(|| refusal::deck_lacks_length(length)),
            None if list.is_past(revision) => is_empty().then(refusal::deck_had_no_cards),
            None => list.too_few.map(|count| pool.suit.lack(self.lens().alphabet, count)),
        }
    }

    /// How many of the pool's cards are left, if some have been removed since `revision`.
    pub fn survivors(&self, pool: Pool, revision: Revision) -> Option<usize> {
        let list = self.list(pool).filter(|it| !it.erased.is_empty() && it.is_past(revision))?;
        Some(list.survivors(pool.length, revision).len())
    }

    /// Whether enough of `revision`'s cards are left to deal its puzzles.
    pub fn can_still_deal(&self, pool: Pool, revision: Revision) -> bool {
        let Some(list) = self.list(pool).filter(|it| it.pending.is_none()) else { return true };
        let has_left = |fewest| self.survivors(pool, revision).is_none_or(|left| left >= fewest);
        match pool.suit {
            Suit::Grouped => sorting::count_standing(list, revision) >= sorting::GROUPS,
            Suit::Spelled(spelled) => has_left(spelled.fewest),
            Suit::Questions => has_left(1),
        }
    }

    /// The place of the card that is pinned to `day`, unless it has been dropped since.
    pub fn pinned(&self, pool: Pool, day: Day) -> Option<usize> {
        let pin = self.list(pool)?.pins.iter().find(|pin| pin.epoch_days == day.epoch_days())?;
        self.places(pool, self.turn_on(day).1).contains(&pin.place).then_some(pin.place)
    }

    /// The pins whose cards are still listed.
    pub fn standing_pins(&self, pool: Pool) -> impl Iterator<Item = &Pin> {
        let pins = self.list(pool).map_or(&[][..], |list| &list.pins);
        let listed = if pins.is_empty() { Vec::new() } else { self.places(pool, Outline::LATEST) };
        pins.iter().filter(move |pin| listed.binary_search(&pin.place).is_ok())
    }

    pub fn list(&self, pool: Pool) -> Option<&ListSummary> {
        self.lists.get(pool.suit.name())
    }
}
