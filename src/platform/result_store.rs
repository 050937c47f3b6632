//! Everyone's results in D1. migrations/ has the tables.

use daydeck_core::problem::Result;

use serde::Deserialize;
use wasm_bindgen::JsValue;
use worker::Env;

use super::database::Database;
use super::{Limiter, Platform};
use daydeck_core::day::Day;
use daydeck_core::decks::DeckId;

use daydeck_core::owner::hex;
use daydeck_core::results::Finish;

/// Old rows go in batches that D1 finishes well within its time limit, and in fewer queries than the
/// 50 that the free plan allows one invocation.
const ROWS_PER_SWEEP: usize = 10_000;
const MOST_SWEEPS: usize = 40;

#[derive(Deserialize)]
pub struct Tally {
    pub game: String,
    pub outcome: String,
    pub count: u32,
}

impl Platform {
    /// Counts a game after the reply has gone. A failure is logged and costs the player nothing.
    pub fn record_later(&self, finish: Finish, address: String) {
        let env = self.env.clone();
        self.context.wait_until(async move {
            if Limiter::Results.admit(&env, &address).await.is_ok() {
                record(&env, finish).await.ok();
            }
        });
    }

    pub async fn tallies(&self, theme: &str, day: Day) -> Result<Vec<Tally>> {
        let sql = "SELECT game, outcome, count FROM tallies WHERE theme = ? AND date = ?";
        Database::open(&self.env)?.rows(sql, &[theme.into(), day.to_string().into()]).await
    }
}

/// Only a game's first ending is inserted, and a trigger tallies each insert.
async fn record(env: &Env, finish: Finish) -> Result<usize> {
    let sql = "INSERT INTO finished_games (date, id, theme, game, outcome, deck_revision) \
               VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING";
    let Finish { id, kind, theme, revision, day, outcome } = finish;
    let deck_revision = DeckId::parse(&theme).map_or(JsValue::NULL, |_| revision.into());
    let values = [
        day.to_string().into(),
        hex(&id).into(),
        theme.into(),
        kind.id().into(),
        outcome.into(),
        deck_revision,
    ];
    Database::open(env)?.run(sql, &values).await
}

pub async fn forget_games_before(env: &Env, day: Day) {
    let sql = "DELETE FROM finished_games WHERE (date, id) IN \
               (SELECT date, id FROM finished_games WHERE date < ? LIMIT ?)";
    let Ok(database) = Database::open(env) else {
        return;
    };
    for _ in 0..MOST_SWEEPS {
        let removed = database.run(sql, &[day.to_string().into(), ROWS_PER_SWEEP.into()]).await;
        if removed != Ok(ROWS_PER_SWEEP) {
            break;
        }
    }
}
