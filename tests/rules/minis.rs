//! The crossword as a mini: judged when it is full, with checks and hints at a price.

use daydeck_core::content::ready_made::MINIS;
use daydeck_core::games::Kind;
use daydeck_core::problem::Code;
use daydeck_core::text::{Alphabet, mask};
use serde_json::json;

use crate::support::{Player, World, daily, day, refusal};

/// Halloween's, and its letters row by row.
fn start(world: &World) -> (Player<'_>, String) {
    let player = world.start(Kind::Crossword, daily("myth", day("2026-10-31")));
    let entries = player.play("give_up").view["entries"].clone();
    let across = entries.as_array().unwrap().iter().take(5);
    let letters = across.map(|entry| entry["answer"].as_str().unwrap()).collect();
    (player, letters)
}

fn misspelled(letters: &str) -> String {
    format!("{}{}", if letters.starts_with('q') { 'z' } else { 'q' }, &letters[1..])
}

#[test]
fn only_the_featured_theme_has_a_mini_and_its_clues_last_from_move_to_move() {
    let world = World::on_edition(3);
    let (player, letters) = start(&world);
    assert!(player.view["mini"] == true && (19..=25).contains(&letters.len()));
    assert_eq!(player.play("hint:1a").view["entries"], player.view["entries"]);
    world.start(Kind::Crossword, daily("sea", day("2026-10-31"))).shows(json!({ "mini": false }));
}

#[test]
fn a_wrong_fill_shows_nothing_and_costs_nothing() {
    let world = World::on_edition(3);
    let (player, letters) = start(&world);
    let wrong = player.play(&format!("fill:{}", misspelled(&letters)));
    wrong.shows(json!({ "last": { "correct": false }, "grid": player.view["grid"], "checks": 0 }));
    world.wait(107_000);
    let won = wrong.play(&format!("fill:{}", letters.to_uppercase()));
    won.shows(json!({ "status": "won", "points": 25 }));
    assert!(won.text("share").ends_with(" 1:47, no hints\n🟩🟩🟩🟩🟩"));
    assert_eq!(won.text("share").lines().count(), 2);
    assert_eq!(refusal(player.try_play(&format!("fill:{letters}s"))), Some(Code::WrongLength));
    assert_eq!(refusal(player.try_play("check:ab_1")), Some(Code::NotALetter));
}

#[test]
fn a_check_names_the_wrong_squares_and_passes_over_empty_ones() {
    let world = World::on_edition(3);
    let (player, letters) = start(&world);
    let some = format!("check:{}__{}_", &misspelled(&letters)[..3], &letters[5..letters.len() - 1]);
    let first = &player.view["entries"][0];
    let last = json!({ "wrong": [[first["row"], first["column"]]] });
    player.play(&some).shows(json!({ "last": last, "grid": player.view["grid"], "checks": 1 }));
}

#[test]
fn each_hint_check_or_wrong_entry_costs_3_points_down_to_10() {
    let world = World::on_edition(3);
    let (player, letters) = start(&world);
    let length = player.view["entries"][0]["length"].as_u64().unwrap() as usize;
    let [right, wrong] =
        [&letters, &misspelled(&letters)].map(|it| format!("1a:{}", &it[..length]));
    let check = format!("check:{letters}");
    let cases = [
        (right, 25),
        ("hint:1a".into(), 22),
        (check.clone(), 22),
        (wrong.clone(), 22),
        (format!("{check} {check}"), 19),
        (format!("{check} hint:1a {wrong}"), 16),
        (format!("{check} ").repeat(7), 10),
    ];
    for (moves, points) in cases {
        player.play(&format!("{moves} fill:{letters}")).shows(json!({ "points": points }));
    }
    player.play("give_up").shows(json!({ "points": 0 }));
}

#[test]
fn every_clue_is_shown_as_it_was_written() {
    let minis = MINIS.iter().flat_map(|set| set.daily.iter().chain(set.free));
    for face in minis.flat_map(|mini| mini.faces()) {
        let clue = face.clue.text();
        assert_eq!(mask(Alphabet::PLAIN, face.answer.text(), clue), clue);
    }
}
