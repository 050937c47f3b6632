//! A saved deck's crossword, for printing.

use daydeck_core::problem::Result;
use daydeck_core::refusal;
use schemars::JsonSchema;
use serde::Deserialize;

use super::decks::of_deck;
use super::routes::routes;
use super::{Call, json};
use crate::platform::Reply;
use daydeck_core::cards::{CardId, Face, Outline};
use daydeck_core::decks;
use daydeck_core::dice::Stream;
use daydeck_core::games::Kind;
use daydeck_core::games::crossword::worksheet::{self, MOST_CARDS, Worksheet};
use daydeck_core::owner::KeyHash;

routes! {
    POST "decks/{id}/worksheet" => make, |it| of_deck(it)
        .named("makeWorksheet", "Lay out a crossword to print")
        .notes("It shows the answers, so it takes the deck's key unless the deck is open to study.")
        .takes::<WorksheetRequest>()
        .gives::<Worksheet>(200, "The crossword with its answers.")
        .refuses(&[403, 409, 422]);
}

#[derive(Deserialize, JsonSchema)]
struct WorksheetRequest {
    /// Any text. The same seed and cards give the same crossword.
    seed: String,
    /// Left out: the seed chooses them.
    #[schemars(length(max = MOST_CARDS))]
    cards: Option<Vec<CardId>>,
}

async fn make(call: &Call<'_>) -> Result<Reply> {
    let table = call.table()?;
    let WorksheetRequest { seed, cards } = call.json().await?;
    let saved = decks::open(&call.decks, call.segment("{id}")).await?;
    if !call.key().is_ok_and(|key| KeyHash::of(&key) == saved.key_hash) {
        saved.check_study()?;
    }
    let (lens, seed) = (saved.outline.lens(), table.keys.seed("worksheet", &[&seed]));
    let faces = match cards {
        Some(ids) if ids.len() > MOST_CARDS => {
            return Err(refusal::worksheet_too_large(MOST_CARDS));
        }
        Some(ids) => {
            let cards = saved.cards_by_id(&call.decks, &ids).await?;
            cards.iter().map(|card| Face::new(card, lens.side, [0, 0])).collect()
        }
        None => {
            let (pool, today) = (Kind::Crossword.hand().pool, table.today());
            let numbers = saved.outline.places(pool, Outline::LATEST);
            let numbers = seed.dice(Stream::Shuffle(0)).pick(numbers, MOST_CARDS);
            let mut deck = saved.into_deck(&call.decks);
            deck.rewind_to(deck.revision, today)?;
            deck.check(pool, today)?;
            deck.cards.faces(pool, &numbers, today, &|_| seed.dice(Stream::Options(0))).await?
        }
    };
    Ok(json::reply(200, &worksheet::worksheet(&faces, lens.alphabet, seed.dice(Stream::Game(0)))?))
}
