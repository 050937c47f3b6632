//! Kinds of text that many requests and replies share.

use schemars::JsonSchema;
use serde::Serialize;

/// Sealed by the Worker. Send it back unchanged.
#[derive(Serialize, JsonSchema)]
pub struct Token(#[schemars(pattern("^[A-Za-z0-9_-]+$"))] pub String);

/// What a finished game counts as: guesses used, lives lost, quiz points, or `lost`. A crossword
/// counts as its whole minutes, with 20 s added for each hint; 10 stands for any more.
#[derive(Serialize, JsonSchema)]
pub struct Outcome(#[schemars(pattern("^(-?[0-9]+|lost)$"))] pub String);
