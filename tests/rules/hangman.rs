//! Hangman's letters, lives and hint.

use daydeck_core::games::Kind;
use daydeck_core::problem::Code;
use proptest::prelude::*;
use serde_json::json;

use crate::support::{World, refusal, seeded};

#[test]
fn a_letter_fills_every_place_it_stands_in_or_costs_a_life() {
    let world = World::built_in();
    for (answer, moves, shown, left, status) in [
        ("banana", "", "______", 6, "playing"),
        ("banana", "A", "_a_a_a", 6, "playing"),
        ("banana", "z n", "__n_n_", 5, "playing"),
        ("banana", "q r s t u b a n", "banana", 1, "won"),
        ("banana", "b q r s t u v", "b_____", 0, "lost"),
        ("banana", "b give_up", "b_____", 6, "lost"),
        ("Yo-yo", "", "__-__", 6, "playing"),
        ("Yo-yo", "Y O", "yo-yo", 6, "won"),
        ("Catch 22!", "c", "c__c_ 22!", 6, "playing"),
        ("snake_case", "s", "s____ __s_", 6, "playing"),
        ("Crème brûlée", "e", "__è_e ____ée", 6, "playing"),
        ("cafe\u{301}", "É", "___é", 6, "playing"),
        ("Straße", "s", "s___ss_", 6, "playing"),
        ("Ærø", "a e r o", "aero", 6, "won"),
        ("İzmir", "z", "_z___", 6, "playing"),
    ] {
        let player = world.challenge(Kind::Hangman, answer, "").play(moves);
        player.shows(json!({"shown": shown, "left": left, "status": status}));
    }
}

#[test]
fn a_repeat_or_a_non_letter_gets_a_message_and_costs_nothing() {
    let world = World::built_in();
    let player = world.challenge(Kind::Hangman, "banana", "").play("z a");
    let again = (Code::AlreadyTried, "You already tried Z.".to_string());
    assert_eq!(player.try_play("Z").err().map(|it| (it.code, it.detail)), Some(again));
    assert_eq!(refusal(player.try_play("a")), Some(Code::AlreadyTried));
    for text in ["", "7", "-", "_", "bn", "ß", "я", "🙂"] {
        assert_eq!(refusal(player.try_play(text)), Some(Code::NotALetter), "{text:?}");
    }
    player.play("b").shows(json!({"left": 5, "tried": ["z", "a", "b"], "missed": ["z"]}));
}

#[test]
fn a_hint_shows_the_clue_for_one_life_once() {
    let world = World::built_in();
    let player = world.challenge(Kind::Hangman, "banana", "Yellow fruit");
    player.shows(json!({"clue": null, "can_hint": true}));
    let hinted = player.play("hint");
    hinted.shows(json!({"clue": "Yellow fruit", "left": 5, "can_hint": false, "answer": null}));
    assert_eq!(refusal(hinted.try_play("hint")), Some(Code::NoHint));
}

#[test]
fn a_hint_never_takes_the_last_life() {
    let world = World::built_in();
    let two_left = world.challenge(Kind::Hangman, "banana", "Yellow fruit").play("q r s t");
    two_left.play("hint").shows(json!({"left": 1, "status": "playing"}));
    assert_eq!(refusal(two_left.play("u").try_play("hint")), Some(Code::NoHint));
}

#[test]
fn no_life_is_spent_on_a_clue_that_says_nothing() {
    let world = World::built_in();
    for clue in ["", "Hôtel"] {
        let player = world.challenge(Kind::Hangman, "hotel", clue);
        assert_eq!(refusal(player.try_play("hint")), Some(Code::NoHint), "{clue:?}");
    }
}

#[test]
fn the_end_shows_the_word_and_shares_moves_without_letters() {
    let world = World::built_in();
    let player = world.challenge(Kind::Hangman, "Yo-yo", "Toy").play("y z hint");
    for (last, outcome, share) in [
        ("o", "2", "Daydeck Hangman 🎯 Challenge 4/6 lives\n\n🟩⬛💡🟩"),
        ("a b c d", "lost", "Daydeck Hangman 🎯 Challenge X/6\n\n🟩⬛💡⬛⬛⬛⬛"),
    ] {
        let over = player.play(last);
        over.shows(
            json!({"answer": "yo-yo", "written": "Yo-yo", "outcome": outcome, "share": share}),
        );
        assert_eq!(refusal(over.try_play("x")), Some(Code::GameOver));
    }
}

#[test]
fn a_challenge_needs_two_latin_letters_and_must_fit_a_phone() {
    let world = World::built_in();
    for text in ["", "a", "1984", "кошка", "cat 猫", &"a".repeat(61)] {
        let link = world.link(Kind::Hangman, text, "");
        assert_eq!(refusal(link), Some(Code::NotPlayable), "{text:?}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_phrase_is_won_by_its_letters_alone(phrase in "[a-z]{2}[a-zA-ZÀ-ÖØ-öø-ÿ0-9 '_\u{301}-]{0,20}") {
        let world = World::built_in();
        let mut player = world.challenge(Kind::Hangman, &phrase, "");
        let answer = player.answer();
        for letter in ('a'..='z').map(String::from) {
            match player.try_play(&letter) {
                Ok(next) if next.view["left"] == 6 => player = next,
                _ => {}
            }
        }
        player.shows(json!({"status": "won", "shown": answer}));
    }
}
