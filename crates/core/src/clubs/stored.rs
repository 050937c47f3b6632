//! What a club's store holds. These are read by field name, so a field may be added if it has a
//! default. Any other change takes a new `FORMAT`, and a reader for the old.

use serde::{Deserialize, Serialize};

use super::score::Score;
use super::{Counts, Learn, MemberId, Start, TaskId};
use crate::cards::Look;
use crate::content::PuzzleLanguage;
use crate::day::Day;
use crate::games::{Kind, LOST};
use crate::owner::KeyHash;

/// Format 2 has `former`, `deleted` and tasks with no `start`, which older code must not pass over,
/// and keeps scores as messages.
pub const FORMAT: u32 = 2;

#[derive(Clone, Serialize, Deserialize)]
pub struct Charter {
    pub format: u32,
    pub name: String,
    /// `None` if it follows the featured dailies.
    pub follows: Option<Followed>,
    pub private: bool,
    pub closed: bool,
    pub key_hash: KeyHash,
    /// The last date on which its owner or a member came.
    pub used: Day,
    /// In the order of joining.
    pub seats: Vec<MemberRecord>,
    pub last_member: MemberId,
    pub last_task: TaskId,
    #[serde(default)]
    pub former: Vec<Former>,
    /// The date on which its owner deleted it, while it can still be restored.
    #[serde(default)]
    pub deleted: Option<Day>,
    /// Leads to the club from `/join`.
    #[serde(default)]
    pub code: Option<String>,
    /// That of the built-in dailies that it plays.
    #[serde(default)]
    pub language: PuzzleLanguage,
}

/// A member who has left or been removed, and whose results are still in the store.
#[derive(Clone, Serialize, Deserialize)]
pub struct Former {
    pub seat: MemberRecord,
    pub left: Day,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Followed {
    pub theme: String,
    pub look: Look,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct MemberRecord {
    pub id: MemberId,
    pub name: String,
    /// Of their latest device. Empty for a name on the class list that nobody has claimed.
    pub key_hash: KeyHash,
    /// Of their other devices, the latest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier_keys: Vec<KeyHash>,
    /// Lets them in on another device. It is kept as it is, since the owner can print it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
}

/// A member's finished daily. Their entry for a date is a list of these.
#[derive(Serialize, Deserialize)]
pub struct Played {
    pub game: Kind,
    /// The session's, so that one game counts for one member.
    pub id: String,
    pub outcome: String,
    pub score: Score,
    pub grid: String,
    /// Of a win that compares with others. Higher is better.
    pub merit: Option<i32>,
    pub guesses: Vec<String>,
    /// The most points that the date's dailies can give together.
    #[serde(default = "of_four_games")]
    pub out_of: u32,
}

/// The day of the week, the game, the merit and the points. A member's entry for a week is a list of
/// these, which spares the standings reading seven days of grids. Format 1 has only wins, and no points.
#[derive(Serialize, Deserialize)]
pub struct Counted(pub usize, pub Kind, pub Option<i32>, #[serde(default)] pub Option<Points>);

/// What a daily adds to its day, the most that all the date's dailies can, and whether it was won.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Points(pub u32, pub u32, pub bool);

#[derive(Clone, Serialize, Deserialize)]
pub struct SetTask {
    pub id: TaskId,
    /// It has one of these two.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<Start>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub learn: Option<Learn>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opens: Option<Day>,
    #[serde(default)]
    pub counts: Counts,
    /// The fingerprint of the part of its deck that it is on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub part: Option<u32>,
    /// The number of questions, if it is a quiz.
    pub questions: Option<usize>,
    /// The theme's or deck's, when the task was set.
    pub look: Look,
    pub due: Day,
    /// The owner's clock, in minutes ahead of UTC.
    pub utc_offset: Option<i32>,
    pub set_at: i64,
}

/// A card's front and back when the task was set. A task's cards are in the order of its hand.
pub type TaskCard = (String, String);

/// A member's try at a task: the one that counts, or else their latest.
#[derive(Serialize, Deserialize)]
pub struct Done {
    pub id: String,
    pub outcome: String,
    pub score: Score,
    pub at: i64,
    /// Places among the task's cards.
    pub missed: Vec<usize>,
    /// In place of those, the cards themselves, if removals had changed the hand.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub missed_cards: Vec<TaskCard>,
    /// Higher is better. `None` if it was lost.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub merit: Option<i32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub void: Option<Void>,
    #[serde(default)]
    pub other_tries: usize,
    /// The ids of the latest of those, so that none is counted later.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub others: Vec<String>,
}

/// Why a try doesn't count.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Void {
    GaveUp,
    Reset,
}

/// Format 1 doesn't say which of its games a date had.
fn of_four_games() -> u32 {
    75
}

impl Played {
    pub fn points(&self) -> Points {
        Points(self.game.points(&self.score.message(self.game)), self.out_of, self.outcome != LOST)
    }
}

impl Charter {
    pub fn new(
        name: String,
        follows: Option<Followed>,
        private: bool,
        key_hash: KeyHash,
        today: Day,
    ) -> Charter {
        Charter {
            format: FORMAT,
            name,
            follows,
            private,
            closed: false,
            key_hash,
            used: today,
            seats: Vec::new(),
            last_member: 0,
            last_task: 0,
            former: Vec::new(),
            deleted: None,
            code: None,
            language: PuzzleLanguage::English,
        }
    }
}
