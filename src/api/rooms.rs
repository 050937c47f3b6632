//! Opening and running a live round. The round itself is played over its socket.

use daydeck_core::problem::Result;
use daydeck_core::refusal;
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::description::Operation;
use super::routes::routes;
use super::{Call, Made, json};
use crate::platform::{Limiter, Objects, Reply};
use daydeck_core::content::PuzzleLanguage;
use daydeck_core::games::Options;
use daydeck_core::games::quiz::QuizOptions;
use daydeck_core::owner::{self, KeyHash};
use daydeck_core::rooms::messages::{Incoming, Outgoing};
use daydeck_core::rooms::view::Cover;
use daydeck_core::rooms::{HostCommand, Plan, RoomCode, RoomCommand, SECONDS, Script};

const USUAL_SECONDS: u32 = 20;
const TRIES_AT_A_CODE: usize = 5;

routes! {
    POST "rooms" => open, |it| it
        .named("openRoom", "Open a room for a live round")
        .creates()
        .takes::<RoomRequest>()
        .gives::<NewRoom>(201, "The room, in its lobby.")
        .refuses(&[404, 409, 422, 429]);
    GET "rooms/{code}" => cover, |it| of_room(it)
        .named("describeRoom", "Check a code")
        .gives::<Cover>(200, "What a player needs to know before joining.");
    PUT "rooms/{code}" => restart, |it| of_room(it)
        .named("restartRoom", "Deal new questions to the same players")
        .notes("In the lobby or once the game is over. Everyone gets a view of the lobby.")
        .needs_key()
        .takes::<RoomRequest>()
        .gives_nothing("The room is in its lobby.")
        .refuses(&[409, 422]);
    DELETE "rooms/{code}" => erase, |it| of_room(it)
        .named("closeRoom", "Close a room, and erase it")
        .needs_key()
        .gives_nothing("It is gone.");
    GET "rooms/{code}/socket" => connect, |it| of_room(it)
        .named("connectToRoom", "Host or play, over a WebSocket")
        .upgrades::<Incoming, Outgoing>();
    GET "rooms/{code}/results" => results, |it| of_room(it)
        .named("roomResults", "Download the standings")
        .needs_key()
        .query::<u32>("game", "Counted from 0. Left out: the latest game that has results.")
        .gives_text(200, "A row for each player, with their points for each question.", "text/csv");
}

fn of_room(operation: Operation) -> Operation {
    operation.segment::<String>("code").refuses(&[404, 429])
}

#[derive(Deserialize, JsonSchema)]
#[schemars(example = serde_json::json!({ "theme": "animals", "rounds": 10, "seconds": 20 }))]
struct RoomRequest {
    /// A theme's or deck's id.
    theme: String,
    /// That of a built-in theme's cards. Left out: English.
    #[schemars(with = "Option<PuzzleLanguage>")]
    language: Option<String>,
    /// Capped at the number of cards, and at 100. Left out: 10.
    #[schemars(extend("enum" = [10, 20, "all"]))]
    rounds: Option<Value>,
    /// For each question. Left out: 20.
    #[schemars(extend("enum" = SECONDS))]
    seconds: Option<u32>,
    /// Shows the answers' side, and offers the other.
    reverse: Option<bool>,
    /// Deals only from these of a deck's groups.
    groups: Option<Vec<String>>,
}

#[derive(Serialize, JsonSchema)]
struct NewRoom<'a> {
    /// What players type. It works in either case.
    #[schemars(length(equal = RoomCode::LENGTH))]
    code: &'a str,
    /// The host's. It is given only this once.
    key: &'a str,
}

async fn open(call: &Call<'_>) -> Result<Reply> {
    let key = owner::new_key(call.platform.random());
    let plan = plan(call).await?;
    call.admit_creation(Made::Room).await?;
    let script = deal(call, plan, &key, 0).await?;
    call.pay_for_group().await?;
    let command = RoomCommand::Open(KeyHash::of(&key), script);
    for _ in 0..TRIES_AT_A_CODE {
        let code = RoomCode::new(call.platform.random());
        if read(&call.platform.ask(Objects::Rooms, code.as_str(), &command).await?)? {
            return Ok(json::reply(201, &NewRoom { code: code.as_str(), key: &key }));
        }
    }
    Err(refusal::no_free_code())
}

async fn cover(call: &Call<'_>) -> Result<Reply> {
    Ok(Reply::json(200, ask(call, RoomCommand::Cover).await?))
}

async fn restart(call: &Call<'_>) -> Result<Reply> {
    let (key, plan) = (call.key()?, plan(call).await?);
    let game = read(&ask_as_host(call, HostCommand::NextGame).await?)?;
    call.admit_to_group(Limiter::Edits).await?;
    let script = deal(call, plan, &key, game).await?;
    Ok(Reply::json(204, ask_as_host(call, HostCommand::Restart(script)).await?))
}

async fn erase(call: &Call<'_>) -> Result<Reply> {
    Ok(Reply::json(204, ask_as_host(call, HostCommand::Erase).await?))
}

async fn results(call: &Call<'_>) -> Result<Reply> {
    let command = call.number("game")?.map_or(HostCommand::Results, HostCommand::ResultsOf);
    Ok(Reply::csv("live-round", ask_as_host(call, command).await?))
}

async fn connect(call: &Call<'_>) -> Result<Reply> {
    let upgrade = call.request.header("upgrade").unwrap_or_default();
    if call.request.method != "GET" || !upgrade.eq_ignore_ascii_case("websocket") {
        ask(call, RoomCommand::Cover).await?;
        return Err(refusal::socket_only());
    }
    at_room(call, async |code| call.platform.upgrade(Objects::Rooms, code, call.request).await)
        .await
}

async fn plan(call: &Call<'_>) -> Result<Plan> {
    let RoomRequest { theme, language, rounds, seconds, reverse, groups } = call.json().await?;
    let theme = call.table_in(language.as_deref())?.library.in_language(&theme).into();
    let seconds = seconds.unwrap_or(USUAL_SECONDS);
    if !SECONDS.contains(&seconds) {
        return Err(refusal::bad_seconds());
    }
    let quiz = QuizOptions { rounds, ..QuizOptions::default() };
    quiz.check()?;
    let (reverse, groups) = (reverse == Some(true), groups.unwrap_or_default());
    Ok(Plan { theme, rounds: quiz.length(), seconds, reverse, groups })
}

async fn deal(call: &Call<'_>, plan: Plan, key: &str, game: u32) -> Result<Script> {
    let theme = plan.theme.clone();
    let script = Script::deal(&call.table()?, plan, key, game).await?;
    call.platform.note_play_later(&theme);
    Ok(script)
}

async fn ask_as_host(call: &Call<'_>, command: HostCommand) -> Result<Vec<u8>> {
    ask(call, RoomCommand::Host(KeyHash::of(&call.key()?), command)).await
}

async fn ask(call: &Call<'_>, command: RoomCommand) -> Result<Vec<u8>> {
    at_room(call, async |code| call.platform.ask(Objects::Rooms, code, &command).await).await
}

async fn at_room<T>(call: &Call<'_>, visit: impl AsyncFnOnce(&str) -> Result<T>) -> Result<T> {
    let outcome = match RoomCode::parse(call.segment("{code}")) {
        Some(code) => visit(code.as_str()).await,
        None => Err(refusal::no_room()),
    };
    call.count_miss(outcome).await
}

fn read<T: DeserializeOwned>(reply: &[u8]) -> Result<T> {
    serde_json::from_slice(reply).map_err(|_| refusal::room_unreadable())
}
