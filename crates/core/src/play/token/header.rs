//! What a game token holds ahead of its game's own state, in each version.

use std::mem::replace;

use serde::{Deserialize, Serialize};

use crate::cards::{Look, Part};
use crate::day::Day;
use crate::deal::Mode;
use crate::games::Game;
use crate::play::{Interruption, Origin, Session};

#[derive(Serialize, Deserialize)]
pub struct HeaderV1 {
    id: [u8; 12],
    mode: ModeV1,
    theme: Option<String>,
    name: String,
    emoji: String,
    hue: u16,
    day: i32,
}

#[derive(Serialize, Deserialize)]
enum ModeV1 {
    Daily {
        number: i32,
    },
    Free {
        seed: String,
        round: u32,
    },
    Challenge,
    /// From version 3. Each step leads from one of the part's places to the next.
    Part {
        seed: String,
        round: u32,
        steps: Vec<usize>,
    },
    /// From version 3.
    Early {
        number: i32,
    },
}

#[derive(Serialize, Deserialize)]
pub struct HeaderV2 {
    v1: HeaderV1,
    edition: u8,
    revision: u32,
    deck_replaced: bool,
}

#[derive(Serialize, Deserialize)]
pub struct HeaderV3 {
    v2: HeaderV2,
    is_featured: bool,
}

impl From<HeaderV2> for HeaderV3 {
    fn from(v2: HeaderV2) -> HeaderV3 {
        HeaderV3 { v2, is_featured: false }
    }
}

impl From<HeaderV1> for HeaderV2 {
    fn from(v1: HeaderV1) -> HeaderV2 {
        HeaderV2 { v1, edition: 1, revision: 1, deck_replaced: false }
    }
}

impl From<&Session> for HeaderV3 {
    fn from(session: &Session) -> HeaderV3 {
        let origin = session.origin.as_ref();
        let mode = match (&session.mode, origin.and_then(|origin| origin.part.as_ref())) {
            (&Mode::Daily { number, .. }, _) if session.is_early => ModeV1::Early { number },
            (&Mode::Daily { number, .. }, _) => ModeV1::Daily { number },
            (Mode::Free { seed, round }, None) => {
                ModeV1::Free { seed: seed.clone(), round: *round }
            }
            (Mode::Free { seed, round }, Some(Part { places })) => {
                let steps =
                    places.iter().scan(0, |last, &it| Some(it - replace(last, it))).collect();
                ModeV1::Part { seed: seed.clone(), round: *round, steps }
            }
            (Mode::Challenge, _) => ModeV1::Challenge,
        };
        let Look { name, emoji, hue } = session.look.clone();
        let theme = origin.map(|origin| origin.theme.clone());
        let v2 = HeaderV2 {
            v1: HeaderV1 {
                id: session.id,
                mode,
                theme,
                name,
                emoji,
                hue,
                day: session.day.epoch_days(),
            },
            edition: origin.map_or(1, |origin| origin.edition),
            revision: origin.map_or(1, |origin| origin.revision),
            deck_replaced: session.interrupted == Some(Interruption::DeckReplaced),
        };
        HeaderV3 { v2, is_featured: matches!(session.mode, Mode::Daily { is_featured: true, .. }) }
    }
}

impl HeaderV3 {
    pub fn into_session(self, game: Game) -> Session {
        let HeaderV3 { v2: HeaderV2 { v1, edition, revision, deck_replaced }, is_featured } = self;
        let (mut part, is_early) = (None, matches!(v1.mode, ModeV1::Early { .. }));
        let mode = match v1.mode {
            ModeV1::Daily { number } | ModeV1::Early { number } => {
                Mode::Daily { number, is_featured }
            }
            ModeV1::Free { seed, round } => Mode::Free { seed, round },
            ModeV1::Challenge => Mode::Challenge,
            ModeV1::Part { seed, round, steps } => {
                let places = steps.into_iter().scan(0, |last, step| {
                    *last += step;
                    Some(*last)
                });
                part = Some(Part { places: places.collect() });
                Mode::Free { seed, round }
            }
        };
        Session {
            id: v1.id,
            mode,
            origin: v1.theme.map(|theme| Origin { theme, edition, revision, part }),
            look: Look { name: v1.name, emoji: v1.emoji, hue: v1.hue },
            day: Day::from_epoch_days(v1.day),
            is_early,
            games: None,
            interrupted: deck_replaced.then_some(Interruption::DeckReplaced),
            game,
        }
    }
}
