//! A deck's cards in storage, where only a hand's worth is ever read.

use super::{DeckId, Drawn, Store, grouped, sorted_hand};
use crate::cards::{
    Card, CardId, CardSource, Face, Outline, Pool, Reading, Revision, Side, Sorting, Suit,
    WRONG_OPTIONS,
};
use crate::day::Day;
use crate::dice::Dice;
use crate::problem::{Problem, Result};
use crate::refusal;
use crate::text::Alphabet;
use crate::text::Meaning;

/// How many more cards are read for a question that removals have left short of wrong answers.
const SPARE_PEERS: usize = 12;

pub(super) struct StoredCards<'a, S> {
    pub store: &'a S,
    pub id: DeckId,
    pub outline: Outline,
    /// Set where only some of its groups are played.
    pub only: Option<Vec<usize>>,
}

impl<S: Store> CardSource for StoredCards<'_, S> {
    fn alphabet(&self) -> Alphabet {
        self.outline.lens().alphabet
    }

    fn lack(&self, _name: &str, pool: Pool, day: Day) -> Option<Problem> {
        let is_short = self.only.is_some() && self.numbers(pool, day).len() < pool.suit.fewest();
        self.outline.lack(pool, self.revision_on(day)).or(is_short.then(refusal::groups_lack_cards))
    }

    fn numbers(&self, pool: Pool, day: Day) -> Vec<usize> {
        self.kept(self.outline.places(pool, self.revision_on(day)))
    }

    fn ids_in<'a>(&'a self, groups: &'a [String]) -> Reading<'a, Vec<CardId>> {
        Box::pin(async move {
            let cards = grouped::cards(self.store, &self.id, groups).await?;
            Ok(cards.iter().map(|card| card.id + self.outline.first_id).collect())
        })
    }

    fn numbers_of<'a>(
        &'a self,
        pool: Pool,
        ids: &'a [CardId],
        day: Day,
    ) -> Reading<'a, Vec<usize>> {
        let cards = ids.iter().filter_map(|&id| self.outline.place_of(id)).collect();
        Box::pin(grouped::places(self.store, &self.id, pool, self.numbers(pool, day), cards))
    }

    fn keep_only(&mut self, numbers: Vec<usize>) {
        self.only = Some(numbers);
    }

    fn faces<'a>(
        &'a self,
        pool: Pool,
        numbers: &'a [usize],
        day: Day,
        dice: &'a dyn Fn(usize) -> Dice,
    ) -> Reading<'a, Vec<Face>> {
        Box::pin(self.read_faces(pool, numbers, self.revision_on(day), dice))
    }

    fn sorted<'a>(
        &'a self,
        day: Day,
        dice: Dice,
        daily: Option<Sorting<'a>>,
    ) -> Reading<'a, Vec<Face>> {
        Box::pin(sorted_hand::deal(self, self.revision_on(day), dice, daily))
    }

    fn spellings(&self, pool: Pool, _day: Day) -> Reading<'_, String> {
        Box::pin(async move {
            let is_listed = self.outline.count(pool, Outline::LATEST) > 0;
            let Some(length) = pool.length.filter(|_| is_listed) else { return Ok(String::new()) };
            let found =
                self.store.spellings(&self.id, self.outline.writes, pool.suit.name(), length);
            found.await?.ok_or_else(refusal::deck_just_changed)
        })
    }

    /// It starts afresh at each edit, so that new cards need not wait for a walk of years to end.
    fn walk_start(&self, day: Day) -> Option<Day> {
        self.outline.turn_on(day).0
    }

    fn pinned(&self, pool: Pool, day: Day) -> Option<usize> {
        self.outline.pinned(pool, day)
    }

    fn survivors(&self, pool: Pool, day: Day) -> Option<usize> {
        let revision = self.revision_on(day);
        self.outline.survivors(pool, revision)?;
        Some(self.kept(self.outline.list(pool)?.survivors(pool.length, revision)).len())
    }

    fn replace_removed(&self, pool: Pool, hand: &mut [usize], day: Day) {
        if let Some(list) = self.outline.list(pool).filter(|list| !list.erased.is_empty()) {
            let survivors = self.kept(list.survivors(pool.length, self.revision_on(day)));
            list.replace_erased(hand, pool.length, survivors);
        }
    }

    fn hold_at(&mut self, revision: Revision) {
        self.outline.turns = vec![(i32::MIN, revision)];
    }
}

