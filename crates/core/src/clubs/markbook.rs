//! Every member against every task.

use message::Message;
use schemars::JsonSchema;
use serde::Serialize;

use super::register::{MissedCard, in_a_cell, tally};
use super::stored::{Done, TaskCard};
use super::{Club, ClubStore, MemberId, Role, Task, store};
use crate::problem::Result;

/// As many as fit on a pupil's printed record.
const MOST_MISSED: usize = 20;

#[derive(Serialize, JsonSchema)]
pub struct Markbook {
    /// In the order that they were set. None is marked as withdrawn here.
    tasks: Vec<Task>,
    /// In the order of joining.
    rows: Vec<Record>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "PupilRecord")]
struct Record {
    id: MemberId,
    name: String,
    /// One for each task, which is null if they have not done it.
    results: Vec<Option<Mark>>,
    /// Up to 20, the most missed first.
    missed: Vec<MissedCard>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "TaskMark")]
struct Mark {
    outcome: String,
    score: String,
    score_message: Message,
    late: bool,
}

impl<S: ClubStore> Club<'_, S> {
    pub(super) fn markbook(&self) -> Result<Markbook> {
        let mut columns = Vec::new();
        for task in self.tasks()? {
            let name = store::task(task.id);
            let cards: Vec<TaskCard> =
                store::read(self.store, store::CLUB, &name)?.unwrap_or_default();
            let tries = store::across::<Done>(self.store, &self.member_ids(), &name)?;
            columns.push((task, cards, tries));
        }
        let rows = self.charter.seats.iter().map(|seat| {
            let results = columns.iter().map(|(task, _, tries)| {
                let done = tries.get(&seat.id).filter(|done| done.void.is_none())?;
                let (score_message, late) = (task.score(done), task.is_late(done));
                let (outcome, score) = (done.outcome.clone(), score_message.to_string());
                Some(Mark { outcome, score, score_message, late })
            });
            // The latest first, among cards that were missed as often.
            let tries = columns.iter().rev().filter_map(|it| Some((it.2.get(&seat.id)?, &it.1)));
            let mut missed = tally(&[], tries.flat_map(|(done, cards)| done.misses(cards)));
            missed.truncate(MOST_MISSED);
            Record { id: seat.id, name: seat.name.clone(), results: results.collect(), missed }
        });
        Ok(Markbook { rows: rows.collect(), tasks: self.tasks_for(Role::Owner)? })
    }
}

impl Markbook {
    /// For a spreadsheet: a row for each member, and a column for each task.
    pub(super) fn rows(self) -> Vec<Vec<String>> {
        let headings = self.tasks.iter().map(|Task { title, start, look, due, .. }| {
            let game = start.as_ref().map_or("Learn", |start| start.setup.kind().title());
            let usual = || format!("{game}: {}", look.name);
            format!("{} ({due})", title.clone().unwrap_or_else(usual))
        });
        let cell = |mark: &Option<Mark>| match mark {
            Some(Mark { score, late: true, .. }) => in_a_cell(score) + " (late)",
            Some(Mark { score, .. }) => in_a_cell(score),
            None => String::new(),
        };
        let rows = self.rows.into_iter().map(|Record { name, results, .. }| {
            let done = results.iter().flatten().count().to_string();
            [name, done].into_iter().chain(results.iter().map(cell)).collect()
        });
        [["name".into(), "done".into()].into_iter().chain(headings).collect()]
            .into_iter()
            .chain(rows)
            .collect()
    }
}
