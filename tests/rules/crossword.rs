//! Playing a crossword. How its grid is made is in crossword_grids.rs.

use daydeck_core::games::{Kind, Turn};
use daydeck_core::problem::Code;
use serde_json::{Value, json};

use crate::support::{Player, TODAY, World, daily, day, free, made_up, refusal};

/// These four can only make a frame, one way round or the other.
const FRAME: [(&str, &str); 4] = [
    ("Café", "A café serves it"),
    ("cold", "Not hot"),
    ("exit", "Way out"),
    ("dart", "Small arrow"),
];

fn start(world: &World) -> Player<'_> {
    world.start(Kind::Crossword, daily(world.save(&FRAME), day(TODAY)))
}

/// The id of the entry that has this answer.
fn id(player: &Player, answer: &str) -> String {
    let over = player.play("give_up");
    let mut entries = over.view["entries"].as_array().unwrap().iter();
    entries.find(|entry| entry["answer"] == answer).unwrap()["id"].as_str().unwrap().into()
}

fn right(player: &Player, answers: &str) -> String {
    let moves = answers.split(' ').map(|answer| format!("{}:{answer}", id(player, answer)));
    Vec::from_iter(moves).join(",")
}

fn entry<'a>(player: &'a Player, id: &str) -> &'a Value {
    player.view["entries"].as_array().unwrap().iter().find(|entry| entry["id"] == id).unwrap()
}

fn letters(player: &Player) -> usize {
    player.view["grid"].to_string().chars().filter(char::is_ascii_lowercase).count()
}

#[test]
fn it_opens_with_a_shape_and_clues_and_no_letter() {
    let world = made_up::world();
    let player = start(&world);
    player.shows(json!({"grid": ["____", "_##_", "_##_", "____"], "hints": [], "last": null}));
    let places = player.view["entries"].as_array().unwrap().iter().map(|entry| {
        assert_eq!((&entry["length"], &entry["solved"]), (&json!(4), &json!(false)));
        assert_eq!(entry.get("answer"), None);
        json!([entry["id"], entry["row"], entry["column"]])
    });
    let expected = json!([["1a", 0, 0], ["3a", 3, 0], ["1d", 0, 0], ["2d", 0, 3]]);
    assert_eq!(Value::from_iter(places), expected);
    assert_eq!(entry(&player, &id(&player, "cafe"))["clue"], "A ____ serves it");
}

#[test]
fn a_wrong_entry_costs_nothing_and_leaves_solved_letters() {
    let world = made_up::world();
    let player = start(&world);
    let (cafe, cold) = (id(&player, "cafe"), id(&player, "cold"));
    let solved = player.play(&format!("{}:CAFÉ", cafe.to_uppercase()));
    solved.shows(json!({"last": {"id": cafe, "correct": true}}));
    assert_eq!((letters(&solved), &entry(&solved, &cafe)["solved"]), (4, &json!(true)));

    for wrong in [&cold, &cafe] {
        let after = solved.play(&format!("{wrong}:bold"));
        after.shows(json!({"last": {"id": wrong, "correct": false}}));
        assert_eq!(after.token, solved.token);
    }
    assert_eq!(solved.play(&right(&player, "cafe")).token, solved.token);
}

#[test]
fn every_reply_has_the_clues() {
    let world = made_up::world();
    let player = start(&world);
    player.play("1a:zzzz").shows(json!({"entries": player.view["entries"]}));
    let (text, all) = (right(&player, "cafe"), right(&player, "cafe cold exit dart"));
    let lost = player.play(&format!("{text},give_up,{all}")).view;
    assert!(lost["share"].as_str().unwrap().contains("1/4 solved"), "{lost}");
    assert!(lost["entries"][0]["answer"].is_string() && lost["entries"][0]["clue"].is_string());
}

#[test]
fn a_hint_shows_one_letter_and_a_named_square_is_paid_for_once() {
    let world = made_up::world();
    let player = start(&world).play("hint:1a hint:1a hint:2d:2 hint:2d:2 hint:1d:0");
    player.shows(json!({"hints": [[0, 0], [0, 1], [2, 3]]}));
    assert_eq!(letters(&player), 3);
    let player = player.play("hint:1a hint:1a");
    assert_eq!(entry(&player, "1a")["solved"], true);
    assert_eq!(refusal(player.try_play("hint:1a")), Some(Code::NoHint));
}

