use std::sync::LazyLock;

use super::listing::{self, Listing};
use super::term::Term;
use super::theme::{self, Theme};
use super::{Calendar, PuzzleLanguage, packs, rounds, theme_file};
use crate::cards::{Deck, Edition, Look, Revision, Rota, Round};
use crate::day::{Day, Span};

pub const MIXED: &str = "mixed";
/// From this edition on, the themes are featured in shuffled rounds.
const FIRST_WITH_ROUNDS: Edition = 3;

pub struct Catalog {
    /// In order of id.
    themes: Vec<Theme>,
    mixed: Theme,
    /// The same themes with cards in other languages, and the Mixed of each.
    translated: Vec<Theme>,
}

impl Catalog {
    pub fn built_in() -> &'static Catalog {
        static BUILT_IN: LazyLock<Catalog> =
            LazyLock::new(|| Catalog::of(include!(concat!(env!("OUT_DIR"), "/themes.rs"))));
        &BUILT_IN
    }

    /// From each theme's id and the text of its file.
    pub fn new(files: &[(&'static str, &'static str)]) -> Catalog {
        Catalog::of(listing::list(files))
    }

    fn of(listings: Vec<Listing<'static>>) -> Catalog {
        let files = listings
            .into_iter()
            .map(|it| (theme_file::parse(it.id, &it.text[..it.heading]), packs::of_file(it)));
        let (files, others): (Vec<_>, _) = files.partition(|(file, _)| !file.id.contains('-'));
        let themes = Vec::from_iter(files.into_iter().map(|(file, packs)| Theme {
            id: file.id,
            look: Look::new(file.name, file.emoji, file.hue),
            term: file.term,
            dates: file.dates,
            packs,
        }));
        let all = themes.iter().map(|theme| theme.packs.clone()).collect();
        let mixed = Theme {
            id: MIXED,
            look: Look::new("Mixed", "🎲", 295),
            term: Term::default(),
            dates: Vec::new(),
            packs: packs::mixed(all, PuzzleLanguage::English),
        };
        let translated = theme::translated(&others, &themes, &mixed);
        Catalog { themes, mixed, translated }
    }

    /// Packs every theme's cards now, so that no request has to.
    pub fn pack_all(&self) {
        for theme in self.every_theme() {
            (1..=self.newest_edition()).filter_map(|edition| theme.pack(edition)).for_each(drop);
        }
    }

    pub fn newest_edition(&self) -> Edition {
        self.mixed.packs.len() as Edition
    }

    pub fn themes(&self) -> impl Iterator<Item = &Theme> {
        self.themes.iter().chain([&self.mixed])
    }

    /// In every language.
    pub fn every_theme(&self) -> impl Iterator<Item = &Theme> {
        self.themes().chain(&self.translated)
    }

    pub fn theme(&self, id: &str) -> Option<&Theme> {
        self.every_theme().find(|theme| theme.id == id)
    }

    /// The theme in `language` whose id in English is `id`.
    pub fn twin(&self, id: &str, language: PuzzleLanguage) -> Option<&Theme> {
        match language {
            PuzzleLanguage::English => self.themes().find(|theme| theme.id == id),
            _ => self.translated.iter().find(|it| PuzzleLanguage::split(it.id) == (language, id)),
        }
    }

    /// The same as `scheduled`, in one language.
    pub fn scheduled_in(
        &self,
        calendar: &Calendar,
        language: PuzzleLanguage,
    ) -> impl Iterator<Item = (&Theme, Span)> {
        let twins = self.themes().filter_map(move |theme| self.twin(theme.id, language));
        twins.filter_map(|theme| Some((theme, calendar.dates_of(theme.term)?)))
    }

    /// The themes that the site has or will have, with their dates there.
    pub fn scheduled(&self, calendar: &Calendar) -> impl Iterator<Item = (&Theme, Span)> {
        self.themes().filter_map(|theme| Some((theme, calendar.dates_of(theme.term)?)))
    }

    /// `theme` as it stands on `day`, unless `edition` doesn't have it.
    pub fn deck<'a>(
        &self,
        theme: &'a Theme,
        calendar: &Calendar,
        edition: Edition,
        day: Day,
    ) -> Option<Deck<'a>> {
        let pack = theme.pack(edition)?;
        let round = (edition >= FIRST_WITH_ROUNDS).then(|| self.round(calendar, day));
        let featured = match &round {
            Some(round) => round
                .date_of(PuzzleLanguage::split(theme.id).1)
                .map(|date| (date, round.themes.len() as i32)),
            None => self.featured_dates(theme, calendar, day),
        };
        let rota = Rota { pack, featured, round };
        Some(Deck {
            id: theme.id.into(),
            look: theme.look.clone(),
            first_day: calendar.first_day,
            span: theme.term.dates,
            edition,
            revision: 1 + pack.edits.partition_point(|&edit| edit <= day) as Revision,
            cards_since: 1,
            has_dictionary: true,
            rota: Some(rota),
            schedule: Default::default(),
            cards: Box::new(pack),
        })
    }

    pub fn featured(&self, calendar: &Calendar, day: Day) -> &Theme {
        let theme = match calendar.edition_on(day) {
            FIRST_WITH_ROUNDS.. => {
                self.round(calendar, day).theme_on(day).and_then(|id| self.theme(id))
            }
            _ => self.line_up(calendar, day).last().copied(),
        };
        theme.unwrap_or(&self.mixed)
    }

    /// The round that `day` is in. Rounds begin afresh with the edition, and when a theme comes or goes.
    fn round(&self, calendar: &Calendar, day: Day) -> Round {
        let edition = calendar.later_editions.get(usize::from(FIRST_WITH_ROUNDS) - 2).copied();
        let edits = Span::edges(self.scheduled(calendar).map(|(_, span)| span));
        let starts = edits.into_iter().chain(edition).filter(|&start| start <= day);
        let days = (day - starts.fold(calendar.first_day, Day::max)).max(0) as usize;
        let mut in_turn = self.line_up(calendar, day);
        let count = in_turn.len().max(1);
        let (first_day, turns) = (day + -((days % count) as i32), (days + 1) % count);
        in_turn.rotate_right(turns);
        let themes = rounds::shuffle(in_turn, first_day, days < count);
        Round { first_day, themes: themes.iter().map(|theme| theme.id).collect() }
    }

    /// The latest date up to `day` on which `theme` is featured, and the days from one to the next.
    fn featured_dates(&self, theme: &Theme, calendar: &Calendar, day: Day) -> Option<(Day, i32)> {
        let line_up = self.line_up(calendar, day);
        let days_ago = line_up.iter().rev().position(|other| other.id == theme.id)?;
        Some((day + -(days_ago as i32), line_up.len() as i32))
    }

    /// The themes in play on `day` in the order of their turns, ending with that date's own.
    ///
    /// They take turns in order of id. When one comes or goes, the turn passes on from the day
    /// before's theme, so no earlier date changes and no theme has two days running.
    fn line_up(&self, calendar: &Calendar, day: Day) -> Vec<&Theme> {
        let themes =
            Vec::from_iter(self.scheduled(calendar).filter(|(theme, _)| theme.id != MIXED));
        let edits = Span::edges(themes.iter().map(|(_, span)| *span));
        let ends = edits.into_iter().filter(|&edit| calendar.first_day < edit && edit <= day);
        let mut line_up: Vec<&Theme> = Vec::new();
        let mut start = calendar.first_day;
        for end in ends.chain([day + 1]) {
            let last = line_up.last().map(|theme| theme.id);
            line_up = themes.iter().filter(|row| row.1.contains(start)).map(|row| row.0).collect();
            let next = line_up.partition_point(|theme| Some(theme.id) <= last);
            let turns = (next + (end - start).max(1) as usize).checked_rem(line_up.len());
            line_up.rotate_left(turns.unwrap_or(0));
            start = end;
        }
        line_up
    }
}
