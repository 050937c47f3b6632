//! From what names a puzzle to its cards: dailies, the featured theme and free play.

use daydeck_core::games::Kind;
use daydeck_core::keys::Keys;
use daydeck_core::play::Puzzle;
use daydeck_core::problem::Code;
use serde_json::json;

use crate::support::{
    CARD_GAMES, FIRST_DAY, HOUR_MS, TODAY, World, daily, day, distinct, free, made_up, refusal,
    seeded_round,
};

fn dailies(world: &World, kind: Kind, theme: &str, days: i32) -> Vec<String> {
    let answer = |age| world.start(kind, daily(theme, day(FIRST_DAY) + age)).answer();
    (0..days).map(answer).collect()
}

fn rounds(world: &World, kind: Kind, theme: &str, seed: &str, count: u32) -> Vec<String> {
    let theme = Some(theme);
    let answer = |round| world.start(kind, seeded_round(theme, seed, round)).answer();
    (0..count).map(answer).collect()
}

/// If this fails, a change to the code or to a crate has changed every site's puzzles.
#[test]
fn known_draws_never_change() {
    let world = made_up::world();
    let quiz = world.start(Kind::Quiz, daily("mixed", day(TODAY))).questions();
    let deck = world.save(&made_up::deck(500));
    let drawn = [
        dailies(&world, Kind::Word, "birds", 4),
        dailies(&world, Kind::Hangman, "mixed", 4),
        dailies(&world, Kind::Word, "trees", 300).split_off(296),
        rounds(&world, Kind::Word, "fish", "a seed", 4),
        quiz[..4].iter().map(|question| question.answer.clone()).collect(),
        quiz[9].options.clone(),
        rounds(&world, Kind::Hangman, deck, "a seed", 4),
        world.start(Kind::Quiz, daily(deck, day(TODAY))).options(),
    ];
    let known = [
        "biaas biaah biaao biaad",
        "biaai fiaao fiaan biaal",
        "traal traag traac traae",
        "fiaah fiaai fiaap fiaac",
        "biaav fiaap biaau fiaac",
        "biaab biaah biaao biaau",
        "deaav deabj dealo deaso",
        "meaning 00167 meaning 00161 meaning 00164 meaning 00163",
    ];
    assert_eq!(drawn.map(|words| words.join(" ")), known);
}

#[test]
fn dailies_use_up_a_theme_before_repeating() {
    let world = World::built_in();
    for theme in world.themes_on(day(FIRST_DAY)) {
        let words = world.words(theme.id, 5, day(FIRST_DAY)).len().min(100);
        let answers = dailies(&world, Kind::Word, theme.id, words as i32);
        assert!(answers.iter().all(|answer| answer.len() == 5));
        assert_eq!(distinct(answers), words, "{}", theme.id);

        let words = world.cards(theme.id, day(FIRST_DAY)).len().min(200);
        let answers = dailies(&world, Kind::Hangman, theme.id, words as i32);
        assert_eq!(distinct(answers), words, "{}", theme.id);
    }
}

#[test]
fn a_daily_is_the_same_for_everyone_whenever_and_however_they_ask() {
    let world = World::built_in();
    let setup =
        json!({ "hard": true, "length": 7, "timed": false, "rounds": 20, "reverse": false });
    for &kind in &CARD_GAMES {
        let first = world.start(kind, daily("food", day(TODAY)));
        world.wait(21 * HOUR_MS);
        let later = world.try_start(kind, daily("food", day(TODAY)), &setup).unwrap();
        assert_eq!(later.answer(), first.answer());
        later.shows(json!({"rounds": first.view["rounds"], "question": first.view["question"]}));
    }
}

#[test]
fn a_daily_quiz_draws_its_cards_afresh() {
    let world = made_up::world();
    let cards = |ago: i32| {
        let questions = world.start(Kind::Quiz, daily("birds", day(TODAY) + -ago)).questions();
        Vec::from_iter(questions.into_iter().map(|question| question.answer))
    };
    let month: Vec<_> = (0..30).map(cards).collect();
    assert!(month.iter().all(|cards| distinct(cards) == 10));
    assert_eq!((distinct(&month), distinct(month.concat())), (30, 24));
}

#[test]
fn a_puzzle_without_a_theme_is_the_featured_daily_or_mixed_free_play() {
    let world = made_up::world();
    let theme_of = |puzzle| world.start(Kind::Word, puzzle).session().origin.unwrap().theme;
    let featured =
        [0, 1, 2, 3].map(|age| theme_of(Puzzle::Daily { theme: None, day: day(FIRST_DAY) + age }));
    assert_eq!(featured, ["birds", "fish", "trees", "birds"]);
    assert_eq!(theme_of(seeded_round(None, "", u32::MAX)), "mixed");
}

#[test]
fn another_secret_deals_other_puzzles() {
    let (ours, theirs) = (made_up::world(), made_up::world().with_another_secret());
    for &kind in &CARD_GAMES {
        assert_ne!(dailies(&ours, kind, "birds", 6), dailies(&theirs, kind, "birds", 6));
        assert_ne!(rounds(&ours, kind, "birds", "", 6), rounds(&theirs, kind, "birds", "", 6));
    }
}

