use crate::problem::Result;
use std::fmt::Debug;

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// One game's options, as a request gives them.
pub trait Options: Clone + Debug + Default + Serialize + DeserializeOwned + JsonSchema {
    /// Refuses a value that nobody may ask for.
    fn check(&self) -> Result<()> {
        Ok(())
    }

    /// Those that may shape a daily's hand, which is the same for everyone.
    fn for_daily(&self) -> Self {
        Self::default()
    }

    /// How many cards they ask for, if that is the player's to choose.
    fn cards(&self) -> Option<usize> {
        None
    }

    /// As a task states them, given those that a trial of it was `played` with.
    fn for_task(&self, played: &Self) -> Self {
        played.clone()
    }

    /// Whether a game that was `played` so does for a task with these, its number of cards aside.
    fn allows(&self, _played: &Self) -> bool {
        true
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct NoOptions {}

impl Options for NoOptions {}
