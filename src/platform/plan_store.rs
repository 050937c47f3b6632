//! Owners' plans in D1. They are read with their deck, in `deck_store.rs`.

use worker::Env;

use super::Platform;
use super::budget::{Budget, Cost, why_not_paid};
use super::database::Database;
use super::log;
use daydeck_core::cards::Plan;
use daydeck_core::day::Day;
use daydeck_core::decks::chunks::to_json;
use daydeck_core::games::Kind;
use daydeck_core::problem::Result;
use daydeck_core::refusal;

/// The old plan and the new, each with the count of storage, and the check of room.
const ROWS_PER_PLAN: usize = 5;
const PLANS_PER_SWEEP: usize = 100;

impl Platform {
    /// With no `plan`, the date goes back to its usual deal.
    pub async fn write_plan(
        &self,
        (deck, day, kind): (&str, Day, Kind),
        plan: Option<&Plan>,
        payer: &Budget<'_>,
    ) -> Result<()> {
        let (database, data) = (Database::open(&self.env)?, plan.map(to_json).unwrap_or_default());
        let cost = Cost { rows: ROWS_PER_PLAN, bytes: data.len(), ..Cost::default() };
        let values = [deck.into(), day.to_string().into(), kind.id().into(), data.into()];
        let erase = "DELETE FROM deck_plans WHERE (deck, date, game) = (?, ?, ?)";
        let mut statements =
            vec![payer.payment(&database, cost)?, database.statement(erase, &values[..3])?];
        if plan.is_some() {
            let add = "INSERT INTO deck_plans SELECT id, ?2, ?3, ?4 FROM decks WHERE id = ?1";
            statements.extend([database.statement(add, &values)?, self.check_of_room(&database)?]);
        }
        database.transaction(statements).await.map_err(|error| match log::describe(&error) {
            why if why.contains("storage_full") => refusal::storage_full(),
            _ => why_not_paid(error),
        })
    }
}

/// Those of decks that were deleted.
pub async fn forget_stale_plans(env: &Env) -> Result<()> {
    let erase = "DELETE FROM deck_plans WHERE (deck, date, game) IN \
        (SELECT deck, date, game FROM stale_plans CROSS JOIN deck_plans USING (deck) LIMIT ?)";
    let strike_off = "DELETE FROM stale_plans WHERE deck IN (SELECT deck FROM stale_plans LIMIT ?) \
        AND NOT EXISTS (SELECT 1 FROM deck_plans WHERE deck = stale_plans.deck)";
    let database = Database::open(env)?;
    database.run(erase, &[PLANS_PER_SWEEP.into()]).await?;
    database.run(strike_off, &[PLANS_PER_SWEEP.into()]).await.map(drop)
}
