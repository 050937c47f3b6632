//! Finding the cards of some of a deck's groups, without reading the others.

use std::collections::HashSet;

use super::chunks::{self, CARDS, ENTRIES_PER_CHUNK, ListChunk};
use super::{DeckId, Store, Wanted};
use crate::cards::{Card, Part, Pool};
use crate::problem::Result;
use crate::refusal;

/// A card's id here is its place.
pub async fn cards(store: &impl Store, id: &DeckId, groups: &[String]) -> Result<Vec<Card>> {
    if groups.len() > Part::MOST_GROUPS {
        return Err(refusal::groups_too_large(Part::MOST_GROUPS, Part::MOST_CARDS));
    }
    // A chunk spells out the name of each group that it has.
    let holding = Some(groups.iter().map(chunks::to_json).collect());
    let stored = store.chunks(id, &[Wanted { holding, ..Wanted::from(CARDS, 0) }]).await?;
    let mut cards = chunks::cards_in(&stored)?;
    let is_in = |card: &Card, name: &String| card.group.as_deref() == Some(name);
    cards.retain(|card| card.removed.is_none() && groups.iter().any(|name| is_in(card, name)));
    if cards.len() > Part::MOST_CARDS {
        return Err(refusal::groups_too_large(Part::MOST_GROUPS, Part::MOST_CARDS));
    }
    match groups.iter().find(|name| !cards.iter().any(|card| is_in(card, name))) {
        Some(name) => Err(refusal::no_group(String::from_iter(name.chars().take(80)))),
        None => Ok(cards),
    }
}

/// Those of the `places` in the pool's list whose cards are `wanted`, by their own places.
pub async fn places(
    store: &impl Store,
    id: &DeckId,
    pool: Pool,
    mut places: Vec<usize>,
    wanted: HashSet<usize>,
) -> Result<Vec<usize>> {
    let mut listed = HashSet::new();
    for chunk in store.chunks(id, &[Wanted::from(pool.suit.name(), 0)]).await? {
        let entries = chunks::parse::<ListChunk>(&chunk.data)?.cards.into_iter();
        let entries = (chunk.number * ENTRIES_PER_CHUNK..).zip(entries);
        listed.extend(entries.filter(|(_, card)| wanted.contains(card)).map(|(place, _)| place));
    }
    places.retain(|place| listed.contains(place));
    Ok(places)
}
