//! Decks in D1. migrations/ has the tables.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use wasm_bindgen::JsValue;
use worker::Env;

use super::budget::{Budget, why_not_paid};
use super::database::{Database, long_text, long_text_or_null};
use super::deck_costs::{cost_of, cost_of_deleting, newly_replaced_by};
use super::{Platform, log, now};
use daydeck_core::cards::Revision;
use daydeck_core::day::{Day, Moment};
use daydeck_core::decks::chunks::{self, CARDS, Chunk};
use daydeck_core::decks::{self, Change, DeckId, FORMAT, SavedDeck, Wanted, Write};
use daydeck_core::owner::KeyHash;
use daydeck_core::problem::{Problem, Result};
use daydeck_core::refusal;

/// D1 binds at most 100 values to a statement, and the deck's id is one.
const CHUNKS_PER_STATEMENT: usize = 99;
/// An outline that is shorter than this is not worth a second, recent one.
const LONG_OUTLINE: usize = 2_000;
const COLUMNS: &str =
    "id, key_hash, name, first_day, format, bytes, revision, cards_since, writes, upload";
/// An older release writes a deck without renewing `recent`.
const RECENT: &str = "iif(recent ->> 'writes' = writes, recent -> 'outline', outline)";
const PLANS: &str = "(SELECT json_group_object(game, json(data)) FROM deck_plans \
    WHERE deck = ?1 AND date = ?2) AS plans";
const ADD: &str = "INSERT INTO decks (id, key_hash, name, first_day, format, outline, bytes, revision, \
    cards_since, writes, upload, recent) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)";
const CHANGE: &str = "UPDATE decks SET key_hash = ?2, name = ?3, first_day = ?4, format = ?5, \
    outline = ?6, bytes = ?7, revision = ?8, cards_since = ?9, writes = ?10, upload = ?11, recent = ?12 \
    WHERE id = ?1";
const REPLACES: &str = "upload IS NOT NULL AND upload ->> 'replaces'";

#[derive(Deserialize)]
struct DeckRow {
    id: String,
    key_hash: String,
    name: String,
    first_day: String,
    format: u32,
    #[serde(deserialize_with = "long_text")]
    outline: String,
    bytes: usize,
    revision: Revision,
    cards_since: Revision,
    writes: u32,
    #[serde(deserialize_with = "long_text_or_null")]
    upload: Option<String>,
    #[serde(default, deserialize_with = "long_text_or_null")]
    plans: Option<String>,
}

#[derive(Deserialize)]
struct ChunkRow {
    list: String,
    number: usize,
    #[serde(deserialize_with = "long_text")]
    data: String,
}

impl Platform {
    /// With a date to deal, its outline is the recent one, and it has that date's plans.
    pub(super) async fn read_deck(
        &self,
        id: &DeckId,
        day: Option<Day>,
    ) -> Result<Option<SavedDeck>> {
        let outline = if day.is_some() { RECENT } else { "outline" };
        let sql =
            &format!("SELECT {COLUMNS}, {outline} AS outline, {PLANS} FROM decks WHERE id = ?1");
        let values = [id.as_str().into(), day.map_or(JsValue::NULL, |day| day.to_string().into())];
        let mut rows: Vec<DeckRow> = Database::open(&self.env)?.rows(sql, &values).await?;
        rows.pop().map(DeckRow::into_deck).transpose()
    }

    pub(super) async fn read_card_bytes(&self, id: &DeckId) -> Result<usize> {
        let sql = "SELECT printf('%d', total(length(CAST(data AS BLOB)) + ?)) AS data \
                   FROM deck_chunks WHERE deck = ? AND list = ?";
        let values = [chunks::ROW_OVERHEAD.into(), id.as_str().into(), CARDS.into()];
        chunks::parse(&Database::open(&self.env)?.data(sql, &values).await?.concat())
    }

    pub(super) async fn read_chunks(&self, id: &DeckId, wanted: &[Wanted]) -> Result<Vec<Chunk>> {
        let sql = include_str!("chunks.sql");
        let wanted = wanted
            .iter()
            .map(|it| (&it.list, it.numbers.start, it.numbers.end, &it.naming, &it.holding));
        let wanted = Vec::from_iter(wanted);
        let values = [id.as_str().into(), chunks::to_json(&wanted).into()];
        let mut rows: Vec<ChunkRow> = Database::open(&self.env)?.rows(sql, &values).await?;
        rows.sort_by_key(|row| row.number);
        Ok(rows
            .into_iter()
            .map(|ChunkRow { list, number, data }| Chunk { list, number, data })
            .collect())
    }

