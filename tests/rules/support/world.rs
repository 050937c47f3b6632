use std::cell::Cell;

use daydeck_core::cards::{Card, Face, Pack, Side};
use daydeck_core::content::{Calendar, Catalog, Theme};
use daydeck_core::day::{Day, Moment};
use daydeck_core::deal::Mode;
use daydeck_core::decks::{self, Choices, DeckId, Library, SavedDeck, SpellChoice};
use daydeck_core::games::{Kind, word};
use daydeck_core::keys::Keys;
use daydeck_core::owner::KeyHash;
use daydeck_core::play::{Challenge, Puzzle, Site, Table};
use daydeck_core::problem::Result;
use daydeck_core::text::{Language, Word};
use pollster::block_on;
use serde_json::{Value, json};

use super::{Player, day, moment};
use daydeck_core::decks::MemoryStore;

/// The files in tests/samples were made under this secret.
const SECRET: &str = "a test secret that no real site should use";
const DECK: &str = "0123456789abcdef0123456789abcdef";
pub const FIRST_DAY: &str = "2026-01-01";
pub const TODAY: &str = "2026-12-25";

/// A site with its content, its storage and a clock that moves only when told to.
pub struct World {
    pub site: Site,
    pub catalog: &'static Catalog,
    pub store: MemoryStore,
    pub now: Cell<Moment>,
}

impl World {
    pub fn new(catalog: &'static Catalog) -> World {
        World {
            site: Site {
                keys: Keys::new(SECRET).unwrap(),
                calendar: Calendar { first_day: day(FIRST_DAY), later_editions: Vec::new() },
                name: "Daydeck".into(),
                home: None,
                games: Kind::ALL.into(),
            },
            catalog,
            store: MemoryStore::default(),
            now: Cell::new(moment(TODAY, 0)),
        }
    }

    pub fn built_in() -> World {
        World::new(Catalog::built_in())
    }

    pub fn with_another_secret(mut self) -> World {
        self.site.keys = Keys::new(&SECRET.to_uppercase()).unwrap();
        self
    }

    pub fn with_secret(mut self, number: usize) -> World {
        self.site.keys = Keys::new(&format!("{SECRET} {number}")).unwrap();
        self
    }

    /// Starts the next edition on `date`. Until then a site is on edition 1.
    pub fn with_edition_from(mut self, date: &str) -> World {
        self.site.calendar.later_editions.push(day(date));
        self
    }

    /// The shipped content, with `edition` from the first day.
    pub fn on_edition(edition: u8) -> World {
        (1..edition).fold(World::built_in(), |site, _| site.with_edition_from(FIRST_DAY))
    }

    /// The whole hand of a daily, of the featured theme if none is named.
    pub fn hand(&self, kind: Kind, theme: Option<&str>, date: Day) -> Vec<Face> {
        let table = self.table();
        let deck = block_on(table.library.daily_of(kind, theme, date, date)).unwrap();
        let is_featured = table.library.is_surely_featured(&deck.id, date);
        let (mode, hand) = (Mode::Daily { number: 1, is_featured }, kind.hand());
        block_on(table.dealer(&deck, kind, &mode, date).deal(hand, 0..hand.size)).unwrap().faces
    }

