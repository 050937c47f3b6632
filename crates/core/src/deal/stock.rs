//! Which ready-made puzzle is dealt when. Each round of the themes takes every theme's next.
//!
//! A ready-made puzzle can't give way, so the other games do. Word and hangman have a multiple of a
//! stock's 17 turns as their number of lots, so each lot always meets the same board and mini.

use crate::cards::Round;
use crate::content::ready_made::{ReadyMade, Set};
use crate::day::Day;
use crate::dice::{Seed, Stream};
use crate::games::Kind;
use crate::keys::Keys;

/// The days before a daily may return.
const REST_DAYS: usize = 365;

type Puzzles = Vec<&'static ReadyMade>;

/// One game's ready-made puzzles.
#[derive(Clone, Copy)]
pub struct Stock {
    pub game: Kind,
    pub sets: &'static [Set],
    /// Whether the themes' first puzzles are to share a round, and so on, to keep their words apart.
    pub is_in_lots: bool,
}

impl Stock {
    /// The date's one daily, which is its featured theme's.
    pub fn daily(&self, keys: &Keys, round: &Round, day: Day) -> Option<&'static ReadyMade> {
        let cycle = self.cycle(keys, round, round.theme_on(day)?, day);
        cycle.get(round.number().checked_rem(cycle.len())?).copied()
    }

    /// The dailies that `theme` goes through, one a round. A theme that has none borrows those that
    /// the others can spare and still rest.
    pub fn cycle(&self, keys: &Keys, round: &Round, theme: &str, day: Day) -> Puzzles {
        let own = |theme: &str| {
            let set = self.sets.iter().find(|set| set.theme == theme);
            in_play(set.map_or(&[], |set| set.daily), day)
        };
        let mut lacking = Vec::from_iter(round.themes.iter().filter(|it| own(it).next().is_none()));
        lacking.sort();
        let every = round.themes.len().max(1);
        let kept =
            if lacking.is_empty() { usize::MAX } else { (REST_DAYS + every).div_ceil(every) };
        let mut cycle: Puzzles = match lacking.iter().position(|&&other| other == theme) {
            None => own(theme).take(kept).collect(),
            Some(turn) => {
                let past = |kept: usize| {
                    let taken =
                        move |set: &Set| usize::from(round.themes.contains(&set.theme)) * kept;
                    self.sets.iter().flat_map(move |set| in_play(set.daily, day).skip(taken(set)))
                };
                let spares = past(if past(kept).count() < lacking.len() { 0 } else { kept });
                spares.skip(turn).step_by(lacking.len()).collect()
            }
        };
        let name = if self.is_in_lots { "" } else { theme };
        let mut dice = keys.seed("stock", &[self.game.id(), name]).dice(Stream::Shuffle(0));
        if self.is_in_lots {
            let start = dice.below(cycle.len());
            cycle.rotate_left(start);
            if dice.below(2) == 1 {
                cycle.reverse();
            }
        } else {
            dice.draw_to_front(&mut cycle, usize::MAX);
        }
        cycle
    }

    /// Those of a run of free play, in order: the theme's own, and then all the others'.
    pub fn run(&self, seed: Seed, theme: &str, day: Day) -> Puzzles {
        let all = self.sets.iter().flat_map(|set| in_play(set.free, day).map(|it| (set.theme, it)));
        let mut all = seed.dice(Stream::Halves).pick(all.collect(), usize::MAX);
        all.sort_by_key(|&(own, _)| own != theme);
        all.into_iter().map(|(_, puzzle)| puzzle).collect()
    }
}

fn in_play(puzzles: &'static [ReadyMade], day: Day) -> impl Iterator<Item = &'static ReadyMade> {
    puzzles.iter().filter(move |puzzle| puzzle.since <= Some(day))
}
