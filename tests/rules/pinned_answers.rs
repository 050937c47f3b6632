//! Guards the promise that a date's puzzle never changes once it is open.
//!
//! tests/samples/answers*.txt pin each edition's puzzles under the test secret. After an edit to
//! content/themes, give it a date that is not open yet and run `REPIN` before that date comes.
//! The command refuses to alter an open date. While no site is live, and only then, delete the files
//! first to pin from scratch.

mod pin;

use std::fs;
use std::time::{SystemTime, UNIX_EPOCH};

use daydeck_core::day::{Day, Moment};
use pin::Pin;

use crate::support::made_up::{self, Files, retire, world_after};
use crate::support::{FIRST_DAY, World, day};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples");
const REPIN: &str = "npm test -- rules repin -- --ignored";
const DAYS_AHEAD: i32 = 372;

fn newest_open_day() -> Day {
    let since_epoch = SystemTime::now().duration_since(UNIX_EPOCH).unwrap();
    Moment(since_epoch.as_millis() as i64).newest_day()
}

/// For each edition, its pin's file and a site that has had it from the first day.
fn sites() -> impl Iterator<Item = (String, World)> {
    (1..=World::built_in().catalog.newest_edition()).map(|edition| {
        let world = World::on_edition(edition);
        let suffix = if edition == 1 { String::new() } else { format!("-{edition}") };
        (format!("{SAMPLES}/answers{suffix}.txt"), world)
    })
}

#[test]
fn no_open_date_has_changed() {
    for (file, world) in sites() {
        assert_holds(&Pin::parse(&fs::read_to_string(file).unwrap()), world);
    }
}

fn assert_holds(pin: &Pin, world: World) {
    assert!(pin.last_day() - day(FIRST_DAY) >= 365, "The pin has been cut short.");
    if let Some(change) = pin.first_change(&world, pin.last_day()) {
        panic!("{change}. If the edit has a date that is not open yet, run: {REPIN}");
    }
}

#[test]
#[ignore = "rewrites the pins in tests/samples"]
fn repin() {
    for (file, world) in sites() {
        let old = fs::read_to_string(&file).ok().map(|text| Pin::parse(&text));
        let new = Pin::renew(old.as_ref(), &world, newest_open_day(), DAYS_AHEAD);
        let new = new.unwrap_or_else(|change| {
            panic!("{file} was not written: {change}, and that date is open.")
        });
        fs::write(file, new.to_string()).unwrap();
    }
}

/// The made-up site, pinned on January 10 as far as January 20.
fn made_up_pin() -> Pin {
    let pin = Pin::renew(None, &made_up::world(), day("2026-01-10"), 10).unwrap();
    Pin::parse(&pin.to_string())
}

#[test]
fn an_edit_to_an_open_date_is_named_for_good_and_cannot_be_pinned_over() {
    type Edit = fn(&mut Files);
    let cases: [(Edit, &str); 5] = [
        (|files| files[1].1 += "trout\tRiver swimmer", "2026-01-01: fish"),
        (|files| retire(files, "traaa", "2026-01-10"), "2026-01-10: mixed, trees"),
        (|files| files.push(("ants", made_up::theme("ants", 10))), "2026-01-01: ants, featured"),
        (|files| drop(files.pop()), "2026-01-01: mixed, trees"),
        (|files| retire(files, "biaaa", "2029-06-01"), "2029-06-01: birds"),
    ];
    let (pin, today) = (made_up_pin(), day("2030-01-01"));
    assert_eq!(pin.first_change(&made_up::world(), today), None);
    for (edit, named) in cases {
        let world = world_after(edit);
        let change = pin.first_change(&world, today).unwrap();
        assert!(change.contains(named), "{change}");
        assert_eq!(Pin::renew(Some(&pin), &world, today, 10).err(), Some(change));
    }
}

#[test]
fn a_future_edit_passes_now_and_after_its_date_once_pinned() {
    let (pin, today, later) = (made_up_pin(), day("2026-01-10"), day("2030-01-01"));
    for date in ["2026-01-11", "2026-02-01"] {
        let world = world_after(|files| {
            files.push(("ants", format!("{}#since\t{date}", made_up::theme("ants", 10))));
            retire(files, "traaa", date);
        });
        assert_eq!(pin.first_change(&world, today), None);
        assert!(!pin.matches(&world, day(date)));

        let renewed = Pin::parse(&Pin::renew(Some(&pin), &world, today, 10).unwrap().to_string());
        assert_eq!(renewed.first_change(&world, later), None);
        assert!(renewed.first_change(&made_up::world(), later).is_some());
    }
}
