//! Making a task from a theme or deck, before its club hears of it.

use serde::{Deserialize, Serialize};

use super::stored::{SetTask, TaskCard};
use super::{Counts, Learn, Start, TaskChange};
use crate::cards::{Face, Look, Part, write_ids};
use crate::day::{Day, Moment};
use crate::decks::{self, DeckId, Store};
use crate::games::{Setup, quiz};
use crate::owner::hex;
use crate::play::{FreePlay, Puzzle, Table};
use crate::problem::Result;
use crate::refusal;

pub const MOST_QUESTIONS: usize = quiz::TRACKED_ROUNDS;
/// A register needs only enough of a side to know the card by.
const LONGEST_SIDE: usize = 120;

/// A task with a copy of its cards, so that no later edit changes what its register says was missed.
#[derive(Serialize, Deserialize)]
pub struct NewTask {
    pub(super) task: SetTask,
    pub(super) cards: Vec<TaskCard>,
}

/// The cards that a task is on.
pub struct Source {
    pub theme: String,
    /// Empty for all of them.
    pub groups: Vec<String>,
}

impl NewTask {
    /// Plays the puzzle's opening, and so refuses whatever a member would be refused.
    pub async fn deal(
        table: &Table<'_, impl Store>,
        Source { theme, groups }: Source,
        asked: &Setup,
        due: Day,
        random: [u8; 8],
    ) -> Result<NewTask> {
        if !asked.kind().abilities().task {
            return Err(refusal::game_has_no_tasks());
        }
        let seed = format!("task-{}", hex(&random));
        let free = FreePlay { theme: Some(&theme), seed: &seed, ..FreePlay::default() };
        let ids = match groups.is_empty() {
            true => None,
            false => Some(write_ids(&table.free_deck(free).await?.0.cards.ids_in(&groups).await?)),
        };
        let free = FreePlay { cards: ids.as_deref(), ..free };
        let trial = table.start([0; 12], Puzzle::Free(free), asked).await?;
        let played = trial.game.setup();
        if played.cards() > Some(MOST_QUESTIONS) {
            return Err(refusal::task_too_long(MOST_QUESTIONS));
        }
        let origin = trial.origin.ok_or_else(refusal::no_deck)?;
        let deck = table.reopen(&origin, &trial.mode, trial.day).await?;
        let (deck, hand) = (deck.ok_or_else(refusal::deck_just_changed)?, played.hand());
        let dealer = table.dealer(&deck, asked.kind(), &trial.mode, trial.day);
        let cards = dealer.deal(hand, 0..hand.size).await?.faces.iter().map(task_card).collect();
        let (setup, edition, revision) = (asked.for_task(&played), deck.edition, deck.revision);
        let start =
            Some(Start { setup, theme: deck.id, seed, edition, revision, groups, cards: ids });
        let part = origin.part.as_ref().map(Part::fingerprint);
        let task = SetTask {
            start,
            part,
            questions: played.cards(),
            ..blank(deck.look, due, table.now())
        };
        Ok(NewTask { task, cards })
    }

    pub async fn learn(
        table: &Table<'_, impl Store>,
        Source { theme, groups }: Source,
        due: Day,
    ) -> Result<NewTask> {
        DeckId::parse(&theme).ok_or_else(refusal::learning_needs_study)?;
        let deck = decks::open(table.library.store, &theme).await?;
        deck.check_study().map_err(|_| refusal::learning_needs_study())?;
        let too_many = || Err(refusal::too_much_to_learn(MOST_QUESTIONS));
        if groups.is_empty() && deck.outline.size > MOST_QUESTIONS {
            return too_many();
        }
        let all = deck.cards_in(table.library.store, &groups).await?;
        if all.len() > MOST_QUESTIONS {
            return too_many();
        }
        let cards = write_ids(&Vec::from_iter(all.iter().map(|card| card.id)));
        let learn = Learn { theme, groups, revision: deck.revision, cards };
        Ok(NewTask {
            task: SetTask { learn: Some(learn), ..blank(deck.look(), due, table.now()) },
            cards: all.iter().map(|card| (clip(&card.front), clip(&card.back))).collect(),
        })
    }

    pub fn with(self, change: TaskChange) -> Result<NewTask> {
        Ok(NewTask { task: self.task.changed(change)?, ..self })
    }
}

fn blank(look: Look, due: Day, Moment(set_at): Moment) -> SetTask {
    SetTask {
        id: 0,
        start: None,
        learn: None,
        title: None,
        opens: None,
        counts: Counts::First,
        part: None,
        questions: None,
        look,
        due,
        utc_offset: None,
        set_at,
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
