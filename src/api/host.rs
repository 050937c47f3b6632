//! What only the holder of the host's key may see and do.

use daydeck_core::problem::{Code, Result};
use daydeck_core::refusal;
use message::Message;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::clubs::{self, of_club};
use super::deck_files::Sides;
use super::decks::of_deck;
use super::routes::routes;
use super::spelling::LanguageChoice;
use super::{Call, json, site};
use crate::platform::{DECKS_PER_PAGE, DeckOrder, DeckUse, Reply, StorageUse};
use daydeck_core::cards::Side;
use daydeck_core::clubs::{Action, Sender};
use daydeck_core::day::Day;
use daydeck_core::decks::{self, DeckId, SavedDeck, home};
use daydeck_core::owner::KeyHash;

routes! {
    GET "host" => overview, |it| it
        .named("getHostOverview", "See the site's storage and players' reports")
        .needs_key()
        .gives::<HostOverview>(200, "The site as it stands.");
    GET "host/decks" => list, |it| it
        .named("listHostedDecks", "List every deck")
        .needs_key()
        .query::<String>("order", "`size`, the default; `played`, latest first; or `idle`, longest first.")
        .query::<u16>("page", "From 0.")
        .gives::<HostedDecks>(200, "A page of decks.");
    GET "host/decks/{id}" => inspect, |it| of_deck(it)
        .named("inspectDeck", "Read any deck's cards")
        .needs_key()
        .query::<usize>("page", "From 0.")
        .gives::<InspectedDeck>(200, "A page of its cards.")
        .refuses(&[409]);
    DELETE "host/decks/{id}" => remove_deck, |it| of_deck(it)
        .named("removeDeck", "Remove any deck, with its results and reports")
        .needs_key()
        .gives_nothing("It is gone.");
    DELETE "host/decks/{id}/reports" => dismiss, |it| of_deck(it)
        .named("dismissReports", "Dismiss a deck's reports")
        .needs_key()
        .gives_nothing("They are gone, and the deck stays.");
    POST "host/words" => claim_words, |it| it
        .named("claimWords", "Get the key to the deck of the host's own words")
        .notes("If there is no such deck, it is begun as an upload with this side and language.")
        .needs_key()
        .takes::<WordsRequest>()
        .gives::<Words>(200, "The deck, or the upload.")
        .refuses(&[409, 507]);
    DELETE "host/clubs/{id}" => remove_club, |it| of_club(it)
        .named("removeClub", "Remove any club, and all that it holds")
        .needs_key()
        .gives_nothing("It is gone.");
}

#[derive(Serialize, JsonSchema)]
struct HostOverview {
    /// The bytes that decks and unfinished uploads take.
    used: u64,
    /// The bytes that they may take.
    room: u64,
    decks: u64,
    /// The decks with the most reports, up to a page of them.
    reported: Vec<ReportedDeck>,
    /// What is wrong with a setting, if anything is.
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault_message: Option<Message>,
}

#[derive(Serialize, JsonSchema)]
struct ReportedDeck {
    deck: HostedDeck,
    reports: Vec<Report>,
}

#[derive(Serialize, JsonSchema)]
struct Report {
    reason: String,
    #[schemars(with = "Day")]
    date: String,
}

#[derive(Serialize, JsonSchema)]
struct HostedDecks {
    decks: Vec<HostedDeck>,
    /// Whether there is another page.
    more: bool,
}

#[derive(Serialize, JsonSchema)]
struct HostedDeck {
    #[schemars(with = "DeckId")]
    id: String,
    name: String,
    bytes: u64,
    #[schemars(with = "Day")]
    first_day: String,
    /// The last UTC date on which it was dealt or studied, if it ever was.
    last_played: Option<Day>,
}

#[derive(Serialize, JsonSchema)]
struct InspectedDeck<'a> {
    name: &'a str,
    cards: Vec<Sides<'a>>,
    pages: usize,
}

#[derive(Deserialize, JsonSchema)]
struct WordsRequest {
    side: Option<Side>,
    #[serde(default)]
    language: LanguageChoice,
}

#[derive(Serialize, JsonSchema)]
struct Words {
    #[schemars(with = "DeckId")]
    id: &'static str,
    key: String,
    /// Whether it is an upload that has yet to be finished.
    unfinished: bool,
    /// How many cards it has so far.
    size: usize,
}

