//! The free plan's daily quotas, which all start again at 00:00 UTC.

use super::{log, now};
use daydeck_core::messages;
use message::Message;

/// Cloudflare gives these failures no code. The sentences go on to name rows, requests or duration.
const SIGNS: [&str; 2] = ["exceeded D1's free tier daily", "in Durable Objects free tier"];

pub(super) fn is_spent(error: &worker::Error) -> bool {
    let why = log::describe(error);
    SIGNS.iter().any(|sign| why.contains(sign))
}

/// How long it is until they start again, since few people know their time in UTC.
pub(super) fn wait() -> Message {
    match now().seconds_to_utc_midnight().div_ceil(60) {
        1 => messages::wait_a_minute(),
        minutes @ ..90 => messages::wait_minutes(minutes),
        minutes => messages::wait_hours((minutes + 30) / 60),
    }
}
