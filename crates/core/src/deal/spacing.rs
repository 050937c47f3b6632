//! A saved deck's dailies on one date. As far as its size allows, none gives another away, and a card
//! rests before it returns. What the owner has chosen comes first, and the other games give way to it.
//!
//! One-card games keep their shuffles, and the others go round lots. No past deal is read, so a card
//! rests only within a game.

use super::daily::{Daily, check_daily};
use super::edition;
use super::spoilers::Spoilers;
use crate::cards::{Deck, Edition, Face, Plan, Sorting, Suit, WrittenCard};
use crate::day::Day;
use crate::dice::Stream;
use crate::games::{Hand, Kind};
use crate::problem::{Code, Result};

/// The cards that are read beside a hand, to stand in for its spoilers.
const SPARES: usize = 10;
/// A hand that is larger than this is a choice, of which the game uses only some.
const LARGEST_SHOWN: usize = 16;
/// The fewest of such a choice that make a good puzzle, and the longest that they need rest.
const FEWEST_CHOICES: usize = 14;
const LONGEST_REST: usize = 30;

/// How many dates pass before a game returns to the cards that it began with.
pub fn days_of(hand: Hand, cards: usize) -> usize {
    match hand.size {
        1 => cards,
        size if matches!(hand.pool.suit, Suit::Grouped) => cards / size,
        size @ ..=LARGEST_SHOWN => cards / (size + 2),
        _ => (cards / (FEWEST_CHOICES + 6)).min(LONGEST_REST),
    }
    .max(1)
}

/// Whether a game shows all of its hand, so that the owner who sees it can keep it.
pub fn is_all_shown(hand: Hand) -> bool {
    hand.size <= LARGEST_SHOWN
}

/// Whether the owner has settled its cards.
fn is_chosen(deck: &Deck, kind: Kind, day: Day) -> bool {
    let is_pinned = deck.cards.pinned(kind.hand().pool, day).is_some();
    is_pinned || matches!(deck.plan(kind.id()), Some(Plan::Cards { .. } | Plan::Written(_)))
}

pub(super) async fn deal(daily: &Daily<'_>, hand: Hand) -> Result<Vec<Face>> {
    let Daily { deck, kind, day, .. } = *daily;
    let mut games = Vec::from_iter(edition::dealings(Edition::MAX).iter().map(|line| line.game));
    games.sort_by_key(|&game| !is_chosen(deck, game, day));
    let mut earlier = Vec::new();
    for game in games.into_iter().take_while(|&game| game != kind) {
        // Sixteen tiles would be too many to keep clear of a whole quiz.
        let most = if matches!(hand.pool.suit, Suit::Grouped) { 1 } else { LARGEST_SHOWN };
        let matters = game.hand().size <= most || is_chosen(deck, game, day);
        if !matters || is_chosen(deck, kind, day) || check_daily(deck, game, day).is_err() {
            continue;
        }
        let known = deck.schedule.dealt.borrow().get(game.id()).cloned();
        let other = Daily { kind: game, ..*daily };
        match known {
            Some(faces) => earlier.extend(faces),
            None => match beside(&other, game.hand(), &earlier).await {
                Err(problem) if problem.code == Code::NotPlayable => {}
                faces => earlier.extend(faces?),
            },
        }
    }
    let faces = beside(daily, hand, &earlier).await?;
    if !hand.pool.is_reversed {
        deck.schedule.dealt.borrow_mut().insert(kind.id(), faces.clone());
    }
    Ok(faces)
}

