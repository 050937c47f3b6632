//! A member's tries at a task, and which of them counts.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::score::Score;
use super::stored::{Done, SetTask, Void};
use super::{Club, ClubStore, Counts, MemberId, Role, TaskId, store};
use crate::cards::{CardId, read_ids};
use crate::problem::Result;
use crate::{refusal, scores};

/// How many of a member's other tries are remembered.
const MOST_OTHERS: usize = 20;

#[derive(Serialize, JsonSchema)]
pub struct Receipt {
    /// False if another game of the member's counts for this puzzle.
    pub(super) counted: bool,
}

/// What the page says of a task that was learned. The cards are open to study, so nothing could prove it.
#[derive(Serialize, Deserialize)]
pub struct Learned {
    pub id: String,
    pub missed: Vec<CardId>,
    pub at: Option<i64>,
}

/// Who has done each task, former members too.
pub(super) type Doers = BTreeMap<TaskId, BTreeSet<MemberId>>;

impl Done {
    /// Whichever of the two counts, which then remembers the other.
    pub(super) fn followed_by(self, later: Done, counts: Counts) -> Done {
        let is_better = counts == Counts::Best && later.void.is_none() && later.merit > self.merit;
        let (mut kept, other) =
            if self.void.is_some() || is_better { (later, self) } else { (self, later) };
        kept.other_tries += other.other_tries + 1;
        kept.others.extend(other.others.into_iter().chain([other.id]));
        kept.others.drain(..kept.others.len().saturating_sub(MOST_OTHERS));
        kept
    }

    fn knows(&self, id: &String) -> bool {
        self.id == *id || self.others.contains(id)
    }
}

impl<S: ClubStore> Club<'_, S> {
    pub(super) fn hand_in_learned(&self, role: Role, id: TaskId, it: Learned) -> Result<Receipt> {
        let Role::Member(member) = role else { return Err(refusal::owner_not_member()) };
        let task = self.tasks()?.into_iter().find(|task| task.id == id);
        let task = task.ok_or_else(refusal::not_this_clubs)?;
        let cards = read_ids(&task.learn.as_ref().ok_or_else(refusal::not_this_clubs)?.cards)?;
        let missed = Vec::from_iter((0..cards.len()).filter(|&at| it.missed.contains(&cards[at])));
        let right = cards.len() - missed.len();
        let done = Done {
            id: it.id,
            outcome: right.to_string(),
            score: Score::Message(scores::learned(right, cards.len())),
            at: self.time_of(&task, it.at),
            missed,
            missed_cards: Vec::new(),
            merit: Some(right as i32),
            void: None,
            other_tries: 0,
            others: Vec::new(),
        };
        Ok(Receipt { counted: self.count_try(&task, member, done)? })
    }

    /// Work that waited offline is not late, so the player's clock is believed where it can be right.
    pub(super) fn time_of(&self, task: &SetTask, said: Option<i64>) -> i64 {
        said.filter(|at| (task.set_at..self.now.0).contains(at)).unwrap_or(self.now.0)
    }

    /// Whether it is now the member's try on record.
    pub(super) fn count_try(&self, task: &SetTask, member: MemberId, new: Done) -> Result<bool> {
        let name = store::task(task.id);
        let mut everyones = store::across::<Done>(self.store, &self.holder_ids(), &name)?;
        let (own, id) = (everyones.remove(&member), new.id.clone());
        if everyones.values().any(|other| other.knows(&id)) {
            return Err(refusal::counts_for_another());
        }
        let kept = match own {
            Some(own) if own.knows(&id) => {
                let is_same = own.id == id && task.score(&own) == task.score(&new);
                return Ok(is_same && own.void != Some(Void::Reset));
            }
            Some(own) => own.followed_by(new, task.counts),
            None => new,
        };
        self.keep_try(task.id, member, &kept).map(|()| kept.id == id)
    }

    /// The member may do the task again, and nothing that they did before will count.
    pub(super) fn reset(&self, id: TaskId, member: MemberId) -> Result<()> {
        self.task(id).and(self.place_of(member))?;
        let Some(done) = store::read::<Done>(self.store, member, &store::task(id))? else {
            return Ok(());
        };
        self.keep_try(id, member, &Done { void: Some(Void::Reset), ..done })
    }

    pub(super) fn keep_try(&self, id: TaskId, member: MemberId, done: &Done) -> Result<()> {
        store::write(self.store, member, &store::task(id), done)?;
        let mut doers = self.doers()?;
        let of_task = doers.entry(id).or_default();
        let has_changed =
            if done.void.is_none() { of_task.insert(member) } else { of_task.remove(&member) };
        if has_changed { self.keep_doers(&doers) } else { Ok(()) }
    }

    /// Kept apart, so that counting them reads one row. A club of format 1 has it made on first use.
    pub(super) fn doers(&self) -> Result<Doers> {
        if let Some(doers) = store::read(self.store, store::CLUB, store::DOERS)? {
            return Ok(doers);
        }
        let mut doers = Doers::new();
        for task in self.tasks()? {
            let tries =
                store::across::<Done>(self.store, &self.holder_ids(), &store::task(task.id))?;
            let counted = tries.into_iter().filter(|(_, done)| done.void.is_none());
            doers.insert(task.id, counted.map(|(member, _)| member).collect());
        }
        if !doers.is_empty() {
            self.keep_doers(&doers)?;
        }
        Ok(doers)
    }

    pub(super) fn keep_doers(&self, doers: &Doers) -> Result<()> {
        store::write(self.store, store::CLUB, store::DOERS, doers)
    }
}
