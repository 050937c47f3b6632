//! The chunks that an edit has read. Each is parsed only if it is needed, and written only if it changed.

use crate::problem::Result;
use std::collections::btree_map::Entry as Slot;
use std::collections::{BTreeMap, BTreeSet};

use super::chunks::{self, CARDS, CARDS_PER_CHUNK, Chunk, ENTRIES_PER_CHUNK, ListChunk};
use crate::cards::index::{self, Entry, Lens};
use crate::cards::{Card, CardId, ListSummary, Outline, Suit};

type Key = (String, usize);

#[derive(Default)]
pub struct ChunkCache {
    read: BTreeMap<Key, String>,
    /// By the chunk's number, with whether it has changed. A card's id here is its place.
    cards: BTreeMap<usize, (Vec<Card>, bool)>,
    lists: BTreeMap<Key, ListChunk>,
    spellings: BTreeMap<Key, String>,
}

/// A card's entry in a list.
pub struct Listed {
    pub place: usize,
    pub length: usize,
    pub peers: Vec<usize>,
}

impl ChunkCache {
    pub fn new(chunks: Vec<Chunk>) -> ChunkCache {
        let read = chunks.into_iter().map(|chunk| ((chunk.list, chunk.number), chunk.data));
        ChunkCache { read: read.collect(), ..ChunkCache::default() }
    }

    pub fn card(&mut self, place: usize) -> Result<Option<&Card>> {
        Ok(self.cards_around(place)?.0.get(place % CARDS_PER_CHUNK))
    }

    /// `place` is a card's, or the next free one.
    pub fn put_card(&mut self, place: usize, card: Card) -> Result<()> {
        let (cards, has_changed) = self.cards_around(place)?;
        let card = Card { id: place as CardId, ..card };
        match cards.get_mut(place % CARDS_PER_CHUNK) {
            Some(old) => *old = card,
            None => cards.push(card),
        }
        *has_changed = true;
        Ok(())
    }

    /// The entries that `cards` have now in the named list, by card.
    pub fn entries_of(
        &self,
        name: &str,
        list: &ListSummary,
        cards: &BTreeSet<usize>,
    ) -> Result<BTreeMap<usize, Listed>> {
        let runs = list.runs_at(Outline::LATEST);
        let standing = |(card, entry): (usize, Listed)| {
            let &(length, _) = runs.iter().find(|(_, run)| run.contains(&entry.place))?;
            Some((card, Listed { length, ..entry }))
        };
        Ok(self.every_entry_of(name, list, cards)?.into_iter().filter_map(standing).collect())
    }

    /// Those that they have ever had, without their lengths.
    pub fn every_entry_of(
        &self,
        name: &str,
        list: &ListSummary,
        cards: &BTreeSet<usize>,
    ) -> Result<Vec<(usize, Listed)>> {
        let mut found = Vec::new();
        if cards.is_empty() {
            return Ok(found);
        }
        for number in 0..list.size().div_ceil(ENTRIES_PER_CHUNK) {
            let key = (name.to_string(), number);
            let chunk = match self.lists.get(&key) {
                Some(chunk) => chunk,
                None => &chunks::parse(self.read.get(&key).map_or("{}", String::as_str))?,
            };
            for (within, &card) in
                chunk.cards.iter().enumerate().filter(|(_, card)| cards.contains(card))
            {
                let place = number * ENTRIES_PER_CHUNK + within;
                found.push((
                    card,
                    Listed { place, length: 0, peers: chunk.peers_of(within).into() },
                ));
            }
        }
        Ok(found)
    }

    /// `place` is the list's next free one.
    pub fn push_entries(&mut self, name: &str, place: usize, entries: &[Entry]) -> Result<()> {
        let (first, rest) =
            entries.split_at(entries.len().min(ENTRIES_PER_CHUNK - place % ENTRIES_PER_CHUNK));
        let runs =
            [first].into_iter().filter(|run| !run.is_empty()).chain(rest.chunks(ENTRIES_PER_CHUNK));
        for (number, run) in (place / ENTRIES_PER_CHUNK..).zip(runs) {
            let chunk = match self.lists.entry((name.into(), number)) {
                Slot::Occupied(open) => open.into_mut(),
                Slot::Vacant(slot) => {
                    let data = self.read.get(slot.key()).map_or("{}", String::as_str);
                    slot.insert(chunks::parse(data)?)
                }
            };
            run.iter().for_each(|entry| chunk.push(entry));
        }
        Ok(())
    }

    /// For a suit that is read whole, puts one card's spelling in place of another's.
    pub fn respell(&mut self, suit: Suit, lens: Lens, old: Option<&Card>, new: Option<&Card>) {
        let [old, new] = [old, new].map(|card| index::whole_spelling(card?, suit, lens));
        if old == new {
            return;
        }
        if let Some((number, letters)) = old {
            let all = self.spellings_of(suit, number);
            let mut words = all.as_bytes().chunks(letters.len());
            if let Some(word) = words.position(|word| word == letters.as_bytes()) {
                all.replace_range(word * letters.len()..(word + 1) * letters.len(), "");
            }
        }
        if let Some((number, letters)) = new {
            self.spellings_of(suit, number).push_str(&letters);
        }
    }

    /// The chunks to write, and the bytes that they add to the deck.
    pub fn changed(self) -> (Vec<Chunk>, isize) {
        let cards = self.cards.iter().filter(|(_, (_, has_changed))| *has_changed);
        let cards =
            cards.map(|(&number, (cards, _))| ((CARDS.into(), number), chunks::cards_json(cards)));
        let lists = self.lists.into_iter().map(|(key, list)| (key, chunks::to_json(&list)));
        let mut growth = 0;
        let changed =
            Vec::from_iter(cards.chain(lists).chain(self.spellings).map(|(key, data)| {
                growth +=
                    chunks::bytes([&data]) as isize - chunks::bytes(self.read.get(&key)) as isize;
                Chunk { list: key.0, number: key.1, data }
            }));
        (changed, growth)
    }

    fn cards_around(&mut self, place: usize) -> Result<&mut (Vec<Card>, bool)> {
        let number = place / CARDS_PER_CHUNK;
        Ok(match self.cards.entry(number) {
            Slot::Occupied(open) => open.into_mut(),
            Slot::Vacant(slot) => {
                let data = self.read.get(&(CARDS.into(), number)).map_or("[]", String::as_str);
                slot.insert((chunks::to_cards(data, number, 0)?, false))
            }
        })
    }

    fn spellings_of(&mut self, suit: Suit, number: usize) -> &mut String {
        let slot = self.spellings.entry((chunks::spellings_list(suit.name()), number));
        slot.or_insert_with_key(|key| self.read.get(key).cloned().unwrap_or_default())
    }
}
