//! What a token hides, what it refuses, and what it outlives.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use daydeck_core::cards::Hidden;
use daydeck_core::games::Kind;
use daydeck_core::play::{Challenge, Session, token};
use daydeck_core::problem::Code;
use proptest::prelude::*;
use serde_json::json;

use crate::support::{
    CARD_GAMES, HOUR_MS, Player, TODAY, World, daily, day, distinct, free, made_up, refusal, seeded,
};

/// A legal first move in each game.
const MOVES: [(Kind, &str); 3] = [(Kind::Word, "crane"), (Kind::Hangman, "a"), (Kind::Quiz, "1")];

fn opening(world: &World, token: &str) -> Option<Code> {
    refusal(Session::open(&world.site.keys, token))
}

/// How many different lengths the first tokens of each game have, over many answers. A crossword's
/// varies with its shape, which is no secret, so it has a test of its own.
fn token_lengths(world: &World, theme: &str) -> Vec<usize> {
    let lengths = |&kind: &Kind| {
        distinct((0..100).map(|round| world.start(kind, free(theme, round)).token.len()))
    };
    CARD_GAMES.iter().filter(|&&kind| kind != Kind::Crossword).map(lengths).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_sealed_value_opens_as_itself(text: String, width in 0..300usize, number: i64, nonce: [u8; 24]) {
        let keys = World::built_in().site.keys;
        let sealed = token::seal(&keys, 1, "test", &(Hidden::new(&text, width), number), nonce).unwrap();
        let opened: (Hidden, i64) = postcard::from_bytes(&token::open(&keys, 1, "test", &sealed, daydeck_core::refusal::token_damaged).unwrap().bytes)?;
        prop_assert_eq!((opened.0.text(), opened.1), (&*text, number));
        // Padding must outlast each move, or the second token would tell what the first hid.
        prop_assert_eq!(token::seal(&keys, 1, "test", &opened, nonce).unwrap(), sealed);
    }

    #[test]
    fn made_up_text_is_no_token(text in "\\PC{0,40}|AQ[A-Za-z0-9_-]{0,200}") {
        prop_assert_eq!(opening(&World::built_in(), &text), Some(Code::BadToken));
    }
}

#[test]
fn a_token_with_any_bit_changed_or_any_end_cut_off_is_refused() {
    let world = made_up::world();
    let token = world.start(Kind::Word, free("birds", 0)).token;
    let bytes = BASE64.decode(&token).unwrap();
    assert_eq!(opening(&world, &BASE64.encode(&bytes)), None);
    for bit in 0..bytes.len() * 8 {
        let mut changed = bytes.clone();
        changed[bit / 8] ^= 1 << (bit % 8);
        assert_eq!(opening(&world, &BASE64.encode(changed)), Some(Code::BadToken));
    }
    for end in 0..token.len() {
        assert_eq!(opening(&world, &token[..end]), Some(Code::BadToken));
    }
    assert_eq!(opening(&world, &(token + "AAAA")), Some(Code::BadToken));
}

#[test]
fn a_token_from_a_later_version_or_of_a_later_game_says_so() {
    let world = made_up::world();
    let keys = &world.site.keys;
    let later = token::seal(keys, token::VERSION + 1, "game", &"anything", [3; 24]).unwrap();
    let header = ([0u8; 12], 2u8, None::<()>, "", "", 0u16, 0i32, 1u8, 1u32, false);
    let unknown_game = token::seal(keys, token::VERSION, "game", &(header, 99u8), [3; 24]).unwrap();
    for token in [later, unknown_game] {
        let problem = Session::open(keys, &token).err().unwrap();
        assert!(problem.code == Code::NewerToken && problem.detail.contains("newer version"));
    }
}

#[test]
fn another_sites_token_is_refused() {
    let token = made_up::world().start(Kind::Word, free("birds", 0)).token;
    assert_eq!(opening(&made_up::world().with_another_secret(), &token), Some(Code::BadToken));
}

#[test]
fn a_token_opens_only_for_its_own_purpose_and_game() {
    let world = made_up::world();
    let link = world.link(Kind::Word, "crane", "").unwrap();
    let game = world.challenge(Kind::Word, "crane", "").token;
    let as_challenge = |kind, token| refusal(Challenge::open(&world.site.keys, kind, token));
    assert_eq!(as_challenge(Kind::Word, &link), None);
    assert_eq!(as_challenge(Kind::Hangman, &link), Some(Code::BadToken));
    assert_eq!(as_challenge(Kind::Word, &game), Some(Code::BadToken));
    assert_eq!(opening(&world, &link), Some(Code::BadToken));
}

