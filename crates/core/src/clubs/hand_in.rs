//! Counting a finished game: as a daily on the board, or as a task in its register.

use crate::problem::{Code, Result};
use crate::refusal;
use serde::{Deserialize, Serialize};

use super::new_task::task_card;
use super::score::Score;
use super::stored::{Counted, Done, Played, SetTask, TaskCard, Void};
use super::{Club, ClubStore, MemberId, Receipt, Role, store};
use crate::cards::{Edition, Part, Revision};
use crate::content::PuzzleLanguage;
use crate::day::{Day, Moment};
use crate::deal::{Mode, check_daily};
use crate::decks::{DeckId, Library, Store};
use crate::games::{Kind, LOST, Scorecard, Setup};
use crate::owner::hex;
use crate::play::{Origin, Session, Table};

/// What a finished token proves.
#[derive(Serialize, Deserialize)]
pub struct HandIn {
    played: Played,
    theme: String,
    puzzle: Which,
    setup: Setup,
    missed: Vec<usize>,
    /// When the player says that it ended.
    at: Option<i64>,
    /// If the deck has lost cards since the game's revision: how many it has left, and the cards that
    /// are now at the places that were missed.
    #[serde(default)]
    after_removals: Option<(usize, Vec<TaskCard>)>,
    /// The fingerprint of the part of the deck that it was on.
    #[serde(default)]
    part: Option<u32>,
    /// Among tries at one task, unless it was lost.
    #[serde(default)]
    merit: Option<i32>,
    #[serde(default)]
    gave_up: bool,
}

#[derive(Serialize, Deserialize)]
enum Which {
    Daily { day: Day, is_featured: bool },
    Free { seed: String, round: u32, edition: Edition, revision: Revision },
}

impl HandIn {
    pub async fn new(
        table: &Table<'_, impl Store>,
        session: &Session,
        at: Option<Moment>,
    ) -> Result<HandIn> {
        let summary = (session.summary()).ok_or_else(refusal::hand_in_unfinished)?;
        if session.interrupted.is_some() {
            return Err(refusal::hand_in_cut_short());
        }
        let origin = session
            .origin
            .as_ref()
            .filter(|_| !session.is_early)
            .ok_or_else(refusal::not_this_clubs)?;
        let puzzle = match &session.mode {
            Mode::Free { seed, round } => {
                let (edition, revision) = (origin.edition, origin.revision);
                Which::Free { seed: seed.clone(), round: *round, edition, revision }
            }
            // A game counts as it was dealt, even if the host has changed the home theme since.
            Mode::Daily { is_featured: true, .. } => {
                Which::Daily { day: session.day, is_featured: true }
            }
            _ => {
                let library =
                    Library { language: PuzzleLanguage::split(&origin.theme).0, ..table.library };
                let featured = library.featured().await?.id_on(session.day);
                Which::Daily { day: session.day, is_featured: origin.theme == featured }
            }
        };
        let card = session.game.rules().scorecard();
        let merit = (summary.comparable && summary.outcome != LOST).then_some(card.merit);
        let (after_removals, out_of) = match puzzle {
            Which::Free { .. } => (after_removals(table, session, origin, &card).await?, 0),
            Which::Daily { day, .. } => (None, most_points(table, origin, day).await),
        };
        Ok(HandIn {
            after_removals,
            part: origin.part.as_ref().map(Part::fingerprint),
            merit: (summary.outcome != LOST).then_some(card.merit),
            gave_up: summary.gave_up,
            played: Played {
                game: session.game.kind(),
                id: hex(&session.id),
                outcome: summary.outcome,
                score: Score::Message(summary.score),
                grid: summary.grid,
                merit,
                guesses: card.guesses,
                out_of,
            },
            theme: origin.theme.clone(),
            puzzle,
            setup: session.game.setup(),
            missed: card.missed,
            at: at.map(|at| at.0),
        })
    }

    fn is_of(&self, task: &SetTask) -> bool {
        let Some(start) = &task.start else { return false };
        matches!(&self.puzzle, Which::Free { seed, round: 0, edition, revision }
            if (seed, *edition, *revision) == (&start.seed, start.edition, start.revision))
            && (self.played.game, &self.theme) == (start.setup.kind(), &start.theme)
            && self.part == task.part
    }
}