impl Call<'_> {
    /// Refuses anyone but the host. A wrong key costs no storage, and 256 bits can't be guessed.
    pub(super) fn check_host(&self) -> Result<()> {
        let host_key = self.platform.host_key()?;
        if KeyHash::of(&self.key()?) != host_key {
            return Err(refusal::not_host_key());
        }
        Ok(())
    }

    /// Refuses anyone but the host, where the host has kept creating to themselves.
    pub(super) fn check_may_create(&self) -> Result<()> {
        if !self.platform.only_host_creates()? {
            return Ok(());
        }
        self.check_host().map_err(|problem| match problem.code {
            Code::KeyNeeded | Code::WrongKey => refusal::host_only(),
            _ => problem,
        })
    }
}

async fn overview(call: &Call<'_>) -> Result<Reply> {
    call.check_host()?;
    let StorageUse { used, room, decks } = call.platform.storage_use().await?;
    let (worst, reports) = call.platform.most_reported().await?;
    let with_reports = |deck: DeckUse| {
        let own = reports.iter().filter(|report| report.deck == deck.id);
        let reports = own.map(|it| Report { reason: it.reason.clone(), date: it.date.clone() });
        ReportedDeck { reports: reports.collect(), deck: deck.into() }
    };
    let reported = worst.into_iter().map(with_reports).collect();
    let fault_message = site::fault_in_settings(call).await;
    let fault = fault_message.as_ref().map(Message::to_string);
    Ok(json::reply(200, &HostOverview { used, room, decks, reported, fault, fault_message }))
}

async fn list(call: &Call<'_>) -> Result<Reply> {
    call.check_host()?;
    let order = match call.request.parameter("order").as_deref() {
        None | Some("size") => DeckOrder::Largest,
        Some("played") => DeckOrder::LatestPlay,
        Some("idle") => DeckOrder::LongestIdle,
        Some(_) => return Err(refusal::bad_order()),
    };
    let found = call.platform.decks_in_use(order, call.number("page")?.unwrap_or(0)).await?;
    let more = found.len() > DECKS_PER_PAGE;
    let decks = found.into_iter().take(DECKS_PER_PAGE).map(Into::into).collect();
    Ok(json::reply(200, &HostedDecks { decks, more }))
}

async fn inspect(call: &Call<'_>) -> Result<Reply> {
    let deck = any_deck(call).await?;
    let cards = deck.cards(&call.decks, Some(call.number("page")?.unwrap_or(0))).await?;
    let cards = cards.iter().map(Sides::from).collect();
    Ok(json::reply(200, &InspectedDeck { name: &deck.name, cards, pages: deck.pages() }))
}

async fn remove_deck(call: &Call<'_>) -> Result<Reply> {
    call.platform.delete_deck(&any_deck(call).await?.id, None).await?;
    Ok(Reply::json(204, Vec::new()))
}

async fn dismiss(call: &Call<'_>) -> Result<Reply> {
    call.platform.dismiss_reports(&any_deck(call).await?.id).await?;
    Ok(Reply::json(204, Vec::new()))
}

async fn claim_words(call: &Call<'_>) -> Result<Reply> {
    call.check_host()?;
    let (table, WordsRequest { side, language }) = (call.table()?, call.json().await?);
    let deck = home::claim(&call.decks, table.keys, language.with_side(side)?, table.now()).await?;
    let (unfinished, size) = (deck.upload.is_some(), deck.outline.size);
    Ok(json::reply(200, &Words { id: home::ID, key: home::key(table.keys), unfinished, size }))
}

async fn remove_club(call: &Call<'_>) -> Result<Reply> {
    call.check_host()?;
    clubs::send(call, Sender::Host, Action::Delete).await?;
    Ok(Reply::json(204, Vec::new()))
}

async fn any_deck(call: &Call<'_>) -> Result<SavedDeck> {
    call.check_host()?;
    decks::open(&call.decks, call.segment("{id}")).await
}

impl From<DeckUse> for HostedDeck {
    fn from(DeckUse { id, name, bytes, first_day, played }: DeckUse) -> HostedDeck {
        let last_played = played.as_deref().and_then(Day::parse);
        HostedDeck { id, name, bytes, first_day, last_played }
    }
}
