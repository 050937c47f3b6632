//! A club's homework: setting it, and seeing who did it.

use daydeck_core::cards::CardId;
use daydeck_core::clubs::{
    Action, ClubCommand, Counts, LONGEST_NAME, Learned, Markbook, MemberId, NewTask, Receipt,
    Register, Source, Task, TaskChange, TaskId,
};
use daydeck_core::day::{Day, UTC_OFFSETS};
use daydeck_core::games::Setup;
use daydeck_core::problem::Result;
use daydeck_core::{csv, owner, refusal, text};
use schemars::JsonSchema;
use serde::Deserialize;

use super::clubs::{at_club, check_key, holder, member_id, of_club, read, send};
use super::description::Operation;
use super::routes::routes;
use super::{Call, json, withdrawn};
use crate::platform::{Objects, Reply};

const FORMATS: &str = "`json`, the default, or `csv`.";

routes! {
    POST "clubs/{id}/tasks" => set_task, |it| of_club(it)
        .named("setTask", "Set a game as a task")
        .needs_key()
        .takes::<TaskRequest>()
        .gives::<Task>(201, "The task.")
        .refuses(&[409, 422]);
    POST "clubs/{id}/lessons" => set_lesson, |it| of_club(it)
        .named("setLesson", "Set cards to learn as a task")
        .needs_key()
        .takes::<LessonRequest>()
        .gives::<Task>(201, "The task.")
        .refuses(&[409, 422]);
    GET "clubs/{id}/tasks/{task}" => register, |it| of_task(it)
        .named("getRegister", "Who did a task, and how well")
        .query::<String>("format", FORMATS)
        .gives::<Register>(200, "The register.")
        .or_text(200, "text/csv");
    PATCH "clubs/{id}/tasks/{task}" => change_task, |it| of_task(it)
        .named("changeTask", "Change a task's title, its dates, or which try counts")
        .takes::<TaskChangeRequest>()
        .gives::<Task>(200, "The task.");
    DELETE "clubs/{id}/tasks/{task}" => drop_task, |it| of_task(it)
        .named("deleteTask", "Delete a task and its register")
        .gives_nothing("It is gone.");
    POST "clubs/{id}/tasks/{task}/results" => hand_in, |it| of_task(it)
        .named("handInLearned", "Hand in cards that were learned")
        .takes::<LearnedRequest>()
        .gives::<Receipt>(200, "Whether this is the try that counts.")
        .refuses(&[409, 422]);
    DELETE "clubs/{id}/tasks/{task}/results/{member}" => reset, |it| of_task(it)
        .named("resetTask", "Let a member do a task again")
        .segment::<MemberId>("member")
        .gives_nothing("What they did no longer counts.");
    GET "clubs/{id}/markbook" => markbook, |it| of_club(it)
        .named("getMarkbook", "Every member against every task")
        .needs_key()
        .query::<String>("format", FORMATS)
        .gives::<Markbook>(200, "The markbook.")
        .or_text(200, "text/csv");
}

fn of_task(operation: Operation) -> Operation {
    of_club(operation).segment::<TaskId>("task").needs_key()
}

#[derive(Deserialize, JsonSchema)]
#[schemars(example = serde_json::json!({ "game": "quiz", "theme": "animals", "due": "2030-01-01" }))]
struct TaskRequest {
    #[serde(flatten)]
    lesson: LessonRequest,
    #[serde(flatten)]
    setup: Setup,
}

#[derive(Deserialize, JsonSchema)]
struct LessonRequest {
    /// A theme's or deck's id.
    theme: String,
    /// Only these of a deck's groups.
    groups: Option<Vec<String>>,
    #[schemars(with = "Day")]
    due: String,
    #[serde(flatten)]
    terms: Terms,
}

#[derive(Deserialize, JsonSchema)]
struct TaskChangeRequest {
    #[schemars(with = "Option<Day>")]
    due: Option<String>,
    #[serde(flatten)]
    terms: Terms,
}

