//! Groups: find the four groups of four among sixteen words, in fewer than four mistakes.

mod board;
mod messages;
mod stored;

use std::array;

use board::{Board, Verdict};
use message::Message;
use serde::Serialize;

use super::{
    Abilities, Deal, Definition, Hand, LOST, NoOptions, Rules, Scorecard, State, Status, Summary,
    Turn,
};
use crate::cards::Suit;
use crate::cards::sorting::{self, GROUP_SIZE, GROUPS, LONGEST_TILE};
use crate::day::Moment;
use crate::problem::Result;
use crate::text::Alphabet;

pub const MISTAKES: usize = 4;
pub const LONGEST_NAME: usize = card_reader::MAX_GROUP_CHARS;
const TILES: usize = GROUPS * GROUP_SIZE;
const POINTS_A_MISTAKE: u32 = 3;
/// For each group that was found in a game that was lost.
const POINTS_A_GROUP: u32 = 5;
/// By level.
const SQUARES: [char; GROUPS] = ['🟨', '🟩', '🟦', '🟥'];

/// A bit for each tile, by its place on the board.
type Tiles = u16;

pub struct Groups {
    alphabet: Alphabet,
    /// In the order that they are shown.
    words: [String; TILES],
    /// For each tile, its place in the hand. That runs group by group, from the easiest.
    places: [u8; TILES],
    names: [String; GROUPS],
    tries: Vec<Tiles>,
    gave_up: bool,
    /// For the reply at hand. It doesn't travel in the token.
    last: Option<Verdict>,
}

impl Definition for Groups {
    type Options = NoOptions;
    type Board = Board;
    const ABILITIES: Abilities =
        Abilities { pin: false, choose: false, write: true, task: true, challenge: true };
    const MOST_POINTS: u32 = 25;
    const REFUSALS: message::Catalog = messages::REFUSALS;
    const SCORES: message::Catalog = messages::MESSAGES;

    fn points(score: &Message) -> u32 {
        let mistakes =
            score.number("mistakes").unwrap_or((score.reason == "groups_mistake").into());
        match score.number("found") {
            Some(found) => POINTS_A_GROUP * found as u32,
            None => Self::MOST_POINTS - POINTS_A_MISTAKE * mistakes as u32,
        }
    }

    fn hand(_options: &NoOptions) -> Hand {
        Hand { pool: Suit::Grouped.whole(), size: TILES, opening: TILES }
    }

    /// The clue of each group's first card is its name.
    fn begin(mut deal: Deal, _options: &NoOptions, _now: Moment) -> Result<Groups> {
        if deal.faces.len() != TILES {
            return Err(messages::groups_unfit());
        }
        let names: [String; GROUPS] =
            array::from_fn(|group| deal.faces[group * GROUP_SIZE].clue.text().into());
        if names.iter().any(String::is_empty) {
            return Err(messages::groups_unfit());
        }
        if names.iter().any(|name| name.chars().count() > LONGEST_NAME) {
            return Err(messages::groups_name_too_long(LONGEST_NAME));
        }
        let mut words: Vec<String> = Vec::with_capacity(TILES);
        for text in deal.faces.iter().map(|face| face.answer.text()) {
            let word = sorting::tile(deal.alphabet, text)
                .ok_or_else(|| messages::groups_word_unfit(text, LONGEST_TILE))?;
            if words.contains(&word) {
                return Err(messages::groups_word_twice(text));
            }
            words.push(word);
        }
        let mut places = array::from_fn(|place| place as u8);
        // A row that is a whole group would give it away.
        while places
            .chunks(GROUP_SIZE)
            .any(|row| row.iter().all(|&p| group_at(p) == group_at(row[0])))
        {
            deal.dice.draw_to_front(&mut places, TILES);
        }
        Ok(Groups {
            alphabet: deal.alphabet,
            words: places.map(|place| words[usize::from(place)].clone()),
            places,
            names,
            tries: Vec::new(),
            gave_up: false,
            last: None,
        })
    }

