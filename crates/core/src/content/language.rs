use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::problem::Result;
use crate::refusal;
use crate::text::Alphabet;

/// A language that the themes have cards in. The id of a theme in any but English begins with its
/// code, as `es-animals` does, so tokens, results and clubs keep the languages apart by themselves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(description = "A language that the built-in themes have cards in.")]
pub enum PuzzleLanguage {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "es")]
    Spanish,
}

impl PuzzleLanguage {
    const ALL: [PuzzleLanguage; 2] = [PuzzleLanguage::English, PuzzleLanguage::Spanish];

    /// With no code, it is English.
    pub fn parse(code: Option<&str>) -> Result<PuzzleLanguage> {
        let Some(code) = code else { return Ok(PuzzleLanguage::English) };
        Self::ALL.into_iter().find(|it| it.code() == code).ok_or_else(refusal::no_puzzle_language)
    }

    pub fn code(self) -> &'static str {
        match self {
            PuzzleLanguage::English => "en",
            PuzzleLanguage::Spanish => "es",
        }
    }

    /// A theme's language, and its id in English.
    pub fn split(id: &str) -> (PuzzleLanguage, &str) {
        let split = |(code, base)| Some((PuzzleLanguage::parse(Some(code)).ok()?, base));
        id.split_once('-').and_then(split).unwrap_or((PuzzleLanguage::English, id))
    }

    pub fn alphabet(self) -> Alphabet {
        let own = Alphabet::tagged(self.code()).filter(|_| self != PuzzleLanguage::English);
        own.unwrap_or(Alphabet::PLAIN)
    }
}