#[test]
fn neither_token_nor_view_holds_the_answer() {
    let world = made_up::world();
    for kind in [Kind::Word, Kind::Hangman] {
        let player = world.start(kind, daily("birds", day(TODAY)));
        let bytes = BASE64.decode(&player.token).unwrap();
        let visible = format!("{} {}", String::from_utf8_lossy(&bytes), player.view);
        assert!(!visible.contains(&player.answer()) && !visible.contains("Clue"));
    }
}

#[test]
fn a_themes_tokens_are_one_length_whatever_the_answer() {
    let world = World::built_in();
    for theme in ["animals", "mixed"] {
        assert_eq!(token_lengths(&world, theme), [1, 1, 1]);
    }
}

#[test]
fn a_decks_tokens_are_one_length_whatever_the_answer() {
    let world = made_up::world();
    let deck = world.save(&[
        ("élève", "a pupil"),
        ("chien", "a dog, or any hound that is kept as a pet"),
        ("hôtel", "an hôtel"),
        ("cœur", "a heart ❤️"),
        ("pomme de terre", "a potato"),
    ]);
    assert_eq!(token_lengths(&world, deck), [1, 1, 1]);
}

#[test]
fn crosswords_of_one_shape_have_tokens_of_one_length() {
    let world = made_up::world();
    let lengths =
        [["cafe", "cold", "exit", "dart"], ["œuf", "oval", "fizz", "lutz"]].map(|words| {
            let deck =
                world.save(&words.map(|word| (word, "1".repeat(usize::from(word.as_bytes()[0])))));
            let player = world.start(Kind::Crossword, free(deck, 0));
            player.shows(serde_json::json!({"grid": ["____", "_##_", "_##_", "____"]}));
            player.token.len()
        });
    assert_eq!(lengths[0], lengths[1]);
}

#[test]
fn a_challenges_link_and_token_are_one_length_whatever_the_word() {
    let world = made_up::world();
    for (kind, words) in [
        (Kind::Word, ["crane", "élève", "cœur"]),
        (Kind::Hangman, ["ox", "crème brûlée", "a stitch in time saves nine"]),
    ] {
        let links = words.map(|word| world.link(kind, word, "Guess it").unwrap().len());
        let tokens = words.map(|word| world.challenge(kind, word, "Guess it").token.len());
        assert_eq!((distinct(links), distinct(tokens)), (1, 1));
    }
}

#[test]
fn a_game_survives_midnight() {
    let world = made_up::world();
    for (kind, text) in MOVES {
        let player = world.start(kind, daily("birds", day(TODAY)));
        let same_day = player.play(text);
        world.wait(24 * HOUR_MS);
        let next_day = player.play(text);
        assert_eq!(next_day.answer(), same_day.answer());
        assert!(next_day.play("give_up").text("share").contains("#359"));
    }
}

#[test]
fn a_game_survives_a_deploy_that_retires_its_card() {
    let old = made_up::world();
    for (kind, text) in MOVES {
        let player = old.start(kind, free("birds", 0));
        let new = made_up::world_after(|files| {
            made_up::retire(files, &player.answer(), "2026-12-26");
            files[0].1 += "avian\tOf wings\t2026-12-26\n";
        });
        new.wait(48 * HOUR_MS);
        let resumed = Player::resume(&new, &player.token);
        assert_eq!(resumed.answer(), player.answer());
        assert_eq!(resumed.play(text).answer(), player.play(text).answer());
    }
}

#[test]
fn a_spelling_game_survives_even_the_loss_of_its_theme() {
    let (old, new) = (made_up::world(), made_up::world_after(|files| drop(files.remove(0))));
    let player = old.start(Kind::Word, daily("birds", day(TODAY)));
    Player::resume(&new, &player.token).play(&player.answer()).shows(json!({"status": "won"}));
}

#[test]
fn the_same_token_and_move_give_the_same_outcome_under_the_same_game_id() {
    let world = made_up::world();
    for (kind, text) in MOVES {
        let player = world.start(kind, daily("birds", day(TODAY)));
        let first = player.play(text);
        world.wait(900);
        let retried = player.play(text);
        assert_ne!(first.view, player.view);
        assert_eq!(retried.view, first.view);
        assert_eq!(retried.session().id, [7; 12]);
    }
}
