use daydeck_core::problem::Result;
use daydeck_core::refusal;
use std::net::{IpAddr, Ipv6Addr};

use worker::Env;

use super::{Platform, log};

#[derive(Clone, Copy)]
pub enum Limiter {
    Decks,
    Edits,
    /// Finished dailies, synced copies, and all that changes a club.
    Results,
    Reports,
    /// Making a club or a room.
    Groups,
    /// Asking for a club or a room that is not there.
    Misses,
}

impl Limiter {
    /// Counts one use by `address`. A limiter that is down allows nothing, since it guards storage.
    pub(super) async fn admit(self, env: &Env, address: &str) -> Result<()> {
        let binding = match self {
            Limiter::Decks => "DECK_LIMITER",
            Limiter::Edits => "EDIT_LIMITER",
            Limiter::Results => "RESULT_LIMITER",
            Limiter::Reports => "REPORT_LIMITER",
            Limiter::Groups => "GROUP_LIMITER",
            Limiter::Misses => "MISS_LIMITER",
        };
        match async { env.rate_limiter(binding)?.limit(subscriber(address)).await }.await {
            Ok(outcome) if outcome.success => Ok(()),
            Ok(_) => Err(match self {
                Limiter::Misses => refusal::too_many_misses(),
                Limiter::Reports => refusal::too_many_reports(),
                _ => refusal::too_much_saving(),
            }),
            Err(error) => {
                log::failure("limiter_failed", &error);
                Err(refusal::limiter_down())
            }
        }
    }
}

impl Platform {
    pub async fn admit(&self, limiter: Limiter, address: &str) -> Result<()> {
        limiter.admit(&self.env, address).await
    }
}

/// One IPv6 subscriber holds a whole /64, so that counts as one address.
pub(super) fn subscriber(address: &str) -> String {
    match address.parse().map(|ip: IpAddr| ip.to_canonical()) {
        Ok(IpAddr::V6(ip)) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).to_string(),
        _ => address.into(),
    }
}
