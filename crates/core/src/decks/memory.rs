use crate::problem::Result;
use crate::refusal;
use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::collections::hash_map::Entry;

use serde::de::DeserializeOwned;

use super::chunks::{
    self, CARDS, CARDS_PER_CHUNK, Chunk, ENTRIES_PER_CHUNK, ListChunk, StoredCard,
};
use super::{Change, DeckId, Drawn, FORMAT, SavedDeck, Store, Wanted, Write, read_outline};
use crate::cards::index::LENGTHS_PER_BLOCK;
use crate::cards::{CardId, Outline};
use crate::day::Day;

/// Keeps decks in their stored form, for the warm-up and for tests, and counts the reads.
#[derive(Default)]
pub struct MemoryStore {
    pub decks: RefCell<HashMap<String, (SavedDeck, Vec<Chunk>)>>,
    pub reads: Cell<Reads>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reads {
    pub decks: usize,
    pub hands: usize,
    pub cards: usize,
}

impl MemoryStore {
    fn chunk<T: DeserializeOwned>(&self, id: &DeckId, list: &str, number: usize) -> Result<T> {
        let decks = self.decks.borrow();
        let mut all = decks.get(id.as_str()).into_iter().flat_map(|(_, chunks)| chunks);
        let found = all.find(|chunk| chunk.list == list && chunk.number == number);
        chunks::parse(found.map_or("", |chunk| &chunk.data))
    }
}

impl Store for MemoryStore {
    async fn deck(&self, id: &DeckId) -> Result<Option<SavedDeck>> {
        self.reads.update(|reads| Reads { decks: reads.decks + 1, ..reads });
        let Some(deck) = self.decks.borrow().get(id.as_str()).map(|it| it.0.clone()) else {
            return Ok(None);
        };
        // By way of its text, as from the database.
        let outline = read_outline(FORMAT, &chunks::to_json(&deck.outline));
        let outline = Outline {
            writes: deck.outline.writes,
            ..outline.ok_or_else(refusal::deck_unreadable)?
        };
        let upload =
            deck.upload.as_ref().map(|it| chunks::parse(&chunks::to_json(it))).transpose()?;
        Ok(Some(SavedDeck { outline, upload, ..deck }))
    }

    /// With as little history as there can be, so that tests meet the horizon.
    async fn recent_deck(&self, id: &DeckId, _: Day) -> Result<Option<SavedDeck>> {
        Ok(self.deck(id).await?.map(|deck| match deck.outline.turns.last() {
            Some(&(start, _)) => {
                SavedDeck { outline: deck.outline.recent(Day::from_epoch_days(start - 1)), ..deck }
            }
            None => deck,
        }))
    }

    async fn card_bytes(&self, id: &DeckId) -> Result<usize> {
        let cards = self.chunks(id, &[Wanted::from(CARDS, 0)]).await?;
        Ok(chunks::bytes(cards.iter().map(|chunk| &chunk.data)))
    }

    async fn chunks(&self, id: &DeckId, wanted: &[Wanted]) -> Result<Vec<Chunk>> {
        let is_wanted = |chunk: &&Chunk| {
            wanted.iter().any(|it| it.list == chunk.list && it.numbers.contains(&chunk.number))
        };
        let decks = self.decks.borrow();
        let all = decks.get(id.as_str()).into_iter().flat_map(|(_, chunks)| chunks);
        let mut chunks = Vec::from_iter(all.filter(is_wanted).cloned());
        chunks.sort_by_key(|chunk| chunk.number);
        Ok(chunks)
    }

    async fn draw(&self, id: &DeckId, _: u32, list: &str, places: &[usize]) -> Result<Vec<Drawn>> {
        self.reads.update(|reads| Reads { hands: reads.hands + 1, ..reads });
        let mut parsed = HashMap::<usize, Vec<StoredCard>>::new();
        let mut card = |place: usize| {
            self.reads.update(|reads| Reads { cards: reads.cards + 1, ..reads });
            let cards = match parsed.entry(place / CARDS_PER_CHUNK) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new.insert(self.chunk(id, CARDS, place / CARDS_PER_CHUNK)?),
            };
            let card = cards.get(place % CARDS_PER_CHUNK).ok_or_else(refusal::cards_unreadable)?;
            Ok(card.clone().into_card(place as CardId))
        };
        let draw = |place: &usize| {
            let chunk: ListChunk = self.chunk(id, list, place / ENTRIES_PER_CHUNK)?;
            let place = place % ENTRIES_PER_CHUNK;
            let peers = chunk.peers_of(place).iter().map(|&peer| card(peer));
            Ok(Drawn { peers: peers.collect::<Result<_>>()?, card: card(chunk.cards[place])? })
        };
        places.iter().map(draw).collect()
    }

    async fn spellings(
        &self,
        id: &DeckId,
        _: u32,
        list: &str,
        length: usize,
    ) -> Result<Option<String>> {
        let all = self.chunks(id, &[Wanted::from(&chunks::spellings_list(list), 0)]).await?;
        let blocks = all.into_iter().filter(|chunk| chunk.number % LENGTHS_PER_BLOCK == length);
        Ok(blocks.map(|chunk| chunk.data).reduce(|all, next| all + &next))
    }

    async fn write(&self, writes: &[Write<'_>], _needs_room: bool) -> Result<()> {
        let mut decks = self.decks.borrow_mut();
        for &Write { deck, ref change } in writes {
            let old = decks.remove(deck.id.as_str());
            if deck.outline.writes != old.as_ref().map_or(0, |(old, _)| old.outline.writes) + 1 {
                decks.extend(old.map(|old| (deck.id.as_str().into(), old)));
                return Err(refusal::save_overtaken());
            }
            let mut kept = old.map_or(Vec::new(), |(_, chunks)| chunks);
            kept.retain(|old| match change {
                Change::Put(new) => {
                    !new.iter().any(|new| (&new.list, new.number) == (&old.list, old.number))
                }
                Change::Index(_) => old.list == CARDS,
                Change::All(_) | Change::TakeFrom(_) => false,
            });
            match change {
                Change::Put(new) | Change::Index(new) | Change::All(new) => {
                    kept.extend_from_slice(new)
                }
                Change::TakeFrom(other) => {
                    kept.append(&mut decks.get_mut(other.as_str()).ok_or_else(refusal::no_deck)?.1)
                }
            }
            decks.insert(deck.id.as_str().into(), (deck.clone(), kept));
        }
        Ok(())
    }
}
