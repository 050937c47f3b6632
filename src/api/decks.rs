//! Saving and managing decks.

use serde::Serialize;

use super::deck_files::{Card, Playable, playable, read_file};
use super::{Call, json};
use crate::decks::reader::{self, Reading};
use crate::decks::{self, Arrangement, SavedDeck};
use crate::platform::{self, Limiter, Reply, Request};
use crate::play::Look;
use crate::problem::{Code, Result};
use crate::text;

const LONGEST_NAME: usize = 80;
const UNNAMED: &str = "My deck";

#[derive(Serialize)]
struct Cards<'a> {
    cards: Vec<Card<'a>>,
}

#[derive(Serialize)]
struct Deck<'a> {
    id: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<&'a str>,
    #[serde(flatten)]
    look: Look,
    first_day: String,
    size: usize,
    #[serde(flatten)]
    playable: Playable,
}

pub async fn add(call: &Call<'_>) -> Result<Reply> {
    let name = name(call.request)?.unwrap_or(UNNAMED.into());
    let cards = cards_to_save(call).await?;
    let arrangement = Arrangement::new(&cards);
    let key = decks::hex(&platform::random::<32>());
    let deck = SavedDeck {
        id: decks::hex(&platform::random::<16>()),
        key_hash: decks::hash_key(&key),
        name,
        // So that the first daily is already open in every time zone.
        first_day: call.table.now().oldest_day(),
        outline: arrangement.outline.clone(),
    };
    call.platform.add_deck(&deck, &arrangement.chunks()).await?;
    Ok(deck_reply(201, &deck, Some(&key)))
}

pub async fn describe(call: &Call<'_>, id: &str) -> Result<Reply> {
    Ok(deck_reply(200, &decks::find(call.platform, id).await?, None))
}

pub async fn replace(call: &Call<'_>, id: &str) -> Result<Reply> {
    let mut deck = owned_deck(call, id).await?;
    deck.name = name(call.request)?.unwrap_or(deck.name);
    let cards = cards_to_save(call).await?;
    let arrangement = Arrangement::new(&cards);
    deck.outline = arrangement.outline.clone();
    call.platform.replace_deck(&deck, &arrangement.chunks()).await?;
    Ok(deck_reply(200, &deck, None))
}

pub async fn delete(call: &Call<'_>, id: &str) -> Result<Reply> {
    call.platform.delete_deck(&owned_deck(call, id).await?.id).await?;
    Ok(Reply::json(204, Vec::new()))
}

pub async fn cards(call: &Call<'_>, id: &str) -> Result<Reply> {
    let cards = owned_deck(call, id).await?.cards(call.platform).await?;
    match call.request.parameter("format").as_deref() {
        None | Some("json") => {
            let cards = cards.iter().map(|(front, back)| Card { front, back }).collect();
            Ok(json::reply(200, &Cards { cards }))
        }
        Some("csv") => Ok(Reply {
            status: 200,
            content_type: "text/csv; charset=utf-8",
            headers: vec![("content-disposition", "attachment; filename=\"deck.csv\"")],
            body: reader::to_csv(cards.iter().map(|(front, back)| (&**front, &**back)))
                .map_err(|_| Code::Unavailable.because("The file could not be written."))?,
        }),
        Some(_) => Err(Code::BadRequest.because("The format must be json or csv.")),
    }
}

async fn owned_deck(call: &Call<'_>, id: &str) -> Result<SavedDeck> {
    let header = call.request.header("authorization").unwrap_or_default();
    let bearer = header.split_once(' ').filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
    let (_, key) = bearer
        .ok_or_else(|| Code::KeyNeeded.because("Only the holder of a deck's key can do that."))?;
    let deck = decks::find(call.platform, id).await?;
    if decks::hash_key(key.trim()) != deck.key_hash {
        return Err(Code::WrongKey.because("That is not this deck's key."));
    }
    Ok(deck)
}

fn name(request: &Request) -> Result<Option<String>> {
    let name =
        text::one_line("name", &request.parameter("name").unwrap_or_default(), LONGEST_NAME)?;
    Ok(Some(name).filter(|name| !name.is_empty()))
}

async fn cards_to_save(call: &Call<'_>) -> Result<Vec<reader::Card>> {
    let Reading { cards, skipped, .. } = read_file(call.request).await?;
    if cards.is_empty() {
        let why = skipped.first().map(|skip| format!(" Line {}: {}", skip.line, skip.reason));
        return Err(
            Code::BadDeck.because(format!("No cards were found.{}", why.unwrap_or_default()))
        );
    }
    call.platform.admit(Limiter::Decks, &call.request.address()).await?;
    Ok(cards)
}

fn deck_reply(status: u16, deck: &SavedDeck, key: Option<&str>) -> Reply {
    let described = Deck {
        id: &deck.id,
        key,
        look: deck.look(),
        first_day: deck.first_day.to_string(),
        size: deck.outline.cards,
        playable: playable(&deck.outline),
    };
    json::reply(status, &described)
}
