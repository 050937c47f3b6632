//! Tokens of each released version must open for good: they are in people's browsers and links.
//! When one of these fails, give the new format a new version. Never remake the samples.

use daydeck_core::games::Kind;
use daydeck_core::play::Puzzle;
use serde_json::json;

use crate::support::{Player, made_up};

fn sample(name: &str) -> &'static str {
    let mut rows =
        include_str!("../samples/tokens-v1.tsv").lines().filter_map(|row| row.split_once('\t'));
    rows.find(|row| row.0 == name).unwrap().1
}

#[test]
fn a_version_1_word_game_plays_on() {
    let world = made_up::world();
    let over = Player::resume(&world, sample("word game")).play("biaaq");
    let share = "Daydeck Word #359 🧪 birds 2/6*\n\n⬛⬛🟩⬛⬛\n🟩🟩🟩🟩🟩";
    over.shows(json!({"clue": "Clue 16 of birds", "share": share}));
}

#[test]
fn a_version_1_hangman_game_plays_on() {
    let world = made_up::world();
    let player = Player::resume(&world, sample("hangman game"));
    player.shows(json!({"shown": "__-__ é", "tried": ["e", "z"], "left": 4, "clue": "A toy"}));
    let share = "Daydeck Hangman 🎯 Challenge 4/6 lives\n\n🟩⬛💡🟩🟩";
    player.play("y o").shows(json!({"written": "Yo-yo É", "share": share}));
}

#[test]
fn a_version_1_quiz_plays_on() {
    let world = made_up::world();
    let player = Player::resume(&world, sample("quiz"));
    player.shows(json!({"round": 4, "rounds": 10, "score": -10}));
    world.wait(2_000);
    let next = player.play("0");
    next.shows(json!({"score": -2, "round": 5}));
    assert_eq!(next.options(), ["biaal", "biaat", "biaag", "biaac"]);
    let share = "Daydeck Quiz free play 🧪 birds -2 points, 2/10 (gave up)\n\n🟩⬛⏰🟩";
    next.play("give_up").shows(json!({"share": share}));
}

#[test]
fn version_1_challenges_open() {
    let world = made_up::world();
    for (kind, name, moves) in
        [(Kind::Word, "word challenge", "crane"), (Kind::Hangman, "hangman challenge", "c r a n e")]
    {
        let player = world.start(kind, Puzzle::Challenge(sample(name)));
        player.play(moves).shows(json!({"status": "won", "clue": "A tall bird"}));
    }
}
