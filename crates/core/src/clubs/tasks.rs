//! Homework: one puzzle of free play that every member is to do by a date.

use crate::problem::Result;
use crate::refusal;
use message::Message;
use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::score::Score;
use super::stored::{Done, SetTask, TaskCard};
use super::{Club, ClubStore, Role, store};
use crate::cards::{Edition, Face, Look, Revision};
use crate::day::Day;
use crate::deal::Mode;
use crate::decks::Store;
use crate::games::{Setup, quiz};
use crate::owner::hex;
use crate::play::{FreePlay, Puzzle, Table};

pub const MOST_TASKS: usize = 200;
pub const MOST_QUESTIONS: usize = quiz::TRACKED_ROUNDS;
/// A register needs only enough of a side to know the card by.
const LONGEST_SIDE: usize = 120;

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
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Task {
    pub id: TaskId,
    pub start: Start,
    /// The theme's or deck's, when the task was set.
    pub look: Look,
    pub due: Day,
    /// To a member who has done it: their score, as it is shared.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score_message: Option<Message>,
    /// True once its deck is deleted, or has other cards or another side or alphabet. It can't be played.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub withdrawn: bool,
}

/// A task with a copy of its cards, so that no later edit changes what its register says was missed.
#[derive(Serialize, Deserialize)]
pub struct NewTask {
    task: SetTask,
    cards: Vec<TaskCard>,
}

impl NewTask {
    /// Plays the puzzle's opening, and so refuses whatever a member would be refused.
    pub async fn deal(
        table: &Table<'_, impl Store>,
        theme: &str,
        asked: &Setup,
        (due, utc_offset): (Day, Option<i32>),
        random: [u8; 8],
    ) -> Result<NewTask> {
        if !asked.kind().abilities().task {
            return Err(refusal::game_has_no_tasks());
        }
        let seed = format!("task-{}", hex(&random));
        let free = FreePlay { theme: Some(theme), seed: &seed, ..FreePlay::default() };
        let played = table.start([0; 12], Puzzle::Free(free), asked).await?.game.setup();
        if played.cards() > Some(MOST_QUESTIONS) {
            return Err(refusal::task_too_long(MOST_QUESTIONS));
        }
        let (deck, day) = table.free_deck(free).await?;
        let (mode, hand) = (Mode::Free { seed: seed.clone(), round: 0 }, played.hand());
        let faces =
            table.dealer(&deck, asked.kind(), &mode, day).deal(hand, 0..hand.size).await?.faces;
        let cards = faces.iter().map(task_card);
        let (setup, edition, revision) = (asked.for_task(&played), deck.edition, deck.revision);
        let start = Start { setup, theme: deck.id, seed, edition, revision };
        let (questions, look, set_at) = (played.cards(), deck.look, table.now().0);
        let task = SetTask { id: 0, start, questions, look, due, utc_offset, set_at };
        Ok(NewTask { task, cards: cards.collect() })
    }
}

pub(super) fn task_card(face: &Face) -> TaskCard {
    let (front, back) = face.sides();
    (clip(front), clip(back))
}

fn clip(side: &str) -> String {
    match side.char_indices().nth(LONGEST_SIDE) {
        Some((end, _)) => format!("{}…", &side[..end]),
        None => side.into(),
    }
}

impl SetTask {
    /// Whether a game was played as it was set. Fewer questions will do if they are all the cards
    /// that removals have `left`.
    pub(super) fn allows(&self, played: &Setup, left: Option<usize>) -> bool {
        let fewest = self.questions.map(|asked| asked.min(left.unwrap_or(asked)));
        self.start.setup.allows(played) && (fewest..=self.questions).contains(&played.cards())
    }

    pub(super) fn shown(self, score: Option<Score>) -> Task {
        let score_message = score.map(|score| score.message(self.start.setup.kind()));
        let score = score_message.as_ref().map(Message::to_string);
        let SetTask { id, start, look, due, .. } = self;
        Task { id, start, look, due, score, score_message, withdrawn: false }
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
        let mut done: BTreeMap<String, Done> = match role {
            Role::Visitor => return Ok(Vec::new()),
            Role::Member(member) => store::under(self.store, member, store::TASK)?,
            Role::Owner => BTreeMap::new(),
        };
        let shown = |task: SetTask| {
            let own = done.remove(&store::task(task.id));
            task.shown(own.map(|own| own.score))
        };
        Ok(self.tasks()?.into_iter().map(shown).collect())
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

    pub(super) fn drop_task(&self, id: TaskId) -> Result<()> {
        self.task(id)?;
        let mut tasks = self.tasks()?;
        tasks.retain(|task| task.id != id);
        store::write(self.store, store::CLUB, store::TASKS, &tasks)?;
        let holders = [self.holder_ids(), vec![store::CLUB]].concat();
        self.store.erase(&holders, Some(&store::task(id)))
    }
}
