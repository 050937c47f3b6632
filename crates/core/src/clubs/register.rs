//! Who did a task, and how well.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::iter::repeat;

use message::Message;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::stored::{Done, MemberRecord, SetTask, TaskCard, Void};
use super::{Club, ClubStore, MemberId, Task, TaskId, store};
use crate::day::Moment;
use crate::problem::Result;

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Register {
    pub task: Task,
    /// In the order of joining.
    done: Vec<Attempt>,
    /// Empty once the task is withdrawn.
    pub missing: Vec<String>,
    /// Those of the missing who began it and gave up.
    #[serde(default)]
    gave_up: Vec<String>,
    /// Those who did it and then left or were removed, for as long as they can be restored.
    #[serde(default)]
    former: Vec<Attempt>,
    /// The cards as they were when the task was set, the most missed first.
    missed: Vec<MissedCard>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
struct Attempt {
    /// The member's.
    #[serde(default)]
    id: MemberId,
    name: String,
    outcome: String,
    /// As it is shared, such as `8/10 untimed`.
    score: String,
    score_message: Message,
    /// When it was finished, in RFC 3339, on the clock that the task was set by or else in UTC.
    at: String,
    late: bool,
    /// How many more tries they have had.
    #[serde(default)]
    other_tries: usize,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct MissedCard {
    pub front: String,
    pub back: String,
    /// By how many members, or in how many tasks.
    pub count: usize,
}

impl Done {
    /// What it missed of a task that has these cards. That still tells if it was given up.
    pub(super) fn misses<'a>(
        &'a self,
        cards: &'a [TaskCard],
    ) -> impl Iterator<Item = &'a TaskCard> {
        let all =
            self.missed.iter().filter_map(|&place| cards.get(place)).chain(&self.missed_cards);
        all.filter(|_| self.void != Some(Void::Reset))
    }
}

/// The most missed first, and otherwise in the order of `first_seen`.
pub(super) fn tally<'a>(
    first_seen: &'a [TaskCard],
    misses: impl Iterator<Item = &'a TaskCard>,
) -> Vec<MissedCard> {
    let mut counts = HashMap::new();
    for (card, count) in first_seen.iter().zip(repeat(0)).chain(misses.zip(repeat(1))) {
        let order = counts.len();
        counts.entry(card).or_insert((0, order)).0 += count;
    }
    let mut missed = Vec::from_iter(counts.into_iter().filter(|(_, (count, _))| *count > 0));
    missed.sort_by_key(|&(_, (count, order))| (Reverse(count), order));
    let shown = |((front, back), (count, _)): (&TaskCard, _)| MissedCard {
        front: front.clone(),
        back: back.clone(),
        count,
    };
    missed.into_iter().map(shown).collect()
}

impl<S: ClubStore> Club<'_, S> {
    pub(super) fn register(&self, id: TaskId) -> Result<Register> {
        let (task, name) = (self.task(id)?, store::task(id));
        let cards: Vec<TaskCard> = store::read(self.store, store::CLUB, &name)?.unwrap_or_default();
        let tries = store::across::<Done>(self.store, &self.holder_ids(), &name)?;
        let counted = |seat: &MemberRecord| tries.get(&seat.id).filter(|it| it.void.is_none());
        let attempt = |seat| Some(Attempt::new(seat, counted(seat)?, &task));
        let seats = || self.charter.seats.iter();
        let missing = || seats().filter(|seat| counted(seat).is_none());
        let gave_up = missing()
            .filter(|seat| tries.get(&seat.id).is_some_and(|it| it.void == Some(Void::GaveUp)));
        Ok(Register {
            done: seats().filter_map(attempt).collect(),
            missing: missing().map(|seat| seat.name.clone()).collect(),
            gave_up: gave_up.map(|seat| seat.name.clone()).collect(),
            former: self.charter.former.iter().filter_map(|it| attempt(&it.seat)).collect(),
            missed: tally(
                &cards,
                seats().filter_map(|seat| tries.get(&seat.id)).flat_map(|it| it.misses(&cards)),
            ),
            task: task.shown(None),
        })
    }
}

impl Attempt {
    fn new(seat: &MemberRecord, done: &Done, task: &SetTask) -> Attempt {
        let score_message = task.score(done);
        Attempt {
            id: seat.id,
            name: seat.name.clone(),
            outcome: done.outcome.clone(),
            score: score_message.to_string(),
            score_message,
            at: Moment(done.at).written_at(task.utc_offset.unwrap_or(0)),
            late: task.is_late(done),
            other_tries: done.other_tries,
        }
    }
}

/// A spreadsheet would take 4/6 for a date.
pub(super) fn in_a_cell(score: &str) -> String {
    score.replace('/', " of ")
}

impl Register {
    /// For a spreadsheet: a row for each member, then one for each card that was missed.
    pub fn rows(self) -> Vec<Vec<String>> {
        let row = |cells: &[&str]| Vec::from_iter(cells.iter().map(|&cell| cell.to_string()));
        let mut rows = vec![row(&["name", "status", "finished", "outcome", "score"])];
        for Attempt { name, outcome, score, at, late, .. } in &self.done {
            let finished = at.get(..16).unwrap_or(at).replace('T', " ");
            let score = in_a_cell(score);
            rows.push(row(&[
                name,
                if *late { "late" } else { "done" },
                &finished,
                outcome,
                &score,
            ]));
        }
        let status = if self.task.withdrawn { "withdrawn" } else { "missing" };
        rows.extend(self.missing.iter().map(|name| row(&[name, status, "", "", ""])));
        if !self.missed.is_empty() {
            rows.extend([row(&[""; 5]), row(&["front", "back", "missed by", "", ""])]);
        }
        let card = |it: &MissedCard| row(&[&it.front, &it.back, &it.count.to_string(), "", ""]);
        rows.extend(self.missed.iter().map(card));
        rows
    }
}
