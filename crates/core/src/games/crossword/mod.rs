//! The crossword: a ready-made mini, or an open grid of a deck's words.

use crate::problem::Result;

mod board;
mod cards;
mod grid;
mod messages;
mod score;
mod search;
mod stored;
pub mod worksheet;

use board::{Board, Verdict};
use cards::{CLUED_WORDS, keys_of};
use grid::{Entry, Grid, Squares, each, has};
pub use score::HINT_SECONDS;
use serde::Serialize;

use super::{
    Abilities, Deal, Definition, Frame, GIVE_UP, Hand, Layout, NoOptions, Rules, Scorecard, State,
    Status, Summary, Turn,
};
use crate::cards::{Face, Suit};
use crate::day::Moment;
use crate::text::{Alphabet, Spelling, mask};

/// How many cards the search chooses from.
const HAND: usize = 100;
/// Enough for a whole game, even one with a hint for every square.
const MOST_PARTS_OF_A_MOVE: usize = 250;

pub struct Crossword {
    alphabet: Alphabet,
    grid: Grid,
    entries: Vec<Entry>,
    /// For each entry, its card's place in the hand, which is how its clue is found again.
    places: Vec<u8>,
    known: Squares,
    /// Those of the known squares that a hint showed.
    hinted: Squares,
    /// The checks, and on a mini the wrong entries that were tried.
    checks: u32,
    is_mini: bool,
    started: Moment,
    played_ms: u32,
    gave_up: bool,
    // These two are for the reply at hand, and don't travel in the token.
    cards: Vec<Option<CardText>>,
    last: Option<Verdict>,
}

struct CardText {
    clue: String,
    /// The answer in full, where notes and articles are set aside.
    written: Option<String>,
}

impl Definition for Crossword {
    type Options = NoOptions;
    type Board = Board;

    const ABILITIES: Abilities =
        Abilities { pin: false, choose: true, write: false, task: true, challenge: false };
    const MOST_POINTS: u32 = score::MOST_POINTS;
    const REFUSALS: message::Catalog = messages::REFUSALS;
    const SCORES: message::Catalog = messages::MESSAGES;

    fn points(score: &message::Message) -> u32 {
        score::points(score)
    }

    fn hand(_options: &NoOptions) -> Hand {
        Hand { pool: Suit::Spelled(&CLUED_WORDS).whole(), size: HAND, opening: HAND }
    }

    fn begin(mut deal: Deal, _options: &NoOptions, now: Moment) -> Result<Crossword> {
        let side = match deal.frame {
            Frame::Filled(rows) => return Ok(Crossword::mini(rows, deal, now)),
            Frame::Within(side) => side,
            Frame::Any => search::LARGEST_SIDE,
        };
        if deal.faces.len() < CLUED_WORDS.fewest {
            return Err(CLUED_WORDS.lack(deal.alphabet));
        }
        let words = cards::to_words(deal.alphabet, &deal.faces, deal.daily);

        let layout = search::lay_out(&words, side, deal.dice.below(1 << 31) as u32);
        if layout.words < CLUED_WORDS.fewest {
            return Err(messages::crossword_words_apart());
        }

        let placed = layout
            .placed()
            .map(|(place, (row, column), down)| (down, grid::square(row, column), place));
        let mut placed = Vec::from_iter(placed);
        // Into the order of the entries.
        placed.sort_unstable();
        let letters = placed.iter().flat_map(|&(down, first, place)| {
            let keys = &words[place].keys;
            grid::run(first, down, keys.len()).zip(keys.iter().copied())
        });
        let mut game = Crossword::new(deal.alphabet, Grid::new(letters), now);
        game.places = placed.iter().map(|&(.., place)| place as u8).collect();
        game.cards =
            placed.iter().map(|&(.., place)| Some(game.text_of(&deal.faces[place]))).collect();
        Ok(game)
    }

    fn board(&self) -> Board {
        board::of(self)
    }

    fn store(&self) -> impl Serialize {
        stored::write(self)
    }

    fn restore(state: State) -> Option<Crossword> {
        stored::read(state)
    }
}

