//! The free plan's daily quotas, which all start again at 00:00 UTC.

use super::{log, now};
use crate::problem::{Code, Problem};

/// Cloudflare gives these failures no code. The sentences go on to name rows, requests or duration.
const SIGNS: [&str; 2] = ["exceeded D1's free tier daily", "in Durable Objects free tier"];

/// The problem to answer with, if `error` says that a quota is spent. `what` has stopped.
pub(super) fn spent(error: &worker::Error, what: &str) -> Option<Problem> {
    let why = log::describe(error);
    SIGNS.iter().any(|sign| why.contains(sign)).then(|| {
        Code::QuotaSpent.because(format!(
            "This site has used up today’s allowance for {what}. It returns {}.",
            when_renewed()
        ))
    })
}

/// The wait is given too, since few people know their time in UTC.
pub(super) fn when_renewed() -> String {
    let minutes = now().seconds_to_utc_midnight().div_ceil(60);
    let wait = match minutes {
        1 => "a minute".into(),
        ..90 => format!("{minutes} minutes"),
        _ => format!("about {} hours", (minutes + 30) / 60),
    };
    format!("in {wait}, at 00:00 UTC")
}