#[test]
fn a_bad_move_says_what_is_wrong() {
    let world = made_up::world();
    let player = start(&world);
    for (text, code) in [
        ("", Code::BadRequest),
        ("cafe", Code::BadRequest),
        ("2a:cafe", Code::BadRequest),
        ("hint:9d", Code::BadRequest),
        ("hint:1a:4", Code::BadRequest),
        ("hint:1a:18446744073709551615", Code::BadRequest),
        ("1a:cafe,", Code::BadRequest),
        (&["1a:cafe"; 251].join(","), Code::BadRequest),
        ("1a:caf", Code::WrongLength),
        ("1a:", Code::WrongLength),
        ("1a:ca_e", Code::NotALetter),
        ("1a:кафе", Code::NotALetter),
    ] {
        assert_eq!(refusal(player.try_play(text)), Some(code), "{text}");
    }
    assert_eq!(refusal(world.link(Kind::Crossword, "otter", "Swimmer")), Some(Code::NotPlayable));
}

#[test]
fn the_result_is_the_time_and_the_hints() {
    let world = made_up::world();
    let player = start(&world);
    let all = right(&player, "cafe cold exit dart");
    world.wait(105_000);
    let share =
        "Daydeck Crossword #2 📚 Week 3 1:45, 1 hint\n\n🟩🟨🟩🟩\n🟩⬛⬛🟩\n🟩⬛⬛🟩\n🟩🟩🟩🟩";
    let won = player.play("hint:1a:1").play(&all);
    won.shows(json!({"status": "won", "share": share, "outcome": "2"}));
    player.play(&all).shows(json!({"outcome": "1"}));
    world.wait(100 * 24 * 3_600_000);
    player.play(&all).shows(json!({"outcome": "10"}));
}

#[test]
fn time_away_is_not_counted_and_no_more_is_than_the_worker_saw() {
    let world = made_up::world();
    let mut player = start(&world);
    for (waited, claimed, total) in
        [(60_000, 5e3, 5_000), (1_000, 2e3, 7_000), (0, -4e3, 7_000), (1_000, 1e30, 62_000)]
    {
        world.wait(waited);
        player =
            player.send(&Turn { elapsed_ms: Some(claimed), ..player.turn("1a:zzzz") }).unwrap();
        player.shows(json!({"elapsed_ms": total}));
    }
}

#[test]
fn giving_up_shows_every_answer() {
    let world = made_up::world();
    let player = start(&world);
    let lost = player.play("hint:1a hint:1a hint:1a hint:1a give_up");
    let share =
        "Daydeck Crossword #2 📚 Week 3 1/4 solved\n\n🟨🟨🟨🟨\n⬜⬛⬛⬜\n⬜⬛⬛⬜\n⬜⬜⬜⬜";
    lost.shows(json!({"status": "lost", "outcome": "lost", "share": share}));
    assert_eq!(player.answer().len(), "cafe cold exit dart".len());
}

#[test]
fn a_replaced_deck_ends_a_game_that_needs_its_clues_but_takes_no_win_away() {
    let world = made_up::world();
    let player = start(&world);
    let all = right(&player, "cafe cold exit dart");
    world.replace(&made_up::deck(30));
    player.play("1a:zzzz").shows(json!({"status": "finished", "interrupted": "deck_replaced"}));
    player.play(&all).shows(json!({"status": "won", "interrupted": null}));
}

#[test]
fn the_clues_come_back_the_same_however_the_hand_was_dealt() {
    for world in [World::built_in(), World::built_in().with_edition_from(TODAY)] {
        let deck = world.save(&made_up::deck(250));
        for theme in ["animals", "mixed", world.featured(day(TODAY)), deck] {
            for puzzle in [daily(theme, day(TODAY)), free(theme, 3)] {
                let player = world.start(Kind::Crossword, puzzle);
                assert!(player.token.len() < 340, "{}", player.token);
                let hinted = player
                    .play(&format!("hint:{}", player.view["entries"][0]["id"].as_str().unwrap()));
                hinted.shows(json!({"status": "playing", "entries": player.view["entries"]}));
            }
        }
    }
}
