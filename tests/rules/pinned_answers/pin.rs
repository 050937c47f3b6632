//! A table with a line for each date: its featured theme, then a digest of each theme's dailies.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use daydeck_core::day::Day;
use daydeck_core::games::Kind;
use daydeck_core::owner::hex;
use sha2::{Digest, Sha256};

use crate::support::{World, daily, day, moment};

const FEATURED: &str = "featured";
const NOT_IN_PLAY: &str = "----";

/// One date's cells, by the name of their column.
type Row = BTreeMap<String, String>;

pub struct Pin(BTreeMap<Day, Row>);

impl Pin {
    /// Pins every date up to `days_ahead` after today or the last edit, unless that would alter an
    /// open date of the `old` pin.
    pub fn renew(
        old: Option<&Pin>,
        world: &World,
        today: Day,
        days_ahead: i32,
    ) -> Result<Pin, String> {
        if let Some(change) = old.and_then(|old| old.first_change(world, today)) {
            return Err(change);
        }
        let first = world.site.calendar.first_day;
        let last =
            world.pack("mixed", first).edits.iter().copied().fold(today, Day::max) + days_ahead;
        let dates = (0..=last - first).map(|age| first + age);
        Ok(Pin(dates.map(|date| (date, row(world, date))).collect()))
    }

    pub fn last_day(&self) -> Day {
        *self.0.keys().next_back().unwrap()
    }

    pub fn matches(&self, world: &World, date: Day) -> bool {
        self.0.get(&date) == Some(&row(world, date))
    }

    /// Names the first date up to `today` on which the site no longer deals what was pinned.
    pub fn first_change(&self, world: &World, today: Day) -> Option<String> {
        for (&date, pinned) in self.0.range(..=today) {
            let dealt = row(world, date);
            let columns: BTreeSet<&str> =
                pinned.keys().chain(dealt.keys()).map(String::as_str).collect();
            let changed = Vec::from_iter(
                columns.into_iter().filter(|&name| pinned.get(name) != dealt.get(name)),
            );
            if !changed.is_empty() {
                return Some(format!("{date}: {} changed", changed.join(", ")));
            }
        }
        // Past the last line, puzzles follow from those before unless an edit is dated there.
        world.catalog.themes().find_map(|theme| {
            let pack = theme.pack(world.site.calendar.edition_on(today))?;
            let date = pack.edits.iter().find(|&&date| self.last_day() < date && date <= today)?;
            Some(format!("{date}: {} has an edit that was never pinned", theme.id))
        })
    }

    pub fn parse(text: &str) -> Pin {
        let mut lines = text.lines().map(str::split_whitespace);
        let columns: Vec<&str> = lines.next().unwrap().skip(1).collect();
        let rows = lines.map(|mut cells| {
            let date = day(cells.next().unwrap());
            let in_play = columns.iter().zip(cells).filter(|(_, cell)| *cell != NOT_IN_PLAY);
            (date, in_play.map(|(name, cell)| (name.to_string(), cell.into())).collect())
        });
        Pin(rows.collect())
    }
}

impl fmt::Display for Pin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut themes: BTreeSet<&str> =
            self.0.values().flat_map(Row::keys).map(String::as_str).collect();
        themes.remove(FEATURED);
        let columns = Vec::from_iter(themes.into_iter().chain([FEATURED]));
        writeln!(f, "date {}", columns.join(" "))?;
        for (date, row) in &self.0 {
            let cells =
                columns.iter().map(|&name| row.get(name).map_or(NOT_IN_PLAY, String::as_str));
            writeln!(f, "{date} {}", Vec::from_iter(cells).join(" "))?;
        }
        Ok(())
    }
}

fn row(world: &World, date: Day) -> Row {
    world.now.set(moment(&date.to_string(), 0));
    let featured = world.featured(date);
    let in_play = world.themes_on(date).into_iter();
    let digests = in_play.map(|theme| (theme.id.into(), digest(world, theme.id, date)));
    digests.chain([(FEATURED.into(), featured.into())]).collect()
}

/// Of the answers and the quiz's options. Clues are left out, so that a typo can be mended
/// unless that changes what is dealt.
fn digest(world: &World, theme: &str, date: Day) -> String {
    let start = |kind| world.start(kind, daily(theme, date));
    let mut words = vec![start(Kind::Word).answer(), start(Kind::Hangman).answer()];
    if world.site.calendar.edition_on(date) >= 3 && theme == world.featured(date) {
        words.extend([Kind::Groups, Kind::Crossword].map(|kind| start(kind).answer()));
    }
    for question in start(Kind::Quiz).questions() {
        words.push(question.answer);
        words.extend(question.options);
    }
    hex(&Sha256::digest(words.join(" "))[..2])
}