impl Rules for Crossword {
    fn play(&mut self, turn: &Turn) -> Result<()> {
        if turn.text.split(',').count() > MOST_PARTS_OF_A_MOVE {
            return Err(messages::crossword_move_too_long(MOST_PARTS_OF_A_MOVE));
        }
        for part in turn.text.split(',') {
            match Vec::from_iter(part.split(':').map(str::trim))[..] {
                _ if self.gave_up => break,
                [GIVE_UP] => self.gave_up = true,
                [GIVE_UP, letters] => self.give_up_with(letters)?,
                ["fill", letters] => self.fill(letters)?,
                ["check", letters] => self.check(letters)?,
                ["hint", id] => self.hint(self.entry(id)?, None)?,
                ["hint", id, place] => self.hint(self.entry(id)?, Some(place))?,
                [id, word] => self.judge(self.entry(id)?, word)?,
                _ => {
                    return Err(messages::crossword_bad_move());
                }
            }
        }
        self.end_turn(turn);
        Ok(())
    }

    fn give_up(&mut self, turn: &Turn) {
        self.gave_up = true;
        self.end_turn(turn);
    }

    fn wanted(&self) -> Option<(Hand, Vec<usize>)> {
        let places = || self.places.iter().map(|&place| place.into()).collect();
        self.cards.is_empty().then(|| (Self::hand(&NoOptions {}), places()))
    }

    /// An entry whose card has been respelled or removed plays on, without its clue.
    fn receive(&mut self, wanted: Deal, _now: Moment) {
        let faces = wanted.faces.iter();
        let faces = Vec::from_iter(
            faces.filter_map(|face| Some((face, keys_of(self.alphabet, face.answer.text())?))),
        );
        let card_of = |&entry: &Entry| {
            let (face, _) = faces.iter().find(|(_, keys)| self.grid.is_answer(entry, keys))?;
            Some(self.text_of(face))
        };
        self.cards = self.entries.iter().map(card_of).collect();
    }

    fn status(&self) -> Status {
        match self.known == self.grid.open {
            true => Status::Won,
            false if self.gave_up => Status::Lost,
            false => Status::Playing,
        }
    }

    fn summary(&self) -> Summary {
        score::summary(self)
    }

    fn scorecard(&self) -> Scorecard {
        let is_missed = |&entry: &Entry| !self.is_solved(entry) || entry.set() & self.hinted != 0;
        let missed = self.entries.iter().zip(&self.places).filter(|(entry, _)| is_missed(entry));
        Scorecard {
            merit: -(score::seconds(self) as i32),
            missed: missed.map(|(_, &place)| place.into()).collect(),
            ..Scorecard::default()
        }
    }

    fn layout(&self) -> Option<Layout> {
        let entries = self.entries.iter().zip(&self.places);
        Some(Layout {
            rows: self.grid.rows('#', |square| self.letter(square)),
            entries: entries.map(|(entry, &place)| (entry.id(), place.into())).collect(),
        })
    }
}

impl Crossword {
    fn new(alphabet: Alphabet, grid: Grid, started: Moment) -> Crossword {
        Crossword {
            alphabet,
            entries: grid.entries(),
            grid,
            places: Vec::new(),
            known: 0,
            hinted: 0,
            checks: 0,
            is_mini: false,
            started,
            played_ms: 0,
            gave_up: false,
            cards: Vec::new(),
            last: None,
        }
    }

    fn mini(rows: &str, deal: Deal, now: Moment) -> Crossword {
        let mut game = Crossword::new(deal.alphabet, Grid::parse(rows), now);
        let place_of = |&entry: &Entry| {
            deal.faces
                .iter()
                .position(|face| game.grid.is_answer(entry, face.answer.text().as_bytes()))
        };
        game.places = game.entries.iter().filter_map(place_of).map(|place| place as u8).collect();
        game.is_mini = true;
        game.receive(deal, now);
        game
    }

    fn text_of(&self, Face { answer, clue, .. }: &Face) -> CardText {
        CardText {
            clue: mask(self.alphabet, answer.text(), clue.text()),
            written: (!self.alphabet.is_plain()).then(|| answer.text().into()),
        }
    }

    fn letter(&self, square: usize) -> char {
        self.alphabet.letter(self.grid.key(square))
    }

    fn entry(&self, id: &str) -> Result<Entry> {
        let found = self.entries.iter().find(|entry| entry.id().eq_ignore_ascii_case(id));
        found.copied().ok_or_else(|| {
            let ids = Vec::from_iter(self.entries.iter().map(|entry| entry.id())).join(", ");
            messages::crossword_no_entry(ids)
        })
    }

