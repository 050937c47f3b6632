//! All of Daydeck that is pure: it does no I/O, and reads no clock or entropy.

pub mod cards;
pub mod clubs;
pub mod codes;
pub mod content;
pub mod csv;
pub mod day;
mod day_json;
pub mod deal;
pub mod decks;
pub mod dice;
pub mod games;
pub mod keys;
pub mod messages;
pub mod nickname;
pub mod offensive;
pub mod owner;
pub mod play;
pub mod problem;
pub mod refusal;
pub mod reports;
pub mod results;
pub mod review;
pub mod rooms;
pub mod scores;
pub mod sync;
pub mod text;
