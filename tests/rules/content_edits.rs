//! A dated edit takes effect on its date, and changes nothing before it.

use std::ops::Range;

use daydeck_core::games::Kind;
use daydeck_core::problem::Code;
use serde_json::json;

use crate::support::made_up::{self, Files, retire, world_after};
use crate::support::{FIRST_DAY, World, daily, day, distinct, refusal};

const EDIT_DATE: &str = "2026-02-10";
/// Days since the first.
const BEFORE: Range<i32> = 0..40;
const AFTER: Range<i32> = 40..100;

/// Everything that the dailies of one date show.
fn puzzles(world: &World, age: i32) -> Vec<String> {
    let date = day(FIRST_DAY) + age;
    let mut shown = vec![world.featured(date).to_string()];
    for theme in ["birds", "fish", "trees", "mixed"] {
        let start = |kind| world.try_start(kind, daily(theme, date), &json!({}));
        for player in [Kind::Word, Kind::Hangman].into_iter().flat_map(start) {
            shown.push(player.play("give_up").view.to_string());
        }
        shown.extend(start(Kind::Quiz).map(|player| format!("{:?}", player.questions())));
    }
    shown
}

/// Returns the edited site, having checked that the edit shows on its date and no earlier.
fn edited(edit: impl FnOnce(&mut Files)) -> World {
    let (old, new) = (made_up::world(), world_after(edit));
    for age in BEFORE {
        assert_eq!(puzzles(&old, age), puzzles(&new, age));
    }
    assert_ne!(puzzles(&old, AFTER.start), puzzles(&new, AFTER.start));
    new
}

fn is_shown_after(world: &World, text: &str) -> bool {
    AFTER.into_iter().any(|age| puzzles(world, age).concat().contains(text))
}

fn featured(world: &World, ages: Range<i32>) -> Vec<&'static str> {
    let first = day(FIRST_DAY);
    ages.map(|age| world.featured(first + age)).collect()
}

#[test]
fn adding_a_card_changes_no_earlier_date() {
    let world = edited(|files| files[0].1 += &format!("avian\tOf wings\t{EDIT_DATE}\n"));
    let mut answers =
        AFTER.map(|age| world.start(Kind::Word, daily("birds", day(FIRST_DAY) + age)).answer());
    assert!(answers.any(|answer| answer == "avian"));
}

#[test]
fn adding_another_themes_word_leaves_mixed_with_the_earlier_card() {
    let world = edited(|files| files[0].1 += &format!("traaa\tA newer clue\t{EDIT_DATE}\n"));
    let cards = world.cards("mixed", day(EDIT_DATE));
    assert_eq!(cards.iter().find(|card| card.front == "traaa").unwrap().back, "Clue 0 of trees");
}

#[test]
fn retiring_a_card_changes_no_earlier_date() {
    let world = edited(|files| retire(files, "fiaac", EDIT_DATE));
    assert!(!is_shown_after(&world, "fiaac"));
}

#[test]
fn a_retired_card_is_replaced_at_once() {
    let answer = |world: &World, later| {
        world.start(Kind::Word, daily("birds", day(EDIT_DATE) + later)).answer()
    };
    let old = made_up::world();
    let new = world_after(|files| retire(files, &answer(&old, 0), EDIT_DATE));
    assert_eq!([answer(&new, 0), answer(&new, 1)], [answer(&old, 1), answer(&old, 2)]);
}

#[test]
fn a_new_clue_takes_over_on_its_date() {
    let world = world_after(|files| {
        retire(files, "traaa", EDIT_DATE);
        files[2].1 += &format!("traaa\tA better clue\t{EDIT_DATE}\n");
    });
    let old = made_up::world();
    for age in BEFORE {
        assert_eq!(puzzles(&old, age), puzzles(&world, age));
    }
    assert!(is_shown_after(&world, "A better clue"));
    assert!(!is_shown_after(&world, "Clue 0 of trees"));
}

#[test]
fn reordering_cards_or_files_changes_nothing() {
    let reversed = world_after(|files| {
        files.reverse();
        for (_, text) in files {
            *text = text.lines().rev().collect::<Vec<_>>().join("\n");
        }
    });
    let old = made_up::world();
    for age in BEFORE {
        assert_eq!(puzzles(&old, age), puzzles(&reversed, age));
    }
}

#[test]
fn adding_a_theme_changes_no_earlier_date() {
    // It sorts first and shares a word with another theme, the hardest case for `mixed`.
    let file = format!("{}#since\t{EDIT_DATE}\nbiaaa\tShared\n", made_up::theme("ants", 15));
    let world = edited(|files| files.push(("ants", file)));
    assert_eq!(distinct(featured(&world, AFTER)), 4);

    let start = |date| world.try_start(Kind::Word, daily("ants", date), &json!({}));
    assert_eq!(refusal(start(day(EDIT_DATE) + -1)), Some(Code::NotPlayable));
    assert_eq!(refusal(start(day(EDIT_DATE))), None);
}

#[test]
fn retiring_a_theme_changes_no_earlier_date() {
    let world = edited(|files| files[1].1 += &format!("#until\t{EDIT_DATE}\n"));
    assert!(!is_shown_after(&world, "fish"));
}

#[test]
fn the_featured_theme_changes_every_day_even_across_edits() {
    for age in 1..10 {
        let date = day(FIRST_DAY) + age;
        let world = world_after(|files| {
            files.push(("cats", format!("{}#since\t{date}\n", made_up::theme("cats", 10))));
            files[0].1 += &format!("#until\t{}\n", date + 2);
        });
        assert!(featured(&world, 0..20).windows(2).all(|days| days[0] != days[1]));
    }
}
