//! Dates: how they are written, when they open, and when a result still counts.

use daydeck_core::day::Day;
use daydeck_core::games::Kind;
use daydeck_core::problem::Code;
use proptest::prelude::*;
use serde_json::json;

use crate::support::{FIRST_DAY, TODAY, daily, day, free, made_up, moment, refusal, seeded};

#[test]
fn only_a_real_date_written_in_full_is_read() {
    assert_eq!(day("2028-03-01") - day("2028-02-28"), 2);
    for text in [
        "",
        "2026-1-1",
        "2026-02-29",
        "2026-13-01",
        "2026/01/01",
        "+026-01-01",
        "2026-01-é",
        "2026-01-01T00",
    ] {
        assert_eq!(Day::parse(text), None, "{text:?}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_date_reads_back_as_it_is_written(days in -700_000..2_900_000) {
        let date = day(FIRST_DAY) + days;
        prop_assert_eq!(Day::parse(&date.to_string()), Some(date));
    }
}

#[test]
fn a_date_opens_when_it_begins_at_utc_plus_14() {
    let world = made_up::world();
    let start = || world.try_start(Kind::Word, daily("birds", day("2026-07-02")), &json!({}));
    world.now.set(moment("2026-07-01", 10));
    assert_eq!(refusal(start()), None);
    world.wait(-1);
    assert_eq!(refusal(start()), Some(Code::DateNotOpen));
}

#[test]
fn puzzle_one_is_on_the_hosts_first_day() {
    let mut world = made_up::world();
    world.site.calendar.first_day = day("2026-06-01");
    let start = |date| world.try_start(Kind::Word, daily("birds", day(date)), &json!({}));
    assert_eq!(refusal(start("2026-05-31")), Some(Code::DateNotOpen));
    let share = start("2026-06-01").unwrap().play("give_up").text("share");
    assert_eq!(share, "Daydeck Word #1 🧪 birds X/6");
}

#[test]
fn only_a_daily_that_ends_while_its_date_is_current_somewhere_counts() {
    let world = made_up::world();
    let playing = world.start(Kind::Word, daily("birds", day(TODAY)));
    let over = playing.play("give_up");
    let unranked = world.start(Kind::Word, free("birds", 0)).play("give_up");

    // The date ends at UTC−12.
    world.now.set(moment(TODAY, 36));
    assert!(over.session().finish(world.now.get()).is_none());
    world.wait(-1);
    let counts =
        [over, playing, unranked].map(|player| player.session().finish(world.now.get()).is_some());
    assert_eq!(counts, [true, false, false]);
}
