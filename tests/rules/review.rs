//! The review, set beside a slow and plain reference that shares no code with it.

use std::collections::HashMap;

use daydeck_core::content::dictionary;
use daydeck_core::games::Kind;
use daydeck_core::problem::{Code, Result};
use daydeck_core::review::{self, Review};
use daydeck_core::text::{LENGTHS, Word};
use pollster::block_on;
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use serde_json::json;

use crate::support::{Player, TODAY, World, day, free, made_up, moment, refusal, seeded, word};

/// The guess with each correct letter in upper case, and `.` for each absent one.
fn marked(guess: Word, answer: Word) -> Vec<u8> {
    let (guess, mut unused) = (guess.letters(), answer.letters().to_vec());
    let mut row = vec![b'.'; guess.len()];
    for place in 0..guess.len() {
        if guess[place] == unused[place] {
            (row[place], unused[place]) = (guess[place].to_ascii_uppercase(), 0);
        }
    }
    for (tile, letter) in row.iter_mut().zip(guess).filter(|(tile, _)| **tile == b'.') {
        if let Some(spare) = unused.iter_mut().find(|spare| *spare == letter) {
            (*tile, *spare) = (*letter, 0);
        }
    }
    row
}

fn obeys(row: &[u8], guess: Word) -> bool {
    let count = |letters: &[u8], letter| {
        letters.iter().filter(|other| other.eq_ignore_ascii_case(letter)).count()
    };
    row.iter().zip(guess.letters()).all(|(tile, guessed)| {
        let in_place = !tile.is_ascii_uppercase() || tile.eq_ignore_ascii_case(guessed);
        *tile == b'.' || (in_place && count(guess.letters(), tile) >= count(row, tile))
    })
}

/// The words that `guess` would leave, summed over each possible answer.
fn words_left(guess: Word, possible: &[Word]) -> usize {
    let mut groups = HashMap::new();
    for &answer in possible {
        *groups.entry(marked(guess, answer)).or_insert(0) += 1;
    }
    groups.values().map(|size| size * size).sum()
}

fn review(player: &Player) -> Result<Review> {
    block_on(review::of_session(&player.world.table(), &player.session()))
}

/// Plays those of the guesses that are allowed, then gives up if need be.
fn finish<'a>(player: Player<'a>, guesses: impl Iterator<Item = Word>) -> Player<'a> {
    let attempt = |player: Player<'a>, text: &str| player.try_play(text).unwrap_or(player);
    attempt(guesses.fold(player, |player, guess| attempt(player, guess.as_str())), "give_up")
}

fn assert_agrees(over: &Player, mut possible: Vec<Word>, suggestions: &[Word]) {
    let answer = word(&over.text("answer"));
    let mut in_dictionary: Vec<Word> = dictionary::peers_of(answer).collect();
    let mut allowed = suggestions.to_vec();
    let rows = review(over).unwrap().rows;
    assert_eq!(rows.len(), over.view["rows"].as_array().unwrap().len());

    for row in rows {
        let guess = row.guess.word;
        let rank = |&word: &Word| {
            (words_left(word, &possible), !possible.contains(&word), word != guess, word)
        };
        let best = allowed.iter().copied().chain([guess]).min_by_key(rank).unwrap();
        let counts = (possible.len(), in_dictionary.len());
        assert_eq!(
            (row.best.word, (row.left, row.dictionary_left)),
            (best, counts),
            "{}",
            over.view
        );
        let listed = row.words.map(|words| Vec::from_iter(words.iter().map(|it| it.word)));
        assert_eq!(listed, (possible.len() <= 10).then(|| possible.clone()));
        for (word, claimed) in [(guess, row.expected), (best, row.best_expected)] {
            let average = words_left(word, &possible) as f64 / possible.len() as f64;
            assert!((claimed - average).abs() < 0.051, "{word:?}: {claimed}, not {average}");
        }

        let seen = marked(guess, answer);
        possible.retain(|&word| marked(guess, word) == seen);
        in_dictionary.retain(|&word| marked(guess, word) == seen);
        allowed.retain(|&word| over.view["hard"] == false || obeys(&seen, word));
        assert_eq!(row.left_after, possible.len());
    }
}

#[test]
fn it_agrees_with_the_reference_on_built_in_themes() {
    let (world, today) = (World::built_in(), day(TODAY));
    for (round, theme) in (0..).zip(world.themes_on(today)) {
        for length in LENGTHS.filter(|&length| world.words(theme.id, length, today).len() >= 10) {
            let hard = (round as usize + length) % 2 == 1;
            let setup = json!({ "hard": hard, "length": length });
            let player = world.try_start(Kind::Word, free(theme.id, round), &setup).unwrap();
            let familiar = world.words("mixed", length, today);
            let over = finish(player, familiar.iter().copied().skip(round as usize).step_by(7));
            assert_agrees(&over, world.words(theme.id, length, today), &familiar);
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn it_agrees_with_the_reference_on_decks_full_of_repeated_letters(
        words in btree_set("[abe]{4}|[abez]{8}", 1..60),
        guesses in vec("[abes]{4}|[abez]{8}", 20),
        hard: bool,
    ) {
        let world = World::built_in();
        let deck = world.save(&Vec::from_iter(words.iter().map(|word| (word, ""))));
        let player = world.try_start(Kind::Word, free(deck, 0), &json!({ "hard": hard })).unwrap();
        let peers = words.iter().filter(|text| player.view["length"] == text.len());
        let pool: Vec<Word> = peers.map(|text| word(text)).collect();
        let over = finish(player, guesses.iter().map(|text| word(text)));
        assert_agrees(&over, pool.clone(), &pool);
    }
}

#[test]
fn no_pool_of_edition_1_is_large_enough_to_be_sampled() {
    let (world, first_day) = (World::built_in(), day(crate::support::FIRST_DAY));
    // `mixed` holds every other pool, and is at its largest on the first day or on an edit's.
    for &date in world.pack("mixed", first_day).edits.iter().chain([&first_day]) {
        world.now.set(moment(&date.to_string(), 0));
        for guess in ["tale", "crane", "planet", "retains", "notaries"] {
            let setup = json!({ "length": guess.len() });
            let player = world.try_start(Kind::Word, free("mixed", 0), &setup).unwrap();
            let rows = review(&finish(player, [word(guess)].into_iter())).unwrap().rows;
            assert!(!rows[0].sampled, "{} words like {guess} on {date}", rows[0].left);
        }
    }
}

#[test]
fn a_huge_deck_is_counted_exactly_but_ranked_on_a_sample() {
    let world = made_up::world();
    let player = world.start(Kind::Word, free(world.save(&made_up::deck(10_000)), 0));
    let rows = review(&player.play("zzzzz give_up")).unwrap().rows;
    assert_eq!((rows[0].left, rows[0].sampled), (10_000, true));
}

#[test]
fn a_challenge_is_reviewed_against_the_dictionary_and_its_own_word() {
    let world = World::built_in();
    let rows = review(&world.challenge(Kind::Word, "zoexq", "").play("zones zoexq")).unwrap().rows;
    assert_eq!(rows[0].left, rows[0].dictionary_left + 1);
    assert_eq!(rows[1].left_after, 1);
}

#[test]
fn only_a_finished_word_game_is_reviewed() {
    let world = made_up::world();
    let playing = world.start(Kind::Word, free("birds", 0)).play("crane");
    assert_eq!(refusal(review(&playing)), Some(Code::GameNotOver));
    let hangman = world.start(Kind::Hangman, free("birds", 0)).play("give_up");
    assert_eq!(refusal(review(&hangman)), Some(Code::BadRequest));
}
