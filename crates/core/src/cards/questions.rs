//! Listing a saved deck's questions, each with the cards that may give its wrong answers.
//!
//! Answers are put in batches of one group and of like form, and a card's decoys are the rest of its batch. Each
//! member of a batch is a decoy for every other, so the look of an option can't mark it as right.

use std::cell::LazyCell;
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use super::index::{Entry, Listing};
use super::{Card, ListSummary, Side, WRONG_OPTIONS};
use crate::text::Meaning;

/// Batches have from this many answers to nearly twice as many, where the deck allows.
const BATCH_SIZE: usize = 8;

/// One of the different backs, with the first card that has it.
struct Answer<'a> {
    card: usize,
    group: Option<&'a str>,
    form: Form,
    meaning: Meaning,
}

/// A card with its sides numbered. Sides that differ only in case have the same number.
struct Ask {
    card: usize,
    front: usize,
    answer: usize,
}

pub fn list(cards: &[Card]) -> Listing {
    let (answers, mut asked) = number_answers(cards);
    let batches = batches(&answers);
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
            let are_enough = |wrong: &mut dyn Iterator<Item = usize>| {
                let options = wrong.map(|other| ((), &answers[other].meaning));
                answers[answer].meaning.unlike(options).nth(WRONG_OPTIONS - 1).is_some()
            };
            let batch = batches[batches.partition_point(|batch| batch.end <= answer)].clone();
            let mut peers: Vec<usize> = if !are_enough(&mut batch.clone().filter(is_wrong)) {
                match are_enough(&mut spares.iter().copied()) {
                    true => spares.clone(),
                    false if cards[card].wrong.is_empty() => continue,
                    // It has options of its own. These serve only when it is asked the other way round.
                    false => spares.iter().copied().chain([answer]).collect(),
                }
            } else if batch.clone().filter(is_wrong).count() + 1 == batch.len() {
                // With its own answer left in, the batch is the same for all its cards.
                batch.collect()
            } else {
                batch.filter(is_wrong).collect()
            };
            peers.iter_mut().for_each(|peer| *peer = answers[*peer].card);
            questions.push((answer, Entry { card, length: 0, peers }));
        }
    }
    questions.sort_by_key(|(answer, _)| *answer);

    let widest = |side| cards.iter().map(|card| card.answering(side).0.len()).max().unwrap_or(0);
    let summary = ListSummary {
        lengths: vec![(0, questions.len())],
        widths: [Side::Back, Side::Front].map(widest),
        too_few: questions.is_empty().then_some(answers.len()),
        ..ListSummary::default()
    };
    let entries = questions.into_iter().map(|(_, entry)| entry).collect();
    Listing { summary, entries }
}

/// The different backs, by group and then by form, and every card that has one.
fn number_answers(cards: &[Card]) -> (Vec<Answer<'_>>, Vec<Ask>) {
    let is_asked = |card: &Card| !card.back.is_empty() && card.removed.is_none();
    let mut group_sizes = BTreeMap::<&str, usize>::new();
    for group in cards.iter().filter(|card| is_asked(card)).filter_map(|card| card.group.as_deref())
    {
        *group_sizes.entry(group).or_default() += 1;
    }
    let group =
        |n: usize| cards[n].group.as_deref().filter(|name| group_sizes[name] > WRONG_OPTIONS);
    let mut by_form: Vec<usize> = (0..cards.len()).filter(|&n| is_asked(&cards[n])).collect();
    by_form
        .sort_by_cached_key(|&n| (group(n), form(&cards[n].back), cards[n].back.chars().count()));

    let mut answers = Vec::new();
    let mut answer_numbers = HashMap::with_capacity(by_form.len());
    let mut front_numbers = HashMap::with_capacity(by_form.len());
    let mut asked = Vec::with_capacity(by_form.len());
    for card in by_form {
        let Card { front, back, .. } = &cards[card];
        let answer = *answer_numbers.entry(back.to_lowercase()).or_insert_with(|| {
            answers.push(Answer {
                card,
                group: group(card),
                form: form(back),
                meaning: Meaning::of(back),
            });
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

fn batches(answers: &[Answer]) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for run in answers.chunk_by(|a, b| (a.group, a.form) == (b.group, b.form)) {
        let start = runs.last().map_or(0, |last| last.end);
        match runs.last_mut().filter(|last| answers[last.start].group == run[0].group) {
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
