use schemars::JsonSchema;
use serde::Serialize;

use crate::text::{KEYS, LONGEST, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    Absent,
    Present,
    Correct,
}

/// A mark for each letter of a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Marks {
    marks: [Mark; LONGEST],
    length: usize,
}

impl Marks {
    /// Each letter of the answer earns one mark at most: in its own place if it was guessed there,
    /// or else on the leftmost copy that has none.
    pub fn of(guess: Word, answer: Word) -> Marks {
        let mut marks = [Mark::Absent; LONGEST];
        let mut unmatched = [0u8; KEYS];
        for (place, (&guessed, &actual)) in guess.letters().iter().zip(answer.letters()).enumerate()
        {
            if guessed == actual {
                marks[place] = Mark::Correct;
            } else {
                unmatched[usize::from(actual) % KEYS] += 1;
            }
        }
        for (mark, &guessed) in marks.iter_mut().zip(guess.letters()) {
            let spare = &mut unmatched[usize::from(guessed) % KEYS];
            if *mark == Mark::Absent && *spare > 0 {
                *spare -= 1;
                *mark = Mark::Present;
            }
        }
        Marks { marks, length: guess.length() }
    }

    /// Keeps the words that would have earned `guess` these marks.
    pub fn keep_matching(&self, guess: Word, words: &mut Vec<Word>) {
        // A word earns the same marks if it has the guess's letters in just the correct places, and
        // the right number of each. That is far quicker to test than marking it.
        let row = || guess.letters().iter().zip(self.as_slice());
        let correct = row()
            .enumerate()
            .filter(|(_, (_, mark))| **mark == Mark::Correct)
            .fold(0, |places, (place, _)| places | 0x80 << (8 * place));
        let in_word = u64::MAX >> (8 * (LONGEST - self.length));
        keep(words, |word| same_bytes(word.bits(), guess.bits()) & in_word == correct);

        for (place, &letter) in guess.letters().iter().enumerate() {
            if guess.letters()[..place].contains(&letter) {
                continue;
            }
            let marks = || row().filter(|(l, _)| **l == letter).map(|(_, &mark)| mark);
            let fewest = marks().filter(|&mark| mark != Mark::Absent).count() as u32;
            let is_exact = marks().any(|mark| mark == Mark::Absent);
            let more = if is_exact { 0 } else { LONGEST as u32 };
            let everywhere = u64::from_le_bytes([letter; LONGEST]);
            keep(words, |word| {
                let count = same_bytes(word.bits(), everywhere).count_ones();
                count.wrapping_sub(fewest) <= more
            });
        }
    }

    pub fn as_slice(&self) -> &[Mark] {
        &self.marks[..self.length]
    }

    pub fn emoji(&self) -> String {
        let square = |mark: &Mark| match mark {
            Mark::Correct => '🟩',
            Mark::Present => '🟨',
            Mark::Absent => '⬛',
        };
        self.as_slice().iter().map(square).collect()
    }
}

impl Serialize for Marks {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.as_slice().serialize(serializer)
    }
}

/// The top bit of each byte that is the same in both. No byte of either may have that bit set.
fn same_bytes(one: u64, other: u64) -> u64 {
    const TOP_BITS: u64 = u64::from_le_bytes([0x80; 8]);
    (TOP_BITS - (one ^ other)) & TOP_BITS
}

/// `Vec::retain` without its branch, which the processor would guess wrongly half of the time.
fn keep(words: &mut Vec<Word>, test: impl Fn(Word) -> bool) {
    let (all, mut kept) = (words.as_mut_slice(), 0);
    for number in 0..all.len() {
        let word = all[number];
        all[kept] = word;
        kept += usize::from(test(word));
    }
    words.truncate(kept);
}