/// Of all a date's dailies. A deck that can't be read is taken to have every game.
async fn most_points(table: &Table<'_, impl Store>, origin: &Origin, day: Day) -> u32 {
    let deck = table.library.deck(&origin.theme, origin.edition, day).await.ok();
    let has =
        |kind: &&Kind| deck.as_ref().is_none_or(|deck| check_daily(deck, **kind, day).is_ok());
    table.library.games.iter().filter(has).map(|kind| kind.most_points()).sum()
}

async fn after_removals(
    table: &Table<'_, impl Store>,
    Session { game, mode, day, .. }: &Session,
    origin: &Origin,
    Scorecard { missed, .. }: &Scorecard,
) -> Result<Option<(usize, Vec<TaskCard>)>> {
    let deck = match table.reopen(origin, mode, *day).await {
        Err(problem) if problem.code == Code::UnknownTheme => None,
        deck => deck?,
    };
    let hand = game.setup().hand();
    let left = deck.as_ref().and_then(|deck| deck.cards.survivors(hand.pool, *day));
    let (Some(deck), Some(left)) = (deck, left) else { return Ok(None) };
    let dealer = table.dealer(&deck, game.kind(), mode, *day);
    let faces = match dealer.deal(hand, missed.iter().copied()).await {
        Err(problem) if problem.code == Code::NotPlayable => Vec::new(),
        deal => deal?.faces,
    };
    Ok(Some((left, faces.iter().map(task_card).collect())))
}

impl<S: ClubStore> Club<'_, S> {
    pub(super) fn hand_in(&self, role: Role, game: HandIn) -> Result<Receipt> {
        let Role::Member(member) = role else {
            return Err(refusal::owner_not_member());
        };
        let is_in_its_language = DeckId::parse(&game.theme).is_some()
            || PuzzleLanguage::split(&game.theme).0 == self.charter.language;
        let counted = match (&game.puzzle, &self.charter.follows) {
            (Which::Free { .. }, _) => self.count_task(member, game),
            (&Which::Daily { day, is_featured: true }, None) if is_in_its_language => {
                self.count_daily(member, day, game)
            }
            (&Which::Daily { day, .. }, Some(followed)) if followed.theme == game.theme => {
                self.count_daily(member, day, game)
            }
            _ => Err(refusal::not_this_clubs()),
        };
        Ok(Receipt { counted: counted? })
    }

    fn count_daily(&self, member: MemberId, day: Day, game: HandIn) -> Result<bool> {
        let HandIn { played, .. } = game;
        let (date, week) = (store::day(day), store::week(day));
        let mut everyones = store::across::<Vec<Played>>(self.store, &self.holder_ids(), &date)?;
        let mut own = everyones.remove(&member).unwrap_or_default();
        if everyones.values().flatten().any(|other| other.id == played.id) {
            return Err(refusal::counts_for_another());
        }
        if let Some(first) = own.iter().find(|first| first.game == played.game) {
            return Ok(first.id == played.id
                && first.score.message(first.game) == played.score.message(played.game));
        }
        let points = played.points();
        if points.0 > 0 || played.outcome != LOST {
            let mut games: Vec<Counted> =
                store::read(self.store, member, &week)?.unwrap_or_default();
            games.push(Counted(day.days_since_monday(), played.game, played.merit, Some(points)));
            store::write(self.store, member, &week, &games)?;
        }
        own.push(played);
        store::write(self.store, member, &date, &own).map(|()| true)
    }

    fn count_task(&self, member: MemberId, game: HandIn) -> Result<bool> {
        let task = self
            .tasks()?
            .into_iter()
            .find(|task| game.is_of(task))
            .ok_or_else(refusal::not_this_clubs)?;
        if !task.allows(&game.setup, game.after_removals.as_ref().map(|(left, _)| *left)) {
            return Err(refusal::wrong_task_options());
        }
        let HandIn { played: Played { id, outcome, score, .. }, merit, missed, .. } = game;
        let (missed, missed_cards) = match game.after_removals {
            Some((_, cards)) => (Vec::new(), cards),
            None => (missed, Vec::new()),
        };
        let (at, void) = (self.time_of(&task, game.at), game.gave_up.then_some(Void::GaveUp));
        let (other_tries, others) = (0, Vec::new());
        let done =
            Done { id, outcome, score, at, missed, missed_cards, merit, void, other_tries, others };
        self.count_try(&task, member, done)
    }
}
