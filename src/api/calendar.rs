//! A deck's coming dates, for its owner.

use card_reader::{MAX_SIDE_CHARS, MAX_WRONG_CHARS};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::decks::{check_owner, of_deck};
use super::description::Operation;
use super::games::OwnGroup;
use super::routes::routes;
use super::{Call, json};
use crate::platform::{Limiter, Reply};
use daydeck_core::cards::{CardId, WRONG_OPTIONS, WrittenCard};
use daydeck_core::day::Day;
use daydeck_core::games::Kind;
use daydeck_core::play::DAYS_AHEAD;
use daydeck_core::play::calendar::{Preview, Wish};
use daydeck_core::problem::Result;
use daydeck_core::{refusal, text};

routes! {
    GET "decks/{id}/calendar" => show, |it| of_deck(it)
        .named("getCalendar", "See a deck's dailies for today and the next 13 dates")
        .notes("It gives one date at a time, to keep within the free plan's CPU.")
        .needs_key()
        .query::<Day>("date", "Left out: the newest date that is open.")
        .gives::<Calendar>(200, "The date's puzzles.")
        .refuses(&[409, 422]);
    PUT "decks/{id}/calendar/{date}/{game}" => plan, |it| of_puzzle(it)
        .named("planPuzzle", "Deal a date's game again, choose its cards, or write it")
        .notes("The date's other games give way to it, so they may change too.")
        .takes::<PlanRequest>()
        .refuses(&[507]);
    DELETE "decks/{id}/calendar/{date}/{game}" => unplan, |it| of_puzzle(it)
        .named("unplanPuzzle", "Go back to a date's usual deal");
}

fn of_puzzle(operation: Operation) -> Operation {
    let operation = of_deck(operation).segment::<Day>("date").segment::<Kind>("game");
    operation.needs_key().gives_nothing("It is stored.").refuses(&[400, 409, 422, 429])
}

#[derive(Serialize, JsonSchema)]
struct Calendar {
    days: Vec<CalendarDay>,
    /// The date to ask for next, unless this is the last.
    #[serde(skip_serializing_if = "Option::is_none")]
    next: Option<Day>,
}

#[derive(Serialize, JsonSchema)]
struct CalendarDay {
    date: Day,
    /// Whether it has begun somewhere, and so can no longer be changed.
    open: bool,
    puzzles: Vec<Preview>,
}

/// Give exactly one of these.
#[derive(Deserialize, JsonSchema)]
#[schemars(example = serde_json::json!({ "again": true }))]
struct PlanRequest {
    /// Deals it again.
    again: Option<bool>,
    /// The ids of its cards. A crossword uses those that fit its grid.
    cards: Option<Vec<CardId>>,
    /// A board of Groups, from the easiest group to the hardest.
    groups: Option<Vec<OwnGroup>>,
    /// A quiz of up to ten.
    questions: Option<Vec<OwnQuestion>>,
}

#[derive(Deserialize, JsonSchema)]
struct OwnQuestion {
    #[schemars(length(min = 1, max = MAX_SIDE_CHARS))]
    prompt: String,
    #[schemars(length(min = 1, max = MAX_WRONG_CHARS))]
    answer: String,
    #[schemars(length(min = 1, max = WRONG_OPTIONS))]
    wrong: Vec<String>,
}

async fn show(call: &Call<'_>) -> Result<Reply> {
    let (table, id) = (call.table()?, call.segment("{id}"));
    check_owner(call, id).await?;
    let day = call.request.parameter("date").map(|date| json::day(&date)).transpose()?;
    let (day, today) = (day.unwrap_or(table.today()), table.today());
    let puzzles = table.previews(&table.deck_ahead(id, day).await?, day).await?;
    let days = vec![CalendarDay { date: day, open: day <= today, puzzles }];
    Ok(json::reply(200, &Calendar { days, next: (day < today + DAYS_AHEAD).then_some(day + 1) }))
}

async fn plan(call: &Call<'_>) -> Result<Reply> {
    let (table, (id, day, kind)) = (call.table()?, puzzle(call).await?);
    let wish = call.json::<PlanRequest>().await?.into_wish()?;
    let plan = table.plan(table.deck_ahead(id, day).await?, kind, day, wish).await?;
    call.platform.write_plan((id, day, kind), Some(&plan), &call.budget()?).await?;
    Ok(Reply::json(204, Vec::new()))
}

async fn unplan(call: &Call<'_>) -> Result<Reply> {
    call.platform.write_plan(puzzle(call).await?, None, &call.budget()?).await?;
    Ok(Reply::json(204, Vec::new()))
}

/// The one in the path, if the caller may change it.
async fn puzzle<'a>(call: &Call<'a>) -> Result<(&'a str, Day, Kind)> {
    let (id, day) = (call.segment("{id}"), json::day(call.segment("{date}"))?);
    let kind =
        Kind::deserialize(Value::from(call.segment("{game}"))).map_err(|_| refusal::no_route())?;
    check_owner(call, id).await?;
    call.table()?.check_unopened(day)?;
    call.platform.admit(Limiter::Edits, &call.request.address()).await?;
    Ok((id, day, kind))
}

impl PlanRequest {
    fn into_wish(self) -> Result<Wish> {
        let written = |(word, name): (&str, &str)| {
            let [answer, clue] =
                [word, name].map(|it| text::one_line(it, MAX_WRONG_CHARS, refusal::word_too_long));
            Ok(WrittenCard { answer: answer?, clue: clue?, wrong: Vec::new() })
        };
        Ok(match (self.again, self.cards, self.groups, self.questions) {
            (Some(true), None, None, None) => Wish::Again,
            (None, Some(mut ids), None, None) => {
                ids.sort();
                ids.dedup();
                Wish::Cards(ids)
            }
            (None, None, Some(groups), None) => Wish::Written(
                OwnGroup::cards(&groups)?.into_iter().map(written).collect::<Result<_>>()?,
            ),
            (None, None, None, Some(questions)) => Wish::Written(
                (1..).zip(questions).map(|(n, it)| it.into_card(n)).collect::<Result<_>>()?,
            ),
            _ => return Err(refusal::plan_ambiguous()),
        })
    }
}

impl OwnQuestion {
    fn into_card(self, number: usize) -> Result<WrittenCard> {
        let option = |it: &String| text::one_line(it, MAX_WRONG_CHARS, refusal::word_too_long);
        let clue = text::one_line(&self.prompt, MAX_SIDE_CHARS, refusal::clue_too_long)?;
        let answer = option(&self.answer)?;
        let mut wrong = self.wrong.iter().map(option).collect::<Result<Vec<_>>>()?;
        wrong.retain(|it| !it.is_empty());
        let different = card_reader::tidy_wrong(wrong.iter().map(String::as_str), &answer).len();
        if clue.is_empty()
            || answer.is_empty()
            || different != wrong.len()
            || !(1..=WRONG_OPTIONS).contains(&different)
        {
            return Err(refusal::plan_question_unfit(number));
        }
        Ok(WrittenCard { answer, clue, wrong })
    }
}
