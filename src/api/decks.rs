//! Saving and managing decks.

use daydeck_core::problem::Result;
use daydeck_core::refusal;
use schemars::JsonSchema;
use serde::Serialize;

use super::deck_files::{Playable, read_file, takes_file, to_cards};
use super::description::Operation;
use super::routes::routes;
use super::{Call, Made, json, spelling};
use crate::platform::{Limiter, Reply};
use daydeck_core::cards::{Card, Look, Outline, Revision};
use daydeck_core::day::Day;
use daydeck_core::deal::days_of;
use daydeck_core::decks::{self, Choices, DeckId, LONGEST_NAME, SavedDeck};
use daydeck_core::games::Kind;
use daydeck_core::owner::{self, KeyHash};
use daydeck_core::text;
use std::collections::BTreeMap;

routes! {
    POST "decks" => add, |it| saves_file(it)
        .named("saveDeck", "Save a file as a deck")
        .creates()
        .gives::<Deck>(201, "The deck, with its key.");
    GET "decks/{id}" => show, |it| of_deck(it)
        .named("getDeck", "Describe a deck")
        .gives::<Deck>(200, "The deck, without its cards.");
    PUT "decks/{id}" => replace, |it| saves_file(of_deck(it))
        .named("replaceDeck", "Replace a deck's cards")
        .needs_key()
        .query::<Revision>("revision", "If given, it must be the deck's current one.")
        .gives::<Deck>(200, "The deck, with the same id, key and first day.")
        .refuses(&[409]);
    DELETE "decks/{id}" => delete, |it| of_deck(it)
        .named("deleteDeck", "Delete a deck and its results")
        .needs_key()
        .gives_nothing("It is gone.")
        .refuses(&[429]);
}

pub fn of_deck(operation: Operation) -> Operation {
    operation.segment::<DeckId>("id").refuses(&[404])
}

fn saves_file(operation: Operation) -> Operation {
    takes_file(operation)
        .query::<Name>("name", "Left out: `My deck`, or the name that it has.")
        .query::<bool>("study", "Whether anyone with the deck's link may read its cards.")
        .refuses(&[429, 507])
}

#[derive(JsonSchema)]
#[schemars(inline)]
struct Name(#[schemars(length(max = LONGEST_NAME))] String);

#[derive(Serialize, JsonSchema)]
pub struct Deck<'a> {
    #[schemars(with = "DeckId")]
    id: &'a str,
    /// Only in the reply that creates the deck. The server keeps just its hash.
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<&'a str>,
    #[serde(flatten)]
    look: Look,
    first_day: Day,
    /// The number of cards.
    size: usize,
    /// Counts its changes, from 1.
    revision: Revision,
    /// The revision that last replaced all its cards.
    cards_since: Revision,
    /// Whether anyone with its link may read its cards.
    study: bool,
    /// For each game that it can play, the dates that pass before its dailies return to the same cards.
    lasts: BTreeMap<Kind, usize>,
    /// Set while it is being indexed. Each request for the deck takes one step.
    #[serde(skip_serializing_if = "Option::is_none")]
    steps_left: Option<usize>,
    #[serde(flatten)]
    playable: Playable,
}

async fn add(call: &Call<'_>) -> Result<Reply> {
    let now = call.table()?.now();
    let (choices, cards) = (choices(call)?, cards_to_save(call).await?);
    call.admit_creation(Made::Deck).await?;
    let key = owner::new_key(call.platform.random());
    let deck = SavedDeck::new(DeckId::new(call.platform.random()), KeyHash::of(&key), now);
    let deck = decks::save(&call.paid_decks()?, deck, &cards, choices).await?;
    Ok(json::reply(201, &Deck { key: Some(&key), ..Deck::from(&deck) }))
}

async fn show(call: &Call<'_>) -> Result<Reply> {
    call.table()?;
    Ok(json::reply(200, &Deck::from(&decks::open(&call.decks, call.segment("{id}")).await?)))
}

async fn replace(call: &Call<'_>) -> Result<Reply> {
    let deck = owned_deck(call).await?;
    deck.check_revision(call.number("revision")?)?;
    let (choices, cards) = (choices(call)?, cards_to_save(call).await?);
    call.platform.admit(Limiter::Decks, &call.request.address()).await?;
    Ok(json::reply(
        200,
        &Deck::from(&decks::save(&call.paid_decks()?, deck, &cards, choices).await?),
    ))
}

async fn delete(call: &Call<'_>) -> Result<Reply> {
    call.platform.delete_deck(&owned_deck(call).await?.id, Some(&call.budget()?)).await?;
    Ok(Reply::json(204, Vec::new()))
}

pub async fn owned_deck(call: &Call<'_>) -> Result<SavedDeck> {
    call.table()?;
    let key_hash = KeyHash::of(&call.key()?);
    decks::open(&call.decks, call.segment("{id}")).await?.owned_by(&key_hash)
}

/// Refuses anyone but the deck's owner, without reading its older history.
pub async fn check_owner(call: &Call<'_>, id: &str) -> Result<()> {
    call.table()?;
    let key_hash = KeyHash::of(&call.key()?);
    decks::open_to_deal(&call.decks, id, Day::LATEST, None).await?.owned_by(&key_hash).map(drop)
}

/// An empty name is none.
pub fn checked_name(given: Option<String>) -> Result<Option<String>> {
    let Name(given) = Name(given.unwrap_or_default());
    Ok(Some(text::one_line(&given, LONGEST_NAME, refusal::name_too_long)?)
        .filter(|name| !name.is_empty()))
}

fn choices(call: &Call) -> Result<Choices> {
    Ok(Choices {
        name: checked_name(call.request.parameter("name"))?,
        spelling: spelling::in_query(call)?,
        study: call.flag("study")?,
    })
}

async fn cards_to_save(call: &Call<'_>) -> Result<Vec<Card>> {
    let card_reader::Reading { cards, skipped, .. } = read_file(call.request).await?;
    if cards.is_empty() {
        let first = skipped.into_iter().next();
        return Err(first.map_or_else(refusal::no_cards_found, |skip| {
            refusal::only_skipped_lines(skip.line, skip.reason)
        }));
    }
    Ok(to_cards(cards))
}

impl<'a> From<&'a SavedDeck> for Deck<'a> {
    fn from(deck: &'a SavedDeck) -> Deck<'a> {
        let lasts = Kind::ALL.iter().filter_map(|&kind| {
            let (hand, outline) = (kind.hand(), &deck.outline);
            let days = || (kind, days_of(hand, outline.count(hand.pool, Outline::LATEST)));
            outline.lack(hand.pool, Outline::LATEST).is_none().then(days)
        });
        Deck {
            lasts: lasts.collect(),
            id: deck.id.as_str(),
            key: None,
            look: deck.look(),
            first_day: deck.first_day,
            size: deck.outline.size,
            revision: deck.revision,
            cards_since: deck.cards_since,
            study: deck.outline.study,
            steps_left: Some(decks::steps_left(&deck.outline)).filter(|&steps| steps > 0),
            playable: Playable::from(&deck.outline),
        }
    }
}
