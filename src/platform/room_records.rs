//! A room's records, in its Durable Object's SQLite.

use worker::{Result, SqlStorage};

use daydeck_core::rooms::stored::{RESULTS, RecordId};

pub struct Records(pub SqlStorage);

impl Records {
    pub fn create(&self) -> Result<()> {
        let sql = "CREATE TABLE IF NOT EXISTS records (id INTEGER PRIMARY KEY, json TEXT NOT NULL)";
        self.0.exec(sql, None).map(drop)
    }

    pub fn get(&self, id: RecordId) -> Result<String> {
        let found = self.0.exec("SELECT id, json FROM records WHERE id = ?", vec![id.into()])?;
        Ok(found.one::<Row>()?.json)
    }

    /// All but earlier games' results. Empty if no room was made here. Asking stores nothing.
    pub fn all(&self) -> Result<Vec<(RecordId, String)>> {
        let tables = self.0.exec("SELECT 1 FROM sqlite_master WHERE name = 'records'", None)?;
        if tables.raw().count() == 0 {
            return Ok(Vec::new());
        }
        let rows = self
            .0
            .exec("SELECT id, json FROM records WHERE id > ?", vec![RESULTS.into()])?
            .to_array::<Row>()?;
        Ok(rows.into_iter().map(|row| (row.id, row.json)).collect())
    }

    pub fn put(&self, id: RecordId, json: Option<String>) -> Result<()> {
        let upsert =
            "INSERT INTO records VALUES (?, ?) ON CONFLICT DO UPDATE SET json = excluded.json";
        match json {
            Some(json) => self.0.exec(upsert, vec![id.into(), json.into()]),
            None => self.0.exec("DELETE FROM records WHERE id = ?", vec![id.into()]),
        }
        .map(drop)
    }
}

#[derive(serde::Deserialize)]
struct Row {
    id: RecordId,
    json: String,
}
