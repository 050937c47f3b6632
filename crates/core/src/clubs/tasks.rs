//! Homework: one puzzle of free play, or some cards to learn, that every member is to do by a date.

use std::collections::BTreeMap;

use message::Message;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::stored::{Done, SetTask};
use super::{Club, ClubStore, MemberId, NewTask, Role, store};
use crate::cards::{Edition, Look, Revision};
use crate::day::{Day, Moment, UTC_OFFSETS};
use crate::games::Setup;
use crate::problem::Result;
use crate::{refusal, scores};

pub const MOST_TASKS: usize = 200;
/// How long a task that is overdue is still held out to a member.
const REMINDER_DAYS: i32 = 14;

/// Counted from 1, and never given twice.
pub type TaskId = u32;

/// A body for `POST /api/games`.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "TaskStart")]
pub struct Start {
    #[serde(flatten)]
    pub setup: Setup,
    pub theme: String,
    pub seed: String,
    pub edition: Edition,
    pub revision: Revision,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub groups: Vec<String>,
    /// The ids of the cards that were in those groups.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cards: Option<String>,
}

/// Cards of a deck that is open to study, each to be typed until it is right.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "TaskLearn")]
pub struct Learn {
    pub theme: String,
    /// Left out for the whole deck.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub groups: Vec<String>,
    pub revision: Revision,
    /// Their ids, as in `36-40,51`.
    pub cards: String,
}

/// Which of a member's tries counts.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Counts {
    #[default]
    First,
    Best,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Task {
    pub id: TaskId,
    /// A task has this or `learn`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<Start>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub learn: Option<Learn>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The theme's or deck's, when the task was set.
    pub look: Look,
    /// Members don't see it before this date.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opens: Option<Day>,
    pub due: Day,
    #[serde(default)]
    pub counts: Counts,
    /// To the owner: how many members have done it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub done: Option<usize>,
    /// To a member who has done it: their score, as it is shared.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score_message: Option<Message>,
    /// To a member who has handed it in: how often, with any try that was given up or reset.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tries: Option<usize>,
    /// True if its deck is open to study.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub study: bool,
    /// True once its deck is deleted, or has other cards or another side or alphabet. It can't be played.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub withdrawn: bool,
}

/// What is left out stays as it is.
#[derive(Serialize, Deserialize)]
pub struct TaskChange {
    /// An empty one takes it away.
    pub title: Option<String>,
    pub opens: Option<Day>,
    pub due: Option<Day>,
    pub utc_offset: Option<i32>,
    pub counts: Option<Counts>,
}

impl Task {
    /// The id of its theme or deck, and the revision that it was set on.
    pub fn source(&self) -> Option<(&str, Revision)> {
        let learned = self.learn.as_ref().map(|it| (&*it.theme, it.revision));
        self.start.as_ref().map(|it| (&*it.theme, it.revision)).or(learned)
    }
}

impl SetTask {
    /// Whether a game was played as it was set. Fewer questions will do if they are all the cards
    /// that removals have `left`.
    pub(super) fn allows(&self, played: &Setup, left: Option<usize>) -> bool {
        let fewest = self.questions.map(|asked| asked.min(left.unwrap_or(asked)));
        self.start.as_ref().is_some_and(|start| start.setup.allows(played))
            && (fewest..=self.questions).contains(&played.cards())
    }

    pub(super) fn changed(self, to: TaskChange) -> Result<SetTask> {
        let (opens, due) = (to.opens.or(self.opens), to.due.unwrap_or(self.due));
        if opens > Some(due) {
            return Err(refusal::task_opens_late());
        }
        Ok(SetTask {
            title: to.title.or(self.title).filter(|title| !title.is_empty()),
            utc_offset: to.utc_offset.or(self.utc_offset),
            counts: to.counts.unwrap_or(self.counts),
            opens,
            due,
            ..self
        })
    }

    /// With no clock to go by, it opens as soon as its date begins anywhere.
    pub(super) fn is_open(&self, now: Moment) -> bool {
        self.opens <= Some(now.day_at(self.utc_offset.unwrap_or(*UTC_OFFSETS.end())))
    }

    /// With no clock to go by, nothing is late until its date has ended everywhere.
    pub(super) fn is_late(&self, done: &Done) -> bool {
        Moment(done.at).day_at(self.utc_offset.unwrap_or(*UTC_OFFSETS.start())) > self.due
    }

