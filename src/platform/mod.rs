//! Cloudflare's side of things: HTTP, settings, the clock, entropy, D1 and rate limits.

mod budget;
mod club_ledger;
mod club_object;
mod database;
mod deck_shelf;
mod deck_store;
mod entropy;
mod host_store;
mod http;
mod limiter;
mod log;
mod objects;
mod quota;
mod rehearsal;
mod result_store;
mod room_object;
mod room_records;
mod room_sockets;
mod serve;
mod settings;

use std::rc::Rc;

pub use budget::{Budget, forget_budgets};
pub use deck_store::sweep_uploads;
pub use entropy::random;
pub use host_store::{DECKS_PER_PAGE, DeckOrder, DeckUse, StorageUse};
pub use http::{KeyHolder, Reply, Request};
pub use limiter::Limiter;
pub use objects::Objects;
pub use rehearsal::rehearse;
pub use result_store::forget_games_before;
pub use serve::serve;
use worker::{Context, Env, js_sys};

use crate::content::Calendar;
use crate::day::{Day, Moment};
use crate::owner::KeyHash;
use crate::play::Site;
use crate::problem::Result;

/// The bindings, as one request sees them.
pub struct Platform {
    env: Env,
    context: Context,
}

impl Platform {
    pub fn new(env: Env, context: Context) -> Platform {
        Platform { env, context }
    }

    pub fn site(&self) -> Result<Rc<Site>> {
        settings::site(&self.env)
    }

    pub fn first_day(&self) -> Result<Day> {
        settings::first_day(&self.env)
    }

    pub fn calendar(&self) -> Result<Calendar> {
        settings::calendar(&self.env)
    }

    pub fn only_host_creates(&self) -> Result<bool> {
        settings::only_host_creates(&self.env)
    }

    pub fn host_key(&self) -> Result<KeyHash> {
        settings::host_key(&self.env)
    }

    pub fn has_usable_secret(&self) -> bool {
        settings::keys(&self.env).is_ok()
    }
}

pub fn now() -> Moment {
    Moment(js_sys::Date::now() as i64)
}
