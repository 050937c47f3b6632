//! A week's standings.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::Serialize;

use super::stored::{Counted, Played, Points};
use super::{Club, ClubStore, MemberId, Role, store};
use crate::day::Day;
use crate::problem::Result;

/// For each daily won.
pub const WIN_POINTS: u32 = 2;
/// More, for the club's best result on it. Equals all get them.
pub const BEST_POINTS: u32 = 1;

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "ClubStanding")]
pub struct Standing {
    name: String,
    you: bool,
    /// 2 for each daily won, and 1 more if nobody in the club did it better.
    points: u32,
    /// The sum of the week's day scores.
    score: u32,
}

/// One date's dailies together, out of 100.
pub fn day_score(games: impl IntoIterator<Item = Points>) -> u32 {
    let add = |(sum, most): (u32, u32), Points(own, out_of, _)| (sum + own, most.max(out_of));
    let (sum, most) = games.into_iter().fold((0, 1), add);
    ((200 * sum + most) / (2 * most)).min(100)
}

impl<S: ClubStore> Club<'_, S> {
    pub(super) fn standings(&self, role: Role, day: Day) -> Result<Vec<Standing>> {
        let week = self.week(day)?;
        let mut best = BTreeMap::new();
        for &Counted(weekday, game, merit, _) in week.values().flatten() {
            let top = best.entry((weekday, game)).or_insert(merit);
            *top = merit.max(*top);
        }
        let points = |&Counted(weekday, game, merit, points): &Counted| match points {
            Some(Points(.., false)) => 0,
            _ if merit.is_some() && best[&(weekday, game)] == merit => WIN_POINTS + BEST_POINTS,
            _ => WIN_POINTS,
        };
        let mut standings = Vec::from_iter(self.charter.seats.iter().map(|seat| {
            let own = week.get(&seat.id).map_or(&[][..], Vec::as_slice);
            let on =
                |weekday| day_score(own.iter().filter(|it| it.0 == weekday).filter_map(|it| it.3));
            Standing {
                name: seat.name.clone(),
                you: role == Role::Member(seat.id),
                points: own.iter().map(points).sum(),
                score: (0..7).map(on).sum(),
            }
        }));
        standings.sort_by_key(|standing| Reverse(standing.points));
        Ok(standings)
    }

    /// Each member's games. The points that format 1 lacks are read from their dates.
    fn week(&self, day: Day) -> Result<BTreeMap<MemberId, Vec<Counted>>> {
        let ids = self.member_ids();
        let mut week = store::across::<Vec<Counted>>(self.store, &ids, &store::week(day))?;
        let old = week.values().flatten().filter(|it| it.3.is_none()).map(|it| it.0);
        for weekday in BTreeSet::from_iter(old) {
            let name = store::day(day.monday() + weekday as i32);
            for (member, games) in store::across::<Vec<Played>>(self.store, &ids, &name)? {
                for own in week.entry(member).or_default().iter_mut().filter(|it| it.0 == weekday) {
                    own.3 = games.iter().find(|played| played.game == own.1).map(Played::points);
                }
            }
        }
        Ok(week)
    }
}
