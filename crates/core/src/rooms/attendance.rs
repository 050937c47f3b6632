//! Who is connected, and whom the open question is waiting for.

use std::collections::{BTreeMap, BTreeSet};

use super::roster::{PlayerId, Roster};
use crate::day::Moment;

/// How long a question waits for a player whose connection has just gone: time for a reload.
const GRACE_MS: i64 = 3_000;

#[derive(Default)]
pub struct Attendance {
    pub has_host: bool,
    pub present: BTreeSet<PlayerId>,
    /// How many have answered the latest question.
    pub answered: usize,
    awaited: BTreeSet<PlayerId>,
    /// When each player who was awaited lost their connection.
    dropped: BTreeMap<PlayerId, Moment>,
    /// After an outage, those who are not back yet are awaited too.
    awaits_absent: bool,
}

impl Attendance {
    pub fn is_empty(&self) -> bool {
        !self.has_host && self.present.is_empty()
    }

    pub fn call_roll(&mut self, roster: &Roster, round: usize, awaits_absent: bool) {
        let owing = roster.all().filter(|(_, player)| !player.answers.contains_key(&round));
        self.awaited = owing.map(|(id, _)| id).collect();
        self.answered = roster.count() - self.awaited.len();
        self.awaited.retain(|id| awaits_absent || self.present.contains(id));
        self.dropped.clear();
        self.awaits_absent = awaits_absent;
    }

    pub fn arrive(&mut self, id: PlayerId, has_answered: bool) {
        self.present.insert(id);
        self.dropped.remove(&id);
        if !has_answered {
            self.awaited.insert(id);
        }
    }

    pub fn leave(&mut self, id: PlayerId, now: Moment) {
        self.present.remove(&id);
        if !self.awaits_absent && self.awaited.remove(&id) {
            self.dropped.insert(id, now);
        }
    }

    pub fn note_answer(&mut self, id: PlayerId) {
        self.awaited.remove(&id);
        self.answered += 1;
    }

    pub fn forget(&mut self, id: PlayerId, had_answered: bool) {
        self.present.remove(&id);
        self.awaited.remove(&id);
        self.dropped.remove(&id);
        self.answered = self.answered.saturating_sub(had_answered.into());
    }

    /// From when there is nobody to wait for. It may be long past.
    pub fn complete_at(&self) -> Option<Moment> {
        let last_grace = || self.dropped.values().map(|left| left.0 + GRACE_MS).max();
        (self.answered > 0 && self.awaited.is_empty()).then(|| Moment(last_grace().unwrap_or(0)))
    }
}
