//! A deck's cards in memory, as a theme has them: a word on each front, and its clue on the back.

use crate::problem::Problem;
use crate::refusal;
use std::collections::BTreeMap;
use std::future::ready;
use std::sync::{Arc, Mutex, PoisonError};

use super::{Card, CardSource, Face, Pool, Reading, Side, Suit, WRONG_OPTIONS};
use crate::day::{Day, Span};
use crate::dice::{Dice, Seed};
use crate::text::{Alphabet, mentions};

pub struct Pack {
    /// For each word in alphabetical order, the cards that it has had, earliest first. So the order
    /// of a file's lines changes no puzzle, and a word that gets a new clue keeps its number.
    words: Vec<Vec<PackedCard>>,
    /// The dates on which a card comes or goes.
    pub edits: Vec<Day>,
    alphabet: Alphabet,
    widths: [usize; 2],
    /// The numbers in each pool, listed when it is first dealt from.
    index: Mutex<BTreeMap<PoolName, Arc<[usize]>>>,
    orders: Mutex<BTreeMap<OrderName, Arc<DealOrder>>>,
}

/// A pool's numbers as the rota deals them: the theme's own cards, and those that it borrows.
pub struct DealOrder {
    pub own: Vec<usize>,
    pub borrowed: Vec<usize>,
}

pub type Peers = Arc<[Arc<Card>]>;

