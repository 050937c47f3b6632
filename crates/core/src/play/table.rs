use super::{Challenge, Interruption, Origin, Session};
use crate::cards::{CardId, Deck, Edition, Plan, Revision};
use crate::content::Calendar;
use crate::day::{Day, Moment};
use crate::deal::{Dealer, Mode, check_daily};
use crate::decks::{Library, Store};
use crate::games::{GIVE_UP, Kind, Setup, Status, Turn};
use crate::keys::Keys;
use crate::problem::Result;
use crate::refusal;

/// The dates in a deck's calendar, besides today.
pub const DAYS_AHEAD: i32 = 13;

/// What the host has configured.
pub struct Site {
    pub keys: Keys,
    pub calendar: Calendar,
    pub name: String,
    /// A theme's or deck's id.
    pub home: Option<String>,
    pub games: Vec<Kind>,
}

/// What names a puzzle, besides its game.
pub enum Puzzle<'a> {
    Daily {
        theme: Option<&'a str>,
        day: Day,
    },
    /// A deck's daily, for its owner, on a date that may not be open. It counts nowhere.
    Early {
        deck: &'a str,
        day: Day,
    },
    Free(FreePlay<'a>),
    Challenge(&'a str),
}

/// What is left out of it is the site's current one.
#[derive(Clone, Copy, Default)]
pub struct FreePlay<'a> {
    pub theme: Option<&'a str>,
    pub seed: &'a str,
    pub round: u32,
    pub edition: Option<Edition>,
    pub revision: Option<Revision>,
    /// Empty for the whole deck.
    pub groups: &'a [String],
    /// Ids, which outrank the groups and outlast a change to them.
    pub cards: Option<&'a str>,
}

/// Where games are played, for the length of one request.
pub struct Table<'a, S> {
    pub keys: &'a Keys,
    pub library: Library<'a, S>,
    /// Read at each use, so that a wait for the request's body or for a deck is timed rightly.
    pub clock: Box<dyn Fn() -> Moment + 'a>,
}

impl<'a, S: Store> Table<'a, S> {
    pub fn now(&self) -> Moment {
        (self.clock)()
    }

    pub fn today(&self) -> Day {
        self.now().newest_day()
    }

    pub async fn start(&self, id: [u8; 12], puzzle: Puzzle<'_>, setup: &Setup) -> Result<Session> {
        let kind = setup.kind();
        let (mut part, is_early) = (None, matches!(puzzle, Puzzle::Early { .. }));
        // A daily is the same for everyone, so only free play may choose its cards.
        let (deck, mode, day, hand) = match puzzle {
            Puzzle::Daily { theme, day } => {
                let deck = self.library.daily_of(kind, theme, day, self.today()).await?;
                check_daily(&deck, kind, day)?;
                let number = deck.number_of(day);
                let is_featured = theme.is_none() || self.library.is_surely_featured(&deck.id, day);
                (deck, Mode::Daily { number, is_featured }, day, setup.for_daily().hand())
            }
            Puzzle::Early { deck, day } => {
                let deck = self.deck_ahead(deck, day).await?;
                check_daily(&deck, kind, day)?;
                let mode = Mode::Daily { number: deck.number_of(day), is_featured: false };
                (deck, mode, day, setup.for_daily().hand())
            }
            Puzzle::Free(free) => {
                let (mut deck, day) = self.free_deck(free).await?;
                part = deck.narrow((free.cards, free.groups), setup.hand().pool, day).await?;
                (deck, Mode::Free { seed: free.seed.into(), round: free.round }, day, setup.hand())
            }
            Puzzle::Challenge(sealed) => {
                let seed = self.keys.seed("challenge", &[sealed]);
                let game =
                    Challenge::open(self.keys, kind, sealed)?.begin(setup, seed, self.now())?;
                let (mode, look, day) = (Mode::Challenge, Challenge::look(), self.today());
                return Ok(Session {
                    id,
                    mode,
                    origin: None,
                    look,
                    day,
                    is_early,
                    games: None,
                    interrupted: None,
                    game,
                });
            }
        };
        let deal = self.dealer(&deck, kind, &mode, day).deal(hand, 0..hand.opening).await?;
        let game = setup.begin(deal, self.now())?;
        let games = self.written_games(&deck, day).filter(|_| matches!(mode, Mode::Daily { .. }));
        let origin =
            Some(Origin { theme: deck.id, edition: deck.edition, revision: deck.revision, part });
        Ok(Session {
            id,
            mode,
            origin,
            look: deck.look,
            day,
            is_early,
            games,
            interrupted: None,
            game,
        })
    }

