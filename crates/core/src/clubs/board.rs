//! A date's results and its week's standings.

use crate::problem::Result;
use message::Message;
use std::cmp::Reverse;

use schemars::JsonSchema;
use serde::Serialize;

use super::standings::{Standing, day_score};
use super::stored::{MemberRecord, Played};
use super::{Club, ClubStore, Role, Task, store};
use crate::day::Day;
use crate::games::{Kind, LOST};

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "ClubBoard")]
pub struct Board {
    name: String,
    date: Day,
    /// By game, the best first. In a private club, a member gets only their own.
    rows: Vec<Row>,
    /// The day's score of each member who has finished any daily, the best first.
    scores: Vec<DayScore>,
    /// The members who have no row.
    waiting: Vec<String>,
    /// The Monday of the standings' week.
    week: Day,
    /// Every member, by `points`. Empty for a member of a private club.
    standings: Vec<Standing>,
    /// The tasks that the member has yet to do, until they are two weeks overdue.
    tasks: Vec<Task>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "ClubRow")]
struct Row {
    name: String,
    /// Whether it is the key's holder's.
    you: bool,
    game: Kind,
    outcome: String,
    /// As it is shared, such as `4/6`.
    score: String,
    score_message: Message,
    grid: String,
    /// Words or letters, once the key's holder has handed in this game too.
    #[serde(skip_serializing_if = "Option::is_none")]
    guesses: Option<Vec<String>>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "ClubScore")]
struct DayScore {
    name: String,
    you: bool,
    /// Out of 100.
    score: u32,
}

impl<S: ClubStore> Club<'_, S> {
    pub(super) fn board(&self, role: Role, day: Day, only: Option<Kind>) -> Result<Board> {
        let sees_all = role == Role::Owner || !self.charter.private;
        let seats = self.charter.seats.iter();
        let seats = Vec::from_iter(seats.filter(|seat| sees_all || role == Role::Member(seat.id)));
        let ids = Vec::from_iter(seats.iter().map(|seat| seat.id));
        let mut results = store::across::<Vec<Played>>(self.store, &ids, &store::day(day))?;
        let own = results.iter().filter(|&(&id, _)| role == Role::Member(id));
        let finished = Vec::from_iter(own.flat_map(|(_, games)| games).map(|played| played.game));

        let (mut games, mut scores, mut waiting) = (Vec::new(), Vec::new(), Vec::new());
        for seat in seats {
            let mut own = results.remove(&seat.id).unwrap_or_default();
            if !own.is_empty() {
                let (name, you) = (seat.name.clone(), role == Role::Member(seat.id));
                scores.push(DayScore {
                    name,
                    you,
                    score: day_score(own.iter().map(Played::points)),
                });
            }
            own.retain(|played| only.is_none_or(|game| game == played.game));
            if own.is_empty() {
                waiting.push(seat.name.clone());
            }
            games.extend(own.into_iter().map(|played| (seat, played)));
        }
        scores.sort_by_key(|it| Reverse(it.score));
        games.sort_by_key(|(_, played)| {
            (played.game, Reverse(played.merit), played.outcome == LOST)
        });
        let row = |(seat, Played { game, outcome, score, grid, guesses, .. }): (
            &MemberRecord,
            Played,
        )| {
            let (name, you) = (seat.name.clone(), role == Role::Member(seat.id));
            let guesses = finished.contains(&game).then_some(guesses);
            let score_message = score.message(game);
            Row {
                name,
                you,
                game,
                outcome,
                score: score_message.to_string(),
                score_message,
                grid,
                guesses,
            }
        };
        let tasks = if let Role::Member(id) = role { self.tasks_to_do(id)? } else { Vec::new() };
        Ok(Board {
            name: self.charter.name.clone(),
            date: day,
            rows: games.into_iter().map(row).collect(),
            scores,
            waiting,
            week: day.monday(),
            standings: if sees_all { self.standings(role, day)? } else { Vec::new() },
            tasks,
        })
    }
}
