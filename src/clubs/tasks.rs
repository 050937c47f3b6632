//! Homework: one puzzle of free play that every member is to do by a date.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::stored::{Done, SetTask, TaskCard};
use super::{Club, Ledger, Role, ledger};
use crate::cards::{Edition, Face, Look, Revision};
use crate::day::Day;
use crate::decks::Store;
use crate::games::{Kind, Setup, quiz};
use crate::owner::hex;
use crate::play::{FreePlay, Mode, Puzzle, Table};
use crate::problem::{Code, Result};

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
    pub game: Kind,
    pub theme: String,
    /// `task-`, then `h` for hard mode, `u` for untimed and `r` for reversed, then `-` and random
    /// digits. A link to the puzzle thus carries its options.
    pub seed: String,
    pub edition: Edition,
    pub revision: Revision,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub length: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(extend("enum" = [10, 20, "all"]))]
    pub rounds: Option<Value>,
    pub hard: bool,
    pub timed: bool,
    pub reverse: bool,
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
        (game, theme, asked): (Kind, &str, &Setup),
        (due, utc_offset): (Day, Option<i32>),
        random: [u8; 8],
    ) -> Result<NewTask> {
        let flags = [(asked.hard, 'h'), (asked.untimed, 'u'), (asked.reverse, 'r')];
        let flags =
            String::from_iter(flags.into_iter().filter_map(|(on, flag)| on.then_some(flag)));
        let seed = format!("task-{flags}-{}", hex(&random));
        let free = FreePlay { theme: Some(theme), seed: &seed, ..FreePlay::default() };
        let trial = table.start([0; 12], game, Puzzle::Free(free), asked).await?;
        let setup = trial.game.rules().scorecard().setup;
        if setup.rounds > Some(MOST_QUESTIONS) {
            let detail = format!("A task can have {MOST_QUESTIONS} questions. Choose 10 or 20.");
            return Err(Code::NotPlayable.because(detail));
        }

        let (deck, day) = table.free_deck(free).await?;
        let (mode, hand) = (Mode::Free { seed: seed.clone(), round: 0 }, game.hand(&setup));
        let faces = table.dealer(&deck, game, &mode, day).deal(hand, 0..hand.size).await?.faces;
        let cards = faces.iter().map(task_card);
        let rounds = setup.rounds.map(|_| match asked.rounds {
            Some(usize::MAX) => Value::from("all"),
            rounds => rounds.unwrap_or(quiz::USUAL_ROUNDS).into(),
        });
        let start = Start {
            game,
            theme: deck.id,
            seed,
            edition: deck.edition,
            revision: deck.revision,
            length: setup.length,
            rounds,
            hard: setup.hard,
            timed: !setup.untimed,
            reverse: setup.reverse,
        };
        let (questions, look, set_at) = (setup.rounds, deck.look, table.now().0);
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
    /// Whether a game was played as it was set. Hard mode is always allowed, and so are fewer
    /// questions if they are all the cards that removals have `left`.
    pub(super) fn allows(&self, played: &Setup, left: Option<usize>) -> bool {
        let Start { length, hard, timed, reverse, .. } = self.start;
        let fewest = self.questions.map(|asked| asked.min(left.unwrap_or(asked)));
        played.length == length
            && (fewest..=self.questions).contains(&played.rounds)
            && (played.untimed, played.reverse) == (!timed, reverse)
            && (played.hard || !hard)
    }

    pub(super) fn shown(self, score: Option<String>) -> Task {
        let SetTask { id, start, look, due, .. } = self;
        Task { id, start, look, due, score, withdrawn: false }
    }
}

impl<L: Ledger> Club<'_, L> {
    pub(super) fn tasks(&self) -> Result<Vec<SetTask>> {
        Ok(ledger::read(self.ledger, ledger::CLUB, ledger::TASKS)?.unwrap_or_default())
    }

    pub(super) fn task(&self, id: TaskId) -> Result<SetTask> {
        let task = self.tasks()?.into_iter().find(|task| task.id == id);
        task.ok_or_else(|| Code::NotFound.because("The club has no such task."))
    }

    pub(super) fn tasks_for(&self, role: Role) -> Result<Vec<Task>> {
        let mut done: BTreeMap<String, Done> = match role {
            Role::Visitor => return Ok(Vec::new()),
            Role::Member(member) => ledger::under(self.ledger, member, ledger::TASK)?,
            Role::Owner => BTreeMap::new(),
        };
        let shown = |task: SetTask| {
            let own = done.remove(&ledger::task(task.id));
            task.shown(own.map(|own| own.score))
        };
        Ok(self.tasks()?.into_iter().map(shown).collect())
    }

    pub(super) fn set_task(&mut self, NewTask { task, cards }: NewTask) -> Result<Task> {
        let mut tasks = self.tasks()?;
        if tasks.len() >= MOST_TASKS {
            let detail = format!("A club can have {MOST_TASKS} tasks. Delete an old one first.");
            return Err(Code::Full.because(detail));
        }
        self.charter.last_task += 1;
        let task = SetTask { id: self.charter.last_task, ..task };
        tasks.push(task.clone());
        self.save()?;
        ledger::write(self.ledger, ledger::CLUB, &ledger::task(task.id), &cards)?;
        ledger::write(self.ledger, ledger::CLUB, ledger::TASKS, &tasks)?;
        Ok(task.shown(None))
    }

    pub(super) fn drop_task(&self, id: TaskId) -> Result<()> {
        self.task(id)?;
        let mut tasks = self.tasks()?;
        tasks.retain(|task| task.id != id);
        ledger::write(self.ledger, ledger::CLUB, ledger::TASKS, &tasks)?;
        let holders = [self.holder_ids(), vec![ledger::CLUB]].concat();
        self.ledger.erase(&holders, Some(&ledger::task(id)))
    }
}
