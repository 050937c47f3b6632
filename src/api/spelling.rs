//! The owner's choice of a side to spell and its language, as requests give it.

use daydeck_core::problem::Result;
use daydeck_core::refusal;
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer};

use super::Call;
use super::description::Operation;
use daydeck_core::cards::Side;
use daydeck_core::decks::SpellChoice;
use daydeck_core::text::Language;

/// A BCP 47 tag for the side to spell, such as `es` or `pt-BR`. Empty or null: none, so that any Latin letter is played on a to z. Left out: the one that the deck has.
#[derive(Default, JsonSchema)]
#[schemars(inline)]
pub struct LanguageChoice(
    #[schemars(with = "Option<String>", pattern("^([A-Za-z]{2,3}(-[A-Za-z0-9]{1,8})*)?$"))]
    Option<String>,
);

impl<'de> Deserialize<'de> for LanguageChoice {
    fn deserialize<D: Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
        Ok(LanguageChoice(Some(Option::deserialize(from)?.unwrap_or_default())))
    }
}

impl LanguageChoice {
    pub fn with_side(self, side: Option<Side>) -> Result<SpellChoice> {
        Ok(SpellChoice { side, language: self.0.as_deref().map(Language::parse).transpose()? })
    }
}

/// Describes a route whose query is read by `in_query`.
pub fn takes_choice(operation: Operation) -> Operation {
    operation
        .query::<Side>(
            "spell",
            "The side that spelling games are played on. Left out: the one that the owner chose before, or a guess.",
        )
        .query::<Language>(
            "language",
            "That side's language. Left out: the one that the deck has, if any.",
        )
}

pub fn in_query(call: &Call) -> Result<SpellChoice> {
    LanguageChoice(call.request.parameter("language"))
        .with_side(call.parsed("spell", refusal::not_a_side)?)
}
