//! Listing a saved deck's questions, each with the cards that may give its wrong answers.
//!
//! Answers are put in batches of like form, and a card's decoys are the rest of its batch. Each
//! member of a batch is a decoy for every other, so the look of an option can't mark it as right.

use std::cell::LazyCell;
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use super::index::{Entry, Listing, Summary};
use super::{Card, WRONG_OPTIONS};

/// Batches have from this many answers to nearly twice as many, where the deck allows.
const BATCH_SIZE: usize = 8;

/// A card with its sides numbered. Sides that differ only in case have the same number.
struct Ask {
    card: usize,
    front: usize,
    answer: usize,
}

pub fn list(cards: &[Card]) -> Listing {
    let (answers, mut asked) = number_answers(cards);
    let forms: Vec<Form> = answers.iter().map(|&card| form(&cards[card].back)).collect();
    let batches = batches(&forms);
    asked.sort_unstable_by_key(|ask| (ask.front, ask.answer));
    asked.dedup_by_key(|ask| (ask.front, ask.answer));

    let mut questions = Vec::with_capacity(asked.len());
    for same_front in asked.chunk_by(|a, b| a.front == b.front) {
        // Another card's back is no wrong answer if that card has the same front.
        let is_wrong =
            |answer: &usize| same_front.binary_search_by_key(answer, |ask| ask.answer).is_err();
        let spares = LazyCell::new(|| {
            (0..answers.len()).filter(is_wrong).take(BATCH_SIZE).collect::<Vec<_>>()
        });
        for &Ask { card, answer, .. } in same_front {
            let batch = batches[batches.partition_point(|batch| batch.end <= answer)].clone();
            let mut peers: Vec<usize> = match batch.clone().filter(is_wrong).count() {
                ..WRONG_OPTIONS if spares.len() < WRONG_OPTIONS => continue,
                ..WRONG_OPTIONS => spares.clone(),
                // With its own answer left in, the batch is the same for all its cards.
                wrong if wrong + 1 == batch.len() => batch.collect(),
                _ => batch.filter(is_wrong).collect(),
            };
            peers.iter_mut().for_each(|peer| *peer = answers[*peer]);
            questions.push((answer, Entry { card, peers }));
        }
    }
    questions.sort_by_key(|(answer, _)| *answer);

    let summary = Summary {
        lengths: vec![(0, questions.len())],
        widths: [cards.iter().map(|card| card.back.len()).max().unwrap_or(0), 0],
        lack: questions.is_empty().then(|| lack(answers.len())),
    };
    let entries = questions.into_iter().map(|(_, entry)| entry).collect();
    Listing { summary, entries, spellings: BTreeMap::new() }
}

fn lack(answers: usize) -> String {
    match answers {
        0 => "The quiz needs a meaning or clue beside each word.".into(),
        1..=WRONG_OPTIONS => {
            format!("The quiz needs four different answers, and the deck has {answers}.")
        }
        _ => "Too many cards share a front to leave the quiz three wrong answers.".into(),
    }
}

/// A card for each different back, with those of like form together, and every card that has one.
fn number_answers(cards: &[Card]) -> (Vec<usize>, Vec<Ask>) {
    let mut by_form: Vec<usize> = (0..cards.len()).filter(|&n| !cards[n].back.is_empty()).collect();
    by_form.sort_by_cached_key(|&n| (form(&cards[n].back), cards[n].back.chars().count()));

    let mut answers = Vec::new();
    let mut answer_numbers = HashMap::with_capacity(by_form.len());
    let mut front_numbers = HashMap::with_capacity(by_form.len());
    let mut asked = Vec::with_capacity(by_form.len());
    for card in by_form {
        let Card { front, back, .. } = &cards[card];
        let answer = *answer_numbers.entry(back.to_lowercase()).or_insert_with(|| {
            answers.push(card);
            answers.len() - 1
        });
        let next_front = front_numbers.len();
        let front = *front_numbers.entry(front.to_lowercase()).or_insert(next_front);
        asked.push(Ask { card, front, answer });
    }
    (answers, asked)
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Form {
    Number,
    Word,
    Phrase,
}

fn form(answer: &str) -> Form {
    if answer.starts_with(char::is_numeric) || !answer.contains(char::is_alphabetic) {
        Form::Number
    } else if answer.contains(' ') {
        Form::Phrase
    } else {
        Form::Word
    }
}

fn batches(forms: &[Form]) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for run in forms.chunk_by(PartialEq::eq) {
        let start = runs.last().map_or(0, |last| last.end);
        match runs.last_mut() {
            // A form too rare to fill the options joins its neighbour.
            Some(last) if last.len().min(run.len()) <= WRONG_OPTIONS => last.end += run.len(),
            _ => runs.push(start..start + run.len()),
        }
    }
    let split = |run: Range<usize>| {
        let count = (run.len() / BATCH_SIZE).max(1);
        let edge = move |batch: usize| run.start + run.len() * batch / count;
        (0..count).map(move |batch| edge(batch)..edge(batch + 1))
    };
    runs.into_iter().flat_map(split).collect()
}
