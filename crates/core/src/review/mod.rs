//! A finished word game, guess by guess: what was still possible, and what would have narrowed it best.

use message::Message;

mod session;
mod splitter;
mod verdict;

use schemars::JsonSchema;
use serde::Serialize;
pub use session::of_session;
use splitter::Splitter;
use verdict::Ranking;

use crate::content::dictionary;
use crate::games::word::{Demands, Marks, WordGame};
use crate::text::{LONGEST, Word, Written};

/// The possible words are listed when there are no more than this.
const FEW: usize = 10;
/// Past this many possible words or suggestions, an even sample of them stands in, which bounds the
/// work on any deck.
const SAMPLE: usize = 800;
const MOST_PAIRS: usize = 160_000;

#[derive(Serialize, JsonSchema)]
pub struct Review {
    pub rows: Vec<Row>,
}

/// Counts are from before the guess.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "ReviewRow")]
pub struct Row {
    pub guess: Written,
    /// Words still possible in the theme.
    pub left: usize,
    /// Words still possible in the dictionary, which is English: 0 on a deck in another language.
    pub dictionary_left: usize,
    /// The possible words, when there are few.
    #[schemars(length(max = FEW))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub words: Option<Vec<Written>>,
    /// Words still possible after the guess.
    pub left_after: usize,
    /// The guess that would have narrowed them best.
    pub best: Written,
    /// How many words the guess leaves on average.
    pub expected: f64,
    /// The same for the best guess.
    pub best_expected: f64,
    /// Whether `best` was chosen on a sample.
    pub sampled: bool,
    /// A sentence on how the guess compared.
    pub verdict: String,
    pub verdict_message: Message,
}

/// `pool` is what the answer was dealt from; with none, any word of the dictionary could be it.
/// The best guess is sought among `suggestions`, the possible words and the player's own guess.
pub fn review(game: &WordGame, pool: Option<Vec<Word>>, suggestions: Vec<Word>) -> Review {
    let written = |word: &Word| word.written_in(game.alphabet);
    // A Spanish deck takes any guess, so only a Spanish theme is held to that dictionary.
    let known = dictionary::of(game.alphabet);
    let has_words = game.has_dictionary || matches!(game.alphabet.tag(), "" | "en");
    let mut dictionary = Vec::from_iter(known.peers_of(game.answer).take_while(|_| has_words));
    // While `pool` is `None`, the possible words are the dictionary's, which is then sifted only once.
    let mut pool = pool.map(|pool| sorted_with(game.answer, pool));
    if pool.is_none() && !known.contains(game.answer) {
        pool = Some(sorted_with(game.answer, dictionary.clone()));
    }
    let mut legal = suggestions;

    let mut rows = Vec::new();
    for &guess in &game.guesses {
        let possible = pool.as_deref().unwrap_or(&dictionary);
        let ranking = rank(guess, possible, &legal);
        let (left, dictionary_left) = (possible.len(), dictionary.len());
        let words = (left <= FEW).then(|| possible.iter().map(written).collect());
        let sampled = left > SAMPLE || legal.len() > most_suggestions(guess, left, legal.len());

        let marks = Marks::of(guess, game.answer);
        marks.keep_matching(guess, &mut dictionary);
        if let Some(pool) = &mut pool {
            marks.keep_matching(guess, pool);
        }
        if game.hard {
            let demands = Demands::after(&[guess], game.answer);
            legal.retain(|&word| demands.first_unmet(word).is_none());
        }

        let verdict = verdict::on(guess, game, left, &ranking);
        rows.push(Row {
            guess: written(&guess),
            left,
            dictionary_left,
            words,
            left_after: pool.as_ref().unwrap_or(&dictionary).len(),
            best: written(&ranking.best),
            expected: ranking.expected,
            best_expected: ranking.best_expected,
            sampled,
            verdict: verdict.to_string(),
            verdict_message: verdict,
        });
    }
    Review { rows }
}

/// An answer can be missing: its card may have been corrected, or it is a challenge's own word.
fn sorted_with(answer: Word, mut words: Vec<Word>) -> Vec<Word> {
    words.sort_unstable();
    words.dedup();
    if let Err(place) = words.binary_search(&answer) {
        words.insert(place, answer);
    }
    words
}

/// The best guess leaves the fewest words on average. Ties go to a word that could be the answer,
/// then to the player's guess, then to the first in the alphabet.
fn rank(guess: Word, possible: &[Word], suggestions: &[Word]) -> Ranking {
    let sampled: Vec<Word> = sample(possible, SAMPLE).collect();
    let mut splitter = Splitter::new(&sampled);
    let is_possible = |word: &Word| possible.binary_search(word).is_ok();
    let guess_cost = splitter.cost(guess, u32::MAX);

    // A few possible words join the suggestions, which may be a sample or lack a challenge's word.
    let extras = if possible.len() <= FEW { possible } else { &[] };
    let mut best = (guess_cost, !is_possible(&guess), false, guess);
    for word in extras
        .iter()
        .copied()
        .chain(sample(suggestions, most_suggestions(guess, possible.len(), suggestions.len())))
    {
        let cost = splitter.cost(word, best.0);
        if cost <= best.0 {
            best = best.min((cost, !is_possible(&word), word != guess, word));
        }
    }

    let scale = possible.len() as f64 / (sampled.len() as f64).powi(2);
    let average = |cost: u32| (f64::from(cost) * scale * 10.0).round() / 10.0;
    Ranking { best: best.3, expected: average(guess_cost), best_expected: average(best.0) }
}

/// A long list of suggestions, or one of the longest words, is tried whole only while few are possible.
fn most_suggestions(guess: Word, possible: usize, suggestions: usize) -> usize {
    if suggestions <= SAMPLE && guess.length() < LONGEST {
        SAMPLE
    } else {
        MOST_PAIRS / possible.clamp(1, SAMPLE)
    }
}

fn sample(words: &[Word], most: usize) -> impl Iterator<Item = Word> {
    words.iter().step_by(words.len().div_ceil(most).max(1)).copied()
}
