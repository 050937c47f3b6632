use super::{DeckId, Featured, SavedDeck, Store, open_to_deal};
use crate::cards::{Deck, Edition, Revision};
use crate::content::{Calendar, Catalog, MIXED, PuzzleLanguage};
use crate::day::Day;
use crate::deal::edition::{self, Method};
use crate::games::Kind;
use crate::problem::Result;
use crate::refusal;

/// Every deck that a site has, built in or saved.
pub struct Library<'a, S> {
    pub catalog: &'a Catalog,
    pub calendar: &'a Calendar,
    /// The theme or deck that is featured every day, if the host has chosen one.
    pub home: Option<&'a str>,
    /// That of the themes that a request names, or leaves to the site.
    pub language: PuzzleLanguage,
    /// Those that the host offers.
    pub games: &'a [Kind],
    pub store: &'a S,
}

impl<'a, S: Store> Library<'a, S> {
    /// The deck as it stands on `day`.
    pub async fn deck(&self, id: &str, edition: Edition, day: Day) -> Result<Deck<'a>> {
        self.deck_back_to(id, edition, day, None).await
    }

    /// The same, with enough of its history to be rewound to `revision`.
    pub async fn deck_back_to(
        &self,
        id: &str,
        edition: Edition,
        day: Day,
        revision: Option<Revision>,
    ) -> Result<Deck<'a>> {
        let Some(theme) = self.catalog.theme(id) else {
            return Ok(self.saved_deck(open_to_deal(self.store, id, day, revision).await?, day));
        };
        self.catalog.deck(theme, self.calendar, edition, day).ok_or_else(|| {
            let (_, english) = PuzzleLanguage::split(id);
            match self.catalog.scheduled(self.calendar).any(|(other, _)| other.id == english) {
                true => refusal::theme_not_in_play(&theme.look.name, day),
                false => refusal::no_deck(),
            }
        })
    }

    pub(super) fn saved_deck(&self, saved: SavedDeck, day: Day) -> Deck<'a> {
        let mut deck = saved.into_deck(self.store);
        deck.schedule.is_spaced = self.calendar.edition_on(day) >= edition::FIRST_WITH_SPACING;
        deck
    }

    /// The id of that theme in the request's language. Mixed stands in for one that has no such cards.
    pub fn in_language<'i>(&self, id: &'i str) -> &'i str {
        let twin = |id| self.catalog.twin(id, self.language);
        let is_english = self.catalog.twin(id, PuzzleLanguage::English).is_some();
        twin(id).or(twin(MIXED)).filter(|_| is_english).map_or(id, |theme| theme.id)
    }

    /// Reads storage only if the home theme is a saved deck.
    pub async fn featured(&self) -> Result<Featured<'_, 'a, S>> {
        Featured::of(self, Day::LATEST).await
    }

    /// As far as that is known without reading storage.
    pub fn is_surely_featured(&self, id: &str, day: Day) -> bool {
        let is_away = |home: &&str| {
            let mut themes = self.catalog.scheduled(self.calendar);
            DeckId::parse(home).is_none()
                && !themes.any(|(it, span)| it.id == *home && span.contains(day))
        };
        let home = self.home.filter(|home| !is_away(home));
        let featured = home.unwrap_or_else(|| self.catalog.featured(self.calendar, day).id);
        id == Library { language: PuzzleLanguage::split(id).0, ..*self }.in_language(featured)
    }

    /// The named deck or else the featured theme, if it has a daily on `day` and that is open.
    pub async fn daily(&self, id: Option<&str>, day: Day, today: Day) -> Result<Deck<'a>> {
        let deck = match id {
            Some(id) => self.deck(self.in_language(id), self.calendar.edition_on(day), day).await?,
            None => Featured::of(self, day).await?.deck_on(day).await?,
        };
        self.check_open(deck.first_day, day, today).map(|()| deck)
    }

    pub fn check_open(&self, first_day: Day, day: Day, today: Day) -> Result<()> {
        if day < first_day {
            return Err(refusal::before_first_day(first_day));
        }
        if day > today {
            return Err(refusal::date_not_open(day));
        }
        Ok(())
    }

    /// `daily`, for one game. One that has a single daily a date has it on the featured theme.
    pub async fn daily_of(
        &self,
        kind: Kind,
        id: Option<&str>,
        day: Day,
        today: Day,
    ) -> Result<Deck<'a>> {
        let dealing = edition::dealing(self.calendar.edition_on(day), kind);
        let is_single = dealing.is_some_and(|it| matches!(it.method, Method::Stocked));
        let is_theme = |id: &&str| self.catalog.twin(id, PuzzleLanguage::English).is_some();
        let id = match id.filter(|id| is_single && is_theme(id)) {
            Some(_) if self.home.is_some_and(|home| is_theme(&home)) => None,
            Some(_) => Some(self.catalog.featured(self.calendar, day).id),
            None => id,
        };
        self.daily(id, day, today).await
    }

    /// The named deck or else the mixed theme, in `edition` or else the site's current one.
    pub async fn free(
        &self,
        id: Option<&str>,
        (edition, revision): (Option<Edition>, Option<Revision>),
        today: Day,
    ) -> Result<Deck<'a>> {
        let edition = edition.unwrap_or_else(|| self.calendar.edition_on(today));
        if !(1..=self.catalog.newest_edition()).contains(&edition) {
            return Err(refusal::no_edition(edition));
        }
        self.deck_back_to(self.in_language(id.unwrap_or(MIXED)), edition, today, revision).await
    }
}