    fn board(&self) -> Board {
        board::of(self)
    }

    fn store(&self) -> impl Serialize {
        stored::write(self)
    }

    fn restore(state: State) -> Option<Groups> {
        stored::read(state)
    }
}

impl Rules for Groups {
    fn play(&mut self, turn: &Turn) -> Result<()> {
        let tiles = read_move(turn.text).ok_or_else(messages::groups_bad_move)?;
        if self.tries.contains(&tiles) {
            return Err(messages::groups_tried());
        }
        if let Some(tile) = self.found().find_map(|group| each(self.tiles_of(group) & tiles).next())
        {
            return Err(messages::groups_tile_found(self.words[tile].to_uppercase()));
        }
        let together =
            (0..GROUPS).map(|group| (self.tiles_of(group) & tiles).count_ones() as usize);
        let most = together.max().unwrap_or(0);
        self.last = Some(Verdict { correct: most == GROUP_SIZE, one_away: most == GROUP_SIZE - 1 });
        self.tries.push(tiles);
        Ok(())
    }

    fn give_up(&mut self, _turn: &Turn) {
        self.gave_up = true;
    }

    fn status(&self) -> Status {
        if self.found().count() == GROUPS {
            Status::Won
        } else if self.gave_up || self.mistakes() >= MISTAKES {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    fn summary(&self) -> Summary {
        let mistakes = (self.status() == Status::Won).then(|| self.mistakes());
        let score = match mistakes {
            Some(0) => messages::groups_perfect(),
            Some(1) => messages::groups_mistake(),
            Some(mistakes) => messages::groups_mistakes(mistakes),
            None => messages::groups_lost(self.found().count(), GROUPS),
        };
        let row = |&tiles: &Tiles| {
            String::from_iter(each(tiles).map(|tile| SQUARES[group_at(self.places[tile])]))
        };
        Summary {
            score,
            grid: Vec::from_iter(self.tries.iter().map(row)).join("\n"),
            outcome: mistakes.map_or(LOST.into(), |mistakes| mistakes.to_string()),
            is_compact: false,
            gave_up: self.gave_up,
            comparable: true,
        }
    }

    fn scorecard(&self) -> Scorecard {
        let words = |&tiles: &Tiles| {
            Vec::from_iter(each(tiles).map(|tile| self.words[tile].to_uppercase())).join(" ")
        };
        let is_missed = |&place: &usize| self.found().all(|group| group != place / GROUP_SIZE);
        Scorecard {
            merit: -(self.mistakes() as i32),
            guesses: self.tries.iter().map(words).collect(),
            missed: (0..TILES).filter(is_missed).collect(),
        }
    }
}

impl Groups {
    fn tiles_of(&self, group: usize) -> Tiles {
        (0..TILES).filter(|&tile| group_at(self.places[tile]) == group).map(|tile| 1 << tile).sum()
    }

    /// In the order that they were found.
    fn found(&self) -> impl Iterator<Item = usize> {
        self.tries.iter().filter_map(|&tiles| {
            let group = group_at(self.places[each(tiles).next()?]);
            (self.tiles_of(group) == tiles).then_some(group)
        })
    }

    fn mistakes(&self) -> usize {
        self.tries.len() - self.found().count()
    }
}

fn group_at(place: u8) -> usize {
    usize::from(place) / GROUP_SIZE
}

fn each(tiles: Tiles) -> impl Iterator<Item = usize> {
    (0..TILES).filter(move |tile| tiles >> tile & 1 == 1)
}

fn read_move(text: &str) -> Option<Tiles> {
    let tiles = text.split(',').try_fold(0, |tiles: Tiles, place| {
        let tile = Tiles::checked_shl(1, place.trim().parse().ok()?)?;
        (tiles & tile == 0).then_some(tiles | tile)
    })?;
    (tiles.count_ones() as usize == GROUP_SIZE).then_some(tiles)
}
