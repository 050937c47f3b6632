//! What can be read about the site: its themes, health and API.

use daydeck_core::problem::{Code, Result};
use daydeck_core::refusal;
use std::collections::BTreeMap;

use message::Message;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::games::is_early;
use super::routes::routes;
use super::shapes::{Source, plain_id};
use super::{Call, json};
use crate::platform::{self, Reply};
use daydeck_core::cards::{Edition, Look, Revision};
use daydeck_core::day::Day;
use daydeck_core::deal::check_daily;
use daydeck_core::games::{Kind, word};
use daydeck_core::play::FreePlay;
use daydeck_core::text::LENGTHS;

routes! {
    GET "themes" => themes, |it| it
        .named("listThemes", "List the built-in themes")
        .in_language()
        .gives::<ThemeList>(200, "The themes that have opened.");
    GET "featured" => featured, |it| it
        .named("listFeatured", "List a month's featured themes")
        .in_language()
        .needs::<String>("month", "As YYYY-MM.")
        .gives::<FeaturedDays>(200, "A row for each of its dates that is open.");
    GET "covers" => cover, |it| it
        .named("getCover", "Name a puzzle without dealing it")
        .notes("Starting a quiz would start its clock. With a deck's key, it names any date of its calendar.")
        .in_language()
        .needs::<Kind>("game", "The game.")
        .query::<Day>("date", "Left out: free play.")
        .query::<String>("theme", "A theme's or deck's id. Left out: the date's featured theme, or `mixed` in free play.")
        .query::<Edition>("edition", "Free play. Left out: the site's current one.")
        .query::<Revision>("revision", "Free play. Left out: the current one.")
        .gives::<Cover>(200, "What the puzzle is called.")
        .refuses(&[403, 404, 409, 422]);
    GET "health" => health, |it| it
        .named("getHealth", "Check that the site is set up")
        .gives::<Health>(200, "All is usable.")
        .gives::<Health>(503, "Something is not.");
    GET "openapi.json" => openapi, |it| it
        .named("getOpenApi", "Get this document")
        .gives::<BTreeMap<String, Value>>(200, "The document.");
}

#[derive(Serialize, JsonSchema)]
struct ThemeList<'a> {
    /// The date of puzzle 1.
    first_day: Day,
    /// The edition of the newest date that is open.
    edition: Edition,
    themes: Vec<Theme<'a>>,
}

#[derive(Serialize, JsonSchema)]
struct Theme<'a> {
    id: &'a str,
    #[serde(flatten)]
    source: Source,
    #[serde(flatten)]
    look: &'a Look,
    /// The word lengths that can be played.
    lengths: Vec<usize>,
    /// Its first date, if it was added later.
    since: Option<Day>,
    /// The date from which it is retired.
    until: Option<Day>,
}

#[derive(Serialize, JsonSchema)]
struct FeaturedDays<'a> {
    days: Vec<FeaturedDay<'a>>,
}

#[derive(Serialize, JsonSchema)]
struct FeaturedDay<'a> {
    date: Day,
    theme: &'a str,
    #[serde(flatten)]
    source: Source,
}

#[derive(Serialize, JsonSchema)]
struct Cover {
    theme: String,
    #[serde(flatten)]
    source: Source,
    look: Look,
    /// For a deck's daily: the games that its date has, if its owner has written any for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    games: Option<Vec<Kind>>,
    /// A daily's number. Null in free play.
    number: Option<i32>,
    edition: Edition,
    revision: Revision,
    /// Whether it is its date's featured daily.
    featured: bool,
    /// The revision that last replaced all the cards. A game from an earlier one is of other cards.
    cards_since: Revision,
}

#[derive(Serialize, JsonSchema)]
struct Health {
    ok: bool,
    version: &'static str,
    /// Whether `PUZZLE_SECRET` is usable.
    secret: bool,
    /// Whether D1 answers and is migrated.
    database: bool,
    /// Null if `FIRST_DAY` is not a date.
    first_day: Option<Day>,
    /// The current edition. Null if the site's dates make no sense.
    edition: Option<Edition>,
    /// What is wrong with a setting, if anything is.
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<String>,
}

