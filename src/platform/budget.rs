//! What one visitor may save, edit and create in a day.
//!
//! Sweeping up an abandoned upload writes at most half of its charge, and one day's sweeps can meet two
//! days' uploads. So the default writes at most 4,500 + 1,000 + 2 × 2,250 rows, a tenth of the free day.

use daydeck_core::problem::{Problem, Result};
use daydeck_core::refusal;
use wasm_bindgen::JsValue;
use worker::{D1PreparedStatement, Env};

use super::database::{Database, down};
use super::limiter::subscriber;
use super::{Platform, log, now, quota, settings};
use daydeck_core::day::Moment;
use daydeck_core::decks::chunks::to_json;
use daydeck_core::play::Site;

/// At this rate the storage takes 34 days to fill.
const SHARE_OF_STORAGE: f64 = 0.03;
/// However small the storage, a day's share has room for the largest deck.
const LEAST_BYTES: f64 = 7e6;
/// So that a visitor who can save no more can still take back what they saved.
const ROWS_FOR_DELETING: f64 = 1_000.0;

/// 16 bits of a hash that is keyed by the secret and the date. Tens of thousands of addresses
/// have each value, so not even the host can work back to one, or follow it to the next day.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Visitor(pub u16);

impl Visitor {
    pub fn at(site: &Site, address: &str) -> Visitor {
        let date = now().utc_day().to_string();
        let [high, low, ..] = site.keys.seed("visitor", &[&date, &subscriber(address)]).0;
        Visitor(u16::from_be_bytes([high, low]))
    }
}

/// One visitor's budget.
pub struct Budget<'a> {
    platform: &'a Platform,
    pub(super) visitor: Visitor,
    /// The rows and bytes that must be left after any payment.
    reserve: (usize, usize),
}

/// The most that a write can take. What depends on the stored decks is looked up by spend.sql.
#[derive(Default)]
pub(super) struct Cost<'a> {
    /// Rows written, besides those of chunks that go or move.
    pub rows: usize,
    /// The decks that change size, and the bytes that they come to together.
    pub resized: Vec<&'a str>,
    pub bytes: usize,
    /// The decks whose chunks go. One whose chunks move is named twice.
    pub emptied: Vec<&'a str>,
    /// The deck, list and number of each chunk that may overwrite one.
    pub put: Vec<(&'a str, &'a str, usize)>,
    /// The deck whose waiting replacement is thrown away.
    pub discards_upload_for: Option<&'a str>,
    pub only_deletes: bool,
}

impl Platform {
    pub fn budget_of(&self, address: &str) -> Result<Budget<'_>> {
        Ok(Budget {
            platform: self,
            visitor: Visitor::at(&*self.site()?, address),
            reserve: (0, 0),
        })
    }
}

impl Budget<'_> {
    /// For the first step of some work, which is then refused unless the rest would fit too.
    pub fn leaving(self, rows: usize, bytes: usize) -> Self {
        Budget { reserve: (rows, bytes), ..self }
    }

    /// Pays for rows that are about to be written outside D1.
    pub async fn spend(&self, rows: usize) -> Result<()> {
        let database = Database::open(&self.platform.env)?;
        let payment = self.payment(&database, Cost { rows, ..Cost::default() })?;
        database.transaction(vec![payment]).await.map_err(why_not_paid)
    }

    /// The statement that opens a transaction, and fails it if the budget can't bear `cost`.
    pub(super) fn payment(&self, database: &Database, cost: Cost) -> Result<D1PreparedStatement> {
        let env = &self.platform.env;
        let extra_rows = if cost.only_deletes { ROWS_FOR_DELETING } else { 0.0 };
        let most_rows = settings::rows_per_visitor(env)? + extra_rows;
        let most_bytes = (settings::deck_storage(env)? * SHARE_OF_STORAGE).max(LEAST_BYTES).floor();
        let values = [
            now().utc_day().to_string().into(),
            self.visitor.0.into(),
            (most_rows - self.reserve.0 as f64).into(),
            (most_bytes - self.reserve.1 as f64).into(),
            // The payment is itself a row.
            (cost.rows + 1).into(),
            cost.bytes.into(),
            to_json(&cost.resized).into(),
            to_json(&cost.emptied).into(),
            cost.discards_upload_for.map_or(JsValue::NULL, JsValue::from),
            to_json(&cost.put).into(),
        ];
        database.statement(include_str!("spend.sql"), &values)
    }
}

pub(super) fn why_not_paid(error: worker::Error) -> Problem {
    match log::describe(&error) {
        why if why.contains("rows_spent") => refusal::rows_spent(quota::wait()),
        why if why.contains("bytes_spent") => refusal::bytes_spent(quota::wait()),
        _ => down(error),
    }
}

pub async fn forget_budgets(env: &Env, now: Moment) -> Result<()> {
    let (database, today) = (Database::open(env)?, [now.utc_day().to_string().into()]);
    database.run("DELETE FROM budgets WHERE date < ?", &today).await?;
    database.run("DELETE FROM meters WHERE date < ?", &today).await.map(drop)
}
