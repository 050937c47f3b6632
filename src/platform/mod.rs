//! Cloudflare's side of things: HTTP, settings, the clock, entropy, D1 and rate limits.

use daydeck_core::problem::Result;

mod budget;
mod class_codes;
mod club_object;
mod club_store;
mod database;
mod deck_hands;
mod deck_store;
mod decks;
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
mod sync_store;

use std::rc::Rc;

pub use budget::{Budget, forget_budgets};
pub use deck_store::sweep_uploads;
pub use decks::Decks;
pub use host_store::{DECKS_PER_PAGE, DeckOrder, DeckUse, StorageUse};
pub use http::{KeyHolder, Reply, Request};
pub use limiter::Limiter;
pub use objects::Objects;
pub use rehearsal::rehearse;
pub use result_store::forget_games_before;
pub use serve::serve;
pub use sync_store::{CopyWrite, sweep_copies};
use worker::{Context, Env, js_sys};

use daydeck_core::content::Calendar;
use daydeck_core::day::{Day, Moment};
use daydeck_core::owner::KeyHash;
use daydeck_core::play::Site;

/// The bindings, as one request sees them.
pub struct Platform {
    env: Env,
    context: Context,
    /// Set for the made-up requests of start-up alone.
    warm_up: Option<rehearsal::WarmUp>,
}

impl Platform {
    pub fn new(env: Env, context: Context) -> Platform {
        Platform { env, context, warm_up: None }
    }

    pub fn site(&self) -> Result<Rc<Site>> {
        self.warm_up.as_ref().map_or_else(|| settings::site(&self.env), |it| Ok(it.site.clone()))
    }

    /// Unpredictable bytes, but for the warm-up's, which go into nothing that is kept or sent.
    pub fn random<const N: usize>(&self) -> [u8; N] {
        self.warm_up.as_ref().map_or_else(entropy::random, |it| it.nonce())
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
