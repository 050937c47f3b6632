//! Edition 3's order of themes, and the boards and minis that come with them.

use std::collections::HashMap;

use daydeck_core::day::Day;
use daydeck_core::games::Kind;
use daydeck_core::problem::Code;
use serde_json::json;

use crate::support::{FIRST_DAY, Player, World, daily, day, distinct, free, made_up, refusal};

fn dates(count: i32) -> impl Iterator<Item = Day> {
    (0..count).map(|age| day(FIRST_DAY) + age)
}

fn words(world: &World, kind: Kind, theme: Option<&str>, date: Day) -> Vec<String> {
    world.hand(kind, theme, date).iter().map(|face| face.answer.text().into()).collect()
}

#[track_caller]
fn assert_rests<T: std::hash::Hash + Eq + std::fmt::Debug>(
    days: i32,
    count: i32,
    of: impl Fn(Day) -> T,
) {
    let mut seen = HashMap::new();
    for date in dates(count) {
        let before = seen.insert(of(date), date);
        assert!(before.is_none_or(|before| date - before > days), "{:?} on {date}", of(date));
    }
}

#[test]
fn no_theme_comes_twice_in_a_week_whenever_the_edition_begins() {
    for start in ["2026-01-01", "2026-02-03", "2026-07-19", "2027-01-05"] {
        let world = World::on_edition(2).with_edition_from(start);
        assert_rests(6, 3_700, |date| world.featured(date));
    }
}

#[test]
fn each_round_has_every_theme_in_an_order_of_its_own() {
    let world = World::on_edition(3);
    let themes = Vec::from_iter(dates(24 * 40).map(|date| world.featured(date)));
    assert!(themes.chunks(24).all(|round| distinct(round) == 24 && !round.is_sorted()));
    assert_eq!(distinct(themes.chunks(24)), 40);
}

#[test]
fn a_fixed_date_has_its_theme_every_year() {
    let world = World::on_edition(3);
    let fixed = [
        ("01-01", "time"),
        ("02-14", "feelings"),
        ("03-14", "shapes"),
        ("04-22", "nature"),
        ("05-01", "work"),
        ("06-08", "sea"),
        ("10-31", "myth"),
        ("12-25", "people"),
    ];
    for year in 2026..2040 {
        for (date, theme) in fixed {
            assert_eq!(world.featured(day(&format!("{year}-{date}"))), theme, "{year}");
        }
    }
}

#[test]
fn no_board_or_mini_returns_within_a_year_under_any_secret_or_home_theme() {
    for (secret, home) in (0..6).zip([None, None, Some("mixed"), None, Some("sea"), None]) {
        let mut world = World::on_edition(3).with_secret(secret);
        world.site.home = home.map(String::from);
        for kind in [Kind::Groups, Kind::Crossword] {
            assert_rests(365, 1_300, |date| words(&world, kind, None, date));
        }
    }
}

#[test]
fn a_hosts_theme_borrows_boards_and_minis_that_still_rest() {
    let shipped = World::built_in().catalog.themes().map(|theme| theme.id);
    let ids = shipped.filter(|&id| id != "mixed").chain(["zebras"]);
    let file = |id| (id, made_up::theme(id, 12) + "third\tA new card\te3\n");
    let world = made_up::world_after(|files| *files = ids.map(file).collect());
    let world = world.with_edition_from(FIRST_DAY).with_edition_from(FIRST_DAY);
    assert!(dates(25).any(|date| world.featured(date) == "zebras"));
    for kind in [Kind::Groups, Kind::Crossword] {
        assert_rests(365, 1_300, |date| words(&world, kind, None, date));
    }
}

#[test]
fn a_year_of_minis_has_2000_words_and_few_that_return_soon() {
    for secret in 0..8 {
        let world = World::on_edition(3).with_secret(secret);
        let year =
            Vec::from_iter(dates(365).map(|date| words(&world, Kind::Crossword, None, date)));
        let repeats = |days: usize| {
            let before = |date: usize| year[date.saturating_sub(days)..date].concat();
            let of =
                |date: usize| year[date].iter().filter(|word| before(date).contains(word)).count();
            100.0 * (0..365).map(of).sum::<usize>() as f64 / 3_650.0
        };
        let figures = (distinct(year.concat()), repeats(14), repeats(30));
        assert!(figures.0 >= 2_000 && figures.1 <= 4.0 && figures.2 <= 12.0, "{figures:?}");
    }
}

#[test]
fn a_date_has_one_board_which_the_secret_chooses_among_its_themes() {
    let world = World::on_edition(3);
    fn of<'a>(world: &'a World, theme: &str) -> Player<'a> {
        world.start(Kind::Groups, daily(theme, day("2026-10-31")))
    }
    assert_eq!(of(&world, "sea").view, of(&world, "myth").view);
    assert_eq!(of(&world, "sea").session().origin.unwrap().theme, "myth");
    let file = include_str!("../../content/groups/myth.toml");
    let boards = (0..12).map(|secret| {
        let world = World::on_edition(3).with_secret(secret);
        let names = of(&world, "myth").play("give_up").view["groups"].clone();
        assert!(file.contains(&names[0]["name"].to_string()), "{names}");
        names[0]["name"].to_string()
    });
    assert!(distinct(boards) > 5);
}

#[test]
fn free_play_never_spoils_a_daily_and_deals_all_its_own_before_any_again() {
    let world = World::on_edition(3);
    let sorted = |mut words: Vec<String>| {
        words.sort();
        words
    };
    for (kind, count) in [(Kind::Groups, 72), (Kind::Crossword, 100)] {
        let dailies =
            Vec::from_iter(dates(17 * 24).map(|date| sorted(words(&world, kind, None, date))));
        let answers = |round| world.start(kind, free("sea", round)).answer();
        let run =
            (0..count).map(|round| sorted(answers(round).split(' ').map(String::from).collect()));
        let run = Vec::from_iter(run);
        assert_eq!((distinct(&dailies), distinct(&run)), (408, count as usize));
        assert!(run.iter().all(|puzzle| !dailies.contains(puzzle)));
        world.start(kind, free("sea", count)).shows(json!({ "status": "playing" }));
    }
}

#[test]
fn an_earlier_edition_has_no_daily_board_but_has_free_play() {
    let world = World::on_edition(2);
    let start = |puzzle| refusal(world.try_start(Kind::Groups, puzzle, &json!({})));
    assert_eq!(start(daily("sea", day("2026-06-01"))), Some(Code::NotPlayable));
    assert_eq!(start(free("sea", 0)), None);
}
