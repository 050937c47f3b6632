//! What the Durable Objects share.

use worker::Stub;

use super::{Platform, log};
use crate::problem::{Code, Problem, Result};

#[derive(Clone, Copy)]
pub enum Objects {
    Clubs,
    Rooms,
}

impl Platform {
    /// Any name leads to an object, so one must store nothing until it has been made on purpose.
    pub(super) fn object(&self, kind: Objects, name: &str) -> Result<Stub> {
        let binding = match kind {
            Objects::Clubs => "CLUBS",
            Objects::Rooms => "ROOMS",
        };
        self.env.durable_object(binding).and_then(|all| all.get_by_name(name)).map_err(down)
    }
}

pub fn down(error: worker::Error) -> Problem {
    log::failure("object_failed", &error);
    Code::Unavailable
        .because("Clubs and live rounds are unavailable right now. Every game still plays.")
}
