//! Who did a task, and how well.

use std::cmp::Reverse;

use message::Message;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::stored::{Done, SetTask, TaskCard};
use super::{Club, ClubStore, Task, TaskId, store};
use crate::day::{Moment, UTC_OFFSETS};
use crate::problem::Result;

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Register {
    pub task: Task,
    /// In the order of joining.
    done: Vec<Attempt>,
    /// Empty once the task is withdrawn.
    pub missing: Vec<String>,
    /// Those who did it and then left or were removed, for as long as they can be restored.
    #[serde(default)]
    former: Vec<Attempt>,
    /// The cards as they were when the task was set, the most missed first.
    missed: Vec<MissedCard>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
struct Attempt {
    name: String,
    outcome: String,
    /// As it is shared, such as `8/10 untimed`.
    score: String,
    score_message: Message,
    /// When it was finished, in RFC 3339, on the clock that the task was set by or else in UTC.
    at: String,
    late: bool,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
struct MissedCard {
    front: String,
    back: String,
    /// How many members missed it.
    count: usize,
}

impl<S: ClubStore> Club<'_, S> {
    pub(super) fn register(&self, id: TaskId) -> Result<Register> {
        let (task, name) = (self.task(id)?, store::task(id));
        let cards: Vec<TaskCard> = store::read(self.store, store::CLUB, &name)?.unwrap_or_default();
        let mut missed = Vec::from_iter(cards.into_iter().map(|(front, back)| MissedCard {
            front,
            back,
            count: 0,
        }));
        let mut results = store::across::<Done>(self.store, &self.holder_ids(), &name)?;

        let (mut done, mut missing) = (Vec::new(), Vec::new());
        for seat in &self.charter.seats {
            let Some(result) = results.remove(&seat.id) else {
                missing.push(seat.name.clone());
                continue;
            };
            for &place in &result.missed {
                missed.get_mut(place).into_iter().for_each(|card| card.count += 1);
            }
            for (front, back) in &result.missed_cards {
                match missed.iter_mut().find(|card| (&card.front, &card.back) == (front, back)) {
                    Some(card) => card.count += 1,
                    None => missed.push(MissedCard {
                        front: front.clone(),
                        back: back.clone(),
                        count: 1,
                    }),
                }
            }
            done.push(Attempt::new(&seat.name, result, &task));
        }
        let former = self.charter.former.iter().filter_map(|former| {
            Some(Attempt::new(&former.seat.name, results.remove(&former.seat.id)?, &task))
        });
        let former = former.collect();
        missed.retain(|card| card.count > 0);
        missed.sort_by_key(|card| Reverse(card.count));
        Ok(Register { task: task.shown(None), done, missing, former, missed })
    }
}

impl Attempt {
    fn new(name: &str, Done { outcome, score, at, .. }: Done, task: &SetTask) -> Attempt {
        // With no clock to go by, nothing is late until its date has ended everywhere.
        let late = Moment(at).day_at(task.utc_offset.unwrap_or(*UTC_OFFSETS.start())) > task.due;
        let at = Moment(at).written_at(task.utc_offset.unwrap_or(0));
        let score_message = score.message(task.start.setup.kind());
        Attempt {
            name: name.into(),
            outcome,
            score: score_message.to_string(),
            score_message,
            at,
            late,
        }
    }
}

impl Register {
    /// For a spreadsheet: a row for each member, then one for each card that was missed.
    pub fn rows(self) -> Vec<Vec<String>> {
        let row = |cells: &[&str]| Vec::from_iter(cells.iter().map(|&cell| cell.to_string()));
        let mut rows = vec![row(&["name", "status", "finished", "outcome", "score"])];
        for Attempt { name, outcome, score, at, late, .. } in &self.done {
            let finished = at.get(..16).unwrap_or(at).replace('T', " ");
            // A spreadsheet would take 4/6 for a date.
            let score = score.replace('/', " of ");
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
