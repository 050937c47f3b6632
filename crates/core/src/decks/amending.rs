//! Bringing one list of the index up to date after an edit, without moving any entry.

use crate::problem::Result;
use std::collections::{BTreeMap, BTreeSet};

use super::chunk_cache::{ChunkCache, Listed};
use super::stored_cards::decoys;
use crate::cards::index::{self, Entry, Lens};
use crate::cards::{Amendment, Card, Outline, Revision, Side, Suit, WRONG_OPTIONS, sorting};

/// Up to this many cards, an edit is indexed against them all. Past it, that would take too much CPU, so
/// it meets the latest `NEIGHBORS`, and a card that repeats one further back is known by its `repeats`.
pub const SMALL_DECK: usize = 250;
pub const NEIGHBORS: usize = 50;

pub struct Touched {
    pub place: usize,
    /// `None` if it is new.
    pub before: Option<Card>,
}

#[derive(Clone, Copy)]
struct Scope<'a> {
    /// The cards to index the touched ones among. Their ids are their places.
    context: &'a [Card],
    /// The same, by place.
    cards: &'a BTreeMap<usize, &'a Card>,
    /// The places whose entries may change, in order, each with whether it may have one already.
    concerned: &'a [(usize, bool)],
    touched: &'a [Touched],
    /// Whether the context is the whole deck. Then an edit can list or unlist other cards too.
    is_whole: bool,
    revision: Revision,
}

/// Amends the suits' lists for the touched cards, among the first `end` that are stored. Says if any
/// list changed.
pub fn amend(
    cache: &mut ChunkCache,
    outline: &mut Outline,
    suits: impl Iterator<Item = Suit>,
    touched: &[Touched],
    end: usize,
    revision: Revision,
) -> Result<bool> {
    let size = if end == outline.stored() { outline.size } else { end };
    let is_whole = size <= SMALL_DECK;
    let neighbors = if is_whole { 0 } else { end.saturating_sub(NEIGHBORS) };
    let mut context = Vec::new();
    for place in BTreeSet::from_iter((neighbors..end).chain(touched.iter().map(|it| it.place))) {
        context.extend(cache.card(place)?.filter(|card| card.removed.is_none()).cloned());
    }
    let cards = &BTreeMap::from_iter(context.iter().map(|card| (card.id as usize, card)));
    let others = cards.keys().filter(|_| is_whole).map(|&place| (place, true));
    let own = touched.iter().map(|it| (it.place, it.before.is_some()));
    let concerned = &Vec::from_iter(BTreeMap::from_iter(others.chain(own)));
    let scope = Scope { context: &context, cards, concerned, touched, is_whole, revision };
    let mut is_amended = false;
    for suit in suits {
        is_amended |= amend_list(cache, outline, suit, scope)?;
    }
    Ok(is_amended)
}

/// Lists the context afresh, and amends the stored list by the difference. Says if there was any.
fn amend_list(
    cache: &mut ChunkCache,
    outline: &mut Outline,
    suit: Suit,
    scope: Scope,
) -> Result<bool> {
    let Scope { context, cards, concerned, touched, is_whole, revision } = scope;
    let lens = outline.lens();
    let list = outline.lists.entry(suit.name().into()).or_default();
    let is_repeat = |card: &Card| !is_whole && card.repeats.matters(suit, lens.side);
    let mut fresh = index::list(context, suit, lens);
    fresh.entries.retain(|entry| !is_repeat(&context[entry.card]));
    let place = |in_context: usize| context[in_context].id as usize;

    // Later steps will come to the cards that an unfinished list has yet to look at.
    let reached = concerned.partition_point(|it| list.pending.is_none_or(|pending| it.0 < pending));
    let concerned = &concerned[..reached];
    let known = BTreeSet::from_iter(concerned.iter().filter(|it| it.1).map(|it| it.0));
    let mut listed = cache.entries_of(suit.name(), list, &known)?;
    let removed = touched.iter().map(|it| it.place).filter(|place| !cards.contains_key(place));
    let erased = cache.every_entry_of(suit.name(), list, &removed.collect())?;
    list.erased.extend(erased.iter().map(|(_, entry)| entry.place));
    let mut amendment = Amendment { revision, size: list.size(), ..Amendment::default() };
    let unamended = amendment.clone();
    let before =
        |place| touched.iter().find(|it| it.place == place).and_then(|it| it.before.as_ref());

    let mut added = Vec::new();
    for Entry { card, length, peers } in fresh.entries {
        let own = place(card);
        if concerned.binary_search_by_key(&own, |it| it.0).is_err() {
            continue;
        }
        let old = listed.remove(&own);
        let was = old.as_ref().map(|_| before(own).unwrap_or(&context[card]));
        cache.respell(suit, lens, was, Some(&context[card]));
        match old {
            Some(old) if !is_whole || has_decoys(&context[card], &old, cards) => {
                amendment.moved.extend((old.length != length).then_some((old.place, length)));
            }
            None if matches!(suit, Suit::Grouped) && list.lengths.len() >= sorting::MOST_RUNS => {}
            old => {
                amendment.dropped.extend(old.map(|old| old.place));
                let peers = peers.into_iter().map(place).collect();
                added.push(Entry { card: own, length, peers });
                list.push(length);
            }
        }
    }
    cache.push_entries(suit.name(), amendment.size, &added)?;
    for (own, old) in listed {
        let card = cards.get(&own).copied();
        match card.map(|card| suits(card, suit, lens)) {
            // A few neighbors can lack wrong answers that the whole deck has.
            Some(true) if !is_whole && !old.peers.is_empty() => continue,
            Some(false) => amendment.spoiled.push(old.place),
            _ => amendment.dropped.push(old.place),
        }
        cache.respell(suit, lens, before(own).or(card), None);
    }

    list.widths = [0, 1].map(|n| list.widths[n].max(fresh.summary.widths[n]));
    let is_amended = amendment != unamended || list.size() > amendment.size;
    if amendment != unamended || is_amended && revision > 0 {
        list.amendments.push(amendment);
    }
    if is_whole || list.too_few.is_some() || list.count(None, Outline::LATEST) == 0 {
        list.too_few = fresh.summary.too_few;
    }
    Ok(is_amended)
}

/// Whether a card can still be dealt in the suit, by its own text.
fn suits(card: &Card, suit: Suit, lens: Lens) -> bool {
    match suit {
        Suit::Spelled(spelled) => index::read(card, spelled, lens).is_some(),
        Suit::Questions => !card.back.is_empty(),
        Suit::Grouped => sorting::read(card, lens).is_some(),
    }
}

/// Whether a question's stored peers still give it enough wrong answers, and no right one.
fn has_decoys(card: &Card, listed: &Listed, cards: &BTreeMap<usize, &Card>) -> bool {
    if listed.peers.is_empty() || !card.wrong.is_empty() {
        return true;
    }
    let peers = Vec::from_iter(listed.peers.iter().filter_map(|peer| cards.get(peer).copied()));
    let offered = decoys(card, Side::Back, &peers);
    let same = |one: &str, other: &str| {
        one.len() == other.len() && one.to_lowercase() == other.to_lowercase()
    };
    let mut twins =
        cards.values().filter(|other| other.id != card.id && same(&other.front, &card.front));
    offered.len() >= WRONG_OPTIONS
        && !twins.any(|twin| offered.iter().any(|text| same(text, &twin.back)))
}