    pub(super) fn score(&self, done: &Done) -> Message {
        let game = self.start.as_ref().map(|start| start.setup.kind());
        done.score.worded(game.map_or(scores::MESSAGES, |game| game.scores()))
    }

    pub(super) fn shown(self, own: Option<&Done>) -> Task {
        let score_message = own.filter(|own| own.void.is_none()).map(|own| self.score(own));
        let SetTask { id, start, learn, title, look, opens, due, counts, .. } = self;
        Task {
            id,
            start,
            learn,
            title,
            look,
            opens,
            due,
            counts,
            done: None,
            score: score_message.as_ref().map(Message::to_string),
            tries: own.map(|own| own.other_tries + 1),
            study: false,
            score_message,
            withdrawn: false,
        }
    }
}

impl<S: ClubStore> Club<'_, S> {
    pub(super) fn tasks(&self) -> Result<Vec<SetTask>> {
        Ok(store::read(self.store, store::CLUB, store::TASKS)?.unwrap_or_default())
    }

    pub(super) fn task(&self, id: TaskId) -> Result<SetTask> {
        let task = self.tasks()?.into_iter().find(|task| task.id == id);
        task.ok_or_else(refusal::no_task)
    }

    pub(super) fn tasks_for(&self, role: Role) -> Result<Vec<Task>> {
        let tasks = self.tasks()?.into_iter();
        Ok(match role {
            Role::Visitor => Vec::new(),
            Role::Member(member) => {
                let own: BTreeMap<String, Done> = store::under(self.store, member, store::TASK)?;
                let open = tasks.filter(|task| task.is_open(self.now));
                open.map(|task| (own.get(&store::task(task.id)), task))
                    .map(|(own, task)| task.shown(own))
                    .collect()
            }
            Role::Owner => {
                let (doers, members) = (self.doers()?, self.member_ids());
                let count = |id| {
                    doers
                        .get(&id)
                        .map_or(0, |all| members.iter().filter(|it| all.contains(it)).count())
                };
                tasks.map(|task| Task { done: Some(count(task.id)), ..task.shown(None) }).collect()
            }
        })
    }

    /// It reads nothing of the tasks that are long past, however many there are.
    pub(super) fn tasks_to_do(&self, member: MemberId) -> Result<Vec<Task>> {
        let mut to_do = Vec::new();
        for task in self.tasks()? {
            if task.is_open(self.now) && self.now.oldest_day() - task.due <= REMINDER_DAYS {
                let own: Option<Done> = store::read(self.store, member, &store::task(task.id))?;
                to_do.extend(Some(task.shown(own.as_ref())).filter(|task| task.score.is_none()));
            }
        }
        Ok(to_do)
    }

    pub(super) fn set_task(&mut self, NewTask { task, cards }: NewTask) -> Result<Task> {
        let mut tasks = self.tasks()?;
        if tasks.len() >= MOST_TASKS {
            return Err(refusal::too_many_tasks(MOST_TASKS));
        }
        self.charter.last_task += 1;
        let task = SetTask { id: self.charter.last_task, ..task };
        tasks.push(task.clone());
        self.save()?;
        store::write(self.store, store::CLUB, &store::task(task.id), &cards)?;
        store::write(self.store, store::CLUB, store::TASKS, &tasks)?;
        Ok(task.shown(None))
    }

    pub(super) fn change_task(&self, id: TaskId, change: TaskChange) -> Result<Task> {
        let (changed, mut tasks) = (self.task(id)?.changed(change)?, self.tasks()?);
        tasks.iter_mut().filter(|task| task.id == id).for_each(|task| *task = changed.clone());
        store::write(self.store, store::CLUB, store::TASKS, &tasks)?;
        Ok(changed.shown(None))
    }

    pub(super) fn drop_task(&self, id: TaskId) -> Result<()> {
        self.task(id)?;
        let (mut tasks, mut doers) = (self.tasks()?, self.doers()?);
        tasks.retain(|task| task.id != id);
        doers.remove(&id);
        store::write(self.store, store::CLUB, store::TASKS, &tasks)?;
        self.keep_doers(&doers)?;
        let holders = [self.holder_ids(), vec![store::CLUB]].concat();
        self.store.erase(&holders, Some(&store::task(id)))
    }
}
