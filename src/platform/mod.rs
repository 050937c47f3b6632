//! Cloudflare's side of things: HTTP, settings, the clock, entropy, D1 and rate limits.

use daydeck_core::problem::Result;

mod alarms;
mod budget;
mod class_codes;
mod club_object;
mod club_store;
mod database;
mod deck_costs;
mod deck_hands;
mod deck_store;
mod decks;
mod entropy;
mod host_store;
mod http;
mod limiter;
mod log;
mod meter;
mod objects;
mod plan_store;
mod quota;
mod rehearsal;
mod result_store;
mod room_object;
mod room_records;
mod room_sockets;
mod serve;
mod settings;
mod sweep;
mod sync_store;

use std::cell::Cell;
use std::rc::Rc;

pub use budget::Budget;
pub use deck_costs::rows_for_upload;
pub use decks::Decks;
pub use host_store::{DECKS_PER_PAGE, DeckOrder, DeckUse, StorageUse};
pub use http::{KeyHolder, Reply, Request};
pub use limiter::Limiter;
pub use meter::Meter;
pub use objects::Objects;
pub use rehearsal::rehearse;
pub use serve::serve;
pub use sweep::sweep;
pub use sync_store::CopyWrite;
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
    /// What clubs and rooms have written for this request, until it is metered.
    object_rows: Cell<usize>,
}

impl Platform {
    pub fn new(env: Env, context: Context) -> Platform {
        Platform { env, context, warm_up: None, object_rows: Cell::new(0) }
    }

    pub fn site(&self) -> Result<Rc<Site>> {
        self.warm_up.as_ref().map_or_else(|| settings::site(&self.env), |it| Ok(it.site.clone()))
    }

    /// Unpredictable bytes, but for the warm-up's, which go into nothing that is kept or sent.
    pub fn random<const N: usize>(&self) -> [u8; N] {
        self.warm_up.as_ref().map_or_else(entropy::random, |it| it.nonce())
    }

    pub fn is_rehearsal(&self) -> bool {
        self.warm_up.is_some()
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
