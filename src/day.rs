//! Calendar dates, and the moments at which they open and close around the world.

use std::fmt;
use std::ops::{Add, Sub};

use chrono::{Datelike, NaiveDate};

const HOUR_MS: i64 = 3_600_000;

/// A calendar date, counted in days from 1970-01-01. It belongs to no time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(i32);

impl Day {
    /// Reads exactly `YYYY-MM-DD`.
    pub fn parse(text: &str) -> Option<Day> {
        let fits = |(place, byte): (usize, u8)| match place {
            4 | 7 => byte == b'-',
            _ => byte.is_ascii_digit(),
        };
        if text.len() != 10 || !text.bytes().enumerate().all(fits) {
            return None;
        }
        let (year, month, day) = (text[..4].parse(), text[5..7].parse(), text[8..].parse());
        let date = NaiveDate::from_ymd_opt(year.ok()?, month.ok()?, day.ok()?)?;
        Some(Day(date.to_epoch_days()))
    }

    pub const fn from_epoch_days(days: i32) -> Day {
        Day(days)
    }

    pub fn epoch_days(self) -> i32 {
        self.0
    }

    pub fn days_since_monday(self) -> usize {
        // 1970 began on a Thursday.
        (self.0 + 3).rem_euclid(7) as usize
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let date = NaiveDate::from_epoch_days(self.0).unwrap_or_default();
        write!(f, "{:04}-{:02}-{:02}", date.year(), date.month(), date.day())
    }
}

impl Add<i32> for Day {
    type Output = Day;

    fn add(self, days: i32) -> Day {
        Day(self.0 + days)
    }
}

impl Sub for Day {
    type Output = i32;

    fn sub(self, earlier: Day) -> i32 {
        self.0 - earlier.0
    }
}

/// Milliseconds since the Unix epoch.
#[derive(Clone, Copy, Debug)]
pub struct Moment(pub i64);

impl Moment {
    /// The date at UTC+14, the latest that has begun anywhere.
    pub fn newest_day(self) -> Day {
        self.day_at(14)
    }

    /// The date at UTC−12, the earliest that is still current somewhere.
    pub fn oldest_day(self) -> Day {
        self.day_at(-12)
    }

    pub fn utc_day(self) -> Day {
        self.day_at(0)
    }

    fn day_at(self, utc_offset: i64) -> Day {
        Day((self.0 + utc_offset * HOUR_MS).div_euclid(24 * HOUR_MS) as i32)
    }
}

/// The dates on which a card or theme is in play: from `since`, up to but not including `until`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Span {
    pub since: Option<Day>,
    pub until: Option<Day>,
}

impl Span {
    pub fn contains(self, day: Day) -> bool {
        self.since.is_none_or(|since| since <= day) && self.until.is_none_or(|until| day < until)
    }

    /// The dates that are in both spans.
    pub fn within(self, outer: Span) -> Span {
        Span {
            since: self.since.max(outer.since),
            until: self.until.into_iter().chain(outer.until).min(),
        }
    }

    pub fn is_empty(self) -> bool {
        self.since.zip(self.until).is_some_and(|(since, until)| since >= until)
    }

    /// Every date on which one of the spans begins or ends, in order.
    pub fn edges(spans: impl Iterator<Item = Span>) -> Vec<Day> {
        let mut days: Vec<Day> = spans.flat_map(|s| [s.since, s.until]).flatten().collect();
        days.sort();
        days.dedup();
        days
    }
}
