//! A room's connections: whose each is, and whether it is talking too much.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::roster::{MOST_PLAYERS, PlayerId};
use crate::day::Moment;

/// For one host or player: a few tabs, or sockets that died without a word.
const MOST_LINES_EACH: usize = 4;
/// A line may send this many messages that don't move the game on, and then two a second.
const BURST: i64 = 30;
const MS_A_MESSAGE: i64 = 500;

pub type LineId = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Who {
    Stranger,
    Host,
    Player(PlayerId),
}

struct Line {
    who: Who,
    /// When it will have paid for all that it has sent.
    paid_at: i64,
}

#[derive(Default)]
pub struct Lines {
    lines: BTreeMap<LineId, Line>,
    /// Oldest first.
    by_owner: BTreeMap<Who, Vec<LineId>>,
    last: LineId,
}

impl Lines {
    pub fn unused_id(&self) -> LineId {
        self.last.wrapping_add(1)
    }

    pub fn who(&self, line: LineId) -> Option<Who> {
        self.lines.get(&line).map(|line| line.who)
    }

    pub fn of(&self, who: Who) -> &[LineId] {
        self.by_owner.get(&who).map_or(&[], Vec::as_slice)
    }

    pub fn owners(&self) -> impl Iterator<Item = Who> {
        self.by_owner.keys().copied()
    }

    pub fn assign(&mut self, line: LineId, who: Who) {
        self.remove(line);
        self.last = self.last.max(line);
        self.lines.insert(line, Line { who, paid_at: 0 });
        self.by_owner.entry(who).or_default().push(line);
    }

    /// Their oldest line, if they have too many.
    pub fn surplus(&self, who: Who) -> Option<LineId> {
        let most = if who == Who::Stranger { MOST_PLAYERS } else { MOST_LINES_EACH };
        self.of(who).first().copied().filter(|_| self.of(who).len() > most)
    }

    /// Gives its owner, if that was their last.
    pub fn remove(&mut self, line: LineId) -> Option<Who> {
        let Line { who, .. } = self.lines.remove(&line)?;
        let others = self.by_owner.get_mut(&who)?;
        others.retain(|&other| other != line);
        others.is_empty().then(|| self.by_owner.remove(&who)).map(|_| who)
    }

    /// Counts a message. False if it is one too many.
    pub fn charge(&mut self, line: LineId, now: Moment) -> bool {
        self.lines.get_mut(&line).is_some_and(|line| {
            line.paid_at = line.paid_at.max(now.0) + MS_A_MESSAGE;
            line.paid_at - now.0 <= BURST * MS_A_MESSAGE
        })
    }

    /// The game itself bounds the messages that move it on, however fast it is played.
    pub fn forgive(&mut self, line: LineId) {
        self.lines.entry(line).and_modify(|line| line.paid_at = 0);
    }
}
