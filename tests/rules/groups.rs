//! The rules of Groups.

use daydeck_core::games::Kind;
use daydeck_core::play::{Challenge, Puzzle};
use daydeck_core::problem::{Code, Result};
use serde_json::json;

use crate::support::{Player, World, distinct, refusal};

const BOARD: &str = "Boat: hull keel mast rudder; Fish: bass carp cod sole; Arms: pike lance mace spear; Shoe: heel tongue lace eyelet";

fn link(world: &World, board: &str, nonce: u8) -> Result<String> {
    let groups = board.split("; ").filter_map(|group| group.split_once(": "));
    let cards = groups.flat_map(|(name, words)| words.split(' ').map(move |word| (word, name)));
    Challenge::new(Kind::Groups, &Vec::from_iter(cards))?.seal(
        &world.site.keys,
        Kind::Groups,
        [nonce; 24],
    )
}

fn start(world: &World) -> Player<'_> {
    world.start(Kind::Groups, Puzzle::Challenge(&link(world, BOARD, 0).unwrap()))
}

fn places(player: &Player, words: &str) -> String {
    let tiles = player.view["tiles"].as_array().unwrap();
    let place = |word| tiles.iter().position(|tile| tile == word).unwrap().to_string();
    Vec::from_iter(words.split(' ').map(place)).join(",")
}

fn tried<'a>(player: Player<'a>, tries: &[&str]) -> Player<'a> {
    tries.iter().fold(player, |player, words| player.play(&places(&player, words)))
}

const RIGHT: [&str; 4] = [
    "hull keel mast rudder",
    "bass carp cod sole",
    "pike lance mace spear",
    "heel tongue lace eyelet",
];
const WRONG: [&str; 4] =
    ["bass carp cod pike", "hull keel heel lace", "sole heel tongue lace", "mast cod mace lace"];

#[test]
fn a_try_is_right_one_away_or_further_off() {
    let world = World::built_in();
    let verdict = |words| tried(start(&world), &[words]).view["last"].clone();
    assert_eq!(verdict(RIGHT[2]), json!({ "correct": true, "one_away": false }));
    assert_eq!(verdict(WRONG[0]), json!({ "correct": false, "one_away": true }));
    assert_eq!(verdict(WRONG[1]), json!({ "correct": false, "one_away": false }));
}

#[test]
fn a_win_costs_3_points_a_mistake_and_shares_every_try() {
    let world = World::built_in();
    tried(start(&world), &RIGHT).shows(json!({ "status": "won", "points": 25, "outcome": "0" }));
    tried(tried(start(&world), &WRONG[..3]), &RIGHT).shows(json!({ "points": 16, "left": 1 }));
    let won = tried(tried(start(&world), &WRONG[..1]), &RIGHT);
    won.shows(json!({ "points": 22, "outcome": "1" }));
    let share = won.text("share");
    assert!(
        share.contains("1 mistake\n") && share.ends_with("🟨🟨🟨🟨\n🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟥🟥🟥🟥"),
        "{share}"
    );
    assert_eq!((share.lines().count(), share.matches('🟩').count()), (7, 7));
}

#[test]
fn four_mistakes_or_giving_up_end_it_with_5_points_a_group_and_each_group_listed_once() {
    let world = World::built_in();
    let begun = tried(start(&world), &RIGHT[2..]);
    let wrong =
        ["hull keel mast cod", "hull keel mast sole", "hull keel bass cod", "hull carp cod sole"];
    for lost in [tried(begun.clone(), &wrong), Player::resume(&world, &begun.token).play("give_up")]
    {
        lost.shows(json!({ "status": "lost", "points": 10, "outcome": "lost" }));
        let names = |field: &str| {
            Vec::from_iter(lost.view[field].as_array().unwrap().iter().map(|it| it["name"].clone()))
        };
        assert_eq!(names("found"), ["Arms", "Shoe"]);
        assert_eq!(names("groups"), ["Boat", "Fish", "Arms", "Shoe"]);
    }
}

#[test]
fn a_repeat_a_found_tile_or_a_malformed_try_is_refused_at_no_cost() {
    let world = World::built_in();
    let player = tried(start(&world), &[WRONG[0], RIGHT[0]]);
    let code = |text: &str| refusal(player.try_play(text));
    assert_eq!(code(&places(&player, "pike cod carp bass")), Some(Code::AlreadyTried));
    assert_eq!(code(&places(&player, "hull cod carp bass")), Some(Code::BadRequest));
    for text in ["", "1,2,3", "1,2,3,3", "1,2,3,4,5", "1,2,3,16", "1,2,3,-4", "a,b,c,d"] {
        assert_eq!(code(text), Some(Code::BadRequest), "{text}");
    }
}

#[test]
fn nothing_gives_the_solution_away_before_the_end() {
    let world = World::built_in();
    let player = tried(start(&world), &WRONG[..3]);
    assert!(!player.view.to_string().contains("Fish") && player.view["groups"].is_null());
    assert_eq!(player.view["tiles"], start(&world).view["tiles"]);
    let orders = (0..20).map(|nonce| {
        world.start(Kind::Groups, Puzzle::Challenge(&link(&world, BOARD, nonce).unwrap())).view
                ["tiles"]
                .to_string()
    });
    assert_eq!(distinct(orders), 20);
}

#[test]
fn a_friends_board_is_refused_with_its_fault() {
    let world = World::built_in();
    let reason = |from, to| link(&world, &BOARD.replace(from, to), 0).unwrap_err().message.reason;
    assert_eq!(reason("cod", "HULL"), "groups_word_twice");
    assert_eq!(reason("cod", "codcodcodcodcod"), "groups_word_unfit");
    assert_eq!(reason("Fish", ""), "groups_unfit");
    assert_eq!(reason(" cod", ""), "groups_unfit");
}
