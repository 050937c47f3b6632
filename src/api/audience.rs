//! How many played and won on each recent date, from the tallies.

use schemars::JsonSchema;
use serde::Serialize;

use super::decks::{check_owner, of_deck};
use super::routes::routes;
use super::{Call, json};
use crate::platform::Reply;
use daydeck_core::day::Day;
use daydeck_core::problem::Result;

const DAYS: i32 = 28;

routes! {
    GET "decks/{id}/audience" => of_own_deck, |it| of_deck(it)
        .named("getDeckAudience", "Count a deck's finished dailies, date by date")
        .needs_key()
        .gives::<Audience>(200, "The last 28 dates.");
    GET "host/audience" => of_site, |it| it
        .named("getSiteAudience", "Count the finished dailies of the themes and the home deck, date by date")
        .needs_key()
        .gives::<Audience>(200, "The last 28 dates.");
}

#[derive(Serialize, JsonSchema)]
struct Audience {
    /// From the earliest to the newest that is open.
    days: Vec<AudienceDay>,
}

#[derive(Serialize, JsonSchema)]
struct AudienceDay {
    date: Day,
    /// Games, of which one player may finish five.
    played: u32,
    /// A quiz is won by playing it to its end.
    won: u32,
}

async fn of_own_deck(call: &Call<'_>) -> Result<Reply> {
    check_owner(call, call.segment("{id}")).await?;
    reply(call, &[call.segment("{id}")]).await
}

async fn of_site(call: &Call<'_>) -> Result<Reply> {
    call.check_host()?;
    let library = call.table()?.library;
    let mut themes = Vec::from_iter(library.catalog.every_theme().map(|theme| theme.id));
    themes.extend(library.home.filter(|home| !themes.contains(home)));
    reply(call, &themes).await
}

async fn reply(call: &Call<'_>, themes: &[&str]) -> Result<Reply> {
    let first = call.table()?.today() + (1 - DAYS);
    let totals = call.platform.totals(themes, first).await?;
    let days = (0..DAYS).map(|step| {
        let (date, total) = (first + step, totals.iter().find(|total| total.date == first + step));
        let (played, won) = total.map_or((0, 0), |total| (total.played, total.won));
        AudienceDay { date, played, won }
    });
    Ok(json::reply(200, &Audience { days: days.collect() }))
}
