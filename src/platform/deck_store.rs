//! Decks in D1. migrations/ has the tables.

use serde::Deserialize;
use wasm_bindgen::JsValue;
use worker::D1PreparedStatement;

use super::database::{Database, down};
use super::{Platform, log, settings};
use crate::cards::Revision;
use crate::day::Day;
use crate::decks::chunks::{CARDS, Chunk};
use crate::decks::{self, DeckId, FORMAT, SavedDeck, Store, Write};
use crate::owner::KeyHash;
use crate::problem::{Code, Problem, Result};

/// D1 binds at most 100 values to a statement, and the deck's id is one.
const CHUNKS_PER_STATEMENT: usize = 99;
const ADD: &str = "INSERT INTO decks \
    (id, key_hash, name, first_day, format, outline, bytes, revision, cards_since, writes) \
    VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)";
const CHANGE: &str = "UPDATE decks SET key_hash = ?2, name = ?3, first_day = ?4, format = ?5, \
    outline = ?6, bytes = ?7, revision = ?8, cards_since = ?9, writes = ?10 WHERE id = ?1";

#[derive(Deserialize)]
struct DeckRow {
    key_hash: String,
    name: String,
    first_day: String,
    format: u32,
    outline: String,
    bytes: usize,
    revision: Revision,
    cards_since: Revision,
    writes: u32,
}

impl Store for Platform {
    async fn deck(&self, id: &DeckId) -> Result<Option<SavedDeck>> {
        let sql = "SELECT key_hash, name, first_day, format, outline, bytes, revision, \
                   cards_since, writes FROM decks WHERE id = ?";
        let mut rows: Vec<DeckRow> =
            Database::open(&self.env)?.rows(sql, &[id.as_str().into()]).await?;
        let unreadable =
            || Code::Unavailable.because("This deck is stored in a form that the site can't read.");
        rows.pop().map(|row| row.into_deck(id).ok_or_else(unreadable)).transpose()
    }

    async fn chunks(&self, id: &DeckId, list: &str) -> Result<Vec<String>> {
        let sql = "SELECT data FROM deck_chunks WHERE deck = ? AND list = ? ORDER BY number";
        Database::open(&self.env)?.data(sql, &[id.as_str().into(), list.into()]).await
    }

    async fn write(
        &self,
        Write { deck, chunks, keeps_cards, needs_room }: Write<'_>,
    ) -> Result<()> {
        let database = Database::open(&self.env)?;
        let id = JsValue::from(deck.id.as_str());
        let row = [
            id.clone(),
            (&deck.key_hash.0).into(),
            (&deck.name).into(),
            deck.first_day.to_string().into(),
            FORMAT.into(),
            serde_json::to_string(&deck.outline).unwrap_or_default().into(),
            deck.bytes.into(),
            deck.revision.into(),
            deck.cards_since.into(),
            deck.outline.writes.into(),
        ];
        let kept = if keeps_cards { CARDS } else { "" };
        let mut statements = vec![
            database.statement(if deck.outline.writes == 1 { ADD } else { CHANGE }, &row)?,
            database.statement(
                "DELETE FROM deck_chunks WHERE deck = ? AND list <> ?",
                &[id.clone(), kept.into()],
            )?,
        ];
        for some in chunks.chunks(CHUNKS_PER_STATEMENT) {
            statements.push(insert_chunks(&database, &id, some)?);
        }
        if needs_room {
            let cap = settings::deck_storage(&self.env)?.into();
            statements
                .push(database.statement("UPDATE deck_storage SET spare = ? - used", &[cap])?);
        }
        database.transaction(statements).await.map_err(why_not_written)
    }
}

impl Platform {
    pub async fn delete_deck(&self, id: &DeckId) -> Result<()> {
        let sql = "DELETE FROM decks WHERE id = ?";
        Database::open(&self.env)?.run(sql, &[id.as_str().into()]).await.map(drop)
    }
}

impl DeckRow {
    fn into_deck(self, id: &DeckId) -> Option<SavedDeck> {
        let DeckRow { name, bytes, revision, cards_since, .. } = self;
        let mut outline = decks::read_outline(self.format, &self.outline)?;
        outline.writes = self.writes;
        let (key_hash, first_day) = (KeyHash(self.key_hash), Day::parse(&self.first_day)?);
        Some(SavedDeck {
            id: id.clone(),
            key_hash,
            name,
            first_day,
            revision,
            cards_since,
            bytes,
            outline,
        })
    }
}

fn why_not_written(error: worker::Error) -> Problem {
    match log::describe(&error) {
        why if why.contains("storage_full") => Code::StorageFull.because(
            "This site's storage for decks is full, so nothing was saved. Its host can make more room.",
        ),
        why if why.contains("deck_changed") => {
            Code::DeckChanged.because("The deck was changed a moment ago, so nothing was saved. Please try again.")
        }
        // The deck was deleted while its new cards were on their way.
        why if why.contains("FOREIGN KEY") => decks::unknown(),
        _ => down(error),
    }
}

fn insert_chunks(
    database: &Database,
    id: &JsValue,
    chunks: &[Chunk],
) -> Result<D1PreparedStatement> {
    let row = |(chunk, slot): (&Chunk, usize)| {
        format!("(?1, '{}', {}, ?{slot})", chunk.list, chunk.number)
    };
    let rows = chunks.iter().zip(2..).map(row).collect::<Vec<_>>().join(", ");
    let data = chunks.iter().map(|chunk| JsValue::from(&chunk.data));
    let values: Vec<JsValue> = [id.clone()].into_iter().chain(data).collect();
    database.statement(
        &format!("INSERT INTO deck_chunks (deck, list, number, data) VALUES {rows}"),
        &values,
    )
}
