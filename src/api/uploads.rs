//! Saving a deck in parts, as the page does.

use daydeck_core::problem::Result;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::deck_cards::{TypedCard, checked_cards};
use super::deck_files::Trial;
use super::decks::{Deck, checked_name, of_deck};
use super::routes::routes;
use super::spelling::LanguageChoice;
use super::{Call, Made, json};
use crate::platform::{Limiter, Reply, rows_for_upload};
use daydeck_core::cards::{Revision, Side};
use daydeck_core::day::Day;
use daydeck_core::decks::uploading::{self, Finish};
use daydeck_core::decks::{self, DeckId, LONGEST_NAME, SavedDeck};
use daydeck_core::owner::{self, KeyHash};
use daydeck_core::text::Language;

routes! {
    POST "decks/playable" => playable, |it| it
        .named("tryCards", "See what some cards could play")
        .takes::<PlayableRequest>()
        .gives::<Trial>(200, "What a deck of them could play.")
        .refuses(&[422]);
    POST "uploads" => begin, |it| it
        .named("beginUpload", "Begin to save a deck in parts")
        .notes("To replace a deck's cards, send its key. An upload that is not finished in a day is swept away.")
        .creates()
        .takes::<UploadRequest>()
        .gives::<Upload>(201, "The upload. A new deck will have its id and key.")
        .refuses(&[401, 403, 404, 429, 507]);
    POST "uploads/{id}/cards" => add_part, |it| of_deck(it)
        .named("uploadPart", "Send the next cards")
        .notes("Repeating a part does nothing.")
        .needs_key()
        .takes::<PartRequest>()
        .gives::<UploadSize>(200, "How many cards have arrived.")
        .refuses(&[409, 422, 429, 507]);
    POST "uploads/{id}/finish" => finish, |it| of_deck(it)
        .named("finishUpload", "Make a deck of the cards that were sent")
        .notes("Repeating it gives the same deck.")
        .needs_key()
        .takes::<FinishRequest>()
        .gives::<Deck>(200, "The deck.")
        .refuses(&[409, 429]);
}

#[derive(Deserialize, JsonSchema)]
struct PlayableRequest {
    /// The owner's own language. The guess then prefers the side that is in another.
    #[schemars(with = "Option<Language>")]
    speaks: Option<String>,
    cards: Vec<TypedCard>,
    /// The side to spell. Left out, it is guessed.
    side: Option<Side>,
    #[serde(default)]
    language: LanguageChoice,
}

#[derive(Deserialize, JsonSchema)]
struct UploadRequest {
    /// The side to spell. Left out: the front, or that of the deck that it replaces.
    side: Option<Side>,
    #[serde(default)]
    language: LanguageChoice,
    /// The deck whose cards it is to replace.
    #[schemars(with = "Option<DeckId>")]
    replaces: Option<String>,
    /// How many parts are to come. With it, an upload that the day's budget has no room for is refused now.
    parts: Option<u16>,
    /// The same, for the bytes of their cards' text.
    bytes: Option<u32>,
}

#[derive(Serialize, JsonSchema)]
struct Upload<'a> {
    #[schemars(with = "DeckId")]
    id: &'a str,
    key: &'a str,
}

#[derive(Deserialize, JsonSchema)]
struct PartRequest {
    /// How many cards were sent before these.
    from: u16,
    cards: Vec<TypedCard>,
}

#[derive(Serialize, JsonSchema)]
struct UploadSize {
    size: usize,
}

#[derive(Deserialize, JsonSchema)]
struct FinishRequest {
    /// How many cards were sent.
    size: u16,
    #[schemars(length(max = LONGEST_NAME))]
    name: Option<String>,
    /// Whether anyone with the deck's link may read its cards.
    study: Option<bool>,
    /// For a new deck, the owner's own date, which then has daily 1.
    #[schemars(with = "Option<Day>")]
    first_day: Option<String>,
    /// For a replacement, the deck's revision as the owner last saw it.
    revision: Option<Revision>,
}

async fn playable(call: &Call<'_>) -> Result<Reply> {
    call.table()?;
    let PlayableRequest { cards, side, language, speaks } = call.json().await?;
    let speaks = Language::parse(speaks.as_deref().unwrap_or_default())?;
    Ok(json::reply(
        200,
        &Trial::new(&checked_cards(cards)?, language.with_side(side)?, speaks.as_ref())?,
    ))
}

async fn begin(call: &Call<'_>) -> Result<Reply> {
    let now = call.table()?.now();
    let UploadRequest { side, language, replaces, parts, bytes } = call.json().await?;
    let choice = language.with_side(side)?;
    let (key, replaces) = match replaces {
        Some(id) => {
            let key = call.key()?;
            let deck = decks::open(&call.decks, &id).await?.owned_by(&KeyHash::of(&key))?;
            (key, Some(deck))
        }
        None => (owner::new_key(call.platform.random()), None),
    };
    match replaces {
        Some(_) => call.platform.admit(Limiter::Decks, &call.request.address()).await?,
        None => call.admit_creation(Made::Deck).await?,
    }
    let id = DeckId::new(call.platform.random());
    let rows = parts.map_or(0, |parts| rows_for_upload(parts.into(), replaces.as_ref()));
    let budget = call.budget()?.leaving(rows, bytes.unwrap_or(0) as usize);
    uploading::begin(
        &call.platform.decks(Some(budget)),
        id.clone(),
        KeyHash::of(&key),
        choice,
        replaces.as_ref(),
        now,
    )
    .await?;
    Ok(json::reply(201, &Upload { id: id.as_str(), key: &key }))
}

async fn add_part(call: &Call<'_>) -> Result<Reply> {
    let upload = owned_upload(call).await?;
    let PartRequest { from, cards } = call.json().await?;
    let cards = checked_cards(cards)?;
    call.platform.admit(Limiter::Edits, &call.request.address()).await?;
    let size = uploading::add_part(&call.paid_decks()?, upload, from.into(), cards).await?;
    Ok(json::reply(200, &UploadSize { size }))
}

async fn finish(call: &Call<'_>) -> Result<Reply> {
    let upload = owned_upload(call).await?;
    let FinishRequest { size, name, study, first_day, revision } = call.json().await?;
    let first_day = first_day.map(|date| json::day(&date)).transpose()?;
    let finish =
        Finish { size: size.into(), name: checked_name(name)?, study, first_day, revision };
    let deck = uploading::finish(&call.paid_decks()?, upload, finish, call.table()?.now()).await?;
    Ok(json::reply(200, &Deck::from(&deck)))
}

async fn owned_upload(call: &Call<'_>) -> Result<SavedDeck> {
    call.table()?;
    let key_hash = KeyHash::of(&call.key()?);
    uploading::find(&call.decks, call.segment("{id}")).await?.owned_by(&key_hash)
}