    pub(super) async fn write_decks(
        &self,
        writes: &[Write<'_>],
        needs_room: bool,
        payer: Option<&Budget<'_>>,
    ) -> Result<()> {
        let database = Database::open(&self.env)?;
        let payment = payer.map(|budget| budget.payment(&database, cost_of(writes, needs_room)));
        let mut statements = Vec::from_iter(payment.transpose()?);
        for (sql, values) in writes.iter().flat_map(statements_of) {
            statements.push(database.statement(&sql, &values)?);
        }
        if needs_room {
            statements.push(self.check_of_room(&database)?);
        }
        database.transaction(statements).await.map_err(why_not_written)
    }

    /// Those of these decks that still exist, by id.
    pub async fn find_decks(&self, ids: &[DeckId]) -> Result<BTreeMap<String, SavedDeck>> {
        let sql = format!(
            "SELECT {COLUMNS}, outline FROM decks WHERE id IN (SELECT value FROM json_each(?))"
        );
        let ids = chunks::to_json(&BTreeSet::from_iter(ids.iter().map(DeckId::as_str)));
        let rows: Vec<DeckRow> = Database::open(&self.env)?.rows(&sql, &[ids.into()]).await?;
        rows.into_iter().map(|row| Ok((row.id.clone(), row.into_deck()?))).collect()
    }

    /// With no `payer`, as for the host, it is nobody's cost.
    pub async fn delete_deck(&self, id: &DeckId, payer: Option<&Budget<'_>>) -> Result<()> {
        let (database, id) = (Database::open(&self.env)?, id.as_str());
        let payment = payer.map(|budget| budget.payment(&database, cost_of_deleting(id)));
        let mut statements = Vec::from_iter(payment.transpose()?);
        let sql = format!("DELETE FROM decks WHERE id = ?1 OR {REPLACES} = ?1");
        statements.push(database.statement(&sql, &[id.into()])?);
        database.transaction(statements).await.map_err(why_not_paid)
    }
}

pub async fn sweep_uploads(env: &Env, now: Moment) -> Result<()> {
    let sql = "DELETE FROM decks WHERE upload IS NOT NULL AND upload ->> 'expires' < ?";
    Database::open(env)?.run(sql, &[(now.0 as f64).into()]).await.map(drop)
}

impl DeckRow {
    fn into_deck(self) -> Result<SavedDeck> {
        self.parse().ok_or_else(refusal::deck_unreadable)
    }

    fn parse(self) -> Option<SavedDeck> {
        let DeckRow { name, bytes, revision, cards_since, .. } = self;
        let mut outline = decks::read_outline(self.format, &self.outline)?;
        outline.writes = self.writes;
        let upload = self.upload.as_deref().map(chunks::parse).transpose().ok()?;
        let (key_hash, first_day) = (KeyHash(self.key_hash), Day::parse(&self.first_day)?);
        Some(SavedDeck {
            id: DeckId::parse(&self.id)?,
            key_hash,
            name,
            first_day,
            revision,
            cards_since,
            bytes,
            outline,
            upload,
            plans: chunks::parse(self.plans.as_deref().unwrap_or("{}")).ok()?,
        })
    }
}

fn why_not_written(error: worker::Error) -> Problem {
    match log::describe(&error) {
        why if why.contains("storage_full") => refusal::storage_full(),
        why if why.contains("deck_changed") || why.contains("decks.key_hash") => {
            refusal::save_overtaken()
        }
        // The deck was deleted while its new cards were on their way.
        why if why.contains("FOREIGN KEY") => refusal::no_deck(),
        _ => why_not_paid(error),
    }
}

type Statement = (String, Vec<JsValue>);

fn statements_of(Write { deck, change }: &Write) -> Vec<Statement> {
    let id = JsValue::from(deck.id.as_str());
    let is_new = deck.outline.writes == 1;
    let outline = chunks::to_json(&deck.outline);
    // A date can be made up until the end of the next.
    let recent = (outline.len() > LONG_OUTLINE && deck.upload.is_none()).then(|| {
        let outline = chunks::to_json(&deck.outline.recent(now().oldest_day() + -1));
        format!(r#"{{"writes":{},"outline":{outline}}}"#, deck.outline.writes)
    });
    let recent = recent.filter(|recent| recent.len() < outline.len());
    let row = vec![
        id.clone(),
        (&deck.key_hash.0).into(),
        (&deck.name).into(),
        deck.first_day.to_string().into(),
        FORMAT.into(),
        outline.into(),
        deck.bytes.into(),
        deck.revision.into(),
        deck.cards_since.into(),
        deck.outline.writes.into(),
        deck.upload.as_ref().map_or(JsValue::NULL, |upload| chunks::to_json(upload).into()),
        recent.map_or(JsValue::NULL, JsValue::from),
    ];
    let mut statements = Vec::new();
    if let Some(replaced) = newly_replaced_by(deck) {
        statements.push((format!("DELETE FROM decks WHERE {REPLACES} = ?"), vec![replaced.into()]));
    }
    statements.push((if is_new { ADD } else { CHANGE }.into(), row));
    let clear = |but: &str| {
        (
            "DELETE FROM deck_chunks WHERE deck = ? AND list <> ?".into(),
            vec![id.clone(), but.into()],
        )
    };
    let put = |chunks: &[Chunk]| {
        Vec::from_iter(chunks.chunks(CHUNKS_PER_STATEMENT).map(|some| put_chunks(&id, some)))
    };
    statements.extend(match change {
        Change::Put(chunks) => put(chunks),
        Change::Index(chunks) => [vec![clear(CARDS)], put(chunks)].concat(),
        Change::All(chunks) => [vec![clear("")], put(chunks)].concat(),
        // Had the upload been swept meanwhile, `check` would break a constraint and undo the rest.
        Change::TakeFrom(other) => {
            let values = vec![id.clone(), other.as_str().into()];
            let check = "UPDATE decks SET key_hash = (SELECT key_hash FROM decks WHERE id = ?2) WHERE id = ?1";
            let take = "UPDATE deck_chunks SET deck = ?1 WHERE deck = ?2";
            vec![clear(""), (check.into(), values.clone()), (take.into(), values)]
        }
    });
    statements
}

fn put_chunks(id: &JsValue, chunks: &[Chunk]) -> Statement {
    let row = |(chunk, slot): (&Chunk, usize)| {
        format!("(?1, '{}', {}, ?{slot})", chunk.list, chunk.number)
    };
    let rows = chunks.iter().zip(2..).map(row).collect::<Vec<_>>().join(", ");
    let data = chunks.iter().map(|chunk| JsValue::from(&chunk.data));
    let sql = format!(
        "INSERT INTO deck_chunks (deck, list, number, data) VALUES {rows} \
         ON CONFLICT DO UPDATE SET data = excluded.data"
    );
    (sql, [id.clone()].into_iter().chain(data).collect())
}
