use crate::problem::Result;
use message::Message;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Deal, Hand, Options};
use crate::cards::Hidden;
use crate::day::Moment;
use crate::text::Alphabet;
use message::Catalog;

/// How a game begins, is shown and is stored. With `Rules`, it is all that a game must say for itself.
pub trait Definition: Rules + Sized {
    /// The player's choices at the start. Their doc comments go into the API's description.
    type Options: Options;
    /// What the player may see. So do these.
    type Board: Serialize + JsonSchema;

    const ABILITIES: Abilities;
    /// What its best possible daily adds to the day's score.
    const MOST_POINTS: u32;
    const REFUSALS: Catalog;
    /// One that wraps another score comes before it.
    const SCORES: Catalog;

    /// What a daily that ended in this score adds to the day's. Clubs keep only the score.
    fn points(score: &Message) -> u32;

    /// Which cards the game is played with.
    fn hand(options: &Self::Options) -> Hand;

    /// Starts on the hand's opening cards.
    fn begin(deal: Deal, options: &Self::Options, now: Moment) -> Result<Self>;

    /// Those that it is played with, with nothing left to the deck.
    fn options(&self) -> Self::Options {
        Self::Options::default()
    }

    fn board(&self) -> Self::Board;

    /// Its state as the newest version of tokens holds it.
    fn store(&self) -> impl Serialize;

    fn restore(state: State) -> Option<Self>;
}

/// What a game can do besides dailies and free play.
#[derive(Clone, Copy, Serialize)]
pub struct Abilities {
    /// A deck's owner can choose the card of a date.
    pub pin: bool,
    /// In the calendar, an owner can choose its cards; and write it, with cards that are in no deck.
    pub choose: bool,
    pub write: bool,
    /// It can be set as homework.
    pub task: bool,
    /// A friend can make one.
    pub challenge: bool,
}

/// A game in progress. Rules are pure: cards and the time are handed to them.
pub trait Rules {
    /// Judges a move. Called only while the game is being played.
    fn play(&mut self, turn: &Turn) -> Result<()>;

    fn give_up(&mut self, turn: &Turn);

    /// The hand, and the places in it, of any cards that the game needs before it can go on. If it
    /// still wants them once it has received the deal, the deck is not the one that it began on.
    fn wanted(&self) -> Option<(Hand, Vec<usize>)> {
        None
    }

    fn receive(&mut self, _wanted: Deal, _now: Moment) {}

    fn status(&self) -> Status;

    /// The finished game, without spoilers.
    fn summary(&self) -> Summary;

    fn scorecard(&self) -> Scorecard;

    /// For a game that lays some of its hand out, how it has, answers and all.
    fn layout(&self) -> Option<Layout> {
        None
    }
}

pub struct Layout {
    pub rows: Vec<String>,
    /// The name of each, and its card's place in the hand.
    pub entries: Vec<(String, usize)>,
}

/// A game's own part of a token.
#[derive(Clone, Copy)]
pub struct State<'a> {
    /// The token's version, which says what type to read.
    pub version: u8,
    pub bytes: &'a [u8],
}

impl<'a> State<'a> {
    pub fn read<T: Deserialize<'a>>(self) -> Option<T> {
        postcard::from_bytes(self.bytes).ok()
    }
}

#[derive(Debug)]
pub struct Turn<'a> {
    pub text: &'a str,
    pub now: Moment,
    /// How long the player's own clock says that they took.
    pub elapsed_ms: Option<f64>,
    /// A late change of mind about hard mode.
    pub hard: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Playing,
    Won,
    Lost,
    Finished,
}

#[derive(Debug)]
pub struct Summary {
    /// The end of the share text's first line, such as `4/6`.
    pub score: Message,
    pub grid: String,
    /// Whether the grid follows that line with no gap.
    pub is_compact: bool,
    pub gave_up: bool,
    /// What the game is counted as in statistics: guesses used, lives lost, points, minutes, or `LOST`.
    pub outcome: String,
    /// Whether the outcome can be set beside other players'.
    pub comparable: bool,
}

/// How a game was played, spoilers and all, for a club.
#[derive(Default)]
pub struct Scorecard {
    /// Higher is better, among wins of one puzzle.
    pub merit: i32,
    pub guesses: Vec<String>,
    /// The places in the hand of the cards that the player didn't know.
    pub missed: Vec<usize>,
}

/// The move that ends any game.
pub const GIVE_UP: &str = "give_up";

/// The outcome of any game that was lost or given up.
pub const LOST: &str = "lost";

/// The answer of a spelling game, shown once it is over.
#[derive(Serialize, JsonSchema)]
pub struct Solution {
    /// Once over: the answer in lower case, as it was played: in a deck with a language, without its notes.
    #[schemars(extend("x-only" = "over"))]
    answer: String,
    /// Once over: the answer as its card has it.
    #[schemars(extend("x-only" = "over"))]
    written: String,
}

impl Solution {
    pub fn new(played: &str, written: &Hidden) -> Solution {
        Solution { answer: played.into(), written: written.text().into() }
    }
}

// What a spelling game's board says of its alphabet. On a theme it says nothing.
#[derive(Serialize, JsonSchema)]
pub struct Writing {
    /// The code of the deck's language, or `und` for one that is played on a to z and not known here.
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<&'static str>,
    /// The whole alphabet as the rows of its keyboard, each from left to right. Left out if it is a to z.
    #[serde(skip_serializing_if = "Option::is_none")]
    keys: Option<&'static [&'static str]>,
    /// True if its words run from right to left. Letters are always given in reading order.
    #[serde(skip_serializing_if = "Option::is_none")]
    rtl: Option<bool>,
}

impl From<Alphabet> for Writing {
    fn from(alphabet: Alphabet) -> Writing {
        Writing {
            language: Some(alphabet.tag()).filter(|tag| !tag.is_empty()),
            keys: Some(alphabet.rows()).filter(|rows| !rows.is_empty()),
            rtl: alphabet.is_right_to_left().then_some(true),
        }
    }
}
