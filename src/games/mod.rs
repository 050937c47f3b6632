//! The games, and the one interface that they fill in.

pub mod crossword;
mod hand;
pub mod hangman;
pub mod quiz;
mod rules;
pub mod word;

pub use hand::{Deal, Hand, Rotation};
pub use rules::*;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Serialize, Serializer};

use crate::cards::Suit;
use crate::day::Moment;
use crate::problem::Result;

/// Makes `Kind` (which game) and `Game` (one in progress) from the list at the end of this file.
macro_rules! register {
    ($($name:ident($rules:ty) as $id:literal,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
        #[schemars(rename = "GameId")]
        pub enum Kind {
            $(#[serde(rename = $id)] $name,)+
        }

        pub enum Game {
            $($name($rules),)+
        }

        impl Kind {
            pub const ALL: &[Kind] = &[$(Kind::$name,)+];

            pub fn id(self) -> &'static str {
                match self { $(Kind::$name => $id,)+ }
            }

            pub fn title(self) -> &'static str {
                match self { $(Kind::$name => stringify!($name),)+ }
            }

            pub fn hand(self, setup: &Setup) -> Hand {
                match self { $(Kind::$name => <$rules>::hand(setup),)+ }
            }

            pub fn begin(self, deal: Deal, setup: &Setup, now: Moment) -> Result<Game> {
                match self { $(Kind::$name => <$rules>::begin(deal, setup, now).map(Game::$name),)+ }
            }

            pub fn restore(self, state: State) -> Option<Game> {
                match self { $(Kind::$name => <$rules>::restore(state).map(Game::$name),)+ }
            }

            pub fn board_schema(self, schemas: &mut SchemaGenerator) -> Schema {
                match self { $(Kind::$name => <$rules as Definition>::Board::json_schema(schemas),)+ }
            }
        }

        impl Game {
            pub fn kind(&self) -> Kind {
                match self { $(Game::$name(_) => Kind::$name,)+ }
            }

            pub fn rules(&self) -> &dyn Rules {
                match self { $(Game::$name(rules) => rules,)+ }
            }

            pub fn rules_mut(&mut self) -> &mut dyn Rules {
                match self { $(Game::$name(rules) => rules,)+ }
            }

            /// The game as a token stores it.
            pub fn stored(&self) -> impl Serialize {
                struct Stored<'a>(&'a Game);
                impl Serialize for Stored<'_> {
                    fn serialize<S: Serializer>(&self, to: S) -> std::result::Result<S::Ok, S::Error> {
                        match self.0 { $(Game::$name(rules) => rules.store().serialize(to),)+ }
                    }
                }
                Stored(self)
            }
        }

        /// The part of a game that its player may see.
        pub struct Board<'a>(pub &'a Game);

        impl Serialize for Board<'_> {
            fn serialize<S: Serializer>(&self, to: S) -> std::result::Result<S::Ok, S::Error> {
                match self.0 { $(Game::$name(rules) => rules.board().serialize(to),)+ }
            }
        }
    };
}

impl Kind {
    /// The suits that a saved deck is indexed for.
    pub fn suits() -> impl Iterator<Item = Suit> {
        Kind::ALL.iter().map(|kind| kind.hand(&Setup::default()).pool.suit)
    }
}

// Tokens name a game by its place in this list, and its dailies give way to those above it. So add
// new ones at the end.
register! {
    Word(word::WordGame) as "word",
    Hangman(hangman::Hangman) as "hangman",
    Quiz(quiz::Quiz) as "quiz",
    Crossword(crossword::Crossword) as "crossword",
}
