//! The quiz in a token.

use serde::{Deserialize, Serialize};

use super::{OpenQuestion, Quiz, Verdict};
use crate::cards::Hidden;
use crate::day::Moment;
use crate::games::State;

#[derive(Serialize, Deserialize)]
struct V2 {
    v1: V1,
    reverse: bool,
    missed: u128,
}

#[derive(Serialize, Deserialize)]
struct V1 {
    timed: bool,
    rounds: usize,
    played: usize,
    right: usize,
    score: i32,
    /// Each is a place in `VERDICTS`.
    verdicts: Vec<u8>,
    gave_up: bool,
    open: Option<OpenV1>,
}

#[derive(Serialize, Deserialize)]
struct OpenV1 {
    answer: Hidden,
    option: u8,
    asked: i64,
}

const VERDICTS: [Verdict; 3] = [Verdict::Right, Verdict::Wrong, Verdict::Timeout];

pub fn write(quiz: &Quiz) -> impl Serialize {
    let Quiz { timed, rounds, played, right, score, gave_up, .. } = *quiz;
    let place = |verdict| VERDICTS.iter().position(|known| known == verdict).unwrap_or(0) as u8;
    let verdicts = quiz.verdicts.iter().map(place).collect();
    let open = quiz.open.as_ref().map(|open| OpenV1 {
        answer: open.answer.clone(),
        option: open.option,
        asked: open.asked.0,
    });
    V2 {
        v1: V1 { timed, rounds, played, right, score, verdicts, gave_up, open },
        reverse: quiz.reverse,
        missed: quiz.missed,
    }
}

pub fn read(state: State) -> Option<Quiz> {
    let V2 { v1, reverse, missed } = match state.version {
        1 => V2 { v1: state.read()?, reverse: false, missed: 0 },
        _ => state.read()?,
    };
    let V1 { timed, rounds, played, right, score, verdicts, gave_up, open } = v1;
    let verdict = |place: u8| VERDICTS.get(usize::from(place)).copied();
    let verdicts = verdicts.into_iter().map(verdict).collect::<Option<_>>()?;
    let open = open.map(|OpenV1 { answer, option, asked }| OpenQuestion {
        answer,
        option,
        asked: Moment(asked),
    });
    let (question, last) = (None, None);
    Some(Quiz {
        timed,
        reverse,
        rounds,
        played,
        right,
        score,
        verdicts,
        missed,
        gave_up,
        open,
        question,
        last,
    })
}
