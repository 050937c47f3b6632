//! A club's ledger, in its Durable Object's SQLite.

use std::cell::Cell;

use worker::{SqlCursor, SqlStorage, SqlStorageValue};

use super::objects::down;
use daydeck_core::clubs::{ClubStore, MemberId};
use daydeck_core::problem::Result;

/// The key leads with the name, so that a date's entries lie together however old the club is.
/// A rowid costs a new entry one more write, but keeps the long rows out of every search.
const TABLE: &str = "CREATE TABLE IF NOT EXISTS ledger (member INTEGER NOT NULL, name TEXT NOT NULL, \
                     json TEXT NOT NULL, PRIMARY KEY (name, member))";
const AMONG: &str = "member IN (SELECT value FROM json_each(?1))";
/// Steps from one name that begins with ?2 to the next, without reading every member's entry.
const BEGINS: &str = "name IN (WITH RECURSIVE names(found) AS ( \
    SELECT min(name) FROM ledger WHERE name >= ?2 UNION ALL \
    SELECT (SELECT min(name) FROM ledger WHERE name > found) FROM names WHERE found < ?2 || '~') \
    SELECT found FROM names WHERE found < ?2 || '~')";

/// With a count of the rows that it has written.
pub struct SqlClubStore(SqlStorage, Cell<usize>);

impl SqlClubStore {
    pub fn create(sql: SqlStorage) -> Result<SqlClubStore> {
        let ledger = SqlClubStore(sql, Cell::new(0));
        ledger.run(TABLE, Vec::new())?;
        Ok(ledger)
    }

    /// `None` if no club was made here. Asking stores nothing.
    pub fn open(sql: SqlStorage) -> Result<Option<SqlClubStore>> {
        let ledger = SqlClubStore(sql, Cell::new(0));
        let tables = ledger.run("SELECT 1 FROM sqlite_master WHERE name = 'ledger'", Vec::new())?;
        Ok(tables.raw().next().map(|_| ledger))
    }

    pub fn rows_written(&self) -> usize {
        self.1.get()
    }

    fn run(&self, sql: &str, values: Vec<SqlStorageValue>) -> Result<SqlCursor> {
        let cursor = self.0.exec(sql, values).map_err(down)?;
        self.1.update(|rows| rows + cursor.rows_written());
        Ok(cursor)
    }

    /// The rows as one JSON object in bytes, which crosses into Wasm far faster than rows of text.
    fn object(&self, key: &str, filter: &str, values: Vec<SqlStorageValue>) -> Result<Vec<u8>> {
        let sql = format!(
            "SELECT CAST('{{' || ifnull(group_concat('\"' || {key} || '\":' || json), '') || '}}' AS BLOB) \
             FROM ledger WHERE {filter}"
        );
        let row = self.run(&sql, values)?.raw().next().transpose().map_err(down)?;
        match row.and_then(|mut row| row.pop()) {
            Some(SqlStorageValue::Blob(json)) => Ok(json),
            _ => Err(down("the ledger gave no row".into())),
        }
    }
}

impl ClubStore for SqlClubStore {
    fn across(&self, members: &[MemberId], name: &str) -> Result<Vec<u8>> {
        self.object("member", &format!("{AMONG} AND name = ?2"), vec![list(members), name.into()])
    }

    fn under(&self, member: MemberId, start: &str) -> Result<Vec<u8>> {
        let filter = format!("member = ?1 AND {BEGINS}");
        self.object("name", &filter, vec![i64::from(member).into(), start.into()])
    }

    fn put(&self, member: MemberId, name: &str, json: &str) -> Result<()> {
        let sql =
            "INSERT INTO ledger VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET json = excluded.json";
        self.run(sql, vec![i64::from(member).into(), name.into(), json.into()]).map(drop)
    }

    fn erase(&self, members: &[MemberId], name: Option<&str>) -> Result<()> {
        let named = if name.is_some() { "name = ?2" } else { BEGINS };
        let sql = format!("DELETE FROM ledger WHERE {AMONG} AND {named}");
        self.run(&sql, vec![list(members), name.unwrap_or_default().into()]).map(drop)
    }
}

fn list(members: &[MemberId]) -> SqlStorageValue {
    format!("{members:?}").into()
}