    /// The themes that are in play on `date`, Mixed among them.
    pub fn themes_on(&self, date: Day) -> Vec<&'static Theme> {
        let scheduled = self.catalog.scheduled(&self.site.calendar);
        scheduled.filter(|(_, span)| span.contains(date)).map(|(theme, _)| theme).collect()
    }

    pub fn featured(&self, date: Day) -> &'static str {
        self.catalog.featured(&self.site.calendar, date).id
    }

    pub fn pack(&self, theme: &str, date: Day) -> &'static Pack {
        self.catalog.theme(theme).unwrap().pack(self.site.calendar.edition_on(date)).unwrap()
    }

    pub fn cards(&self, theme: &str, date: Day) -> Vec<&'static Card> {
        self.pack(theme, date).cards(daydeck_core::cards::Suit::Questions.whole(), date).collect()
    }

    pub fn words(&self, theme: &str, length: usize, date: Day) -> Vec<Word> {
        let cards = self.pack(theme, date).cards(word::pool(Some(length)), date);
        cards.map(|card| super::word(&card.front)).collect()
    }

    pub fn wait(&self, ms: i64) {
        self.now.update(|now| Moment(now.0 + ms));
    }

    pub fn table(&self) -> Table<'_, MemoryStore> {
        Table {
            keys: &self.site.keys,
            library: Library {
                language: Default::default(),
                games: Kind::ALL,
                catalog: self.catalog,
                calendar: &self.site.calendar,
                home: self.site.home.as_deref(),
                store: &self.store,
            },
            clock: Box::new(|| self.now.get()),
        }
    }

    pub fn try_start(&self, kind: Kind, puzzle: Puzzle, options: &Value) -> Result<Player<'_>> {
        let mut request = options.clone();
        request["game"] = json!(kind);
        let setup = serde_json::from_value(request).unwrap();
        let session = block_on(self.table().start([7; 12], puzzle, &setup))?;
        Ok(Player::new(self, &session))
    }

    pub fn start(&self, kind: Kind, puzzle: Puzzle) -> Player<'_> {
        self.try_start(kind, puzzle, &json!({})).unwrap()
    }

    pub fn link(&self, kind: Kind, word: &str, clue: &str) -> Result<String> {
        Challenge::new(kind, &[(word, clue)])?.seal(&self.site.keys, kind, [1; 24])
    }

    /// A game on a word of the test's choosing.
    pub fn challenge(&self, kind: Kind, word: &str, clue: &str) -> Player<'_> {
        self.start(kind, Puzzle::Challenge(&self.link(kind, word, clue).unwrap()))
    }

    /// Saves a new deck, under the id of any that was saved before, and returns that id.
    pub fn save(&self, sides: &[(impl AsRef<str>, impl AsRef<str>)]) -> &'static str {
        self.save_spelling(sides, None)
    }

    pub fn save_spelling(
        &self,
        sides: &[(impl AsRef<str>, impl AsRef<str>)],
        side: Option<Side>,
    ) -> &'static str {
        self.save_choosing(sides, SpellChoice { side, language: None })
    }

    /// Saves a deck whose fronts are in `language`.
    pub fn save_in(&self, language: &str, sides: &[(&str, &str)]) -> &'static str {
        let language = Some(Language::parse(language).unwrap());
        self.save_choosing(sides, SpellChoice { side: Some(Side::Front), language })
    }

    pub fn save_choosing(
        &self,
        sides: &[(impl AsRef<str>, impl AsRef<str>)],
        spelling: SpellChoice,
    ) -> &'static str {
        self.save_cards(&to_cards(sides), spelling)
    }

    pub fn save_cards(&self, cards: &[Card], spelling: SpellChoice) -> &'static str {
        self.store.decks.borrow_mut().clear();
        let deck = SavedDeck::new(DeckId::parse(DECK).unwrap(), KeyHash::default(), self.now.get());
        let choices = Choices { name: Some("Week 3".into()), spelling, ..Choices::default() };
        block_on(decks::save(&self.store, deck, cards, choices)).unwrap();
        DECK
    }

    pub fn replace(&self, sides: &[(impl AsRef<str>, impl AsRef<str>)]) {
        block_on(decks::save(&self.store, self.saved(), &to_cards(sides), Choices::default()))
            .unwrap();
    }

    pub fn saved(&self) -> SavedDeck {
        block_on(decks::open(&self.store, DECK)).unwrap()
    }
}

fn to_cards(sides: &[(impl AsRef<str>, impl AsRef<str>)]) -> Vec<Card> {
    sides
        .iter()
        .map(|(front, back)| Card::new(0, front.as_ref().into(), back.as_ref().into()))
        .collect()
}
