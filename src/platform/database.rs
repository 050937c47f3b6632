//! What the stores share.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;
use worker::{D1Database, D1PreparedStatement, Env};

use super::{Platform, log, quota};
use crate::problem::{Code, Problem, Result};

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

pub fn down(error: worker::Error) -> Problem {
    log::failure("database_failed", &error);
    let Problem { code, detail } = quota::spent(&error, "its database").unwrap_or_else(|| {
        Code::Unavailable.because(
            "The database is unavailable right now, so decks and everyone's results are too.",
        )
    });
    code.because(format!("{detail} The built-in themes still play."))
}

impl Platform {
    /// Whether the database answers, and has the tables of its latest migration.
    pub async fn has_usable_database(&self) -> bool {
        let probe = "SELECT upload FROM deck_storage, tallies, budgets, decks LIMIT 1";
        async { Database::open(&self.env)?.run(probe, &[]).await }.await.is_ok()
    }
}
