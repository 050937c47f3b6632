//! Calendar dates, and the moments at which they open and close around the world.

use std::fmt;
use std::ops::{Add, RangeInclusive, Sub};

use chrono::{Datelike, NaiveDate};

const MINUTE_MS: i64 = 60_000;
const DAY_MINUTES: i64 = 24 * 60;
/// How far the world's clocks are ahead of UTC, in minutes.
pub const UTC_OFFSETS: RangeInclusive<i32> = -12 * 60..=14 * 60;

/// A calendar date, counted in days from 1970-01-01. It belongs to no time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(i32);

impl Day {
    /// After any date that is played.
    pub const LATEST: Day = Day::from_epoch_days(2_932_896);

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

    pub fn month_and_day(self) -> (u32, u32) {
        let date = NaiveDate::from_epoch_days(self.0).unwrap_or_default();
        (date.month(), date.day())
    }

    pub fn days_since_monday(self) -> usize {
        // 1970 began on a Thursday.
        (self.0 + 3).rem_euclid(7) as usize
    }

    /// The first day of its week.
    pub fn monday(self) -> Day {
        self + -(self.days_since_monday() as i32)
    }

    /// When it begins in UTC.
    pub fn start(self) -> Moment {
        Moment(i64::from(self.0) * DAY_MINUTES * MINUTE_MS)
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
        self.day_at(*UTC_OFFSETS.end())
    }

    /// The date at UTC−12, the earliest that is still current somewhere.
    pub fn oldest_day(self) -> Day {
        self.day_at(*UTC_OFFSETS.start())
    }

    pub fn utc_day(self) -> Day {
        self.day_at(0)
    }

    /// Rounded up, so never 0.
    pub fn seconds_to_utc_midnight(self) -> u64 {
        let day_ms = DAY_MINUTES * MINUTE_MS;
        (day_ms - self.0.rem_euclid(day_ms)).unsigned_abs().div_ceil(1_000)
    }

    pub fn day_at(self, utc_offset: i32) -> Day {
        Day(self.minutes_at(utc_offset).div_euclid(DAY_MINUTES) as i32)
    }

    /// In RFC 3339, to the minute.
    pub fn written_at(self, utc_offset: i32) -> String {
        let clock = |minutes: i64| format!("{:02}:{:02}", minutes / 60, minutes % 60);
        let time = clock(self.minutes_at(utc_offset).rem_euclid(DAY_MINUTES));
        let (sign, zone) = (if utc_offset < 0 { '-' } else { '+' }, clock(utc_offset.abs().into()));
        format!("{}T{time}:00{sign}{zone}", self.day_at(utc_offset))
    }

    fn minutes_at(self, utc_offset: i32) -> i64 {
        self.0.div_euclid(MINUTE_MS) + i64::from(utc_offset)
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
