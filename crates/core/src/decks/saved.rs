use crate::problem::Result;
use crate::refusal;
use std::borrow::Cow;
use std::collections::BTreeSet;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use super::chunks::{self, CARDS, CARDS_PER_CHUNK};
use super::stored_cards::StoredCards;
use super::uploading::Upload;
use super::{Store, Wanted, grouped};
use crate::cards::{Card, CardId, Deck, Look, Outline, Plans, Revision, Schedule};
use crate::day::{Day, Moment, Span};
use crate::owner::{KeyHash, hex, is_hex};

pub const LONGEST_NAME: usize = 80;
const UNNAMED: &str = "My deck";
/// About as many bytes of cards as can be listed within the free plan's CPU.
const PAGE_BYTES: usize = 64 * 1024;

/// 128 random bits in hexadecimal. No theme's id is as long.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DeckId(String);

impl DeckId {
    pub const LENGTH: usize = 32;

    pub fn new(random: [u8; DeckId::LENGTH / 2]) -> DeckId {
        DeckId(hex(&random))
    }

    pub fn parse(text: &str) -> Option<DeckId> {
        is_hex(text, DeckId::LENGTH).then(|| DeckId(text.into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl JsonSchema for DeckId {
    fn schema_name() -> Cow<'static, str> {
        "DeckId".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let pattern = format!("^[0-9a-f]{{{}}}$", DeckId::LENGTH);
        json_schema!({ "description": "Works wherever a theme's id does.", "type": "string", "pattern": pattern })
    }
}

/// All that is stored of a deck but its cards and their index.
#[derive(Clone, Debug)]
pub struct SavedDeck {
    pub id: DeckId,
    pub key_hash: KeyHash,
    pub name: String,
    pub first_day: Day,
    pub revision: Revision,
    pub cards_since: Revision,
    /// What it takes of the site's storage.
    pub bytes: usize,
    pub outline: Outline,
    /// Set while it is still arriving in parts.
    pub upload: Option<Upload>,
    /// Its owner's, for the date that it was opened to deal.
    pub plans: Plans,
}

impl SavedDeck {
    /// One with no cards, which has not been stored.
    pub fn new(id: DeckId, key_hash: KeyHash, now: Moment) -> SavedDeck {
        SavedDeck {
            id,
            key_hash,
            name: UNNAMED.into(),
            // So that the first daily is already open in every time zone.
            first_day: now.oldest_day(),
            revision: 1,
            cards_since: 1,
            bytes: 0,
            outline: Outline::empty(),
            upload: None,
            plans: Plans::new(),
        }
    }

    /// The owner's own date, held to those that are current somewhere in case their clock is wrong.
    pub fn first_day(own: Option<Day>, now: Moment) -> Day {
        own.map_or(now.oldest_day(), |day| day.clamp(now.oldest_day(), now.newest_day()))
    }

    pub fn owned_by(self, key_hash: &KeyHash) -> Result<SavedDeck> {
        if *key_hash != self.key_hash {
            return Err(refusal::not_deck_key());
        }
        Ok(self)
    }

    /// Refuses a change from an owner who has not `seen` the latest one.
    pub fn check_revision(&self, seen: Option<Revision>) -> Result<()> {
        if seen.is_some_and(|seen| seen != self.revision) {
            return Err(refusal::deck_changed_elsewhere());
        }
        Ok(())
    }

    /// Refuses to show its cards to anyone but its owner, unless they have allowed it.
    pub fn check_study(&self) -> Result<()> {
        if !self.outline.study {
            return Err(refusal::cards_private());
        }
        Ok(())
    }

    pub fn pages(&self) -> usize {
        self.outline.stored().div_ceil(CARDS_PER_CHUNK).div_ceil(self.chunks_per_page())
    }

    /// The cards on one page, or else all of them.
    pub async fn cards(&self, store: &impl Store, page: Option<usize>) -> Result<Vec<Card>> {
        let start = |page: usize| page.min(self.pages()) * self.chunks_per_page();
        let wanted = page.map_or(Wanted::from(CARDS, 0), |page| {
            Wanted::some(CARDS, start(page)..start(page.saturating_add(1)))
        });
        self.read(store, &[wanted]).await
    }

    /// Those of the cards that it has.
    pub async fn cards_by_id(&self, store: &impl Store, ids: &[CardId]) -> Result<Vec<Card>> {
        let places = ids.iter().filter_map(|&id| self.outline.place_of(id));
        let numbers = BTreeSet::from_iter(places.map(|place| place / CARDS_PER_CHUNK));
        let wanted = Vec::from_iter(numbers.into_iter().map(|n| Wanted::some(CARDS, n..n + 1)));
        let mut cards = self.read(store, &wanted).await?;
        cards.retain(|card| ids.contains(&card.id));
        Ok(cards)
    }

    /// Those in any of these groups, or all if none is named.
    pub async fn cards_in(&self, store: &impl Store, groups: &[String]) -> Result<Vec<Card>> {
        if groups.is_empty() {
            return self.cards(store, None).await;
        }
        let mut cards = grouped::cards(store, &self.id, groups).await?;
        cards.iter_mut().for_each(|card| card.id += self.outline.first_id);
        Ok(cards)
    }

    async fn read(&self, store: &impl Store, wanted: &[Wanted]) -> Result<Vec<Card>> {
        let (mut cards, found) = (Vec::new(), store.chunks(&self.id, wanted).await?);
        let chunks = self.outline.stored().div_ceil(CARDS_PER_CHUNK);
        let expected =
            wanted.iter().map(|it| it.numbers.end.min(chunks).saturating_sub(it.numbers.start));
        if found.len() < expected.sum() {
            // It was deleted or replaced between the two reads.
            let is_gone = store.deck(&self.id).await?.is_none();
            return Err(if is_gone { refusal::no_deck() } else { refusal::deck_just_changed() });
        }
        for chunk in found {
            cards.extend(chunks::to_cards(&chunk.data, chunk.number, self.outline.first_id)?);
        }
        cards.retain(|card| card.removed.is_none());
        Ok(cards)
    }

    /// What its chunks take of the site's storage.
    pub(super) fn chunk_bytes(&self) -> usize {
        self.bytes.saturating_sub(row_bytes(&self.outline))
    }

    /// The deck after one more write.
    pub(super) fn next(self, outline: Outline, chunk_bytes: usize) -> SavedDeck {
        let outline = Outline { writes: self.outline.writes + 1, ..outline };
        SavedDeck { bytes: chunk_bytes + row_bytes(&outline), outline, ..self }
    }

    fn chunks_per_page(&self) -> usize {
        let chunks = self.outline.stored().div_ceil(CARDS_PER_CHUNK);
        (PAGE_BYTES * chunks / self.bytes.max(1)).clamp(1, 10)
    }

    pub fn look(&self) -> Look {
        let hue = u16::from_str_radix(&self.id.0[..3], 16).unwrap_or(0);
        Look::new(&self.name, "📚", hue % 360)
    }

    pub fn into_deck<S: Store>(self, store: &S) -> Deck<'_> {
        Deck {
            look: self.look(),
            id: self.id.0.clone(),
            first_day: self.first_day,
            span: Span::default(),
            edition: 1,
            revision: self.revision,
            cards_since: self.cards_since,
            has_dictionary: false,
            schedule: Schedule { plans: self.plans, ..Schedule::default() },
            rota: None,
            cards: Box::new(StoredCards { store, id: self.id, outline: self.outline, only: None }),
        }
    }
}

/// What a deck's own row takes, with room for the longest name.
fn row_bytes(outline: &Outline) -> usize {
    chunks::bytes([&chunks::to_json(outline)]) + 4 * LONGEST_NAME
}
