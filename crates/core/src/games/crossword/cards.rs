//! Which cards a crossword can use, and how it chooses among them.

use super::messages;
use super::search::{LARGEST_SIDE, Word, Words};
use crate::cards::{Face, Spelled};
use crate::day::Day;
use crate::text::{Alphabet, Key, Spelling, mentions};

const SHORTEST: usize = 3;

pub const CLUED_WORDS: Spelled = Spelled {
    name: "clued words",
    spelling: Spelling::headword,
    length: |spelling, clue| {
        let keys = spelling.only_keys()?;
        ((SHORTEST..=LARGEST_SIDE).contains(&keys.len())
            && is_clue_to(spelling.alphabet(), &keys, clue))
        .then_some(keys.len())
    },
    usual_length: None,
    fewest: 4,
    needs: messages::crossword_needs,
    is_read_whole: false,
};

/// From Monday to Sunday, how much a word's appeal grows with each level of its clue.
const TASTE_FOR_HARD: [i32; 7] = [-6, -4, -2, 0, 1, 2, 3];

/// The keys that spell a card's side, if it is a single word but for its notes and article.
pub fn keys_of(alphabet: Alphabet, text: &str) -> Option<Vec<Key>> {
    Spelling::headword(alphabet, text)?.only_keys()
}

/// A clue must say more than the answer, which is blanked in it.
fn is_clue_to(alphabet: Alphabet, keys: &[Key], clue: &str) -> bool {
    let clue = clue.trim_matches(|c: char| c.is_whitespace() || c.is_ascii_punctuation());
    let could_be_answer = || clue.chars().nth(2 * keys.len()).is_none();
    !(clue.is_empty() || could_be_answer() && keys_of(alphabet, clue).as_deref() == Some(keys))
}

/// The hand as the search takes it. Two words are rivals if either's clue names the other.
pub fn to_words(alphabet: Alphabet, faces: &[Face], daily: Option<Day>) -> Vec<Word> {
    let taste = daily.map_or(0, |day| TASTE_FOR_HARD[day.days_since_monday()]);
    let mut words = Vec::from_iter(faces.iter().take(Words::BITS as usize).map(|face| Word {
        keys: keys_of(alphabet, face.answer.text()).unwrap_or_default(),
        appeal: face.level.map_or(0, |level| taste * (i32::from(level) - 2)),
        rivals: 0,
    }));
    let mut answers =
        Vec::from_iter(words.iter().map(|word| packed(word.keys.iter().copied())).zip(0..));
    answers.sort_unstable();
    let plurals = ["", "s", "es"].map(|ending| (packed(ending.bytes()), 8 * ending.len()));

    for (number, face) in faces.iter().enumerate().take(words.len()) {
        let mentioned = mentions(face.clue.text()).filter(|word| word.len() >= SHORTEST);
        for mention in mentioned
            .filter_map(|word| Spelling::new(alphabet, word))
            .map(|word| packed(word.keys()))
        {
            for (_, bits) in
                plurals.iter().filter(|(ending, bits)| mention % (1 << bits) == *ending)
            {
                if let Ok(found) = answers.binary_search_by_key(&(mention >> bits), |row| row.0) {
                    let named: usize = answers[found].1;
                    words[number].rivals |= 1 << named;
                    words[named].rivals |= 1 << number;
                }
            }
        }
    }
    words
}

/// A word's last 16 keys as one number, which is quick to look up. No answer is as long.
fn packed(keys: impl Iterator<Item = u8>) -> u128 {
    keys.fold(0, |number, key| number << 8 | u128::from(key))
}
