//! The quiz's clock, score and options, on built-in themes.

use daydeck_core::cards::Card;
use daydeck_core::games::{Kind, Turn};
use daydeck_core::problem::Code;
use serde_json::json;

use crate::support::{Player, TODAY, World, daily, day, distinct, free, made_up, refusal};

fn quiz_of<'a>(world: &'a World, theme: &str, rounds: usize) -> Player<'a> {
    let setup = json!({ "rounds": rounds });
    world.try_start(Kind::Quiz, free(theme, 0), &setup).unwrap()
}

fn pick<'a>(player: &Player<'a>, right: bool) -> Player<'a> {
    player.play(&player.option(right))
}

/// A case is the time that the Worker saw pass, the time that the page claims, and the number
/// showing, where 0 is a timeout.
fn check_clock(cases: &[(i64, Option<f64>, i32)]) {
    for &(seen, elapsed_ms, showing) in cases {
        let world = made_up::world();
        let player = quiz_of(&world, "birds", 10);
        world.wait(seen);
        for (right, sign) in [(true, 1), (false, -1)] {
            let option = player.option(right);
            let next = player.send(&Turn { elapsed_ms, ..player.turn(&option) }).unwrap();
            let timeout = showing == 0;
            let expected = json!({
                "points": if timeout { -10 } else { sign * showing },
                "correct": right && !timeout,
                "timeout": timeout,
                "answer": player.answer(),
            });
            assert_eq!(next.view["last"], expected, "seen {seen}, claimed {elapsed_ms:?}");
            assert_eq!(next.view["score"], expected["points"]);
        }
    }
}

#[test]
fn points_drop_at_the_edge_of_each_second() {
    check_clock(&[
        (0, None, 10),
        (999, None, 10),
        (1_000, None, 9),
        (8_999, None, 2),
        (9_000, None, 1),
        (9_999, None, 1),
        (10_000, None, 0),
        (86_400_000, None, 0),
    ]);
}

#[test]
fn the_pages_clock_is_believed_within_three_seconds() {
    check_clock(&[
        (3_999, Some(999.9), 10),
        (4_000, Some(999.0), 9),
        (4_000, Some(0.0), 9),
        (12_999, Some(9_999.0), 1),
        (13_000, Some(9_999.0), 0),
        (12_000, Some(10_000.0), 0),
        (1_999, Some(9_000.0), 9),
    ]);
}

#[test]
fn absurd_clocks_score_within_the_rules() {
    check_clock(&[
        (500, Some(-5_000.0), 10),
        (5_000, Some(f64::MIN), 8),
        (5_000, Some(f64::MAX), 5),
        (-2_000, None, 10),
    ]);
}

#[test]
fn a_player_who_leaves_loses_only_the_open_question() {
    let world = made_up::world();
    let player = quiz_of(&world, "birds", 10);
    world.wait(15_000);
    let back = player.play("timeout");
    back.shows(json!({"score": -10, "round": 2}));
    pick(&back, true).shows(json!({"score": 0, "round": 3}));
}

#[test]
fn a_reload_does_not_restart_the_clock() {
    let world = made_up::world();
    let player = quiz_of(&world, "birds", 10);
    world.wait(6_000);
    let reloaded = Player::resume(&world, &player.token);
    reloaded.play(&player.option(true)).shows(json!({"score": 4}));
}

#[test]
fn only_an_option_or_a_timeout_is_a_move() {
    let world = made_up::world();
    let player = quiz_of(&world, "birds", 10);
    for text in ["", "4", "-1", "00", "a", "hint"] {
        assert_eq!(refusal(player.try_play(text)), Some(Code::BadRequest), "{text:?}");
    }
}