    pub async fn play(&self, session: &mut Session, turn: &Turn<'_>) -> Result<()> {
        if session.status() != Status::Playing {
            return Err(refusal::game_over());
        }
        let kind = session.game.kind();
        let rules = session.game.rules_mut();
        match turn.text {
            GIVE_UP => rules.give_up(turn),
            _ => rules.play(turn)?,
        }
        let (Some((hand, places)), Some(origin)) = (rules.wanted(), &session.origin) else {
            return Ok(());
        };
        if let Some(deck) = self.reopen(origin, &session.mode, session.day).await? {
            let dealer = self.dealer(&deck, kind, &session.mode, session.day);
            rules.receive(dealer.deal(hand, places).await?, self.now());
        }
        if rules.wanted().is_some() && rules.status() == Status::Playing {
            session.interrupted = Some(Interruption::DeckReplaced);
        }
        Ok(())
    }

    /// The cards of a saved deck that a finished game's player didn't know. None are named once cards
    /// have been removed or replaced, since the hand may then be another.
    pub async fn missed(&self, session: &Session) -> Result<Vec<CardId>> {
        let Session { game, mode, day, origin, .. } = session;
        let (places, hand) = (game.rules().scorecard().missed, game.setup().hand());
        let Some(origin) = origin.as_ref().filter(|_| !places.is_empty()) else {
            return Ok(Vec::new());
        };
        let deck = self.reopen(origin, mode, *day).await?;
        let Some(deck) = deck.filter(|it| it.cards.survivors(hand.pool, *day).is_none()) else {
            return Ok(Vec::new());
        };
        let hand =
            if let Mode::Daily { .. } = mode { game.setup().for_daily().hand() } else { hand };
        let deal = self.dealer(&deck, game.kind(), mode, *day).deal(hand, places).await?;
        Ok(deal.faces.iter().map(|face| face.id).filter(|&id| id > 0).collect())
    }

    /// The games that a deck has on `day`, if its owner has written any, and so they may be more than usual.
    pub fn written_games(&self, deck: &Deck, day: Day) -> Option<Vec<Kind>> {
        let has = |kind: &Kind| check_daily(deck, *kind, day).is_ok();
        let has_written = deck.schedule.plans.values().any(|plan| matches!(plan, Plan::Written(_)));
        has_written.then(|| self.library.games.iter().copied().filter(has).collect())
    }

    /// A saved deck on a date of its calendar. Only its owner may be shown what comes of it.
    pub async fn deck_ahead(&self, id: &str, day: Day) -> Result<Deck<'a>> {
        self.library.daily(Some(id), day, self.today() + DAYS_AHEAD).await
    }

    /// The deck of a round of free play, and the date whose cards it is dealt from.
    pub async fn free_deck(&self, free: FreePlay<'_>) -> Result<(Deck<'a>, Day)> {
        let today = self.today();
        let mut deck = self.library.free(free.theme, (free.edition, free.revision), today).await?;
        let day = deck.rewind_to(free.revision.unwrap_or(deck.revision), today)?;
        Ok((deck, day))
    }

    /// The deck that a game was dealt from, unless those cards have been replaced.
    pub async fn reopen(&self, origin: &Origin, mode: &Mode, day: Day) -> Result<Option<Deck<'a>>> {
        let held = matches!(mode, Mode::Free { .. }).then_some(origin.revision);
        let mut deck = self.library.deck_back_to(&origin.theme, origin.edition, day, held).await?;
        if deck.cards_since > origin.revision {
            return Ok(None);
        }
        if let Some(revision) = held {
            deck.rewind_to(revision.min(deck.revision), day)?;
        }
        if let Some(part) = &origin.part {
            deck.cards.keep_only(part.places.clone());
        }
        Ok(Some(deck))
    }

    pub fn dealer<'d>(
        &'d self,
        deck: &'d Deck,
        kind: Kind,
        mode: &'d Mode,
        day: Day,
    ) -> Dealer<'d> {
        Dealer { keys: self.keys, deck, kind, mode, day }
    }
}
