use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use daydeck::cards::index::LENGTHS_PER_BLOCK;
use daydeck::cards::{Card, Drawn, Shelf};
use daydeck::decks::chunks::{
    self, CARDS, CARDS_PER_CHUNK, Chunk, ENTRIES_PER_CHUNK, ListChunk, StoredCard,
};
use daydeck::decks::{Change, DeckId, SavedDeck, Store, Wanted, Write};
use daydeck::problem::Result;

/// Keeps decks in memory in their stored form, and counts the reads. The API tests cover the SQL.
#[derive(Default)]
pub struct MemoryShelf {
    pub decks: RefCell<HashMap<String, (SavedDeck, Vec<Chunk>)>>,
    pub reads: Cell<Reads>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reads {
    pub decks: usize,
    pub hands: usize,
    pub cards: usize,
}

impl MemoryShelf {
    fn chunk(&self, id: &str, list: &str, number: usize) -> Option<String> {
        let decks = self.decks.borrow();
        let found = decks[id].1.iter().find(|chunk| chunk.list == list && chunk.number == number);
        found.map(|chunk| chunk.data.clone())
    }

    fn card(&self, id: &str, place: usize) -> Card {
        self.reads.update(|reads| Reads { cards: reads.cards + 1, ..reads });
        let data = self.chunk(id, CARDS, place / CARDS_PER_CHUNK).unwrap();
        let mut cards: Vec<StoredCard> = chunks::parse(&data).unwrap();
        cards.swap_remove(place % CARDS_PER_CHUNK).into_card(place as u64)
    }
}

impl Shelf for MemoryShelf {
    async fn draw(&self, id: &str, _: u32, list: &str, places: &[usize]) -> Result<Vec<Drawn>> {
        self.reads.update(|reads| Reads { hands: reads.hands + 1, ..reads });
        let draw = |place: &usize| {
            let chunk: ListChunk =
                chunks::parse(&self.chunk(id, list, place / ENTRIES_PER_CHUNK).unwrap())?;
            let place = place % ENTRIES_PER_CHUNK;
            let peers = chunk.peers_of(place).iter();
            let peers = peers.map(|&peer| self.card(id, peer)).collect();
            Ok(Drawn { card: self.card(id, chunk.cards[place]), peers })
        };
        places.iter().map(draw).collect()
    }

    async fn spellings(
        &self,
        id: &str,
        _: u32,
        list: &str,
        length: usize,
    ) -> Result<Option<String>> {
        let wanted = [Wanted::from(&chunks::spellings_list(list), 0)];
        let all = self.chunks(&DeckId::parse(id).unwrap(), &wanted).await?.into_iter();
        let blocks = all.filter(|chunk| chunk.number % LENGTHS_PER_BLOCK == length);
        Ok(blocks.map(|chunk| chunk.data).reduce(|all, next| all + &next))
    }
}

impl Store for MemoryShelf {
    async fn deck(&self, id: &DeckId) -> Result<Option<SavedDeck>> {
        self.reads.update(|reads| Reads { decks: reads.decks + 1, ..reads });
        Ok(self.decks.borrow().get(id.as_str()).map(|(deck, _)| deck.clone()))
    }

    async fn chunks(&self, id: &DeckId, wanted: &[Wanted]) -> Result<Vec<Chunk>> {
        let mut chunks = self.decks.borrow()[id.as_str()].1.clone();
        chunks.retain(|chunk| {
            wanted.iter().any(|it| it.list == chunk.list && it.numbers.contains(&chunk.number))
        });
        chunks.sort_by_key(|chunk| chunk.number);
        Ok(chunks)
    }

    async fn write(&self, writes: &[Write<'_>], _needs_room: bool) -> Result<()> {
        let mut decks = self.decks.borrow_mut();
        for &Write { deck, ref change } in writes {
            let old = decks.remove(deck.id.as_str());
            assert_eq!(
                deck.outline.writes,
                old.as_ref().map_or(0, |(old, _)| old.outline.writes) + 1
            );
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
                    kept.append(&mut decks.get_mut(other.as_str()).unwrap().1)
                }
            }
            decks.insert(deck.id.as_str().into(), (deck.clone(), kept));
        }
        Ok(())
    }
}
