use super::shelf::Stored;
use super::{Face, Look, Outline, Pack, Pool, Shelf};
use crate::day::{Day, Span};
use crate::dice::Dice;
use crate::problem::{Code, Result};
use crate::text::Alphabet;

/// One release of the built-in words and the way that they are dealt, counted from 1.
pub type Edition = u8;
/// Counts a deck's changes, from 1.
pub type Revision = u32;

/// What every game is dealt from. A theme is a deck that is compiled in.
#[derive(Clone)]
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
    /// Whether a game that gives way to a date's other dailies does so here, which takes dealing them all.
    pub keeps_dailies_apart: bool,
    /// Set if all its dailies are planned together, around its featured dates.
    pub rota: Option<Rota<'a>>,
    pub cards: Cards<'a>,
}

/// Where a deck's cards are.
#[derive(Clone)]
pub enum Cards<'a> {
    Packed(&'a Pack),
    Stored(Outline),
}

/// What it takes to plan a date's dailies together.
#[derive(Clone, Copy)]
pub struct Rota<'a> {
    pub pack: &'a Pack,
    /// The deck's latest featured date, and the days from one to the next. `None` if it has none.
    pub featured: Option<(Day, i32)>,
}

impl Deck<'_> {
    /// The number of the daily on `day`, counting from 1.
    pub fn number_of(&self, day: Day) -> i32 {
        day - self.first_day + 1
    }

    pub fn alphabet(&self) -> Alphabet {
        match &self.cards {
            Cards::Packed(_) => Alphabet::PLAIN,
            Cards::Stored(outline) => outline.lens().alphabet,
        }
    }

    /// Refuses a pool that is too small to play on `day`, and says why.
    pub fn check(&self, pool: Pool, day: Day) -> Result<()> {
        let name = &self.look.name;
        let lack = match &self.cards {
            _ if !self.span.contains(day) => Some(format!("{name} is not in play on {day}.")),
            Cards::Packed(pack) => pack.lack(pool, day).map(|lack| format!("{name} has {lack}.")),
            Cards::Stored(outline) => outline.lack(pool, outline.turn_on(day).1),
        };
        lack.map_or(Ok(()), |reason| Err(Code::NotPlayable.because(reason)))
    }

    /// The numbers of the pool's cards that are in play on `day`, in a fixed order.
    pub fn numbers(&self, pool: Pool, day: Day) -> Vec<usize> {
        match &self.cards {
            Cards::Packed(pack) => pack.numbers(pool, day),
            Cards::Stored(outline) => outline.places(pool, outline.turn_on(day).1),
        }
    }

    /// How many of `day`'s cards are left, if the owner has removed some since.
    pub fn survivors(&self, pool: Pool, day: Day) -> Option<usize> {
        match &self.cards {
            Cards::Packed(_) => None,
            Cards::Stored(outline) => outline.survivors(pool, outline.turn_on(day).1),
        }
    }

    /// Puts spare cards in the places of any in a whole hand that the owner has removed.
    pub fn replace_removed(&self, pool: Pool, hand: &mut [usize], day: Day) {
        if let Cards::Stored(outline) = &self.cards
            && let Some(list) = outline.list(pool).filter(|list| !list.erased.is_empty())
        {
            list.replace_erased(hand, pool.length, outline.turn_on(day).1);
        }
    }

    pub fn is_in_play(&self, number: usize, day: Day) -> bool {
        match &self.cards {
            Cards::Packed(pack) => pack.card(number, day).is_some(),
            Cards::Stored(_) => true,
        }
    }

    /// The date from which one walk through its cards leads to `day`. A saved deck starts afresh at
    /// each edit, so that new cards need not wait for a walk of years to end.
    pub fn walk_start(&self, day: Day) -> Day {
        match &self.cards {
            Cards::Packed(_) => self.first_day,
            Cards::Stored(outline) => {
                outline.turn_on(day).0.map_or(self.first_day, |edit| edit.max(self.first_day))
            }
        }
    }

    /// The number of the card that the owner chose for `day`.
    pub fn pinned(&self, pool: Pool, day: Day) -> Option<usize> {
        match &self.cards {
            Cards::Packed(_) => None,
            Cards::Stored(outline) => outline.pinned(pool, day),
        }
    }

    /// In order, every date within a walk on which a card comes or goes.
    pub fn edits(&self) -> &[Day] {
        match &self.cards {
            Cards::Packed(pack) => &pack.edits,
            Cards::Stored(_) => &[],
        }
    }

    /// The numbered cards, in one read at most. `dice` draws the options of each that is a question.
    pub async fn faces(
        &self,
        shelf: &impl Shelf,
        pool: Pool,
        numbers: &[usize],
        day: Day,
        dice: impl Fn(usize) -> Dice,
    ) -> Result<Vec<Face>> {
        match &self.cards {
            Cards::Packed(pack) => Ok(pack.faces(pool, numbers, day, &[], dice)),
            Cards::Stored(outline) => {
                self.stored(outline, day).faces(shelf, pool, numbers, dice).await
            }
        }
    }

    /// The keys of all the pool's answers on `day`, end to end. They have one length.
    pub async fn spellings(&self, shelf: &impl Shelf, pool: Pool, day: Day) -> Result<String> {
        match &self.cards {
            Cards::Packed(pack) => Ok(pack.spellings(pool, day)),
            Cards::Stored(outline) => self.stored(outline, day).spellings(shelf, pool).await,
        }
    }

    /// Goes back to `revision`, for a link that must open the same puzzle after any edit. Gives a date
    /// on which its cards were as they were then.
    pub fn rewind_to(&mut self, revision: Revision, today: Day) -> Result<Day> {
        if !(1..=self.revision).contains(&revision) {
            let detail = format!("{} has no revision {revision}.", self.look.name);
            return Err(Code::BadRequest.because(detail));
        }
        if revision < self.cards_since {
            let detail = "The deck's cards have been replaced since this link was made.";
            return Err(Code::DeckChanged.because(detail));
        }
        self.revision = revision;
        if let Cards::Stored(outline) = &mut self.cards {
            outline.hold_at(revision);
        }
        let next_edit = self.edits().get(revision as usize - 1);
        Ok(next_edit.map_or(today, |&edit| today.min(edit + -1)))
    }

    fn stored<'a>(&'a self, outline: &'a Outline, day: Day) -> Stored<'a> {
        Stored { id: &self.id, outline, revision: outline.turn_on(day).1 }
    }
}