#[test]
fn a_short_secret_is_refused() {
    for (length, code) in
        [(0, Some(Code::NotConfigured)), (31, Some(Code::NotConfigured)), (32, None)]
    {
        assert_eq!(refusal(Keys::new(&"x".repeat(length))), code);
    }
}

#[test]
fn no_two_purposes_and_fields_share_a_seed() {
    let names: [(&str, &[&str]); 6] = [
        ("a", &["b", "c"]),
        ("a", &["bc"]),
        ("a", &["bc", ""]),
        ("a", &["", "bc"]),
        ("ab", &["c"]),
        ("abc", &[]),
    ];
    let keys = made_up::world().site.keys;
    assert_eq!(distinct(names.map(|(purpose, fields)| keys.seed(purpose, fields).0)), 6);
}

#[test]
fn no_free_play_seed_stands_for_a_daily() {
    let world = made_up::world();
    let theme = Some("birds");
    let quiz = world.start(Kind::Quiz, daily("birds", day(TODAY))).questions();
    for seed in ["", TODAY, "daily walk", "daily draw"] {
        let imitation = world.start(Kind::Quiz, seeded_round(theme, seed, 0));
        assert_ne!(imitation.questions(), quiz);

        // The daily's first shuffle is numbered by its date, so this is where it would lie.
        let first = day(FIRST_DAY).epoch_days() as u32 * 24;
        let answer = |round| world.start(Kind::Word, seeded_round(theme, seed, round)).answer();
        let imitation: Vec<_> = (first..first + 24).map(answer).collect();
        assert_ne!(imitation, dailies(&world, Kind::Word, "birds", 24));
    }
}

#[test]
fn each_game_and_theme_has_a_walk_of_its_own() {
    let world = made_up::world_after(|files| files[1].1 = made_up::theme("birds", 24));
    let walks = [(Kind::Word, "birds"), (Kind::Hangman, "birds"), (Kind::Word, "fish")];
    assert_eq!(distinct(walks.map(|(kind, theme)| dailies(&world, kind, theme, 6))), 3);
}

#[test]
fn the_same_seed_and_round_deal_the_same_puzzle() {
    let world = made_up::world();
    for &kind in &CARD_GAMES {
        let first = rounds(&world, kind, "birds", "one", 6);
        world.wait(48 * HOUR_MS);
        assert_eq!(rounds(&world, kind, "birds", "one", 6), first);
        assert_ne!(rounds(&world, kind, "birds", "two", 6), first);
    }
}

#[test]
fn free_play_repeats_no_word_until_the_pool_is_used_up() {
    let world = made_up::world();
    for kind in [Kind::Word, Kind::Hangman] {
        for shuffle in rounds(&world, kind, "fish", "a seed", 3 * 17).chunks(17) {
            assert_eq!(distinct(shuffle), 17);
        }
    }
}

#[test]
fn free_quizzes_repeat_no_card_until_the_pool_is_used_up_nor_within_a_game() {
    let world = made_up::world();
    for size in 4..=45 {
        let deck = world.save(&made_up::deck(size));
        for rounds in [10, 20] {
            let setup = json!({ "rounds": rounds });
            let mut asked = Vec::new();
            for round in 0..5 {
                let game = world.try_start(Kind::Quiz, free(deck, round), &setup).unwrap();
                let prompts =
                    Vec::from_iter(game.questions().into_iter().map(|asked| asked.prompt));
                assert_eq!(distinct(&prompts), rounds.min(size));
                asked.extend(prompts);
            }
            assert_eq!(distinct(&asked[..size]), size, "{rounds} rounds of {size} cards");
        }
    }
}

#[test]
fn free_play_offers_each_length_that_a_theme_has_ten_words_of() {
    let world = made_up::world_after(|files| {
        for (ending, count) in [("x", 10), ("xx", 9)] {
            let card =
                |number| format!("{}{ending}\t{ending} {number}\n", made_up::word("long", number));
            files[0].1.extend((0..count).map(card));
        }
    });
    let start =
        |length| world.try_start(Kind::Word, free("birds", 0), &json!({ "length": length }));
    start(None).unwrap().shows(json!({"length": 5}));
    start(Some(6)).unwrap().shows(json!({"length": 6}));
    assert_eq!(refusal(start(Some(7))), Some(Code::NotPlayable));
}

#[test]
fn a_built_in_theme_or_a_mistyped_one_waits_on_no_storage() {
    let world = made_up::world();
    world.start(Kind::Quiz, daily("birds", day(TODAY))).questions();
    world.start(Kind::Hangman, free("mixed", 0)).play("a");
    let mistyped = world.try_start(Kind::Word, free("brids", 0), &json!({}));
    assert_eq!(refusal(mistyped), Some(Code::UnknownTheme));
    assert_eq!(world.store.reads.get(), Default::default());
}