type PoolName = (&'static str, Option<usize>);
/// A seed, a pool's length, how many edits have been made, and whatever else the order rests on.
type OrderName = ([u8; 32], Option<usize>, usize, Vec<u16>);

#[derive(Clone)]
pub struct PackedCard {
    /// Shared by its theme, Mixed and its peers, since copies would double start-up's memory.
    pub card: Arc<Card>,
    /// Its own wrong answers, with commas between them.
    pub wrong: Option<&'static str>,
    /// Where a question's other wrong answers come from: the first of these that has enough.
    pub peers: [Peers; 2],
    /// Whether another theme had the word first. Only that one features it.
    pub is_borrowed: bool,
}

impl Pack {
    /// The fewest words of one length that make a game worth playing.
    pub const SMALLEST_POOL: usize = 10;

    /// Of two cards for one word that are in play together, the one that came first is dealt.
    pub fn new(mut cards: Vec<PackedCard>, alphabet: Alphabet) -> Pack {
        cards.sort_by(|a, b| {
            (&a.card.front, a.card.span.since).cmp(&(&b.card.front, b.card.span.since))
        });
        let each = || cards.iter().map(|packed| &packed.card);
        let widest = |side| each().map(|card| card.answering(side).0.len()).max().unwrap_or(0);
        Pack {
            words: cards.chunk_by(|a, b| a.card.front == b.card.front).map(Vec::from).collect(),
            edits: Span::edges(each().map(|card| card.span)),
            widths: [Side::Front, Side::Back].map(widest),
            alphabet,
            index: Mutex::default(),
            orders: Mutex::default(),
        }
    }

    /// Whether in play or not.
    pub fn all_cards(&self) -> impl Iterator<Item = &PackedCard> {
        self.words.iter().flatten()
    }

    pub fn card(&self, number: usize, day: Day) -> Option<&PackedCard> {
        self.words.get(number)?.iter().find(|packed| packed.card.span.contains(day))
    }

    /// The numbers of the pool's cards that are in play on `day`, in alphabetical order.
    pub fn numbers(&self, pool: Pool, day: Day) -> Vec<usize> {
        let mut numbers = self.listed(pool).to_vec();
        if !self.edits.is_empty() {
            numbers.retain(|&number| self.card(number, day).is_some());
        }
        numbers
    }

    /// The order that `seed` gives a pool. It holds from one edit to the next, so it is made once.
    pub fn order(
        &self,
        seed: Seed,
        pool: Pool,
        day: Day,
        rests_on: Vec<u16>,
        make: impl FnOnce() -> DealOrder,
    ) -> Arc<DealOrder> {
        let name = (seed.0, pool.length, self.edits.partition_point(|&edit| edit <= day), rests_on);
        let mut orders = self.orders.lock().unwrap_or_else(PoisonError::into_inner);
        orders.entry(name).or_insert_with(|| make().into()).clone()
    }

    pub fn cards(&self, pool: Pool, day: Day) -> impl Iterator<Item = &Card> {
        let in_play = self.numbers(pool, day).into_iter();
        in_play.filter_map(move |number| Some(&*self.card(number, day)?.card))
    }

    pub fn spellings(&self, pool: Pool, day: Day) -> String {
        let letters = self.cards(pool, day).map(|card| &*card.front).collect::<String>();
        if letters.is_ascii() {
            return letters;
        }
        letters.chars().filter_map(|letter| self.alphabet.key_of(letter)).map(char::from).collect()
    }

    pub fn is_too_small(&self, pool: Pool, day: Day) -> bool {
        pool.length.is_some() && self.numbers(pool, day).len() < Pack::SMALLEST_POOL
    }

    /// The numbered cards as they stand on `day`. No question offers any of `spoilers`.
    pub fn faces(
        &self,
        pool: Pool,
        numbers: &[usize],
        day: Day,
        spoilers: &[&str],
        dice: impl Fn(usize) -> Dice,
    ) -> Vec<Face> {
        let (side, widths) = pool.turn(Side::Front, self.widths);
        let face = |(place, packed): (usize, &PackedCard)| {
            let face = Face::new(&packed.card, side, widths);
            match pool.suit {
                Suit::Questions => face.among(packed.decoys(side, day, spoilers), dice(place)),
                Suit::Spelled(_) | Suit::Grouped => face,
            }
        };
        numbers.iter().filter_map(|&number| self.card(number, day)).enumerate().map(face).collect()
    }

    fn listed(&self, Pool { suit, length, .. }: Pool) -> Arc<[usize]> {
        let fits = |card: &Card| match suit {
            Suit::Spelled(spelled) => {
                spelled.read(self.alphabet, &card.front, &card.back).is_some_and(|(_, own)| {
                    length.or(spelled.usual_length).is_none_or(|only| own == only)
                })
            }
            Suit::Questions => true,
            Suit::Grouped => false,
        };
        let list = || (0..self.words.len()).filter(|&n| fits(&self.words[n][0].card)).collect();
        let mut index = self.index.lock().unwrap_or_else(PoisonError::into_inner);
        index.entry((suit.name(), length)).or_insert_with(list).clone()
    }
}

impl CardSource for &Pack {
    fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    fn lack(&self, name: &str, pool: Pool, day: Day) -> Option<Problem> {
        if matches!(pool.suit, Suit::Grouped) && !self.alphabet.is_plain() {
            return Some(refusal::english_only());
        }
        let length = pool.length.filter(|_| self.is_too_small(pool, day))?;
        Some(refusal::theme_lacks_length(name, length))
    }

    fn numbers(&self, pool: Pool, day: Day) -> Vec<usize> {
        Pack::numbers(self, pool, day)
    }

    fn faces<'a>(
        &'a self,
        pool: Pool,
        numbers: &'a [usize],
        day: Day,
        dice: &'a dyn Fn(usize) -> Dice,
    ) -> Reading<'a, Vec<Face>> {
        Box::pin(ready(Ok(Pack::faces(self, pool, numbers, day, &[], dice))))
    }

    fn spellings(&self, pool: Pool, day: Day) -> Reading<'_, String> {
        Box::pin(ready(Ok(Pack::spellings(self, pool, day))))
    }

    fn edits(&self) -> &[Day] {
        &self.edits
    }

    fn is_in_play(&self, number: usize, day: Day) -> bool {
        self.card(number, day).is_some()
    }
}

impl PackedCard {
    /// A word that the clue mentions is plainly not the answer, so it is no decoy.
    fn decoys(&self, side: Side, day: Day, spoilers: &[&str]) -> Vec<&str> {
        let mentioned: Vec<_> = mentions(&self.card.back).collect();
        let is_decoy = |peer: &&Arc<Card>| {
            peer.front != self.card.front
                && peer.span.contains(day)
                && !spoilers.contains(&&*peer.front)
                && !mentioned.iter().any(|word| word.eq_ignore_ascii_case(&peer.front))
        };
        let among = |peers| {
            <[Arc<Card>]>::iter(peers).filter(is_decoy).map(|peer| peer.answering(side).0).collect()
        };
        let like: Vec<&str> = among(&self.peers[0]);
        let peers = if like.len() >= WRONG_OPTIONS { like } else { among(&self.peers[1]) };
        let Some(own) = self.wrong.filter(|_| side == Side::Front) else { return peers };
        let mut own =
            Vec::from_iter(own.split(',').map(str::trim).filter(|it| !spoilers.contains(it)));
        let spares = Vec::from_iter(peers.into_iter().filter(|peer| !own.contains(peer)));
        own.extend(spares.into_iter().take(WRONG_OPTIONS.saturating_sub(own.len())));
        own
    }
}
