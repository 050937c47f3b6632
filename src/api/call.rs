use daydeck_core::problem::{Code, Problem, Result};
use daydeck_core::refusal;
use std::rc::Rc;
use std::str::FromStr;

use serde::de::DeserializeOwned;

use super::json;
use super::routes::Route;
use crate::platform::{self, Budget, Decks, Limiter, Meter, Platform, Request};
use daydeck_core::content::{Catalog, PuzzleLanguage};
use daydeck_core::decks::Library;
use daydeck_core::play::{Site, Table};

/// What a new club or room writes in its Durable Object, its table and its alarm included.
const ROWS_PER_GROUP: usize = 6;

#[derive(Clone, Copy)]
pub enum Made {
    Deck,
    Club,
    Room,
}

/// One request, with all that answering it takes.
pub struct Call<'a> {
    pub request: &'a Request,
    pub platform: &'a Platform,
    pub route: Route,
    /// For reading. A change goes through `paid_decks`.
    pub decks: Decks<'a>,
    site: Result<Rc<Site>>,
}

impl<'a> Call<'a> {
    pub fn new(request: &'a Request, platform: &'a Platform, route: Route) -> Call<'a> {
        Call { request, platform, route, decks: platform.decks(None), site: platform.site() }
    }

    /// Fails if the host has not set the site up.
    pub fn site(&self) -> Result<&Site> {
        self.site.as_deref().map_err(Clone::clone)
    }

    pub fn table(&self) -> Result<Table<'_, Decks<'a>>> {
        self.table_in(None)
    }

    /// For a request whose query may name the `language` of the built-in puzzles.
    pub fn table_of_query(&self) -> Result<Table<'_, Decks<'a>>> {
        self.table_in(self.request.parameter("language").as_deref())
    }

    pub fn table_in(&self, language: Option<&str>) -> Result<Table<'_, Decks<'a>>> {
        let Site { keys, calendar, home, games, .. } = self.site()?;
        let language = PuzzleLanguage::parse(language)?;
        let (catalog, home) = (Catalog::built_in(), home.as_deref());
        let library = Library { catalog, calendar, home, language, games, store: &self.decks };
        Ok(Table { keys, library, clock: Box::new(platform::now) })
    }

    /// The segment of the path that stands at `placeholder`, such as `{id}`, in the route.
    pub fn segment(&self, placeholder: &str) -> &'a str {
        let mut pairs = self.route.1.split('/').zip(self.request.path().split('/').skip(1));
        pairs.find(|(part, _)| *part == placeholder).map_or("", |(_, segment)| segment)
    }

    /// A whole number from the query, if it is there.
    pub fn number<T: FromStr>(&self, name: &'static str) -> Result<Option<T>> {
        self.parsed(name, refusal::not_a_whole_number)
    }

    pub fn flag(&self, name: &'static str) -> Result<Option<bool>> {
        self.parsed(name, refusal::not_true_or_false)
    }

    /// A value from the query, if it is there.
    pub fn parsed<T: FromStr>(
        &self,
        name: &'static str,
        refuse: fn(&'static str) -> Problem,
    ) -> Result<Option<T>> {
        self.request.parameter(name).map(|text| text.parse().map_err(|_| refuse(name))).transpose()
    }

    pub fn wants_csv(&self) -> Result<bool> {
        match self.request.parameter("format").as_deref() {
            None | Some("json") => Ok(false),
            Some("csv") => Ok(true),
            Some(_) => Err(refusal::bad_format()),
        }
    }

    pub async fn json<T: DeserializeOwned>(&self) -> Result<T> {
        json::parse(&json::body(self.request).await?)
    }

    /// Every route that makes something new asks here first.
    pub async fn admit_creation(&self, made: Made) -> Result<()> {
        self.check_may_create()?;
        let address = self.request.address();
        match made {
            // A deck is paid for as it is written.
            Made::Deck => self.platform.admit(Limiter::Decks, &address).await,
            Made::Club | Made::Room => self.admit_to_group(Limiter::Groups).await,
        }
    }

    /// For any write to a club or a room. Leaving and erasing are allowed past the day's bound.
    pub async fn admit_to_group(&self, limiter: Limiter) -> Result<()> {
        let address = self.request.address();
        if self.route.0 != "DELETE" {
            self.platform.check_meter(Meter::Groups, &address)?;
        }
        self.platform.admit(limiter, &address).await
    }

    /// For a club or a room, once nothing is left that could refuse it.
    pub async fn pay_for_group(&self) -> Result<()> {
        self.budget()?.spend(ROWS_PER_GROUP).await
    }

    /// Only a wrong code or id is counted against an address, so that a whole school can share one.
    pub async fn count_miss<T>(&self, outcome: Result<T>) -> Result<T> {
        let is_miss = |it: &Problem| matches!(it.code, Code::UnknownClub | Code::UnknownRoom);
        if outcome.as_ref().is_err_and(is_miss) {
            self.platform.admit(Limiter::Misses, &self.request.address()).await?;
        }
        outcome
    }

    /// Every change to a deck is written through these, at the caller's cost.
    pub fn paid_decks(&self) -> Result<Decks<'a>> {
        Ok(self.platform.decks(Some(self.budget()?)))
    }

    /// What the caller may still save today.
    pub fn budget(&self) -> Result<Budget<'a>> {
        self.platform.budget_of(&self.request.address())
    }

    /// The bearer key.
    pub fn key(&self) -> Result<String> {
        let header = self.request.header("authorization").unwrap_or_default();
        match header.split_once(' ') {
            Some((scheme, key)) if scheme.eq_ignore_ascii_case("bearer") => Ok(key.trim().into()),
            _ => Err(refusal::key_needed()),
        }
    }
}