async fn themes(call: &Call<'_>) -> Result<Reply> {
    let table = call.table_of_query()?;
    let (today, calendar) = (table.today(), table.library.calendar);
    let edition = calendar.edition_on(today);
    let opened = table
        .library
        .catalog
        .scheduled_in(calendar, table.library.language)
        .filter(|(_, span)| span.since <= Some(today));
    let themes = opened.map(|(theme, span)| {
        let has_enough = |&length: &usize| {
            theme
                .pack(edition)
                .is_some_and(|pack| !pack.is_too_small(word::pool(Some(length)), today))
        };
        Theme {
            id: plain_id(theme.id),
            source: Source::of(theme.id),
            look: &theme.look,
            lengths: LENGTHS.filter(has_enough).collect(),
            since: span.since,
            until: span.until,
        }
    });
    let first_day = calendar.first_day;
    Ok(json::reply(200, &ThemeList { first_day, edition, themes: themes.collect() }))
}

async fn featured(call: &Call<'_>) -> Result<Reply> {
    let table = call.table_of_query()?;
    let month = call.request.parameter("month").unwrap_or_default();
    let dates = Vec::from_iter((1..=31).filter_map(|day| Day::parse(&format!("{month}-{day:02}"))));
    if dates.is_empty() {
        return Err(refusal::bad_month());
    }
    let featured = table.library.featured().await?;
    let open = table.library.calendar.first_day..=table.today();
    let days = dates.into_iter().filter(|day| open.contains(day));
    let days = days.filter_map(|date| {
        let (id, library) = (featured.id_on(date), &table.library);
        let is_dealt = library
            .catalog
            .theme(id)
            .is_none_or(|it| it.pack(library.calendar.edition_on(date)).is_some());
        is_dealt.then(|| FeaturedDay { date, theme: plain_id(id), source: Source::of(id) })
    });
    Ok(json::reply(200, &FeaturedDays { days: days.collect() }))
}

async fn cover(call: &Call<'_>) -> Result<Reply> {
    let (table, kind) = (call.table_of_query()?, game(call)?);
    let theme = call.request.parameter("theme");
    let theme = theme.as_deref();
    let date = call.request.parameter("date").map(|date| json::day(&date)).transpose()?;
    let (deck, day) = match date {
        Some(day) => {
            let deck = match theme {
                Some(id) if is_early(call, id, day).await? => table.deck_ahead(id, day).await?,
                _ => table.library.daily_of(kind, theme, day, table.today()).await?,
            };
            check_daily(&deck, kind, day)?;
            (deck, day)
        }
        None => {
            let (edition, revision) = (call.number("edition")?, call.number("revision")?);
            let free = FreePlay { theme, edition, revision, ..FreePlay::default() };
            let (deck, day) = table.free_deck(free).await?;
            deck.check(kind.hand().pool, day)?;
            (deck, day)
        }
    };
    let cover = Cover {
        games: date.and_then(|day| table.written_games(&deck, day)),
        number: date.map(|day| deck.number_of(day)),
        featured: date.is_some()
            && (theme.is_none() || table.library.is_surely_featured(&deck.id, day)),
        edition: deck.edition,
        revision: deck.revision,
        cards_since: deck.cards_since,
        theme: plain_id(&deck.id).into(),
        source: Source::of(&deck.id),
        look: deck.look,
    };
    Ok(json::reply(200, &cover))
}

/// This and the API's description answer even where the site is not set up.
async fn health(call: &Call<'_>) -> Result<Reply> {
    let (platform, fault) = (call.platform, fault_in_settings(call).await);
    let (secret, database) = (platform.has_usable_secret(), platform.has_usable_database().await);
    let edition =
        platform.calendar().ok().map(|dates| dates.edition_on(platform::now().newest_day()));
    let health = Health {
        ok: secret && database && edition.is_some() && fault.is_none(),
        version: env!("CARGO_PKG_VERSION"),
        secret,
        database,
        first_day: platform.first_day().ok(),
        edition,
        fault: fault.map(|fault| fault.to_string()),
    };
    Ok(json::reply(if health.ok { 200 } else { 503 }, &health))
}

pub async fn fault_in_settings(call: &Call<'_>) -> Option<Message> {
    let check = async {
        let table = call.table()?;
        if call.platform.only_host_creates()? {
            call.platform.host_key()?;
        }
        table.library.featured().await?.check_home()
    };
    let problem = check.await.err().filter(|problem| problem.code == Code::NotConfigured)?;
    Some(problem.message)
}

async fn openapi(_: &Call<'_>) -> Result<Reply> {
    Ok(Reply::json(200, include_bytes!("../../generated/openapi.json").into()))
}

pub fn game(call: &Call) -> Result<Kind> {
    Kind::deserialize(Value::from(call.request.parameter("game")))
        .map_err(|_| refusal::game_needed())
}
