//! The order in which themes are featured from edition 3 on. A round has each theme once.
//!
//! It is no secret, since tomorrow's theme is announced, and a new secret must not change what a club
//! follows. Any round can be worked out from the one before alone, so its cost does not grow.

use super::Theme;
use crate::day::Day;
use crate::dice::{Seed, Stream};

/// The dates after a theme's own on which it is not featured.
const REST: usize = 6;
const SEED: Seed = Seed(*b"Daydeck's themes take their turn");

/// The round that begins on `first_day`. If it `is_first`, the dates before it had the themes `in_turn`.
pub fn shuffle(in_turn: Vec<&Theme>, first_day: Day, is_first: bool) -> Vec<&Theme> {
    let count = in_turn.len();
    // So few can't be shuffled and still rest.
    if count < 3 * REST {
        return in_turn;
    }
    let before = match is_first {
        true => in_turn.clone(),
        false => arrange(&in_turn, first_day + -(count as i32), &[]),
    };
    arrange(&in_turn, first_day, &before[count - REST..])
}

/// The last dates are settled first, so that they don't depend on the themes that are `resting`.
fn arrange<'a>(themes: &[&'a Theme], first_day: Day, resting: &[&Theme]) -> Vec<&'a Theme> {
    let count = themes.len();
    let has_date = |place: usize| {
        let date = (first_day + place as i32).month_and_day();
        move |theme: &&Theme| theme.dates.contains(&date)
    };
    let mut dice = SEED.dice(Stream::Shuffle(first_day.epoch_days() as u64));
    let mut left = dice.pick(themes.to_vec(), count);
    let fixed =
        (0..count).map(|place| Some(left.remove(left.iter().position(|it| has_date(place)(it))?)));
    let mut round = Vec::from_iter(fixed);
    let due =
        (count..count + REST).filter_map(|place| themes.iter().copied().find(has_date(place)));
    let due = Vec::from_iter(due);

    for place in (count - REST..count).chain(0..count - REST) {
        let barred = match place {
            _ if round[place].is_some() => continue,
            ..REST => resting,
            _ if place >= count - REST => &due,
            _ => &[],
        };
        let free = left.iter().position(|theme| barred.iter().all(|other| other.id != theme.id));
        round[place] = Some(left.remove(free.unwrap_or(0)));
    }
    round.into_iter().flatten().collect()
}
