use super::{DeckId, Library, SavedDeck, Store};
use crate::cards::Deck;
use crate::day::{Day, Span};
use crate::problem::{Code, Result};
use crate::refusal;

/// Which deck has each date's featured dailies: the site's home theme, or else the theme whose turn it is.
///
/// The themes also stand in on dates when the home theme has no daily, and if its deck is deleted.
pub struct Featured<'l, 'a, S> {
    library: &'l Library<'a, S>,
    /// The home theme's id and dates, if the site has it.
    home: Option<(&'a str, Span)>,
    /// The home theme, if it is a saved deck.
    saved: Option<SavedDeck>,
}

impl<'l, 'a, S: Store> Featured<'l, 'a, S> {
    /// A home deck comes with its plans for `day`, so that date alone may be dealt from it.
    pub(super) async fn of(library: &'l Library<'a, S>, day: Day) -> Result<Featured<'l, 'a, S>> {
        let mut featured = Featured { library, home: None, saved: None };
        let Some(id) = library.home else { return Ok(featured) };
        if DeckId::parse(id).is_none() {
            let mut themes = library.catalog.scheduled(library.calendar);
            featured.home = themes.find(|(theme, _)| theme.id == id).map(|(_, span)| (id, span));
            return Ok(featured);
        }
        match super::open_to_deal(library.store, id, day, None).await {
            Ok(deck) => {
                featured.home = Some((id, Span { since: Some(deck.first_day), until: None }));
                featured.saved = Some(deck);
            }
            Err(problem) if problem.code == Code::UnknownTheme => {}
            Err(problem) => return Err(problem),
        }
        Ok(featured)
    }

    /// Fails if the host has named a home theme that the site doesn't have.
    pub fn check_home(&self) -> Result<()> {
        if self.library.home.is_some() && self.home.is_none() {
            return Err(refusal::home_theme_missing());
        }
        Ok(())
    }

    pub fn id_on(&self, day: Day) -> &'a str {
        self.library.in_language(match self.home {
            Some((id, dates)) if dates.contains(day) => id,
            _ => self.library.catalog.featured(self.library.calendar, day).id,
        })
    }

    /// Reads no storage, unless the date needs the home deck's older history.
    pub async fn deck_on(&self, day: Day) -> Result<Deck<'a>> {
        let id = self.id_on(day);
        match &self.saved {
            Some(deck) if deck.id.as_str() == id && deck.outline.reaches(day, None) => {
                Ok(self.library.saved_deck(deck.clone(), day))
            }
            _ => self.library.deck(id, self.library.calendar.edition_on(day), day).await,
        }
    }
}