impl<S: Store> StoredCards<'_, S> {
    pub fn kept(&self, mut places: Vec<usize>) -> Vec<usize> {
        if let Some(only) = &self.only {
            places.retain(|place| only.binary_search(place).is_ok());
        }
        places
    }

    fn revision_on(&self, day: Day) -> Revision {
        self.outline.turn_on(day).1
    }

    async fn read_faces(
        &self,
        pool: Pool,
        places: &[usize],
        revision: Revision,
        dice: &dyn Fn(usize) -> Dice,
    ) -> Result<Vec<Face>> {
        let list = self.outline.list(pool).ok_or_else(refusal::deck_just_changed)?;
        let places =
            list.with_stand_ins(places, pool.length, revision).ok_or_else(refusal::no_stand_in)?;
        let mut hand = self.draw(pool, &places).await?;
        // None is spare, or the release before this one removed it while the upgrade was under way.
        hand.retain(|drawn| drawn.card.removed.is_none());
        if hand.is_empty() && !places.is_empty() {
            return Err(refusal::no_stand_in());
        }
        let (side, widths) = match pool.suit {
            Suit::Spelled(_) | Suit::Grouped => (self.outline.spell, list.widths),
            Suit::Questions => pool.turn(Side::Back, list.widths),
        };
        let is_short = |Drawn { card, peers }: &Drawn| {
            peers.iter().any(|peer| peer.removed.is_some())
                && decoys(card, side, &Vec::from_iter(peers)).len() < WRONG_OPTIONS
        };
        let mut others = Vec::new();
        if hand.iter().any(is_short) {
            let mut spares = list.places(None, Outline::LATEST);
            spares.truncate(SPARE_PEERS);
            others.extend(self.draw(pool, &spares).await?.into_iter().map(|it| it.card));
        }
        let face = |(place, Drawn { mut card, peers }): (usize, Drawn)| {
            card.id += self.outline.first_id;
            let face = Face::new(&card, side, widths);
            match pool.suit {
                Suit::Spelled(_) | Suit::Grouped => face,
                Suit::Questions if side == Side::Back && !card.wrong.is_empty() => {
                    face.among(card.wrong.iter().map(String::as_str).collect(), dice(place))
                }
                Suit::Questions => question(face, revision, &card, &peers, &others, dice(place)),
            }
        };
        Ok(hand.into_iter().enumerate().map(face).collect())
    }

    async fn draw(&self, pool: Pool, places: &[usize]) -> Result<Vec<Drawn>> {
        let hand = self.store.draw(&self.id, self.outline.writes, pool.suit.name(), places).await?;
        if hand.len() == places.len() { Ok(hand) } else { Err(refusal::deck_just_changed()) }
    }
}

/// A peer that was removed after this revision still takes part in the draw, so that only the
/// questions that offered it change. Its place, and any shortfall, goes to another decoy.
fn question(
    face: Face,
    revision: Revision,
    card: &Card,
    peers: &[Card],
    others: &[Card],
    dice: Dice,
) -> Face {
    let offered = decoys(card, face.side, &Vec::from_iter(peers));
    let mut left = offered.iter().copied().peekable();
    let mut drawn_from = Vec::from_iter(peers.iter().filter_map(|peer| match peer.removed {
        Some(removed) => (removed > revision).then_some(""),
        None => left.next_if_eq(&peer.answering(face.side).0),
    }));
    let mut spares = match others {
        [] => offered,
        _ => decoys(card, face.side, &Vec::from_iter(peers.iter().chain(others))),
    };
    drawn_from.resize(drawn_from.len().max(spares.len().min(WRONG_OPTIONS)), "");

    let mut face = face.among(drawn_from, dice);
    spares.retain(|spare| !face.options.iter().any(|option| option == spare));
    let mut spares = spares.into_iter().map(String::from);
    let filled = |option: String| if option.is_empty() { spares.next() } else { Some(option) };
    face.options = face.options.into_iter().filter_map(filled).collect();
    face
}

/// The wrong answers that `peers` give a question whose answer is on `side`. None answers the same
/// prompt, and no two options mean the same.
pub fn decoys<'a>(card: &Card, side: Side, peers: &[&'a Card]) -> Vec<&'a str> {
    let (answer, prompt) = card.answering(side);
    let prompt = prompt.to_lowercase();
    let sides = peers.iter().map(|peer| peer.answering(side));
    let others = sides.filter(|(answer, own)| !answer.is_empty() && own.to_lowercase() != prompt);
    let meanings = Vec::from_iter(others.map(|(answer, _)| (answer, Meaning::of(answer))));
    Meaning::of(answer)
        .unlike(meanings.iter().map(|(answer, meaning)| (*answer, meaning)))
        .collect()
}
