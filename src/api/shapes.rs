//! Kinds of text that many requests and replies share.

use daydeck_core::content::PuzzleLanguage;
use schemars::JsonSchema;
use serde::Serialize;

/// Sealed by the Worker. Send it back unchanged.
#[derive(Serialize, JsonSchema)]
pub struct Token(#[schemars(pattern("^[A-Za-z0-9_-]+$"))] pub String);

/// What a finished game counts as: guesses used, lives lost, quiz points, or `lost`. A crossword
/// counts as its whole minutes, with 20 s added for each hint; 10 stands for any more.
#[derive(Serialize, JsonSchema)]
pub struct Outcome(#[schemars(pattern("^(-?[0-9]+|lost)$"))] pub String);

/// A theme's id as replies give it: the same in every language.
pub fn plain_id(id: &str) -> &str {
    PuzzleLanguage::split(id).1
}

// What a reply says of a built-in theme that is not in English.
#[derive(Serialize, JsonSchema)]
pub struct Source {
    /// Set for a theme that is not in English: an id, such as `es-animals`, that names it with no `language`.
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<String>,
}

impl Source {
    pub fn of(id: &str) -> Source {
        Source { source: (plain_id(id) != id).then(|| id.into()) }
    }
}