async fn beside(daily: &Daily<'_>, hand: Hand, earlier: &[Face]) -> Result<Vec<Face>> {
    let Daily { deck, kind, day, .. } = *daily;
    let options = |place| daily.seed().dice(Stream::Options(place as u64));
    let spoilers = Spoilers::of(earlier);
    let harm = |face: &Face| harm_of(face, earlier, &spoilers);
    let again = match deck.plan(kind.id()) {
        _ if deck.cards.pinned(hand.pool, day).is_some() => return daily.walk(hand.pool, 0).await,
        Some(Plan::Written(cards)) => return Ok(WrittenCard::faces(cards, options)),
        Some(Plan::Cards { ids, places, .. }) => {
            let listed = deck.cards.numbers(hand.pool, day);
            let mut places = match places.iter().all(|place| listed.binary_search(place).is_ok()) {
                true => places.clone(),
                false => deck.cards.numbers_of(hand.pool, ids, day).await?,
            };
            deck.cards.replace_removed(hand.pool, &mut places, day);
            match places.len() >= hand.pool.suit.fewest() {
                true => return deck.cards.faces(hand.pool, &places, day, &options).await,
                false => 0,
            }
        }
        Some(&Plan::Again(times)) => times as usize,
        None => 0,
    };
    // To deal again is to borrow from the date that is furthest from this one, either way round.
    let days = days_of(hand, deck.cards.numbers(hand.pool, day).len());
    let ahead = |times: usize| if times == 0 { 0 } else { days / 2 + times - 1 };
    match (hand.size, hand.pool.suit) {
        (1, _) => {
            let mut faces = daily.walk(hand.pool, ahead(again)).await?;
            for times in (again + 1..).take(earlier.len().min(SPARES) + 1) {
                if faces.iter().all(|face| harm(face) == Harm::None) {
                    break;
                }
                faces = daily.walk(hand.pool, ahead(times)).await?;
            }
            Ok(faces)
        }
        (_, Suit::Grouped) => {
            let dice = daily.keys.seed("daily lots", &[kind.id(), &deck.id]).dice(Stream::Halves);
            let turn = day.epoch_days() as usize + ahead(again);
            let is_clear = &|face: &Face| harm(face) == Harm::None;
            deck.cards.sorted(day, dice, Some(Sorting { turn, is_clear })).await
        }
        _ => from_lot(daily, hand, (days, ahead(again), again), harm).await,
    }
}

/// The secret cuts the pool into `lots`, and the dates go round them.
async fn from_lot(
    daily: &Daily<'_>,
    hand: Hand,
    (lots, ahead, again): (usize, usize, usize),
    harm: impl Fn(&Face) -> Harm,
) -> Result<Vec<Face>> {
    let Daily { keys, deck, kind, day, .. } = *daily;
    let mut cutting = keys.seed("daily lots", &[kind.id(), &deck.id]).dice(Stream::Halves);
    let order = cutting.pick(deck.cards.numbers(hand.pool, day), usize::MAX);
    let lot = |turn: usize| Vec::from_iter(order.iter().copied().skip(turn % lots).step_by(lots));
    let turn = day.epoch_days() as usize + ahead;
    let mut dice = daily.seed().dice(Stream::Shuffle(again as u64));
    let mut cards = dice.pick(lot(turn), hand.size + SPARES);
    let own = cards.len();
    if lots > 1 && own < hand.size + SPARES {
        cards.extend(dice.pick(lot(turn + lots / 2), SPARES));
    }
    deck.cards.replace_removed(hand.pool, &mut cards, day);
    let options = |place| daily.seed().dice(Stream::Options(place as u64));
    let faces = deck.cards.faces(hand.pool, &cards, day, &options).await?;
    let mut faces = Vec::from_iter(faces.into_iter().map(|face| (harm(&face), face)));

    // A spare takes a spoiler's own place, so that a correction moves no other card.
    let (size, fewest) = (hand.size.min(own).min(faces.len()), hand.size.min(FEWEST_CHOICES));
    for place in 0..size {
        let clear = faces[..size].iter().filter(|(harm, _)| *harm == Harm::None).count();
        let spares = size..if clear < fewest { faces.len() } else { own.min(faces.len()) };
        if let Some(spare) =
            spares.min_by_key(|&it| faces[it].0).filter(|&it| faces[it].0 < faces[place].0)
        {
            faces.swap(place, spare);
        }
    }
    faces.truncate(size);
    while let Some(place) =
        faces.iter().rposition(|it| it.0 > Harm::None).filter(|_| faces.len() > fewest)
    {
        faces.remove(place);
    }
    Ok(faces.into_iter().map(|(_, face)| face).collect())
}

/// How much a card would give away.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Harm {
    None,
    InOptions,
    InText,
    SameCard,
}

fn harm_of(face: &Face, earlier: &[Face], spoilers: &Spoilers) -> Harm {
    let (answer, clue) = (face.answer.text(), face.clue.text());
    if earlier.iter().any(|other| other.id == face.id) {
        Harm::SameCard
    } else if spoilers.clash_with(answer, clue) || spoilers.clash_with(clue, answer) {
        Harm::InText
    } else if face.options.iter().any(|option| spoilers.clash_with(option, option)) {
        Harm::InOptions
    } else {
        Harm::None
    }
}
