//! One game's daily on one deck: whether there is one, and the draws that it rests on.

use super::edition::{self, Dealing};
use super::schedule::{self, Timeline};
use crate::cards::{Deck, Face, Plan, Pool};
use crate::day::Day;
use crate::dice::{Seed, Stream};
use crate::games::Kind;
use crate::keys::Keys;
use crate::problem::Result;
use crate::refusal;

#[derive(Clone, Copy)]
pub(super) struct Daily<'a> {
    pub keys: &'a Keys,
    pub deck: &'a Deck<'a>,
    pub kind: Kind,
    pub day: Day,
}

impl Daily<'_> {
    pub fn seed(&self) -> Seed {
        self.keys.seed("daily draw", &[self.kind.id(), &self.deck.id, &self.day.to_string()])
    }

    /// The date's one card, on a walk through the pool that takes a step a day; or the card that is
    /// some steps `ahead`.
    pub async fn walk(&self, pool: Pool, ahead: usize) -> Result<Vec<Face>> {
        let Daily { keys, deck, kind, day } = *self;
        let seed = keys.seed("daily walk", &[kind.id(), &deck.id]);
        let start = deck.cards.walk_start(day).max(Some(deck.first_day));
        let walked =
            || schedule::daily(seed, &Walked { deck, pool, day }, start?, day + ahead as i32);
        let mut hand = Vec::from_iter(deck.cards.pinned(pool, day).or_else(walked));
        deck.cards.replace_removed(pool, &mut hand, day);
        deck.cards.faces(pool, &hand, day, &|_| seed.dice(Stream::Options(0))).await
    }
}

/// How a theme deals the game's dailies, if it has any.
pub(super) fn dealing(deck: &Deck, kind: Kind) -> Option<&'static Dealing> {
    edition::dealings_of(deck).iter().find(|line| line.game == kind)
}

/// Refuses a game that has no daily on `day`, and says why.
pub fn check_daily(deck: &Deck, kind: Kind, day: Day) -> Result<()> {
    if let Some(Plan::Written(_)) = deck.plan(kind.id()) {
        return Ok(());
    }
    if deck.rota.is_some() && dealing(deck, kind).is_none() && deck.cards.alphabet().is_plain() {
        return Err(refusal::no_daily(day));
    }
    deck.check(kind.hand().pool, day)
}

/// A pool as `day` knows it, so that looking ahead never meets a later edit.
struct Walked<'a> {
    deck: &'a Deck<'a>,
    pool: Pool,
    day: Day,
}

impl Timeline for Walked<'_> {
    fn cards_on(&self, day: Day) -> Vec<usize> {
        self.deck.cards.numbers(self.pool, day.min(self.day))
    }

    fn is_in_play(&self, card: usize, day: Day) -> bool {
        self.deck.cards.is_in_play(card, day)
    }

    fn edits(&self) -> &[Day] {
        self.deck.cards.edits()
    }
}
