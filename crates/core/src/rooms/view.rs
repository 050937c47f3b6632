//! What each connection may see of a room. Nothing here depends on an answer before its reveal.

use schemars::JsonSchema;
use serde::Serialize;

use super::messages::{Outgoing, to_text};
use super::report::{self, Missed};
use super::room::Switches;
use super::roster::{Player, PlayerId};
use super::{Phase, Room};
use crate::cards::Look;
use crate::day::Moment;

const LEADERS: usize = 5;

/// It is whole, so a page that missed some needs only the latest.
#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
pub struct View<'a> {
    phase: Phase,
    round: usize,
    rounds: usize,
    /// How many games were begun in the room before this one.
    game: u32,
    seconds: u32,
    look: &'a Look,
    /// How many have a seat.
    players: usize,
    /// In a question, and in a reveal that moves on by itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    ms_left: Option<i64>,
    /// In a question and its reveal.
    #[serde(skip_serializing_if = "Option::is_none")]
    question: Option<Asked<'a>>,
    /// True if an outage cut the question short, and it is being asked again.
    #[serde(skip_serializing_if = "Option::is_none")]
    again: Option<bool>,
    /// In a reveal: the right option.
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<u8>,
    /// In a reveal: how many chose each option.
    #[serde(skip_serializing_if = "Option::is_none")]
    votes: Option<Vec<usize>>,
    /// In a reveal, and once over.
    #[serde(skip_serializing_if = "Option::is_none")]
    leaders: Option<Vec<Standing<'a>>>,
    /// The theme's or deck's id. Players get it once the game is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    theme: Option<&'a str>,
    /// The host's: everyone, best first.
    #[serde(skip_serializing_if = "Option::is_none")]
    standings: Option<Vec<Standing<'a>>>,
    /// The host's.
    #[serde(skip_serializing_if = "Option::is_none")]
    tally: Option<Tally>,
    /// The host's.
    #[serde(skip_serializing_if = "Option::is_none")]
    settings: Option<Settings>,
    /// The host's: the earlier games whose results can still be downloaded, counted from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    earlier: Option<&'a [u32]>,
    /// The host's, once over: the cards that most players missed.
    #[serde(skip_serializing_if = "Option::is_none")]
    missed: Option<Vec<Missed<'a>>>,
    /// A player's.
    #[serde(skip_serializing_if = "Option::is_none")]
    you: Option<You<'a>>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
struct Asked<'a> {
    prompt: &'a str,
    options: &'a [String],
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "RoomStanding")]
struct Standing<'a> {
    name: &'a str,
    score: u32,
    /// Equal scores share one.
    place: usize,
    /// In a reveal: what this question added.
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<u8>,
}

#[derive(Clone, Copy, PartialEq, Serialize, JsonSchema)]
#[schemars(rename = "RoomTally")]
pub struct Tally {
    /// Players who are connected.
    present: usize,
    /// Players who have answered the latest question.
    answered: usize,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "RoomSettings")]
struct Settings {
    /// How many questions were asked for. The whole deck is 100.
    rounds: usize,
    reverse: bool,
    /// Left out for the whole deck.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    groups: Vec<String>,
    #[serde(flatten)]
    switches: Switches,
}

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
struct You<'a> {
    name: &'a str,
    /// Keep it secret, and send it to come back.
    seat: &'a str,
    /// As of the last reveal.
    score: u32,
    place: usize,
    /// The answer that the room has stored for this question.
    #[serde(skip_serializing_if = "Option::is_none")]
    option: Option<u8>,
    /// In a reveal, unless they joined after the question.
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<u8>,
    /// Once over: their own missed cards.
    #[serde(skip_serializing_if = "Option::is_none")]
    missed: Option<Vec<Missed<'a>>>,
}

/// What anyone with the code may know.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "RoomCover")]
pub struct Cover<'a> {
    look: &'a Look,
    locked: bool,
    /// Whether the room names its players itself.
    given_names: bool,
}

/// Every player's view up to its `you`, written once for them all.
pub(super) fn start_for_players(room: &Room, now: Moment) -> String {
    let mut start = to_text(&Outgoing::View(common(room, now).into()));
    start.pop();
    start + r#","you":"#
}

pub(super) fn end_for_player(room: &Room, id: PlayerId) -> Option<String> {
    Some(to_text(&you(room, room.roster.get(id)?)) + "}")
}

pub(super) fn of_host(room: &Room, now: Moment) -> String {
    let plan = &room.script.plan;
    let view = View {
        theme: Some(&plan.theme),
        standings: Some(standings(room).collect()),
        tally: Some(tally(room)),
        earlier: Some(&room.earlier),
        settings: Some(Settings {
            rounds: plan.rounds,
            reverse: plan.reverse,
            groups: plan.groups.clone(),
            switches: room.switches,
        }),
        missed: (room.phase == Phase::Over).then(|| report::most_missed(room)),
        ..common(room, now)
    };
    to_text(&Outgoing::View(view.into()))
}

pub(super) fn tally(room: &Room) -> Tally {
    Tally { present: room.attendance.present.len(), answered: room.attendance.answered }
}

pub fn cover(room: &Room) -> Cover<'_> {
    let Switches { locked, given_names, .. } = room.switches;
    Cover { look: &room.script.look, locked, given_names }
}

fn common(room: &Room, now: Moment) -> View<'_> {
    let Room { phase, round, game, ref script, .. } = *room;
    let question = script.question(round).filter(|_| phase != Phase::Over);
    let revealed = question.filter(|_| phase == Phase::Reveal);
    View {
        phase,
        round,
        rounds: script.questions.len(),
        game,
        seconds: script.plan.seconds,
        look: &script.look,
        players: room.roster.count(),
        ms_left: room.deadline().map(|deadline| (deadline.0 - now.0).max(0)),
        question: question.map(|it| Asked { prompt: &it.prompt, options: &it.options }),
        again: room.is_repeat.then_some(true),
        answer: revealed.map(|it| it.answer),
        votes: revealed.map(|it| votes(room, it.options.len())),
        leaders: matches!(phase, Phase::Reveal | Phase::Over)
            .then(|| standings(room).take(LEADERS).collect()),
        theme: (phase == Phase::Over).then_some(&script.plan.theme),
        standings: None,
        tally: None,
        earlier: None,
        settings: None,
        missed: None,
        you: None,
    }
}

fn you<'a>(room: &'a Room, player: &'a Player) -> You<'a> {
    let answer = player.answers.get(&room.round).filter(|_| room.phase != Phase::Over);
    You {
        name: player.name.text(),
        seat: &player.seat,
        score: player.score,
        place: player.place,
        option: answer.map(|answer| answer.option),
        points: points(room, player),
        missed: (room.phase == Phase::Over).then(|| report::missed_by(room, player)),
    }
}

fn standings(room: &Room) -> impl Iterator<Item = Standing<'_>> {
    room.roster.ranked().map(|player| Standing {
        name: player.name.text(),
        score: player.score,
        place: player.place,
        points: points(room, player),
    })
}

fn points(room: &Room, player: &Player) -> Option<u8> {
    (room.phase == Phase::Reveal && player.since <= room.round).then(|| player.points(room.round))
}

fn votes(room: &Room, options: usize) -> Vec<usize> {
    let mut votes = vec![0; options];
    for answer in room.roster.all().filter_map(|(_, player)| player.answers.get(&room.round)) {
        if let Some(count) = votes.get_mut(usize::from(answer.option)) {
            *count += 1;
        }
    }
    votes
}
