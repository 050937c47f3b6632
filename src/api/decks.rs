//! Saving and managing decks.

use schemars::JsonSchema;
use serde::Serialize;

use super::deck_files::{Playable, Sides, read_file, takes_file, to_cards};
use super::description::Operation;
use super::routes::routes;
use super::shapes::Date;
use super::{Call, json};
use crate::cards::{Card, CardId, Look, Revision};
use crate::decks::{self, DeckId, LONGEST_NAME, SavedDeck};
use crate::owner::{self, KeyHash};
use crate::platform::{self, Limiter, Reply};
use crate::problem::{Code, Result};
use crate::text;

routes! {
    POST "decks" => add, |it| saves_file(it)
        .named("saveDeck", "Save a file as a deck")
        .gives::<Deck>(201, "The deck, with its key.");
    GET "decks/{id}" => show, |it| of_deck(it)
        .named("getDeck", "Describe a deck")
        .gives::<Deck>(200, "The deck, without its cards.");
    PUT "decks/{id}" => replace, |it| saves_file(of_deck(it))
        .named("replaceDeck", "Replace a deck's cards")
        .needs_key()
        .gives::<Deck>(200, "The deck, with the same id, key and first day.")
        .refuses(&[409]);
    DELETE "decks/{id}" => delete, |it| of_deck(it)
        .named("deleteDeck", "Delete a deck and its results")
        .needs_key()
        .gives_nothing("It is gone.");
    GET "decks/{id}/cards" => cards, |it| of_deck(it)
        .named("listCards", "Download a deck's cards")
        .needs_key()
        .query::<String>("format", "`json`, the default, or `csv`.")
        .gives::<CardList>(200, "Every card. In CSV, an apostrophe leads any cell that could run as a formula.")
        .or_text(200, "text/csv");
}

fn of_deck(operation: Operation) -> Operation {
    operation.segment::<DeckId>("id").refuses(&[404])
}

fn saves_file(operation: Operation) -> Operation {
    takes_file(operation)
        .query::<Name>("name", "Left out: `My deck`, or the name that it has.")
        .refuses(&[429, 507])
}

#[derive(JsonSchema)]
#[schemars(inline)]
struct Name(#[schemars(length(max = LONGEST_NAME))] String);

#[derive(Serialize, JsonSchema)]
struct Deck<'a> {
    #[schemars(with = "DeckId")]
    id: &'a str,
    /// Only in the reply that creates the deck. The server keeps just its hash.
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<&'a str>,
    #[serde(flatten)]
    look: Look,
    first_day: Date,
    /// The number of cards.
    size: usize,
    /// Counts its changes, from 1.
    revision: Revision,
    /// The revision that last replaced all its cards.
    cards_since: Revision,
    #[serde(flatten)]
    playable: Playable,
}

#[derive(Serialize, JsonSchema)]
struct CardList<'a> {
    revision: Revision,
    cards: Vec<SavedCard<'a>>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Card")]
struct SavedCard<'a> {
    /// Never given to another card of the deck.
    id: CardId,
    #[serde(flatten)]
    sides: Sides<'a>,
}

async fn add(call: &Call<'_>) -> Result<Reply> {
    let table = call.table()?;
    let (name, cards) = (name(call)?, cards_to_save(call).await?);
    let (id, key) = (DeckId::new(platform::random()), owner::new_key(platform::random()));
    let deck = decks::add(call.platform, id, KeyHash::of(&key), name, &cards, table.now()).await?;
    Ok(deck_reply(201, &deck, Some(&key)))
}

async fn show(call: &Call<'_>) -> Result<Reply> {
    call.table()?;
    Ok(deck_reply(200, &decks::open(call.platform, call.segment("{id}")).await?, None))
}

async fn replace(call: &Call<'_>) -> Result<Reply> {
    let deck = owned_deck(call).await?;
    let (name, cards) = (name(call)?, cards_to_save(call).await?);
    Ok(deck_reply(200, &decks::replace(call.platform, deck, name, &cards).await?, None))
}

async fn delete(call: &Call<'_>) -> Result<Reply> {
    call.platform.delete_deck(&owned_deck(call).await?.id).await?;
    Ok(Reply::json(204, Vec::new()))
}

async fn cards(call: &Call<'_>) -> Result<Reply> {
    let deck = owned_deck(call).await?;
    let cards = deck.cards(call.platform).await?;
    match call.request.parameter("format").as_deref() {
        None | Some("json") => {
            let cards = cards.iter().map(|card| SavedCard { id: card.id, sides: card.into() });
            Ok(json::reply(200, &CardList { revision: deck.revision, cards: cards.collect() }))
        }
        Some("csv") => {
            let file = card_reader::to_csv(cards.iter().map(|card| (&*card.front, &*card.back)));
            let file =
                file.map_err(|_| Code::Unavailable.because("The file could not be written."))?;
            Ok(Reply::csv("deck", file))
        }
        Some(_) => Err(Code::BadRequest.because("The format must be json or csv.")),
    }
}

async fn owned_deck(call: &Call<'_>) -> Result<SavedDeck> {
    call.table()?;
    let key_hash = call.key_hash("a deck")?;
    let deck = decks::open(call.platform, call.segment("{id}")).await?;
    if key_hash != deck.key_hash {
        return Err(Code::WrongKey.because("That is not this deck's key."));
    }
    Ok(deck)
}

fn name(call: &Call) -> Result<Option<String>> {
    let Name(given) = Name(call.request.parameter("name").unwrap_or_default());
    Ok(Some(text::one_line("name", &given, LONGEST_NAME)?).filter(|name| !name.is_empty()))
}

async fn cards_to_save(call: &Call<'_>) -> Result<Vec<Card>> {
    let card_reader::Reading { cards, skipped, .. } = read_file(call.request).await?;
    if cards.is_empty() {
        let why = skipped.first().map(|skip| format!(" Line {}: {}", skip.line, skip.reason));
        return Err(
            Code::BadDeck.because(format!("No cards were found.{}", why.unwrap_or_default()))
        );
    }
    call.platform.admit(Limiter::Decks, &call.request.address()).await?;
    Ok(to_cards(cards))
}

fn deck_reply(status: u16, deck: &SavedDeck, key: Option<&str>) -> Reply {
    let described = Deck {
        id: deck.id.as_str(),
        key,
        look: deck.look(),
        first_day: Date(deck.first_day),
        size: deck.outline.size,
        revision: deck.revision,
        cards_since: deck.cards_since,
        playable: Playable::from(&deck.outline),
    };
    json::reply(status, &described)
}