#[test]
fn the_end_shares_the_score_and_a_mark_for_each_round() {
    let world = made_up::world();
    let start = world.start(Kind::Quiz, daily("birds", day(TODAY)));
    let over = (0..8).fold(pick(&start, false).play("timeout"), |player, _| pick(&player, true));
    let share = "Daydeck Quiz #359 🧪 birds 60 points, 8/10\n\n⬛⏰🟩🟩🟩🟩🟩🟩🟩🟩";
    over.shows(json!({"status": "finished", "round": 10, "question": null, "outcome": "60", "share": share}));
    assert_eq!(refusal(over.try_play("0")), Some(Code::GameOver));
}

#[test]
fn untimed_scores_one_or_nothing_and_stays_apart_from_timed_scores() {
    let world = made_up::world();
    let setup = json!({ "timed": false });
    let mut player = world.try_start(Kind::Quiz, daily("birds", day(TODAY)), &setup).unwrap();
    for round in 0..10 {
        world.wait(60_000);
        player = pick(&player, round < 7);
    }
    let share = "Daydeck Quiz #359 🧪 birds 7/10 untimed\n\n🟩🟩🟩🟩🟩🟩🟩⬛⬛⬛";
    player.shows(json!({"score": 7, "share": share}));
    assert!(player.session().finish(world.now.get()).is_none());
}

#[test]
fn giving_up_keeps_the_score_but_counts_as_a_loss() {
    let world = made_up::world();
    let over = pick(&quiz_of(&world, "birds", 10), true).play("give_up");
    let share = "Daydeck Quiz free play 🧪 birds 10 points, 1/10 (gave up)\n\n🟩";
    over.shows(json!({"status": "finished", "score": 10, "outcome": "lost", "share": share}));
}

#[test]
fn a_game_has_the_rounds_asked_for_up_to_its_cards_and_asks_none_twice() {
    let world = made_up::world();
    for (theme, asked, rounds) in
        [("birds", 10, 10), ("birds", 20, 20), ("fish", 20, 17), ("mixed", usize::MAX, 53)]
    {
        let questions = quiz_of(&world, theme, asked).questions();
        assert_eq!(questions.len(), rounds);
        assert_eq!(distinct(questions.iter().map(|question| &question.answer)), rounds);
    }
}

#[test]
fn a_whole_deck_token_stays_small() {
    let world = World::built_in();
    let mut player = quiz_of(&world, "mixed", usize::MAX);
    while player.view["status"] == "playing" {
        assert!(player.token.len() < 220, "{}", player.view);
        player = player.play("timeout");
    }
    assert!(player.view["round"].as_u64() > Some(1_000));
    assert!(player.text("share").ends_with("⏰…"));
}

#[test]
fn options_are_four_distinct_words_of_the_cards_own_theme() {
    let world = World::built_in();
    let themes = Vec::from_iter(
        world.themes_on(day(TODAY)).iter().map(|theme| world.cards(theme.id, day(TODAY))),
    );
    for question in quiz_of(&world, "mixed", usize::MAX).questions() {
        question.assert_is_fair();
        let is_asked = |card: &&Card| card.front == question.answer && card.back == question.prompt;
        let home = themes.iter().find(|cards| cards.iter().any(is_asked)).unwrap();
        let is_offered = |text: &str| question.options.iter().any(|option| option == text);
        assert_eq!(home.iter().filter(|card| is_offered(&card.front)).count(), 4, "{question:?}");
        assert!(!question.prompt.split([' ', ',']).any(is_offered), "{question:?}");
    }
}

#[test]
fn the_right_option_is_as_likely_in_each_place() {
    let world = made_up::world();
    let mut counts = [0; 4];
    for ago in 0..200 {
        for question in world.start(Kind::Quiz, daily("birds", day(TODAY) + -ago)).questions() {
            let place = question.options.iter().position(|option| *option == question.answer);
            counts[place.unwrap()] += 1;
        }
    }
    // 500 each, give or take three standard deviations.
    assert!(counts.iter().all(|count| (440..=560).contains(count)), "{counts:?}");
}

#[test]
fn one_word_makes_no_quiz() {
    let link = made_up::world().link(Kind::Quiz, "crane", "A bird");
    assert_eq!(refusal(link), Some(Code::NotPlayable));
}
