//! What a game came to: the cards that were missed, and the host's spreadsheet.

use std::cmp::Reverse;

use schemars::JsonSchema;
use serde::Serialize;

use super::roster::Player;
use super::{Question, Room};

const MOST_MISSED: usize = 5;
/// The most text in one player's missed cards. It bounds what a full room sends at its end.
const MOST_MISSED_BYTES: usize = 32 * 1024;

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "RoomMiss")]
pub struct Missed<'a> {
    prompt: &'a str,
    answer: &'a str,
    /// For the host: how many players missed it.
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<usize>,
}

pub fn most_missed(room: &Room) -> Vec<Missed<'_>> {
    let count = |round| room.roster.all().filter(|(_, player)| player.missed(round)).count();
    let mut cards = Vec::from_iter(played(room).map(|(round, it)| missed(it, Some(count(round)))));
    cards.retain(|card| card.count > Some(0));
    cards.sort_by_key(|card| Reverse(card.count));
    cards.truncate(MOST_MISSED);
    cards
}

pub fn missed_by<'a>(room: &'a Room, player: &Player) -> Vec<Missed<'a>> {
    let mut bytes = 0;
    let cards = played(room).filter(|(round, _)| player.missed(*round));
    let fits = |card: &Missed| {
        bytes += card.prompt.len() + card.answer.len();
        bytes <= MOST_MISSED_BYTES
    };
    cards.map(|(_, question)| missed(question, None)).take_while(fits).collect()
}

impl Room {
    /// A row for each player, with their points for each question so far. No answer is a blank.
    pub fn results(&self) -> Vec<Vec<String>> {
        let titles = ["place", "name", "score", "right"].map(String::from).into_iter();
        let questions = played(self)
            .map(|(round, it)| format!("{round}. {} → {}", it.prompt, it.answer_text()));
        let row = |player: &Player| {
            let right = played(self).filter(|(round, _)| player.points(*round) > 0).count();
            let (place, name, score) = (player.place, player.name.text(), player.score);
            let points = played(self).map(|(round, _)| {
                player.answers.get(&round).map(|it| it.points.to_string()).unwrap_or_default()
            });
            let totals = [place.to_string(), name.into(), score.to_string(), right.to_string()];
            totals.into_iter().chain(points).collect()
        };
        [titles.chain(questions).collect()]
            .into_iter()
            .chain(self.roster.ranked().map(row))
            .collect()
    }
}

fn played(room: &Room) -> impl Iterator<Item = (usize, &Question)> {
    (1..=room.revealed()).zip(&room.script.questions)
}

fn missed(question: &Question, count: Option<usize>) -> Missed<'_> {
    Missed { prompt: &question.prompt, answer: question.answer_text(), count }
}
