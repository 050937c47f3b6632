//! The word game's marks, refusals, hard mode and endings.

use daydeck_core::games::word::{Demands, Mark, Marks};
use daydeck_core::games::{Kind, Turn};
use daydeck_core::problem::Code;
use proptest::prelude::*;
use serde_json::json;

use crate::support::{Player, TODAY, World, daily, day, free, refusal, seeded, word};

/// `C` is correct, `P` present and `-` absent.
fn marks(answer: &str, guess: &str) -> String {
    let sign = |mark: &Mark| match mark {
        Mark::Correct => 'C',
        Mark::Present => 'P',
        Mark::Absent => '-',
    };
    Marks::of(word(guess), word(answer)).as_slice().iter().map(sign).collect()
}

fn switching<'a>(player: &Player<'a>, guess: &str, hard: bool) -> Player<'a> {
    player.send(&Turn { hard: Some(hard), ..player.turn(guess) }).unwrap()
}

/// Three words of one length. Few letters make for many repeats.
fn three_words() -> impl Strategy<Value = [String; 3]> {
    (4..=8usize, prop::array::uniform3("[a-d]{8}"))
        .prop_map(|(length, words)| words.map(|word| word[..length].to_string()))
}

#[test]
fn repeated_letters_are_marked_as_often_as_the_answer_has_them() {
    for (answer, guess, expected) in [
        ("wedge", "dodge", "--CCC"),
        ("terse", "steer", "PPPPP"),
        ("those", "geese", "---CC"),
        ("abide", "speed", "--P-P"),
        ("cynic", "cecum", "C-P--"),
        ("noon", "onto", "PP-P"),
        ("aardvark", "anaconda", "C-P---PP"),
    ] {
        assert_eq!(marks(answer, guess), expected, "{answer}/{guess}");
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_letter_is_correct_exactly_where_it_matches([answer, guess, _] in three_words()) {
        let pairs = answer.chars().zip(guess.chars());
        for (mark, (actual, guessed)) in marks(&answer, &guess).chars().zip(pairs) {
            prop_assert_eq!(mark == 'C', actual == guessed);
        }
    }

    #[test]
    fn each_shared_letter_earns_one_mark_leftmost_first([answer, guess, _] in three_words()) {
        let row: Vec<_> = guess.chars().zip(marks(&answer, &guess).chars()).collect();
        for letter in 'a'..='d' {
            let own: String = row.iter().filter(|tile| tile.0 == letter).map(|tile| tile.1).collect();
            let shared = answer.matches(letter).count().min(own.len());
            prop_assert_eq!(own.replace('-', "").len(), shared);
            prop_assert!(!own.replace('C', "").contains("-P"));
        }
    }

    #[test]
    fn hard_mode_allows_exactly_the_guesses_that_use_the_marks(
        [answer, first, next] in three_words()
    ) {
        let row: Vec<_> = first.chars().zip(marks(&answer, &first).chars()).collect();
        let in_place = row.iter().zip(next.chars()).all(|(tile, new)| tile.1 != 'C' || tile.0 == new);
        let marked = |letter| row.iter().filter(|tile| tile.0 == letter && tile.1 != '-').count();
        let often_enough = ('a'..='d').all(|letter| next.matches(letter).count() >= marked(letter));

        let demands = Demands::after(&[word(&first)], word(&answer));
        prop_assert_eq!(demands.first_unmet(word(&next)).is_none(), in_place && often_enough);
        prop_assert_eq!(demands.first_unmet(word(&answer)), None);
    }
}

#[test]
fn hard_mode_names_the_rule_that_was_broken() {
    let world = World::built_in();
    for (answer, earlier, guess, broken) in [
        ("cynic", "cecum", "candy", Some("the guess must contain two Cs")),
        ("crane", "cloud", "scout", Some("letter 1 must be C")),
        ("crane", "robot", "light", Some("the guess must contain R")),
        ("crane", "robot", "rumor", None),
        // Absent letters may be used again.
        ("crane", "cloud", "cloud", None),
    ] {
        let player = switching(&world.challenge(Kind::Word, answer, ""), earlier, true);
        let expected = broken.map(|rule| (Code::HardMode, format!("Hard mode: {rule}.")));
        assert_eq!(player.try_play(guess).err().map(|it| (it.code, it.detail)), expected);
    }
}

#[test]
fn hard_mode_can_be_switched_until_the_first_guess() {
    let world = World::built_in();
    let easy = world.challenge(Kind::Word, "crane", "");
    let stays_easy = switching(&easy.play("cloud"), "light", true);
    stays_easy.shows(json!({"hard": false, "left": 4}));
    switching(&switching(&easy, "cloud", true), "chair", false).shows(json!({"hard": true}));

    let setup = json!({ "hard": true });
    let hard = world.try_start(Kind::Word, free("food", 0), &setup).unwrap();
    hard.play("cloud").shows(json!({"hard": true}));
    switching(&hard, "cloud", false).shows(json!({"hard": false}));
}

#[test]
fn a_guess_is_checked_for_length_then_the_dictionary_then_hard_mode() {
    let world = World::built_in();
    let player = switching(&world.challenge(Kind::Word, "crane", ""), "cloud", true);
    for (guess, code) in [
        ("", Code::WrongLength),
        ("zzz", Code::WrongLength),
        ("cranes", Code::WrongLength),
        ("zzzzz", Code::NotAWord),
        ("cr4ne", Code::NotAWord),
        ("кранe", Code::NotAWord),
        ("light", Code::HardMode),
    ] {
        assert_eq!(refusal(player.try_play(guess)), Some(code), "{guess:?}");
    }
    player.play("CHAIR").shows(json!({"left": 4}));
}

#[test]
fn the_answer_and_clue_show_only_once_the_game_is_over() {
    let world = World::built_in();
    let player = world.challenge(Kind::Word, "Abide", "Put up with").play("SPEED");
    let marks = ["absent", "absent", "present", "absent", "present"];
    let rows = json!([{"guess": "speed", "marks": marks}]);
    let playing = json!({"status": "playing", "length": 5, "left": 5, "hard": false, "rows": rows});
    assert_eq!(player.view, playing);
    let solution = json!({"status": "lost", "answer": "abide", "clue": "Put up with"});
    player.play("give_up").shows(solution);
}

#[test]
fn a_game_ends_on_the_answer_the_sixth_guess_or_giving_up() {
    let world = World::built_in();
    let five_down = world.challenge(Kind::Word, "crane", "").play(&"moist ".repeat(5));
    for (last, status, outcome, score) in [
        ("crane", "won", "6", "6/6"),
        ("moist", "lost", "lost", "X/6"),
        ("give_up", "lost", "lost", "X/6"),
    ] {
        let over = five_down.play(last);
        over.shows(json!({"status": status, "outcome": outcome}));
        assert!(over.text("share").contains(score));
        assert_eq!(refusal(over.try_play("crane")), Some(Code::GameOver));
        assert_eq!(refusal(over.try_play("give_up")), Some(Code::GameOver));
    }
}

#[test]
fn share_text_names_the_puzzle_and_shows_only_marks() {
    let world = World::built_in();
    let today = world.start(Kind::Word, daily("animals", day(TODAY)));
    let challenge = world.challenge(Kind::Word, "abide", "");
    for (player, expected) in [
        (today.play(&today.answer()), "Daydeck Word #359 🐾 Animals 1/6\n\n🟩🟩🟩🟩🟩"),
        (
            world.start(Kind::Word, free("animals", 0)).play("give_up"),
            "Daydeck Word free play 🐾 Animals X/6",
        ),
        (
            switching(&challenge, "speed", true).play("abide"),
            "Daydeck Word 🎯 Challenge 2/6*\n\n⬛⬛🟨⬛🟨\n🟩🟩🟩🟩🟩",
        ),
    ] {
        assert_eq!(player.text("share"), expected);
    }
}

#[test]
fn a_challenge_word_is_a_valid_guess_in_its_own_game() {
    let world = World::built_in();
    let player = world.challenge(Kind::Word, "Zoëxq", "");
    assert_eq!(refusal(player.try_play("zoexz")), Some(Code::NotAWord));
    player.play("zoexq").shows(json!({"status": "won"}));
}

#[test]
fn a_challenge_needs_one_word_of_four_to_eight_latin_letters() {
    let world = World::built_in();
    for text in ["", "cat", "elephants", "ice cap", "yo-yo", "r2d2", "кошка"] {
        let link = world.link(Kind::Word, text, "");
        assert_eq!(refusal(link), Some(Code::NotPlayable), "{text:?}");
    }
}