    fn is_solved(&self, entry: Entry) -> bool {
        entry.set() & !self.known == 0
    }

    fn judge(&mut self, entry: Entry, word: &str) -> Result<()> {
        let keys = self.keys_of(word)?;
        if keys.len() != entry.length {
            return Err(messages::crossword_entry_length(entry.id(), entry.length));
        }
        let correct = self.grid.is_answer(entry, &keys);
        if correct {
            self.known |= entry.set();
        }
        self.checks += u32::from(self.is_mini && !correct);
        self.last = Some(Verdict { id: Some(entry.id()), correct: Some(correct), wrong: None });
        Ok(())
    }

    /// Wins, or else tells nothing of where the fault is.
    fn fill(&mut self, letters: &str) -> Result<()> {
        let correct =
            self.wrong_squares(self.keys_of(letters)?.into_iter().map(Some).collect())? == 0;
        if correct {
            self.known = self.grid.open;
        }
        self.last = Some(Verdict { id: None, correct: Some(correct), wrong: None });
        Ok(())
    }

    fn check(&mut self, letters: &str) -> Result<()> {
        let wrong = Some(board::places(self.wrong_squares(self.keys_among_gaps(letters)?)?));
        self.checks += 1;
        self.last = Some(Verdict { id: None, correct: None, wrong });
        Ok(())
    }

    /// The letters that were right count as solved.
    fn give_up_with(&mut self, letters: &str) -> Result<()> {
        let keys = self.keys_among_gaps(letters)?;
        let written = each(self.grid.open).zip(&keys).filter(|(_, key)| key.is_some());
        let written: Squares = written.map(|(square, _)| 1 << square).sum();
        self.known |= written & !self.wrong_squares(keys)?;
        self.gave_up = true;
        Ok(())
    }

    fn keys_among_gaps(&self, letters: &str) -> Result<Vec<Option<u8>>> {
        let mut keys = Vec::new();
        for (place, run) in letters.split('_').enumerate() {
            keys.extend((place > 0).then_some(None));
            if !run.is_empty() {
                keys.extend(self.keys_of(run)?.into_iter().map(Some));
            }
        }
        Ok(keys)
    }

    /// Given a key, or none, for each square that is not a block.
    fn wrong_squares(&self, keys: Vec<Option<u8>>) -> Result<Squares> {
        let count = self.grid.open.count_ones();
        if keys.len() != count as usize {
            return Err(messages::crossword_grid_length(count));
        }
        let is_wrong = |&(square, key): &(usize, Option<u8>)| {
            key.is_some_and(|key| key != self.grid.key(square))
        };
        Ok(each(self.grid.open).zip(keys).filter(is_wrong).map(|(square, _)| 1 << square).sum())
    }

    fn keys_of(&self, letters: &str) -> Result<Vec<u8>> {
        let keys = Spelling::new(self.alphabet, letters).and_then(|spelling| spelling.only_keys());
        keys.ok_or_else(messages::crossword_not_letters)
    }

    /// Shows the entry's first unknown letter, or the one at `place`, which is free if it is known.
    fn hint(&mut self, entry: Entry, place: Option<&str>) -> Result<()> {
        let (id, last) = (entry.id(), entry.length - 1);
        let square = match place {
            None => (entry.squares().find(|&square| !has(self.known, square)))
                .ok_or_else(|| messages::crossword_entry_solved(id)),
            Some(place) => (place.parse().ok().filter(|&place| place <= last))
                .and_then(|place| entry.squares().nth(place))
                .ok_or_else(|| messages::crossword_no_square(&id, last)),
        }?;
        self.hinted |= 1 << square & !self.known;
        self.known |= 1 << square;
        Ok(())
    }

    /// Only the player's clock knows when they were away, so it is believed as far as the Worker's
    /// allows. That limit is on the total, so a move that was slow to arrive loses no time.
    fn end_turn(&mut self, turn: &Turn) {
        let seen = u32::try_from((turn.now.0 - self.started.0).max(0)).unwrap_or(u32::MAX);
        let claimed = turn.elapsed_ms.map_or(seen, |ms| self.played_ms.saturating_add(ms as u32));
        self.played_ms = claimed.min(seen).max(self.played_ms);
    }
}
