use super::{Card, CardId, Hidden, Side};
use crate::dice::Dice;

/// How many wrong answers stand beside a question's right one.
pub const WRONG_OPTIONS: usize = 3;

/// A card as a game gets it: turned so that one side is the answer.
#[derive(Clone, Debug)]
pub struct Face {
    pub id: CardId,
    pub answer: Hidden,
    pub clue: Hidden,
    /// Which side of the card the answer is.
    pub side: Side,
    pub level: Option<u8>,
    /// For a question, the answer among the wrong ones.
    pub options: Vec<String>,
}

impl Face {
    /// `widths` are the bytes in the longest answer and clue that could have been dealt instead.
    pub fn new(card: &Card, answer_side: Side, widths: [usize; 2]) -> Face {
        let (answer, clue) = card.answering(answer_side);
        let (answer, clue) = (Hidden::new(answer, widths[0]), Hidden::new(clue, widths[1]));
        Face {
            id: card.id,
            answer,
            clue,
            side: answer_side,
            level: card.level,
            options: Vec::new(),
        }
    }

    /// One that is in no deck.
    pub fn loose(answer: Hidden, clue: Hidden) -> Face {
        Face { id: 0, answer, clue, side: Side::Front, level: None, options: Vec::new() }
    }

    /// The card's front and back.
    pub fn sides(&self) -> (&str, &str) {
        match self.side {
            Side::Front => (self.answer.text(), self.clue.text()),
            Side::Back => (self.clue.text(), self.answer.text()),
        }
    }

    /// Makes a question of it, with some of `decoys` as its wrong answers.
    pub fn among(mut self, decoys: Vec<&str>, mut dice: Dice) -> Face {
        self.options = dice.pick(decoys, WRONG_OPTIONS).into_iter().map(String::from).collect();
        self.options.insert(dice.below(self.options.len() + 1), self.answer.text().into());
        self
    }

    /// Where the answer stands among the options.
    pub fn right_option(&self) -> u8 {
        self.options.iter().position(|option| option == self.answer.text()).unwrap_or(0) as u8
    }
}
