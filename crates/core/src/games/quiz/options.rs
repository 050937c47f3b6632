use crate::problem::Result;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{USUAL_ROUNDS, messages};
use crate::games::Options;

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct QuizOptions {
    /// Quiz. True unless given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub timed: Option<bool>,
    /// Quiz: shows the answers' side, and offers the other.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reverse: Option<bool>,
    /// Quiz in free play, capped at the number of cards. Left out: 10.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("enum" = [10, 20, "all"]))]
    pub rounds: Option<Value>,
}

impl QuizOptions {
    pub fn length(&self) -> usize {
        let count = |rounds: &Value| rounds.as_u64().map_or(usize::MAX, |count| count as usize);
        self.rounds.as_ref().map_or(USUAL_ROUNDS, count)
    }
}

impl Options for QuizOptions {
    fn check(&self) -> Result<()> {
        let fits = self.rounds.as_ref().is_none_or(|it| it == 10 || it == 20 || it == "all");
        fits.then_some(()).ok_or_else(messages::bad_rounds)
    }

    fn for_daily(&self) -> Self {
        QuizOptions { rounds: None, ..self.clone() }
    }

    fn cards(&self) -> Option<usize> {
        Some(self.length())
    }

    fn for_task(&self, played: &Self) -> Self {
        QuizOptions { rounds: self.rounds.clone().or(Some(USUAL_ROUNDS.into())), ..played.clone() }
    }

    fn allows(&self, played: &Self) -> bool {
        (played.timed, played.reverse) == (self.timed, self.reverse)
    }
}
