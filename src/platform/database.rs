//! What the stores share.

use daydeck_core::problem::{Problem, Result};
use daydeck_core::refusal;
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};
use wasm_bindgen::prelude::*;
use worker::d1::serde_wasm_bindgen::preserve;
use worker::{D1Database, D1PreparedStatement, Env};

use super::{Platform, log, quota, settings};

#[wasm_bindgen]
extern "C" {
    type TextEncoder;

    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsValue) -> Vec<u8>;
}

pub struct Database(D1Database);

impl Database {
    pub fn open(env: &Env) -> Result<Database> {
        env.d1("DB").map(Database).map_err(down)
    }

    pub fn statement(&self, sql: &str, values: &[JsValue]) -> Result<D1PreparedStatement> {
        self.0.prepare(sql).bind(values).map_err(down)
    }

    pub async fn rows<T: DeserializeOwned>(&self, sql: &str, values: &[JsValue]) -> Result<Vec<T>> {
        self.statement(sql, values)?.all().await.and_then(|found| found.results()).map_err(down)
    }

    /// The text in each row's `data` column.
    pub async fn data(&self, sql: &str, values: &[JsValue]) -> Result<Vec<String>> {
        #[derive(Deserialize)]
        struct Row {
            #[serde(deserialize_with = "long_text")]
            data: String,
        }
        Ok(self.rows(sql, values).await?.into_iter().map(|Row { data }| data).collect())
    }

    /// Runs a statement, and says how many rows it changed.
    pub async fn run(&self, sql: &str, values: &[JsValue]) -> Result<usize> {
        let meta = self.statement(sql, values)?.run().await.and_then(|done| done.meta());
        Ok(meta.map_err(down)?.and_then(|meta| meta.changes).unwrap_or(0))
    }

    /// Runs all of the statements or none.
    pub async fn transaction(&self, statements: Vec<D1PreparedStatement>) -> worker::Result<()> {
        self.0.batch(statements).await.map(drop)
    }
}

/// Reads a column in one copy, where wasm-bindgen would take it a character at a time.
pub fn long_text<'de, D: Deserializer<'de>>(column: D) -> std::result::Result<String, D::Error> {
    let text: JsValue = preserve::deserialize(column)?;
    String::from_utf8(TextEncoder::new().encode(&text)).map_err(D::Error::custom)
}

pub fn long_text_or_null<'de, D: Deserializer<'de>>(
    column: D,
) -> std::result::Result<Option<String>, D::Error> {
    #[derive(Deserialize)]
    struct Text(#[serde(deserialize_with = "long_text")] String);
    Ok(Option::deserialize(column)?.map(|Text(text)| text))
}

pub fn down(error: worker::Error) -> Problem {
    log::failure("database_failed", &error);
    if quota::is_spent(&error) {
        refusal::database_quota_spent(quota::wait())
    } else {
        refusal::database_down()
    }
}

impl Platform {
    /// The statement that ends a transaction, and fails it if the site's storage is over its cap.
    pub(super) fn check_of_room(&self, database: &Database) -> Result<D1PreparedStatement> {
        let cap = settings::deck_storage(&self.env)?.into();
        database.statement("UPDATE deck_storage SET spare = ? - used", &[cap])
    }

    /// Whether the database answers, and has the tables of its latest migration.
    pub async fn has_usable_database(&self) -> bool {
        let probe = "SELECT recent FROM deck_storage, tallies, budgets, sync_copies, class_codes, meters, stale_plans, decks LIMIT 1";
        async { Database::open(&self.env)?.run(probe, &[]).await }.await.is_ok()
    }
}