#[derive(Deserialize, JsonSchema)]
struct Terms {
    #[schemars(length(max = LONGEST_NAME))]
    title: Option<String>,
    /// The date from which members see it.
    #[schemars(with = "Option<Day>")]
    opens: Option<String>,
    /// The minutes by which the class's clock is ahead of UTC. Left out: the due date ends at UTC−12.
    #[schemars(range(min = *UTC_OFFSETS.start(), max = *UTC_OFFSETS.end()))]
    utc_offset: Option<i32>,
    counts: Option<Counts>,
}

#[derive(Deserialize, JsonSchema)]
struct LearnedRequest {
    /// Random, and the same if the request is retried.
    #[schemars(pattern("^[0-9a-f]{24}$"))]
    id: String,
    /// The cards that were wrong at the first try.
    missed: Vec<CardId>,
    /// When it was finished, in milliseconds since 1970, for work that waited offline.
    at: Option<f64>,
}

impl Terms {
    fn checked(self, due: Option<&str>) -> Result<TaskChange> {
        let Terms { title, opens, utc_offset, counts } = self;
        if utc_offset.is_some_and(|minutes| !UTC_OFFSETS.contains(&minutes)) {
            return Err(refusal::bad_utc_offset());
        }
        let tidy = |title: String| text::one_line(&title, LONGEST_NAME, refusal::title_too_long);
        let [opens, due] = [opens.as_deref(), due].map(|date| date.map(json::day).transpose());
        let title = title.map(tidy).transpose()?;
        Ok(TaskChange { title, opens: opens?, due: due?, utc_offset, counts })
    }
}

async fn set_task(call: &Call<'_>) -> Result<Reply> {
    holder(call)?;
    let TaskRequest { lesson, setup } = call.json().await?;
    setup.check()?;
    set(call, lesson, Some(setup)).await
}

async fn set_lesson(call: &Call<'_>) -> Result<Reply> {
    holder(call)?;
    set(call, call.json().await?, None).await
}

async fn set(call: &Call<'_>, request: LessonRequest, game: Option<Setup>) -> Result<Reply> {
    let (table, LessonRequest { theme, groups, due, terms }) = (call.table()?, request);
    let (terms, due) = (terms.checked(None)?, json::day(&due)?);
    check_key(call).await?;
    let source = Source { theme, groups: groups.unwrap_or_default() };
    let task = match game {
        Some(setup) => NewTask::deal(&table, source, &setup, due, call.platform.random()).await?,
        None => NewTask::learn(&table, source, due).await?,
    };
    let action = Action::SetTask(task.with(terms)?.into());
    Ok(Reply::json(201, send(call, holder(call)?, action).await?))
}

async fn change_task(call: &Call<'_>) -> Result<Reply> {
    let (sender, TaskChangeRequest { due, terms }) = (holder(call)?, call.json().await?);
    let action = Action::ChangeTask(task_id(call)?, terms.checked(due.as_deref())?);
    Ok(Reply::json(200, send(call, sender, action).await?))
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

async fn hand_in(call: &Call<'_>) -> Result<Reply> {
    let (sender, LearnedRequest { id, missed, at }) = (holder(call)?, call.json().await?);
    if !owner::is_hex(&id, 24) {
        return Err(refusal::bad_attempt());
    }
    let learned = Learned { id, missed, at: at.map(|ms| ms as i64) };
    Ok(Reply::json(200, send(call, sender, Action::HandInLearned(task_id(call)?, learned)).await?))
}

async fn reset(call: &Call<'_>) -> Result<Reply> {
    send(call, holder(call)?, Action::Reset(task_id(call)?, member_id(call)?)).await?;
    Ok(Reply::json(204, Vec::new()))
}

/// The club writes all of it, since the Worker has too little CPU to read a large one.
async fn markbook(call: &Call<'_>) -> Result<Reply> {
    let (sender, as_csv) = (holder(call)?, call.wants_csv()?);
    let command = ClubCommand { sender, action: Action::Markbook { as_csv } };
    let reply =
        if as_csv { Reply::csv("markbook", Vec::new()) } else { Reply::json(200, Vec::new()) };
    at_club(call, async |id| call.platform.relay(Objects::Clubs, id, &command, reply).await).await
}

fn task_id(call: &Call) -> Result<TaskId> {
    call.segment("{task}").parse().map_err(|_| refusal::no_task())
}
