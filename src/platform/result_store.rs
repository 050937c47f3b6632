//! Everyone's results in D1. migrations/ has the tables.

use std::time::Duration;

use serde::Deserialize;
use wasm_bindgen::JsValue;
use worker::{Delay, Env};

use super::budget::Visitor;
use super::database::Database;
use super::{Limiter, Meter, Platform};
use daydeck_core::day::{Day, Moment};
use daydeck_core::decks::DeckId;
use daydeck_core::decks::chunks::to_json;
use daydeck_core::games::LOST;
use daydeck_core::owner::hex;
use daydeck_core::problem::{Code, Result};
use daydeck_core::results::{self, Finish};

/// Old rows go in batches that D1 finishes well within its time limit, and in fewer queries than the
/// 50 that the free plan allows one invocation.
const ROWS_PER_SWEEP: usize = 16_000;
const MOST_SWEEPS: usize = 25;
/// At 4,800 rows a day, three years of a deck's tallies go in a week.
const TALLIES_PER_SWEEP: usize = 200;
/// D1's docs advise trying a write again after a transient error.
const PAUSES: [Duration; 2] = [Duration::from_millis(200), Duration::from_secs(2)];

#[derive(Deserialize)]
pub struct Total {
    pub date: Day,
    pub played: u32,
    pub won: u32,
}

#[derive(Deserialize)]
pub struct Tally {
    pub game: String,
    pub outcome: String,
    pub count: u32,
}

impl Platform {
    /// Counts a game after the reply has gone. A failure is logged and costs the player nothing.
    pub fn record_later(&self, finish: Finish, address: String) {
        let (env, Ok(site)) = (self.env.clone(), self.site()) else { return };
        self.context.wait_until(async move {
            let visitor = Visitor::at(&site, &address);
            let is_spent = Meter::Results.check(visitor).is_err();
            if is_spent || Limiter::Results.admit(&env, &address).await.is_err() {
                return;
            }
            let mut pauses = PAUSES.into_iter();
            while record(&env, &finish).await.is_err_and(|it| it.code != Code::QuotaSpent) {
                let Some(pause) = pauses.next() else { break };
                Delay::from(pause).await;
            }
            if let Some(report) = Meter::Results.add(&env, visitor, 1) {
                report.await;
            }
        });
    }

    pub async fn tallies(&self, theme: &str, day: Day) -> Result<Vec<Tally>> {
        let theme_is = format!("theme = {}", tallied_as("?1"));
        let sql =
            format!("SELECT game, outcome, count FROM tallies WHERE {theme_is} AND date = ?2");
        Database::open(&self.env)?.rows(&sql, &[theme.into(), day.to_string().into()]).await
    }

    /// For each date from `first` on that any of the themes has tallies for.
    pub async fn totals(&self, themes: &[&str], first: Day) -> Result<Vec<Total>> {
        let sql = format!(
            "SELECT date, sum(count) AS played, sum(count * (outcome <> '{LOST}')) AS won \
             FROM json_each(?1) AS themes CROSS JOIN tallies ON theme = {} AND date >= ?2 GROUP BY date",
            tallied_as("themes.value")
        );
        let values = [to_json(&themes).into(), first.to_string().into()];
        Database::open(&self.env)?.rows(&sql, &values).await
    }
}

/// The SQL for the name that a theme or deck has its tallies under.
fn tallied_as(theme: &str) -> String {
    format!("coalesce((SELECT tallied_as FROM decks WHERE decks.id = {theme}), {theme})")
}

/// Only a game's first ending is inserted, so it is safe to repeat. A trigger tallies each insert.
async fn record(env: &Env, finish: &Finish) -> Result<usize> {
    let sql = "INSERT INTO finished_games (date, id, theme, game, outcome, deck_revision) \
               VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING";
    let Finish { id, kind, theme, revision, day, outcome } = finish;
    let deck_revision = DeckId::parse(theme).map_or(JsValue::NULL, |_| (*revision).into());
    let values = [
        day.to_string().into(),
        hex(id).into(),
        theme.into(),
        kind.id().into(),
        outcome.into(),
        deck_revision,
    ];
    Database::open(env)?.run(sql, &values).await
}

pub async fn forget_old_games(env: &Env, now: Moment) -> Result<()> {
    let sql = "DELETE FROM finished_games WHERE (date, id) IN \
               (SELECT date, id FROM finished_games WHERE date < ? LIMIT ?)";
    let values = [results::oldest_kept_day(now).to_string().into(), ROWS_PER_SWEEP.into()];
    for _ in 0..MOST_SWEEPS {
        if Database::open(env)?.run(sql, &values).await? < ROWS_PER_SWEEP {
            break;
        }
    }
    Ok(())
}

/// Those of decks that were deleted, and of cards that were replaced.
pub async fn forget_stale_tallies(env: &Env) -> Result<()> {
    let erase = "DELETE FROM tallies WHERE (theme, date, game, outcome) IN \
        (SELECT theme, date, game, outcome FROM stale_tallies CROSS JOIN tallies USING (theme) LIMIT ?)";
    let strike_off = "DELETE FROM stale_tallies \
        WHERE theme IN (SELECT theme FROM stale_tallies LIMIT ?) \
        AND NOT EXISTS (SELECT 1 FROM tallies WHERE theme = stale_tallies.theme)";
    let database = Database::open(env)?;
    database.run(erase, &[TALLIES_PER_SWEEP.into()]).await?;
    database.run(strike_off, &[TALLIES_PER_SWEEP.into()]).await.map(drop)
}
