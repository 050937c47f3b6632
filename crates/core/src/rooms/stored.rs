//! A room in storage: numbered records of JSON. An answer rewrites only its player's.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::messages::to_text;
use super::room::{Changes, Switches};
use super::roster::{Answer, Player, PlayerId};
use super::{Phase, Plan, Question, Room, Script};
use crate::cards::Look;
use crate::day::Moment;
use crate::nickname::Nickname;
use crate::owner::KeyHash;

/// A player's is their id. The room's own is -1, and its pages of questions follow downwards.
/// The results of earlier games go down from `RESULTS`.
pub type RecordId = i32;

const VERSION: u8 = 1;
const ROOM: RecordId = -1;
/// These records are read only when they are asked for.
pub const RESULTS: RecordId = -100;
/// A hundred of the longest questions would not fit in one row.
const QUESTIONS_A_PAGE: usize = 25;
const PHASES: [Phase; 4] = [Phase::Lobby, Phase::Question, Phase::Reveal, Phase::Over];

#[derive(Serialize, Deserialize)]
struct RoomV1 {
    version: u8,
    key_hash: String,
    theme: String,
    look: (String, String, u16),
    rounds: usize,
    seconds: u32,
    reverse: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    groups: Vec<String>,
    /// How many were dealt. Any pages beyond them are left from an earlier game.
    questions: usize,
    game: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<u32>,
    /// A place in `PHASES`.
    phase: usize,
    round: usize,
    since: Option<i64>,
    is_repeat: bool,
    locked: bool,
    given_names: bool,
    auto: bool,
    kept_until: i64,
}

/// The prompt, the options and the right one.
type QuestionV1 = (String, Vec<String>, u8);

#[derive(Serialize, Deserialize)]
struct PlayerV1 {
    name: String,
    seat: String,
    /// The game that the rest is of, so that a new game rewrites no player.
    game: u32,
    since: usize,
    /// Each is a round, an option and its points.
    answers: Vec<(usize, u8, u8)>,
}

/// The records that `changes` touch. One with no text is to be deleted.
pub(super) fn write(room: &Room, changes: &Changes) -> Vec<(RecordId, Option<String>)> {
    let mut records = Vec::new();
    if changes.progress {
        records.push((ROOM, Some(write_room(room))));
    }
    if changes.script {
        let pages = room.script.questions.chunks(QUESTIONS_A_PAGE).map(|page| {
            to_text(&Vec::from_iter(page.iter().map(|it| (&it.prompt, &it.options, it.answer))))
        });
        records.extend(page_ids().zip(pages.map(Some)));
    }
    if let Some((game, rows)) = &changes.results {
        records.push((results_id(*game), Some(to_text(rows))));
    }
    for &id in &changes.players {
        let player = room.roster.get(id).map(|player| write_player(player, room.game));
        records.push((id as RecordId, player));
    }
    records
}

/// That record holds rows of text.
pub fn results_id(game: u32) -> RecordId {
    RESULTS.saturating_sub_unsigned(game)
}

fn page_ids() -> impl Iterator<Item = RecordId> {
    (1..).map(|page| ROOM - page)
}

fn write_room(room: &Room) -> String {
    let Script { plan, look, questions } = &room.script;
    let Switches { locked, given_names, auto } = room.switches;
    to_text(&RoomV1 {
        version: VERSION,
        key_hash: room.key_hash.0.clone(),
        theme: plan.theme.clone(),
        look: (look.name.clone(), look.emoji.clone(), look.hue),
        rounds: plan.rounds,
        seconds: plan.seconds,
        reverse: plan.reverse,
        groups: plan.groups.clone(),
        questions: questions.len(),
        game: room.game,
        earlier: room.earlier.clone(),
        phase: PHASES.iter().position(|&phase| phase == room.phase).unwrap_or(0),
        round: room.round,
        since: room.since.map(|since| since.0),
        is_repeat: room.is_repeat,
        locked,
        given_names,
        auto,
        kept_until: room.kept_until.0,
    })
}

fn write_player(player: &Player, game: u32) -> String {
    to_text(&PlayerV1 {
        name: player.name.text().into(),
        seat: player.seat.clone(),
        game,
        since: player.since,
        answers: player.answers.iter().map(|(&round, it)| (round, it.option, it.points)).collect(),
    })
}

/// `None` if the records are not a room that this version knows.
pub fn read(records: &[(RecordId, String)]) -> Option<Room> {
    let stored = record::<RoomV1>(records, ROOM).filter(|room| room.version == VERSION)?;
    let RoomV1 { theme, look: (name, emoji, hue), rounds, seconds, reverse, .. } = stored;
    let RoomV1 { game, round, is_repeat, locked, given_names, auto, .. } = stored;
    let mut questions = Vec::new();
    for id in page_ids().take(stored.questions.div_ceil(QUESTIONS_A_PAGE)) {
        let page = record::<Vec<QuestionV1>>(records, id)?.into_iter();
        questions.extend(page.map(|(prompt, options, answer)| Question {
            prompt,
            options,
            answer,
        }));
    }
    let plan = Plan { theme, rounds, seconds, reverse, groups: stored.groups };
    let mut room = Room {
        key_hash: KeyHash(stored.key_hash),
        script: Script { plan, look: Look { name, emoji, hue }, questions },
        game,
        earlier: stored.earlier,
        phase: *PHASES.get(stored.phase)?,
        round,
        since: stored.since.map(Moment),
        is_repeat,
        switches: Switches { locked, given_names, auto },
        kept_until: Moment(stored.kept_until),
        roster: Default::default(),
        attendance: Default::default(),
        changes: Default::default(),
    };
    for (id, text) in records {
        if let Ok(id) = PlayerId::try_from(*id) {
            room.roster.insert(id, read_player(text, game)?);
        }
    }
    Some(room)
}

fn record<T: DeserializeOwned>(records: &[(RecordId, String)], wanted: RecordId) -> Option<T> {
    serde_json::from_str(&records.iter().find(|(id, _)| *id == wanted)?.1).ok()
}

fn read_player(text: &str, current_game: u32) -> Option<Player> {
    let PlayerV1 { name, seat, game, since, answers } = serde_json::from_str(text).ok()?;
    let mut player = Player::new(Nickname::new(&name).ok()?, seat, 1);
    if game == current_game {
        let answer = |(round, option, points)| (round, Answer { option, points });
        (player.since, player.answers) = (since, answers.into_iter().map(answer).collect());
    }
    Some(player)
}
