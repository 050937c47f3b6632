//! The dates that a deck's owner can see ahead of everyone else, and change until they open.

use schemars::JsonSchema;
use serde::Serialize;

use super::Table;
use crate::cards::{CardId, Deck, Face, Plan, WrittenCard};
use crate::day::Day;
use crate::deal::{Mode, check_daily, is_all_shown};
use crate::decks::Store;
use crate::dice::{Seed, Stream};
use crate::games::{Deal, Frame, Kind};
use crate::problem::{Code, Result};
use crate::refusal;

/// What an owner asks for one date's game.
pub enum Wish {
    Again,
    Cards(Vec<CardId>),
    Written(Vec<WrittenCard>),
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "CalendarPuzzle")]
pub struct Preview {
    game: Kind,
    answers: Vec<String>,
    /// One for each answer. In Groups, the clue of a group's first word is its name.
    cards: Vec<PreviewCard>,
    /// A crossword's rows, with `#` for a block.
    #[serde(skip_serializing_if = "Option::is_none")]
    grid: Option<Vec<String>>,
    /// What the owner has done to it, if anything.
    #[serde(skip_serializing_if = "Option::is_none")]
    plan: Option<Planned>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "CalendarCard")]
struct PreviewCard {
    /// Left out for one that was written for the date.
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<CardId>,
    answer: String,
    clue: String,
    /// A question's other options.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    wrong: Vec<String>,
    /// Its entry in the grid, such as `1a`.
    #[serde(skip_serializing_if = "Option::is_none")]
    entry: Option<String>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Planned {
    Again,
    Cards,
    Written,
    Pinned,
}

impl<S: Store> Table<'_, S> {
    /// Every daily that the deck has on `day`.
    pub async fn previews(&self, deck: &Deck<'_>, day: Day) -> Result<Vec<Preview>> {
        let mut previews = Vec::new();
        for &kind in Kind::ALL.iter().filter(|&&kind| check_daily(deck, kind, day).is_ok()) {
            match self.preview(deck, kind, day).await {
                Err(problem) if problem.code == Code::NotPlayable => {}
                preview => previews.push(preview?),
            }
        }
        Ok(previews)
    }

    /// Refuses a date that players may have seen.
    pub fn check_unopened(&self, day: Day) -> Result<()> {
        if day <= self.today() { Err(refusal::plan_date_open(day)) } else { Ok(()) }
    }

    /// What to store for a wish, once it is known to make a puzzle.
    pub async fn plan(&self, mut deck: Deck<'_>, kind: Kind, day: Day, wish: Wish) -> Result<Plan> {
        self.check_unopened(day)?;
        let hand = kind.hand();
        if deck.cards.pinned(hand.pool, day).is_some() {
            return Err(refusal::plan_date_pinned());
        }
        let plan = match (wish, deck.plan(kind.id())) {
            (Wish::Again, Some(Plan::Again(times) | Plan::Cards { again: times, .. })) => {
                Plan::Again(times % 1_000 + 1)
            }
            (Wish::Again, _) => Plan::Again(1),
            (Wish::Cards(_), _) if !kind.abilities().choose => {
                return Err(refusal::plan_not_for_game());
            }
            (Wish::Written(_), _) if !kind.abilities().write => {
                return Err(refusal::plan_not_for_game());
            }
            (Wish::Cards(ids), _) => {
                let places = deck.cards.numbers_of(hand.pool, &ids, day).await?;
                let fewest = hand.pool.suit.fewest();
                if !(fewest..=hand.size).contains(&ids.len()) {
                    return Err(refusal::plan_size(fewest, hand.size));
                }
                if places.len() < ids.len() {
                    return Err(refusal::plan_cards_unfit(ids.len() - places.len()));
                }
                Plan::Cards { ids, places, cards_since: deck.cards_since, again: 0 }
            }
            (Wish::Written(cards), _) => {
                if !(1..=hand.size).contains(&cards.len()) {
                    return Err(refusal::plan_size(hand.pool.suit.fewest(), hand.size));
                }
                // A question may come up only in mid-game, so the game can't be left to refuse it then.
                let dice = |_| Seed([0; 32]).dice(Stream::Game(0));
                for card in cards.chunks(hand.opening) {
                    let (faces, alphabet) = (WrittenCard::faces(card, dice), deck.cards.alphabet());
                    let (hand_size, frame) = (cards.len(), Frame::Any);
                    let deal = Deal {
                        faces,
                        hand_size,
                        alphabet,
                        has_dictionary: false,
                        frame,
                        daily: None,
                        dice: dice(0),
                    };
                    kind.setup().begin(deal, self.now())?;
                }
                Plan::Written(cards)
            }
        };
        deck.schedule.plans.insert(kind.id().into(), plan.clone());
        check_daily(&deck, kind, day)?;
        let preview = self.preview(&deck, kind, day).await?;
        Ok(match plan {
            // An edit deals the coming dates afresh, which must not undo a deal that the owner settled on.
            Plan::Again(again) if kind.abilities().choose && is_all_shown(hand) => {
                let ids = Vec::from_iter(preview.cards.iter().filter_map(|card| card.id));
                let places = deck.cards.numbers_of(hand.pool, &ids, day).await?;
                Plan::Cards { ids, places, cards_since: deck.cards_since, again }
            }
            plan => plan,
        })
    }

    async fn preview(&self, deck: &Deck<'_>, kind: Kind, day: Day) -> Result<Preview> {
        let (mode, hand) =
            (Mode::Daily { number: deck.number_of(day), is_featured: false }, kind.hand());
        let mut deal = self.dealer(deck, kind, &mode, day).deal(hand, 0..hand.size).await?;
        let faces = deal.faces.clone();
        deal.faces.truncate(hand.opening);
        let layout = kind.setup().begin(deal, self.now())?.rules().layout();
        let cards: Vec<_> = match &layout {
            Some(layout) => (layout.entries.iter())
                .filter_map(|(entry, place)| Some(PreviewCard::of(faces.get(*place)?, Some(entry))))
                .collect(),
            None => faces.iter().map(|face| PreviewCard::of(face, None)).collect(),
        };
        let plan = match deck.plan(kind.id()) {
            _ if deck.cards.pinned(hand.pool, day).is_some() => Some(Planned::Pinned),
            Some(Plan::Again(_)) => Some(Planned::Again),
            // The owner has since removed them.
            Some(Plan::Cards { ids, .. }) if !faces.iter().all(|face| ids.contains(&face.id)) => {
                None
            }
            Some(Plan::Cards { again: 0, .. }) => Some(Planned::Cards),
            Some(Plan::Cards { .. }) => Some(Planned::Again),
            Some(Plan::Written(_)) => Some(Planned::Written),
            None => None,
        };
        let answers = cards.iter().map(|card| card.answer.clone()).collect();
        Ok(Preview { game: kind, answers, cards, grid: layout.map(|layout| layout.rows), plan })
    }
}

impl PreviewCard {
    fn of(face: &Face, entry: Option<&String>) -> PreviewCard {
        let answer = face.answer.text();
        PreviewCard {
            id: Some(face.id).filter(|&id| id > 0),
            answer: answer.into(),
            clue: face.clue.text().into(),
            wrong: face.options.iter().filter(|option| *option != answer).cloned().collect(),
            entry: entry.cloned(),
        }
    }
}
