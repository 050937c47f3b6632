use crate::problem::Result;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::messages;
use crate::games::Options;
use crate::text::{LENGTHS, LONGEST, SHORTEST};

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct WordOptions {
    /// Word game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hard: Option<bool>,
    /// Word game in free play. Left out: 5 on a theme, any on a deck.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = SHORTEST, max = LONGEST))]
    pub length: Option<usize>,
}

impl Options for WordOptions {
    fn check(&self) -> Result<()> {
        let fits = self.length.is_none_or(|length| LENGTHS.contains(&length));
        fits.then_some(()).ok_or_else(messages::bad_length)
    }

    /// Hard mode is always allowed.
    fn allows(&self, played: &Self) -> bool {
        played.length == self.length && (played.hard == Some(true) || self.hard != Some(true))
    }
}
