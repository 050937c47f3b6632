//! The rows that saving, changing and deleting a deck write, as D1 counts them.

use super::budget::Cost;
use daydeck_core::decks::chunks::Chunk;
use daydeck_core::decks::editing::CARDS_PER_PART;
use daydeck_core::decks::{self, Change, SavedDeck, Write};

/// A deck's row, its two entries in the indexes of decks or of uploads, and the count of storage.
const ROWS_PER_DECK: usize = 4;
/// A new one has its entry in the index of ids. Replacing its cards sets its old tallies aside.
const ROWS_FOR_ID: usize = 1;
const ROWS_FOR_TALLIES: usize = 2;
/// A chunk and its entry in the index.
const ROWS_PER_CHUNK: usize = 2;
/// What a part of an upload and a step of indexing write, on average over the largest deck.
const ROWS_PER_PART: usize = 21;
const ROWS_PER_STEP: usize = 12;
const CHUNKS_PER_PART: usize = 3;

pub(super) fn cost_of<'a>(writes: &'a [Write], needs_room: bool) -> Cost<'a> {
    let mut cost = Cost { rows: needs_room.into(), ..Cost::default() };
    for Write { deck, change } in writes {
        let (id, is_new) = (deck.id.as_str(), deck.outline.writes == 1);
        let (put, emptied): (&[Chunk], _) = match change {
            Change::Put(chunks) => (chunks, vec![]),
            Change::Index(chunks) | Change::All(chunks) => (chunks, vec![id]),
            Change::TakeFrom(other) => (&[], vec![id, other.as_str(), other.as_str()]),
        };
        cost.rows += ROWS_PER_DECK + ROWS_PER_CHUNK * put.len();
        match (is_new, change) {
            (true, _) => cost.rows += ROWS_FOR_ID,
            (_, Change::Put(_)) => cost.put.extend(put.iter().map(|it| (id, &*it.list, it.number))),
            _ => cost.rows += ROWS_FOR_TALLIES,
        }
        if let Change::Index(_) = change {
            // Whoever next opens the deck takes the steps, and they bring back the bytes that go now.
            cost.rows += ROWS_PER_STEP * decks::steps_left(&deck.outline);
        } else {
            cost.resized.push(id);
            cost.bytes += deck.bytes;
        }
        cost.emptied.extend(emptied);
        cost.discards_upload_for = cost.discards_upload_for.or(newly_replaced_by(deck));
    }
    cost
}

pub(super) fn cost_of_deleting(id: &str) -> Cost<'_> {
    Cost {
        rows: ROWS_PER_DECK,
        resized: vec![id],
        emptied: vec![id],
        discards_upload_for: Some(id),
        only_deletes: true,
        ..Cost::default()
    }
}

/// About what an upload will be charged after it has begun. A replacement's chunks are also moved, and
/// the old ones erased.
pub fn rows_for_upload(parts: usize, replaces: Option<&SavedDeck>) -> usize {
    let old_parts = replaces.map(|old| old.outline.stored().div_ceil(CARDS_PER_PART));
    let moved =
        old_parts.map_or(0, |old_parts| CHUNKS_PER_PART * (ROWS_PER_CHUNK * parts + old_parts));
    ROWS_PER_PART * (parts + 1) + moved
}

/// A new upload takes the place of any other that is to replace the same deck.
pub(super) fn newly_replaced_by(deck: &SavedDeck) -> Option<&str> {
    deck.upload.as_ref()?.replaces.as_deref().filter(|_| deck.outline.writes == 1)
}
