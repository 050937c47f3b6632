use super::{CardSource, Look, Pack, Part, Plan, Pool, Schedule, read_ids};
use crate::day::{Day, Span};
use crate::problem::Result;
use crate::refusal;

/// One release of the built-in words and the way that they are dealt, counted from 1.
pub type Edition = u8;
/// Counts a deck's changes, from 1.
pub type Revision = u32;

/// What every game is dealt from. A theme is a deck that is compiled in.
pub struct Deck<'a> {
    pub id: String,
    pub look: Look,
    /// The date of its first daily.
    pub first_day: Day,
    /// The dates on which it can be played.
    pub span: Span,
    pub edition: Edition,
    pub revision: Revision,
    /// The revision at which its cards were last replaced whole.
    pub cards_since: Revision,
    /// Whether guesses can be held to the dictionary.
    pub has_dictionary: bool,
    /// Set on a theme, whose dailies are dealt as its edition says.
    pub rota: Option<Rota<'a>>,
    /// On a saved deck, how the date that it was opened for is dealt.
    pub schedule: Schedule,
    pub cards: Box<dyn CardSource + 'a>,
}

/// What it takes to plan a date's dailies together.
pub struct Rota<'a> {
    pub pack: &'a Pack,
    /// The deck's featured date in this round or else its latest, and the days from one to the next.
    pub featured: Option<(Day, i32)>,
    /// Set in an edition that shuffles its themes.
    pub round: Option<Round>,
}

/// Dates in a row on which each theme is featured once.
pub struct Round {
    pub first_day: Day,
    pub themes: Vec<&'static str>,
}

impl Round {
    /// One more than the round before's.
    pub fn number(&self) -> usize {
        self.first_day.epoch_days().max(0) as usize / self.themes.len().max(1)
    }

    pub fn theme_on(&self, day: Day) -> Option<&'static str> {
        self.themes.get(usize::try_from(day - self.first_day).ok()?).copied()
    }

    pub fn date_of(&self, theme: &str) -> Option<Day> {
        Some(self.first_day + self.themes.iter().position(|&other| other == theme)? as i32)
    }
}

impl Deck<'_> {
    /// The number of the daily on `day`, counting from 1.
    pub fn number_of(&self, day: Day) -> i32 {
        day - self.first_day + 1
    }

    /// What the owner has made of the date's `game`, if that still stands.
    pub fn plan(&self, game: &str) -> Option<&Plan> {
        let is_stale = |plan: &&Plan| matches!(plan, Plan::Cards { cards_since, .. } if *cards_since != self.cards_since);
        self.schedule.plans.get(game).filter(|plan| !is_stale(plan))
    }

    /// Refuses a pool that is too small to play on `day`, and says why.
    pub fn check(&self, pool: Pool, day: Day) -> Result<()> {
        if !self.span.contains(day) {
            return Err(refusal::theme_not_in_play(&self.look.name, day));
        }
        self.cards.lack(&self.look.name, pool, day).map_or(Ok(()), Err)
    }

    /// Keeps to these cards or else these groups, if any are named, and refuses a pool that is then
    /// too small to play.
    pub async fn narrow(
        &mut self,
        (cards, groups): (Option<&str>, &[String]),
        pool: Pool,
        day: Day,
    ) -> Result<Option<Part>> {
        self.check(pool, day)?;
        let ids = match cards {
            Some(cards) => read_ids(cards)?,
            None if groups.is_empty() => return Ok(None),
            None => self.cards.ids_in(groups).await?,
        };
        let places = self.cards.numbers_of(pool, &ids, day).await?;
        self.cards.keep_only(places.clone());
        self.check(pool, day).map(|()| Some(Part { places }))
    }

    /// Goes back to `revision`, for a link that must open the same puzzle after any edit. Gives a date
    /// on which its cards were as they were then.
    pub fn rewind_to(&mut self, revision: Revision, today: Day) -> Result<Day> {
        if !(1..=self.revision).contains(&revision) {
            return Err(refusal::no_revision(&self.look.name, revision));
        }
        if revision < self.cards_since {
            return Err(refusal::cards_replaced());
        }
        self.revision = revision;
        self.cards.hold_at(revision);
        let next_edit = self.cards.edits().get(revision as usize - 1);
        Ok(next_edit.map_or(today, |&edit| today.min(edit + -1)))
    }
}
