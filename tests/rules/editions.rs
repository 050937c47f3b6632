//! A made-up second edition, on sites that take it up at different times or not at all.

use daydeck_core::cards::{Edition, Revision};
use daydeck_core::day::Day;
use daydeck_core::games::Kind;
use daydeck_core::play::{FreePlay, Puzzle};
use daydeck_core::problem::{Code, Result};
use serde_json::json;

use crate::support::made_up::{self, Files, retire, world_after};
use crate::support::{FIRST_DAY, Player, TODAY, World, daily, day, distinct, refusal};

const START: &str = "2026-03-01";

/// A new theme, a retired one, a new card and a retired card.
fn second_edition(files: &mut Files) {
    retire(files, "biaaa", "e2");
    files[0].1 += "avian\tOf wings\t2\te2\n";
    files[2].1 += "#until\te2\n";
    files.push(("ants", format!("{}#since\te2\n", made_up::theme("ants", 30))));
}

/// All that the featured dailies, and those of one theme, show on a date.
fn shown(world: &World, date: Day) -> String {
    let puzzles = [None, Some("birds"), Some("mixed")];
    let show = |theme| {
        let start = |kind| world.start(kind, Puzzle::Daily { theme, day: date });
        let words = [Kind::Word, Kind::Hangman].map(|kind| start(kind).answer());
        format!("{words:?} {:?}", start(Kind::Quiz).questions())
    };
    puzzles.map(show).concat()
}

fn free_round(
    world: &World,
    round: u32,
    edition: Option<Edition>,
    revision: Option<Revision>,
) -> Result<Player<'_>> {
    let free = FreePlay {
        theme: Some("birds"),
        seed: "s",
        round,
        edition,
        revision,
        groups: &[],
        cards: None,
    };
    world.try_start(Kind::Hangman, Puzzle::Free(free), &json!({}))
}

fn free_answers(
    world: &World,
    edition: Option<Edition>,
    revision: Option<Revision>,
) -> Vec<String> {
    (0..24).map(|round| free_round(world, round, edition, revision).unwrap().answer()).collect()
}

#[test]
fn a_site_without_its_date_stays_on_edition_1() {
    let (old, new) = (made_up::world(), world_after(second_edition));
    for date in [day(FIRST_DAY), day(START), day(TODAY)] {
        assert_eq!(shown(&new, date), shown(&old, date));
    }
    assert_eq!(free_answers(&new, None, None), free_answers(&old, None, None));
    let ants = new.try_start(Kind::Word, daily("ants", day(TODAY)), &json!({}));
    assert_eq!(refusal(ants), Some(Code::UnknownTheme));
}

#[test]
fn it_begins_on_the_sites_own_date_and_changes_none_before() {
    let (old, new) = (made_up::world(), world_after(second_edition).with_edition_from(START));
    for date in (1..60).map(|ago| day(START) + -ago) {
        assert_eq!(shown(&new, date), shown(&old, date));
    }
    let after = Vec::from_iter((0..40).map(|later| day(START) + later));
    let all: String = after.iter().map(|&date| shown(&new, date)).collect();
    assert!(all.contains("avian") && all.contains("anaaa"));
    assert!(!all.contains("biaaa") && !all.contains("trees"));
    assert_eq!(distinct(after.iter().map(|&date| new.featured(date))), 3);
    assert_ne!(new.featured(day(START)), new.featured(day(START) + -1));

    let start = |theme, date| refusal(new.try_start(Kind::Word, daily(theme, date), &json!({})));
    let (eve, closed) = (day(START) + -1, Some(Code::NotPlayable));
    assert_eq!([start("ants", eve), start("ants", day(START))], [closed, None]);
    assert_eq!([start("trees", eve), start("trees", day(START))], [None, closed]);
}

#[test]
fn a_new_site_has_it_from_its_first_day() {
    let early = world_after(second_edition).with_edition_from("0001-01-01");
    let exact = world_after(second_edition).with_edition_from(FIRST_DAY);
    assert_eq!(early.featured(day(FIRST_DAY)), "ants");
    assert_eq!(shown(&early, day(FIRST_DAY)), shown(&exact, day(FIRST_DAY)));
}

#[test]
fn free_play_is_in_the_current_edition_unless_it_names_another() {
    let (old, new) = (made_up::world(), world_after(second_edition).with_edition_from(START));
    assert_eq!(free_answers(&new, Some(1), None), free_answers(&old, None, None));
    assert_eq!(free_answers(&new, None, None), free_answers(&new, Some(2), None));
    assert!(free_answers(&new, None, None).contains(&"avian".into()));
    for edition in [0, 3] {
        assert_eq!(refusal(free_round(&new, 0, Some(edition), None)), Some(Code::BadRequest));
    }
}

#[test]
fn a_link_with_its_revision_opens_the_same_puzzle_after_any_dated_edit() {
    let once = world_after(|files| retire(files, "biaab", "2026-06-01"));
    let twice = world_after(|files| {
        retire(files, "biaab", "2026-06-01");
        retire(files, "biaac", "2026-09-01");
    });
    assert_eq!(free_round(&twice, 0, None, None).unwrap().session().origin.unwrap().revision, 3);
    assert_eq!(free_answers(&twice, None, Some(1)), free_answers(&made_up::world(), None, None));
    assert_eq!(free_answers(&twice, None, Some(2)), free_answers(&once, None, None));
    assert_ne!(free_answers(&twice, None, None), free_answers(&once, None, None));
    assert_eq!(refusal(free_round(&twice, 0, None, Some(4))), Some(Code::BadRequest));
}

#[test]
fn a_quiz_in_progress_keeps_to_its_edition() {
    let (old, new) = (made_up::world(), world_after(second_edition).with_edition_from(START));
    let player = old.start(Kind::Quiz, crate::support::free("birds", 0));
    let resumed = Player::resume(&new, &player.token);
    assert_eq!(resumed.play("0").questions(), player.play("0").questions());
}

#[test]
fn a_dated_edit_within_it_changes_no_earlier_date() {
    let before = world_after(second_edition).with_edition_from(START);
    let edited = world_after(|files| {
        second_edition(files);
        files[0].1 += "anaab\tShared with the ants\t2026-04-10\n";
        files.push(("cats", format!("{}#since\t2026-04-10\n", made_up::theme("cats", 10))));
    });
    let edited = edited.with_edition_from(START);
    for date in (0..40).map(|later| day(START) + later) {
        assert_eq!(shown(&edited, date), shown(&before, date));
    }
    assert_ne!(shown(&edited, day("2026-04-10")), shown(&before, day("2026-04-10")));
}
