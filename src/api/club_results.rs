//! What a club's members play: handing in, the board, and tasks.

use daydeck_core::problem::Result;
use daydeck_core::refusal;
use schemars::JsonSchema;
use serde::Deserialize;

use super::clubs::{holder, of_club, read, send};
use super::description::Operation;

use super::routes::routes;
use super::shapes::Token;
use super::{Call, json, site, withdrawn};
use crate::platform::{self, Reply};
use daydeck_core::clubs::{Action, Board, HandIn, NewTask, Receipt, Register, Task, TaskId};
use daydeck_core::csv;
use daydeck_core::day::{Day, Moment, UTC_OFFSETS};
use daydeck_core::games::{Kind, Setup};
use daydeck_core::play::Session;

routes! {
    POST "clubs/{id}/results" => hand_in, |it| of_club(it)
        .named("handIn", "Hand in a finished daily or task")
        .notes("A member's first game of a puzzle counts, so the request may be retried.")
        .needs_key()
        .takes::<HandInRequest>()
        .gives::<Receipt>(200, "Whether this is the game that counts.")
        .refuses(&[409, 422]);
    GET "clubs/{id}/board" => board, |it| of_club(it)
        .named("getClubBoard", "A date's results, and its week's standings")
        .needs_key()
        .query::<Day>("date", "Left out: today's, in UTC.")
        .query::<Kind>("game", "Only this game's rows.")
        .gives::<Board>(200, "The board.");
    POST "clubs/{id}/tasks" => set_task, |it| of_club(it)
        .named("setTask", "Set a task")
        .needs_key()
        .takes::<TaskRequest>()
        .gives::<Task>(201, "The task.")
        .refuses(&[409, 422]);
    GET "clubs/{id}/tasks/{task}" => register, |it| of_task(it)
        .named("getRegister", "Who did a task, and how well")
        .query::<String>("format", "`json`, the default, or `csv`.")
        .gives::<Register>(200, "The register.")
        .or_text(200, "text/csv");
    DELETE "clubs/{id}/tasks/{task}" => drop_task, |it| of_task(it)
        .named("deleteTask", "Delete a task and its register")
        .gives_nothing("It is gone.");
}

fn of_task(operation: Operation) -> Operation {
    of_club(operation).segment::<TaskId>("task").needs_key()
}

#[derive(Deserialize, JsonSchema)]
struct HandInRequest {
    #[schemars(with = "Token")]
    token: String,
    /// When the game ended, in milliseconds since 1970, for a task that waited offline.
    at: Option<f64>,
}

#[derive(Deserialize, JsonSchema)]
#[schemars(example = serde_json::json!({ "game": "quiz", "theme": "animals", "due": "2030-01-01" }))]
struct TaskRequest {
    /// A theme's or deck's id.
    theme: String,
    #[schemars(with = "Day")]
    due: String,
    /// The minutes by which the class's clock is ahead of UTC. Left out: the due date ends at UTC−12.
    #[schemars(range(min = *UTC_OFFSETS.start(), max = *UTC_OFFSETS.end()))]
    utc_offset: Option<i32>,
    #[serde(flatten)]
    setup: Setup,
}

async fn hand_in(call: &Call<'_>) -> Result<Reply> {
    let (table, sender) = (call.table()?, holder(call)?);
    let HandInRequest { token, at } = call.json().await?;
    let session = Session::open(table.keys, &token)?;
    let game = HandIn::new(&table, &session, at.map(|ms| Moment(ms as i64))).await?;
    Ok(Reply::json(200, send(call, sender, Action::HandIn(game.into())).await?))
}

async fn board(call: &Call<'_>) -> Result<Reply> {
    let sender = holder(call)?;
    let day = call.request.parameter("date").map(|date| json::day(&date)).transpose()?;
    let day = day.unwrap_or_else(|| platform::now().utc_day());
    let game = call.request.parameter("game").map(|_| site::game(call)).transpose()?;
    let board = send(call, sender, Action::Board { day, game }).await?;
    Ok(Reply::json(200, withdrawn::marked(call, board, |task| !task.withdrawn).await?))
}

async fn set_task(call: &Call<'_>) -> Result<Reply> {
    let (table, sender) = (call.table()?, holder(call)?);
    let TaskRequest { theme, due, utc_offset, setup } = call.json().await?;
    if utc_offset.is_some_and(|minutes| !UTC_OFFSETS.contains(&minutes)) {
        return Err(refusal::bad_utc_offset());
    }
    setup.check()?;
    let deadline = (json::day(&due)?, utc_offset);
    let task = NewTask::deal(&table, &theme, &setup, deadline, call.platform.random()).await?;
    Ok(Reply::json(201, send(call, sender, Action::SetTask(task.into())).await?))
}

async fn register(call: &Call<'_>) -> Result<Reply> {
    let (sender, as_csv) = (holder(call)?, call.wants_csv()?);
    let register = send(call, sender, Action::Register(task_id(call)?)).await?;
    let mut register: Register = read(&register)?;
    withdrawn::mark(call, std::slice::from_mut(&mut register.task)).await;
    Ok(match as_csv {
        true => Reply::csv("register", csv::write(register.rows())?),
        false => {
            register.missing.retain(|_| !register.task.withdrawn);
            json::reply(200, &register)
        }
    })
}

async fn drop_task(call: &Call<'_>) -> Result<Reply> {
    send(call, holder(call)?, Action::DropTask(task_id(call)?)).await?;
    Ok(Reply::json(204, Vec::new()))
}

fn task_id(call: &Call) -> Result<TaskId> {
    call.segment("{task}").parse().map_err(|_| refusal::no_task())
}
