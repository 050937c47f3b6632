//! A date's results and its week's standings.

use crate::problem::Result;
use message::Message;
use std::cmp::Reverse;
use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use super::stored::{MemberRecord, Played, Win};
use super::{Club, ClubStore, Role, Task, store};
use crate::day::Day;
use crate::games::{Kind, LOST};

/// For each daily won.
pub const WIN_POINTS: u32 = 2;
/// More, for the club's best result on it. Equals all get them.
pub const BEST_POINTS: u32 = 1;
/// How long a task that is overdue is still held out to a member.
const REMINDER_DAYS: i32 = 14;

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "ClubBoard")]
pub struct Board {
    name: String,
    date: Day,
    /// By game, the best first. In a private club, a member gets only their own.
    rows: Vec<Row>,
    /// The members who have no row.
    waiting: Vec<String>,
    /// The Monday of the standings' week.
    week: Day,
    /// Every member, the leader first. Empty for a member of a private club.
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
#[schemars(rename = "ClubStanding")]
struct Standing {
    name: String,
    you: bool,
    /// 2 for each daily won, and 1 more if nobody in the club did it better.
    points: u32,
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

        let (mut games, mut waiting) = (Vec::new(), Vec::new());
        for seat in seats {
            let mut own = results.remove(&seat.id).unwrap_or_default();
            own.retain(|played| only.is_none_or(|game| game == played.game));
            if own.is_empty() {
                waiting.push(seat.name.clone());
            }
            games.extend(own.into_iter().map(|played| (seat, played)));
        }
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
        let mut tasks = if role == Role::Owner { Vec::new() } else { self.tasks_for(role)? };
        tasks.retain(|task| {
            task.score.is_none() && self.now.oldest_day() - task.due <= REMINDER_DAYS
        });
        Ok(Board {
            name: self.charter.name.clone(),
            date: day,
            rows: games.into_iter().map(row).collect(),
            waiting,
            week: day.monday(),
            standings: if sees_all { self.standings(role, day)? } else { Vec::new() },
            tasks,
        })
    }

    fn standings(&self, role: Role, day: Day) -> Result<Vec<Standing>> {
        let wins = store::across::<Vec<Win>>(self.store, &self.member_ids(), &store::week(day))?;
        let mut best = BTreeMap::new();
        for &Win(weekday, game, merit) in wins.values().flatten() {
            let top = best.entry((weekday, game)).or_insert(merit);
            *top = merit.max(*top);
        }
        let points = |&Win(weekday, game, merit): &Win| {
            let is_best = merit.is_some() && best.get(&(weekday, game)) == Some(&merit);
            WIN_POINTS + if is_best { BEST_POINTS } else { 0 }
        };
        let mut standings = Vec::from_iter(self.charter.seats.iter().map(|seat| Standing {
            name: seat.name.clone(),
            you: role == Role::Member(seat.id),
            points: wins.get(&seat.id).into_iter().flatten().map(points).sum(),
        }));
        standings.sort_by_key(|standing| Reverse(standing.points));
        Ok(standings)
    }
}
