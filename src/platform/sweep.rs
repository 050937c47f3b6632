//! The hourly clean-up. Each step logs its own failure, and the next sweep makes up for it.

use worker::Env;

use super::{alarms, budget, deck_store, now, plan_store, result_store, sync_store};

pub async fn sweep(env: &Env) {
    deck_store::sweep_uploads(env, now()).await.ok();
    sync_store::sweep_copies(env, now()).await.ok();
    budget::forget_budgets(env, now()).await.ok();
    alarms::ring_failed_alarms(env).await.ok();
    plan_store::forget_stale_plans(env).await.ok();
    result_store::forget_stale_tallies(env).await.ok();
    result_store::forget_old_games(env, now()).await.ok();
}
