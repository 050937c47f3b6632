//! From what names a puzzle to its cards.

use super::daily::{Daily, dealing};
use super::edition::{self, Dealing, Method};
use super::spoilers::Spoilers;
use super::{rota, schedule, spacing};
use crate::cards::{Deck, Edition, Face, Rota, Suit};
use crate::content::ready_made::ReadyMade;
use crate::day::Day;
use crate::dice::{Seed, Stream};
use crate::games::{Deal, Frame, Hand, Kind};
use crate::keys::Keys;
use crate::problem::Result;

pub enum Mode {
    Daily {
        number: i32,
        /// Whether it was dealt as its date's featured daily. Tokens before version 3 don't say.
        is_featured: bool,
    },
    Free {
        seed: String,
        round: u32,
    },
    Challenge,
}

pub struct Dealer<'a> {
    pub keys: &'a Keys,
    pub deck: &'a Deck<'a>,
    pub kind: Kind,
    pub mode: &'a Mode,
    pub day: Day,
}

impl Dealer<'_> {
    /// The cards at `places` in the hand, as far as the pool has them, in one read.
    pub async fn deal(&self, hand: Hand, places: impl IntoIterator<Item = usize>) -> Result<Deal> {
        let (game, theme) = (self.kind.id(), self.deck.id.as_str());
        let (rota, schedule) = (self.deck.rota.as_ref(), &self.deck.schedule);
        let own = rota.and_then(|_| dealing(self.deck, self.kind));
        let (seed, round) = match self.mode {
            Mode::Free { seed, round } => {
                (self.keys.seed("free play", &[game, theme, seed]), *round)
            }
            _ => (self.date().seed(), 0),
        };
        let ready_made = rota.and_then(|rota| self.ready_made(rota, own, seed));
        let (faces, hand_size) = match (ready_made, self.mode, rota.zip(own)) {
            (Some(puzzle), ..) => part_of(puzzle.faces(), places),
            (_, Mode::Daily { .. }, _)
                if schedule.is_spaced || schedule.plans.contains_key(game) =>
            {
                part_of(spacing::deal(&self.date(), hand).await?, places)
            }
            _ if matches!(hand.pool.suit, Suit::Grouped) => {
                let dice = seed.dice(Stream::Shuffle(round.into()));
                part_of(self.deck.cards.sorted(self.day, dice, None).await?, places)
            }
            (_, Mode::Free { .. }, _) => self.draw(seed, round, hand, places).await?,
            (.., Some((rota, Dealing { method: Method::Rota(_), .. }))) => {
                let Dealer { keys, deck, kind, mode, day } = *self;
                let is_featured = matches!(mode, Mode::Daily { is_featured: true, .. });
                part_of(rota::deal(keys, deck, rota, kind, hand, day, is_featured), places)
            }
            (.., Some((_, Dealing { method: Method::Sifted { fewest }, .. }))) => {
                part_of(self.sifted(hand, *fewest).await?, places)
            }
            _ => self.on_its_own(hand, places).await?,
        };
        let usual = own.map_or(Frame::Any, |own| own.frame);
        Ok(Deal {
            faces,
            hand_size,
            alphabet: self.deck.cards.alphabet(),
            has_dictionary: self.deck.has_dictionary,
            frame: ready_made.map_or(usual, |puzzle| Frame::Filled(puzzle.grid)),
            daily: matches!(self.mode, Mode::Daily { .. }).then_some(self.day),
            dice: seed.dice(Stream::Game(round.into())),
        })
    }

    /// A game that is newer than the edition has free play all the same.
    fn ready_made(
        &self,
        rota: &Rota,
        own: Option<&Dealing>,
        seed: Seed,
    ) -> Option<&'static ReadyMade> {
        let own = own.or(edition::dealing(Edition::MAX, self.kind))?;
        let (stock, has_no_other) = (own.stock?, matches!(own.method, Method::Stocked));
        match *self.mode {
            Mode::Free { round, .. } => {
                let (run, round) = (stock.run(seed, &self.deck.id, self.day), round as usize);
                run.get(if has_no_other { round.checked_rem(run.len())? } else { round }).copied()
            }
            Mode::Daily { is_featured, .. } if is_featured || has_no_other => {
                stock.daily(self.keys, rota.round.as_ref()?, self.day)
            }
            _ => None,
        }
    }

    fn date(&self) -> Daily<'_> {
        Daily { keys: self.keys, deck: self.deck, kind: self.kind, day: self.day }
    }

    /// Part of a daily that takes no notice of the date's other games, and the whole hand's size.
    async fn on_its_own(
        &self,
        hand: Hand,
        places: impl IntoIterator<Item = usize>,
    ) -> Result<(Vec<Face>, usize)> {
        match hand.size {
            1 => Ok((self.date().walk(hand.pool, 0).await?, 1)),
            _ => self.draw(self.date().seed(), 0, hand, places).await,
        }
    }

    /// The whole of such a daily less any spoilers for the earlier games, unless that leaves too few.
    async fn sifted(&self, hand: Hand, fewest: usize) -> Result<Vec<Face>> {
        let mut earlier = Vec::new();
        let games = edition::dealings(self.deck.edition).iter().map(|line| line.game);
        for kind in games.take_while(|&kind| kind != self.kind) {
            let hand = kind.hand();
            earlier.extend(Dealer { kind, ..*self }.on_its_own(hand, 0..hand.size).await?.0);
        }
        let spoilers = Spoilers::of(&earlier);
        let is_clear = |face: &Face| !spoilers.clash_with(face.answer.text(), face.clue.text());
        let (whole, _) = self.on_its_own(hand, 0..hand.size).await?;
        let (mut clear, spoiled): (Vec<_>, Vec<_>) = whole.into_iter().partition(is_clear);
        if clear.len() < fewest {
            clear.extend(spoiled);
        }
        Ok(clear)
    }

    /// Part of the hand for `round` of an endless run of games, and the whole hand's size.
    async fn draw(
        &self,
        seed: Seed,
        round: u32,
        hand: Hand,
        places: impl IntoIterator<Item = usize>,
    ) -> Result<(Vec<Face>, usize)> {
        let (numbers, turns, size) = self.choose(seed, round, hand, places);
        let dice = |place: usize| seed.dice(Stream::Options(turns[place]));
        Ok((self.deck.cards.faces(hand.pool, &numbers, self.day, &dice).await?, size))
    }

    /// The cards at `places` in such a hand, their turns in the run, and the whole hand's size.
    fn choose(
        &self,
        seed: Seed,
        round: u32,
        hand: Hand,
        places: impl IntoIterator<Item = usize>,
    ) -> (Vec<usize>, Vec<u64>, usize) {
        let cards = self.deck.cards.numbers(hand.pool, self.day);
        let survivors = self.deck.cards.survivors(hand.pool, self.day);
        let size = hand.size.min(cards.len()).min(survivors.unwrap_or(usize::MAX).max(1));
        let turn = |place: usize| schedule::turn(round, place, size, cards.len());
        let places = Vec::from_iter(places.into_iter().filter(|&place| place < size));
        let turns = Vec::from_iter(places.iter().copied().map(turn));
        if survivors.is_none() {
            return (schedule::endless(seed, &cards, &turns), turns, size);
        }
        let mut whole = schedule::endless(seed, &cards, &Vec::from_iter((0..size).map(turn)));
        self.deck.cards.replace_removed(hand.pool, &mut whole, self.day);
        (places.iter().map(|&place| whole[place]).collect(), turns, size)
    }
}

/// The cards at `places` in a whole hand, and its size.
fn part_of(whole: Vec<Face>, places: impl IntoIterator<Item = usize>) -> (Vec<Face>, usize) {
    let mut whole = Vec::from_iter(whole.into_iter().map(Some));
    (places.into_iter().filter_map(|place| whole.get_mut(place)?.take()).collect(), whole.len())
}
