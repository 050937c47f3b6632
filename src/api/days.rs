//! A date as a whole: how everyone did, and the themes of its week.

use std::collections::BTreeMap;

use daydeck_core::cards::Look;
use daydeck_core::day::Day;
use daydeck_core::games::Kind;
use daydeck_core::problem::{Code, Result};
use schemars::JsonSchema;
use serde::Serialize;

use super::routes::routes;
use super::shapes::{Source, plain_id};
use super::{Call, json, site};
use crate::platform::Reply;

const ABOUT_THEME: &str = "A theme's or deck's id. Left out: the date's featured theme.";

routes! {
    GET "results" => results, |it| it
        .named("getResults", "See how everyone did on a daily")
        .needs::<Kind>("game", "The game.")
        .in_language()
        .needs::<Day>("date", "The daily's date.")
        .query::<String>("theme", ABOUT_THEME)
        .gives::<Results>(200, "The counts so far.")
        .refuses(&[404, 422]);
    GET "results/day" => day_results, |it| it
        .named("getDayResults", "See how everyone did on all of a date's dailies")
        .in_language()
        .needs::<Day>("date", "Their date.")
        .query::<String>("theme", ABOUT_THEME)
        .gives::<DayResults>(200, "The counts so far.")
        .refuses(&[404, 422]);
    GET "week" => week, |it| it
        .named("getWeek", "Name the featured themes of a week")
        .in_language()
        .needs::<Day>("date", "One that is open.")
        .gives::<Week>(200, "The themes.")
        .refuses(&[422]);
}

#[derive(Default, Serialize, JsonSchema)]
struct Results {
    played: u32,
    /// How many games ended in each outcome.
    distribution: BTreeMap<String, u32>,
}

#[derive(Serialize, JsonSchema)]
struct DayResults {
    /// Those that anyone has finished.
    games: BTreeMap<Kind, Results>,
}

#[derive(Serialize, JsonSchema)]
struct Week {
    /// From the date's Monday, or the site's first day, up to the day after the date.
    days: Vec<WeekDay>,
}

#[derive(Serialize, JsonSchema)]
struct WeekDay {
    date: Day,
    theme: String,
    #[serde(flatten)]
    source: Source,
    look: Look,
}

async fn results(call: &Call<'_>) -> Result<Reply> {
    let (table, kind, day) = (call.table_of_query()?, site::game(call)?, date(call)?);
    let theme = call.request.parameter("theme");
    let deck = table.library.daily_of(kind, theme.as_deref(), day, table.today()).await?;
    Ok(json::reply(200, &by_game(call, &deck.id, day).await?.remove(&kind).unwrap_or_default()))
}

async fn day_results(call: &Call<'_>) -> Result<Reply> {
    let (table, day, theme) =
        (call.table_of_query()?, date(call)?, call.request.parameter("theme"));
    let deck = table.library.daily(theme.as_deref(), day, table.today()).await?;
    Ok(json::reply(200, &DayResults { games: by_game(call, &deck.id, day).await? }))
}

async fn week(call: &Call<'_>) -> Result<Reply> {
    let (table, day) = (call.table_of_query()?, date(call)?);
    table.library.check_open(table.library.calendar.first_day, day, table.today())?;
    let (featured, mut days) = (table.library.featured().await?, Vec::new());
    let first = day.monday().max(table.library.calendar.first_day);
    for date in (0..=day + 1 - first).map(|step| first + step) {
        let deck = match featured.deck_on(date).await {
            // The language had yet to begin.
            Err(problem) if problem.code == Code::NotPlayable => continue,
            deck => deck?,
        };
        let (theme, source) = (plain_id(&deck.id).into(), Source::of(&deck.id));
        days.push(WeekDay { date, theme, source, look: deck.look });
    }
    Ok(json::reply(200, &Week { days }))
}

fn date(call: &Call) -> Result<Day> {
    json::day(&call.request.parameter("date").unwrap_or_default())
}

async fn by_game(call: &Call<'_>, theme: &str, day: Day) -> Result<BTreeMap<Kind, Results>> {
    let mut games = BTreeMap::<Kind, Results>::new();
    for tally in call.platform.tallies(theme, day).await? {
        let Some(&kind) = Kind::ALL.iter().find(|kind| kind.id() == tally.game) else { continue };
        let results = games.entry(kind).or_default();
        results.played += tally.count;
        results.distribution.insert(tally.outcome, tally.count);
    }
    Ok(games)
}
