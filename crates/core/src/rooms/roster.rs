//! A room's players, and how they stand.

use crate::problem::Result;
use crate::refusal;
use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::nickname::Nickname;

pub const MOST_PLAYERS: usize = 500;

pub type PlayerId = u32;

pub struct Player {
    pub name: Nickname,
    /// The secret that they come back with.
    pub seat: String,
    /// The first round of this game that they were there for.
    pub since: usize,
    /// By round.
    pub answers: BTreeMap<usize, Answer>,
    /// As of the last reveal, so that neither gives an answer away.
    pub score: u32,
    pub place: usize,
}

#[derive(Clone, Copy)]
pub struct Answer {
    pub option: u8,
    pub points: u8,
}

#[derive(Default)]
pub struct Roster {
    players: BTreeMap<PlayerId, Player>,
    by_seat: BTreeMap<String, PlayerId>,
    by_likeness: BTreeMap<String, PlayerId>,
    /// Best first, and the earlier to join among equals.
    ranking: Vec<PlayerId>,
}

impl Player {
    pub fn new(name: Nickname, seat: String, since: usize) -> Player {
        Player { name, seat, since, answers: BTreeMap::new(), score: 0, place: 1 }
    }

    pub fn points(&self, round: usize) -> u8 {
        self.answers.get(&round).map_or(0, |answer| answer.points)
    }

    pub fn missed(&self, round: usize) -> bool {
        round >= self.since && self.points(round) == 0
    }
}

impl Roster {
    pub fn count(&self) -> usize {
        self.players.len()
    }

    pub fn get(&self, id: PlayerId) -> Option<&Player> {
        self.players.get(&id)
    }

    pub fn get_mut(&mut self, id: PlayerId) -> Option<&mut Player> {
        self.players.get_mut(&id)
    }

    pub fn all(&self) -> impl Iterator<Item = (PlayerId, &Player)> {
        self.players.iter().map(|(id, player)| (*id, player))
    }

    pub fn ranked(&self) -> impl Iterator<Item = &Player> {
        self.ranking.iter().filter_map(|&id| self.get(id))
    }

    pub fn seated(&self, seat: &str) -> Option<PlayerId> {
        self.by_seat.get(seat).copied()
    }

    pub fn named(&self, name: &Nickname) -> Option<PlayerId> {
        self.by_likeness.get(&name.likeness()).copied()
    }

    pub fn admit(&mut self, player: Player) -> Result<PlayerId> {
        if self.count() >= MOST_PLAYERS {
            return Err(refusal::room_full(MOST_PLAYERS));
        }
        if self.named(&player.name).is_some() {
            return Err(refusal::room_name_taken());
        }
        let id = self.players.last_key_value().map_or(0, |(last, _)| last + 1);
        self.insert(id, player);
        Ok(id)
    }

    pub fn insert(&mut self, id: PlayerId, player: Player) {
        self.by_seat.insert(player.seat.clone(), id);
        self.by_likeness.insert(player.name.likeness(), id);
        self.players.insert(id, player);
    }

    pub fn remove(&mut self, id: PlayerId) {
        if let Some(player) = self.players.remove(&id) {
            self.by_seat.remove(&player.seat);
            self.by_likeness.remove(&player.name.likeness());
        }
    }

    pub fn start_afresh(&mut self) {
        for player in self.players.values_mut() {
            player.since = 1;
            player.answers.clear();
        }
    }

    /// Scores the rounds up to `revealed`. Equal scores share a place.
    pub fn rank(&mut self, revealed: usize) {
        let mut order = Vec::from_iter(self.players.iter_mut());
        for (_, player) in &mut order {
            let answers = player.answers.range(..=revealed);
            player.score = answers.map(|(_, answer)| u32::from(answer.points)).sum();
        }
        order.sort_by_key(|(_, player)| Reverse(player.score));
        let mut ahead = 0;
        for equals in order.chunk_by_mut(|(_, a), (_, b)| a.score == b.score) {
            equals.iter_mut().for_each(|(_, player)| player.place = ahead + 1);
            ahead += equals.len();
        }
        self.ranking = order.into_iter().map(|(id, _)| *id).collect();
    }
}
