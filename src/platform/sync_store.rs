//! Players' copies in D1. A usual write is one row, and is metered as a result is, so that a
//! school's pupils don't spend its teachers' budget. The bytes stay in JavaScript, where the runtime
//! turns them to base64 and back faster than they could enter the Wasm.

use serde::Deserialize;
use wasm_bindgen::prelude::*;
use worker::Env;
use worker::d1::serde_wasm_bindgen::preserve;
use worker::js_sys::Uint8Array;

use super::budget::{Budget, Cost, why_not_paid};
use super::database::Database;
use super::{Meter, Platform, log, now};
use daydeck_core::day::{Day, Moment};
use daydeck_core::decks::chunks::to_json;
use daydeck_core::owner::KeyHash;
use daydeck_core::problem::{Problem, Result};
use daydeck_core::refusal;
use daydeck_core::sync::{self, CopyHead, CopyId};

/// A copy's row, its two indexes, and the count of storage.
const ROWS_PER_COPY: usize = 4;
const COPIES_PER_SWEEP: usize = 200;
const HEAD: &str = "key_hash, etag, bytes, used_on";
const ADD: &str = "INSERT INTO sync_copies (id, etag, bytes, used_on, data, key_hash, swept_from) \
    VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?4)";
const REPLACE: &str = "UPDATE sync_copies SET etag = ?2, bytes = ?3, used_on = ?4, data = ?5 \
    WHERE id = ?1 AND etag = ?6";
/// Breaks a constraint, which undoes the batch, if the copy was replaced or erased meanwhile.
const CHECK: &str = "INSERT INTO sync_copies (id) SELECT ?1 \
    WHERE NOT EXISTS (SELECT 1 FROM sync_copies WHERE id = ?1 AND etag = ?2)";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Uint8Array)]
    type Bytes;

    #[wasm_bindgen(method, js_class = Uint8Array, js_name = toBase64)]
    fn to_base64(this: &Bytes) -> JsValue;
    #[wasm_bindgen(catch, js_namespace = Uint8Array, js_name = fromBase64)]
    fn from_base64(text: &JsValue) -> std::result::Result<Uint8Array, JsValue>;
}

pub struct CopyWrite<'a> {
    pub id: &'a CopyId,
    pub key: &'a KeyHash,
    /// The copy that it replaces.
    pub old: Option<CopyHead>,
    pub etag: &'a str,
    pub bytes: Uint8Array,
}

#[derive(Deserialize)]
struct Row {
    key_hash: KeyHash,
    etag: String,
    bytes: usize,
    used_on: Day,
    #[serde(default, with = "preserve")]
    data: JsValue,
}

impl Row {
    fn head(self) -> CopyHead {
        let Row { key_hash, etag, bytes, used_on, .. } = self;
        CopyHead { key_hash, etag, room: bytes, used_on }
    }
}

impl Platform {
    pub async fn copy_head(&self, id: &CopyId) -> Result<Option<CopyHead>> {
        let sql = format!("SELECT {HEAD} FROM sync_copies WHERE id = ?");
        let mut rows = Database::open(&self.env)?.rows(&sql, &[id.as_str().into()]).await?;
        Ok(rows.pop().map(Row::head))
    }

    /// The bytes are fetched only for the right key, and only if their ETag is none of those `held`.
    pub async fn read_copy(
        &self,
        id: &CopyId,
        key: &KeyHash,
        held: &[String],
    ) -> Result<Option<(CopyHead, Option<Uint8Array>)>> {
        let sql = format!(
            "SELECT {HEAD}, iif(key_hash = ?2 AND NOT instr(?3, json_quote(etag)), data, NULL) AS data \
             FROM sync_copies WHERE id = ?1"
        );
        let values = [id.as_str().into(), (&key.0).into(), to_json(&held).into()];
        let mut rows: Vec<Row> = Database::open(&self.env)?.rows(&sql, &values).await?;
        Ok(rows.pop().map(|row| {
            let bytes = row.data.is_string().then(|| from_base64(&row.data).ok()).flatten();
            (row.head(), bytes)
        }))
    }

    pub async fn write_copy(&self, write: CopyWrite<'_>, payer: &Budget<'_>) -> Result<()> {
        let CopyWrite { id, key, old, etag, bytes } = write;
        let database = Database::open(&self.env)?;
        let had = old.as_ref().map_or(0, |old| old.room);
        let room = sync::room_for(bytes.length() as usize).max(had);
        let (sql, guard, rows) = match &old {
            Some(old) => (REPLACE, &old.etag, 2),
            None => (ADD, &key.0, ROWS_PER_COPY),
        };
        let values = [
            id.as_str().into(),
            etag.into(),
            room.into(),
            now().utc_day().to_string().into(),
            bytes.unchecked_ref::<Bytes>().to_base64(),
            guard.into(),
        ];
        let mut statements =
            vec![database.statement(sql, &values)?, database.statement(CHECK, &values[..2])?];
        if room > had {
            let cost = Cost { rows: rows + 1, bytes: room - had, ..Cost::default() };
            statements.insert(0, payer.payment(&database, cost)?);
            statements.push(self.check_of_room(&database)?);
        } else {
            Meter::Results.check(payer.visitor)?;
            if let Some(report) = Meter::Results.add(&self.env, payer.visitor, 1) {
                self.context.wait_until(report);
            }
        }
        database.transaction(statements).await.map_err(why_not_written)
    }

    pub async fn erase_copy(&self, id: &CopyId, payer: &Budget<'_>) -> Result<()> {
        let database = Database::open(&self.env)?;
        let cost = Cost { rows: ROWS_PER_COPY, only_deletes: true, ..Cost::default() };
        let statements = vec![
            payer.payment(&database, cost)?,
            database.statement("DELETE FROM sync_copies WHERE id = ?", &[id.as_str().into()])?,
        ];
        database.transaction(statements).await.map_err(why_not_paid)
    }

    /// A failure is logged, and the next use makes up for it.
    pub fn note_copy_use_later(&self, id: CopyId) {
        let env = self.env.clone();
        self.context.wait_until(async move {
            let sql = "UPDATE sync_copies SET used_on = ?2 WHERE id = ?1 AND used_on < ?2";
            let values = [id.as_str().into(), now().utc_day().to_string().into()];
            async { Database::open(&env)?.run(sql, &values).await }.await.ok();
        });
    }
}

/// Erases the copies that have gone unused, and looks at no other twice in 13 months.
pub async fn sweep_copies(env: &Env, now: Moment) -> Result<()> {
    let due =
        "id IN (SELECT id FROM sync_copies WHERE swept_from < ?1 ORDER BY swept_from LIMIT ?2)";
    let erase = format!("DELETE FROM sync_copies WHERE {due} AND used_on < ?1");
    let put_off = format!("UPDATE sync_copies SET swept_from = used_on WHERE {due}");
    let values = [sync::oldest_kept_day(now).to_string().into(), COPIES_PER_SWEEP.into()];
    let database = Database::open(env)?;
    database.run(&erase, &values).await?;
    database.run(&put_off, &values).await.map(drop)
}

fn why_not_written(error: worker::Error) -> Problem {
    match log::describe(&error) {
        why if why.contains("storage_full") => refusal::no_room_for_copy(),
        why if why.contains("constraint failed: sync_copies") => refusal::copy_changed(),
        _ => why_not_paid(error),
    }
}
