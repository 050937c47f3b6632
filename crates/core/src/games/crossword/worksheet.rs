//! A crossword for paper. It has room for a whole lesson's words, so it aims to fit them all, where
//! the search for a phone's grid picks the few that cross best.

use crate::problem::Result;
use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use super::cards::{CLUED_WORDS, keys_of};
use super::messages;
use crate::cards::{CardId, Face};
use crate::dice::Dice;
use crate::text::{Alphabet, Key, mask};

pub const MOST_CARDS: usize = 25;
/// The most squares each way that can still be written in on one page.
const SIDE: i32 = 19;
const TRIES: usize = 4;

#[derive(Serialize, JsonSchema)]
pub struct Worksheet {
    /// A string a row: `#` for a block, and otherwise the letter.
    pub grid: Vec<String>,
    pub entries: Vec<Entry>,
    /// The cards that are no single word with a clue, repeat another, or cross none.
    pub left_out: Vec<CardId>,
    /// Whether columns count from the right.
    pub rtl: bool,
}

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
pub struct Entry {
    /// Such as `1a` or `2d`.
    pub id: String,
    pub row: usize,
    pub column: usize,
    pub length: usize,
    pub clue: String,
    /// As its card has it.
    pub answer: String,
}

/// A row and a column, counted from the first word's start.
type Square = (i32, i32);

struct Word<'a> {
    face: &'a Face,
    keys: Vec<Key>,
}

#[derive(Clone, Copy)]
struct Placing {
    start: Square,
    is_down: bool,
}

#[derive(Default)]
struct Sheet<'a> {
    /// Each square's letter, and the direction of the word through it unless two cross there.
    squares: BTreeMap<Square, (Key, Option<bool>)>,
    words: Vec<(&'a Word<'a>, Placing)>,
    /// The top left and bottom right squares.
    corners: (Square, Square),
}

pub fn worksheet(faces: &[Face], alphabet: Alphabet, mut dice: Dice) -> Result<Worksheet> {
    let mut words: Vec<Word> = Vec::new();
    for face in faces {
        let suits = |_: &Vec<Key>| {
            let spelling = (CLUED_WORDS.spelling)(alphabet, face.answer.text());
            spelling.and_then(|it| (CLUED_WORDS.length)(&it, face.clue.text())).is_some()
        };
        let keys = keys_of(alphabet, face.answer.text()).filter(suits);
        let keys = keys.filter(|keys| words.iter().all(|other| other.keys != *keys));
        words.extend(keys.map(|keys| Word { face, keys }));
    }
    let sheets = (0..TRIES).map(|_| Sheet::of(&words, &mut dice));
    let best = sheets.max_by_key(|sheet| (sheet.words.len(), -area(sheet.corners)));
    let best = best
        .filter(|sheet| sheet.words.len() >= CLUED_WORDS.fewest)
        .ok_or_else(messages::worksheet_words_apart)?;
    Ok(best.print(faces, alphabet))
}

impl<'a> Sheet<'a> {
    /// Long words go first, since they give the others more to cross.
    fn of(words: &'a [Word<'a>], dice: &mut Dice) -> Sheet<'a> {
        let mut waiting = Vec::from_iter(words);
        waiting.sort_by_cached_key(|word| usize::MAX - word.keys.len() - dice.below(4));
        let mut sheet = Sheet::default();
        loop {
            let before = waiting.len();
            waiting.retain(|word| sheet.best_place(word).map(|at| sheet.put(word, at)).is_none());
            if waiting.len() == before {
                return sheet;
            }
        }
    }

    /// Where the word crosses the most, and then where it makes the grid least larger.
    fn best_place(&self, word: &Word) -> Option<Placing> {
        if self.words.is_empty() {
            return Some(Placing { start: (0, 0), is_down: false });
        }
        let placings = self.squares.iter().flat_map(|(&square, &(key, direction))| {
            let shared = (0..).zip(&word.keys).filter(move |(_, own)| **own == key);
            shared.filter_map(move |(place, _): (i32, _)| {
                let is_down = !direction?;
                Some(Placing { start: Placing { start: square, is_down }.square(-place), is_down })
            })
        });
        let scored = placings.filter_map(|at| Some((self.merit(word, at)?, at)));
        scored.max_by_key(|(merit, _)| *merit).map(|(_, at)| at)
    }

    /// `None` if the word would clash, touch another without crossing it, or leave the page.
    fn merit(&self, word: &Word, at: Placing) -> Option<(usize, i32)> {
        let is_free = |square| !self.squares.contains_key(&square);
        let corners @ ((top, left), (bottom, right)) = self.corners_with(word, at);
        let has_ends = is_free(at.square(-1)) && is_free(at.square(word.keys.len() as i32));
        if !has_ends || (bottom - top).max(right - left) >= SIDE {
            return None;
        }
        let mut crossings = 0;
        for (square, key) in (0..).map(|place| at.square(place)).zip(&word.keys) {
            let across_it = Placing { start: square, is_down: !at.is_down };
            match self.squares.get(&square) {
                Some(&found) if found == (*key, Some(!at.is_down)) => crossings += 1,
                None if is_free(across_it.square(-1)) && is_free(across_it.square(1)) => {}
                _ => return None,
            }
        }
        Some((crossings, -area(corners)))
    }

    fn corners_with(&self, word: &Word, at: Placing) -> (Square, Square) {
        let ((top, left), (bottom, right)) = self.corners;
        let (start, end) = (at.start, at.square(word.keys.len() as i32 - 1));
        ((top.min(start.0), left.min(start.1)), (bottom.max(end.0), right.max(end.1)))
    }

    fn put(&mut self, word: &'a Word<'a>, at: Placing) {
        for (square, &key) in (0..).map(|place| at.square(place)).zip(&word.keys) {
            let slot = self.squares.entry(square).and_modify(|crossed| crossed.1 = None);
            slot.or_insert((key, Some(at.is_down)));
        }
        self.corners = self.corners_with(word, at);
        self.words.push((word, at));
    }

    fn print(mut self, faces: &[Face], alphabet: Alphabet) -> Worksheet {
        let ((top, left), (bottom, right)) = self.corners;
        let letter =
            |square| self.squares.get(&square).map_or('#', |&(key, _)| alphabet.letter(key));
        let grid = (top..=bottom)
            .map(|row| (left..=right).map(|column| letter((row, column))).collect())
            .collect();

        self.words.sort_by_key(|(_, at)| (at.start, at.is_down));
        let numbered = (1..).zip(self.words.chunk_by(|a, b| a.1.start == b.1.start));
        let entries = numbered.flat_map(|(number, words): (usize, _)| {
            words.iter().map(move |(Word { face, keys }, at)| Entry {
                id: format!("{number}{}", if at.is_down { 'd' } else { 'a' }),
                row: (at.start.0 - top) as usize,
                column: (at.start.1 - left) as usize,
                length: keys.len(),
                clue: mask(alphabet, face.answer.text(), face.clue.text()),
                answer: face.answer.text().into(),
            })
        });
        let is_left_out = |id: &CardId| self.words.iter().all(|(word, _)| word.face.id != *id);
        let left_out = faces.iter().map(|face| face.id).filter(is_left_out).collect();
        Worksheet { grid, entries: entries.collect(), left_out, rtl: alphabet.is_right_to_left() }
    }
}

impl Placing {
    fn square(self, place: i32) -> Square {
        let (row, column) = self.start;
        if self.is_down { (row + place, column) } else { (row, column + place) }
    }
}

fn area(((top, left), (bottom, right)): (Square, Square)) -> i32 {
    (bottom - top + 1) * (right - left + 1)
}
