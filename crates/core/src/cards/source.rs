use crate::problem::{Problem, Result};
use std::future::ready;
use std::pin::Pin;

use super::{CardId, Face, Pool, Revision};
use crate::day::Day;
use crate::dice::Dice;
use crate::refusal;
use crate::text::Alphabet;

/// What may have to be read from storage.
pub type Reading<'a, T> = Pin<Box<dyn Future<Output = Result<T>> + 'a>>;

/// For a daily whose groups take turns, and which gives way to other games.
#[derive(Clone, Copy)]
pub struct Sorting<'a> {
    pub turn: usize,
    pub is_clear: &'a dyn Fn(&Face) -> bool,
}

/// Where a deck's cards come from. Within a pool, each is named by a number that it keeps.
pub trait CardSource {
    fn alphabet(&self) -> Alphabet;

    /// Why the pool can't be played on `day`, if it can't. `name` is the deck's.
    fn lack(&self, name: &str, pool: Pool, day: Day) -> Option<Problem>;

    /// The pool's cards that are in play on `day`, in a fixed order.
    fn numbers(&self, pool: Pool, day: Day) -> Vec<usize>;

    /// The numbered cards, in one read at most. `dice` draws the options of each that is a question.
    fn faces<'a>(
        &'a self,
        pool: Pool,
        numbers: &'a [usize],
        day: Day,
        dice: &'a dyn Fn(usize) -> Dice,
    ) -> Reading<'a, Vec<Face>>;

    /// A hand of `Suit::Grouped`, group by group. Each card's clue is its group's name.
    fn sorted<'a>(&'a self, _: Day, _: Dice, _: Option<Sorting<'a>>) -> Reading<'a, Vec<Face>> {
        Box::pin(ready(Err(refusal::sorting_needs_groups())))
    }

    /// The keys of all the pool's answers on `day`, end to end. They have one length.
    fn spellings(&self, pool: Pool, day: Day) -> Reading<'_, String>;

    /// In order, every date within a walk on which a card comes or goes.
    fn edits(&self) -> &[Day] {
        &[]
    }

    fn is_in_play(&self, _number: usize, _day: Day) -> bool {
        true
    }

    /// The date on which the walk that leads to `day` began, unless it is the deck's first.
    fn walk_start(&self, _day: Day) -> Option<Day> {
        None
    }

    /// The card that the owner chose for `day`.
    fn pinned(&self, _pool: Pool, _day: Day) -> Option<usize> {
        None
    }

    /// How many of `day`'s cards are left, if the owner has removed some since.
    fn survivors(&self, _pool: Pool, _day: Day) -> Option<usize> {
        None
    }

    /// Puts spare cards in the places of any in a whole hand that the owner has removed.
    fn replace_removed(&self, _pool: Pool, _hand: &mut [usize], _day: Day) {}

    /// The cards that are now in any of these groups, in order.
    fn ids_in<'a>(&'a self, _groups: &'a [String]) -> Reading<'a, Vec<CardId>> {
        Box::pin(ready(Err(refusal::groups_need_deck())))
    }

    /// Those of the pool's cards on `day` that have these ids.
    fn numbers_of<'a>(&'a self, _: Pool, _ids: &'a [CardId], _: Day) -> Reading<'a, Vec<usize>> {
        Box::pin(ready(Err(refusal::groups_need_deck())))
    }

    /// Deals from no other cards than these, which are in order.
    fn keep_only(&mut self, _numbers: Vec<usize>) {}

    /// Deals every date from `revision`, where revisions don't follow from dates.
    fn hold_at(&mut self, _revision: Revision) {}
}
