//! All that the player may see of a game.

use daydeck_core::problem::Result;
use message::Message;
use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Serialize;
use serde_json::{Value, json};

use super::description::merge;
use super::shapes::{Outcome, Source, Token, plain_id};
use super::{Call, json};
use crate::platform::Reply;
use daydeck_core::cards::{CardId, Edition, Look, Revision};
use daydeck_core::day::Day;
use daydeck_core::deal::Mode;
use daydeck_core::decks::DeckId;
use daydeck_core::games::{Board, Kind, Status};
use daydeck_core::play::{Interruption, Session};

#[derive(Serialize)]
pub struct View<'a> {
    #[serde(flatten)]
    common: Common<'a>,
    #[serde(flatten)]
    board: Board<'a>,
}

#[derive(Serialize, JsonSchema)]
struct Common<'a> {
    token: Token,
    game: Kind,
    /// The theme's or deck's id. Null in a challenge.
    theme: Option<&'a str>,
    #[serde(flatten)]
    source: Source,
    look: &'a Look,
    /// As a deck's daily begins: the games that its date has, if its owner has written any for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    games: Option<&'a [Kind]>,
    status: Status,
    /// The edition of the built-in words; 1 on a saved deck. Not in a challenge.
    #[serde(skip_serializing_if = "Option::is_none")]
    edition: Option<Edition>,
    /// The revision of the theme or deck that it was dealt from. Not in a challenge.
    #[serde(skip_serializing_if = "Option::is_none")]
    revision: Option<Revision>,
    /// In a daily.
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<Day>,
    /// In a daily, counted from its theme's first day.
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<i32>,
    /// True in a daily that was dealt as its date's featured one.
    #[serde(skip_serializing_if = "Option::is_none")]
    featured: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    interrupted: Option<Interruption>,
    /// Once over: the result without spoilers.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("x-only" = "over"))]
    share: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("x-only" = "over"))]
    outcome: Option<Outcome>,
    /// Once over: the first line of `share`. Its `score` is a message too.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("x-only" = "over"))]
    share_message: Option<Message>,
    /// Once over: the squares of `share`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("x-only" = "over"))]
    share_grid: Option<String>,
    /// Once a daily is over: what it adds to the day's score, if it was a first attempt.
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<u32>,
    /// True once it has been given up.
    #[serde(skip_serializing_if = "Option::is_none")]
    gave_up: Option<bool>,
    /// Once over, on a saved deck: the cards that were missed, unless the deck can't be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    missed_cards: Option<Vec<CardId>>,
}

pub async fn reply(call: &Call<'_>, session: &Session) -> Result<Reply> {
    let site = call.site()?;
    let (number, is_featured) = match session.mode {
        Mode::Daily { number, is_featured } => (Some(number), is_featured),
        _ => (None, false),
    };
    let (origin, summary) = (session.origin.as_ref(), session.summary());
    let missed_cards =
        match origin.filter(|it| summary.is_some() && DeckId::parse(&it.theme).is_some()) {
            Some(_) => call.table()?.missed(session).await.ok(),
            None => None,
        };
    let common = Common {
        missed_cards,
        token: Token(session.seal(&site.keys, call.platform.random())?),
        game: session.game.kind(),
        theme: origin.map(|origin| plain_id(&origin.theme)),
        source: Source::of(origin.map_or("", |origin| &origin.theme)),
        games: session.games.as_deref(),
        look: &session.look,
        status: session.status(),
        edition: origin.map(|origin| origin.edition),
        revision: origin.map(|origin| origin.revision),
        date: number.map(|_| session.day),
        number,
        featured: is_featured.then_some(true),
        interrupted: session.interrupted,
        share: summary.as_ref().map(|summary| session.share(&site.name, summary)),
        share_message: summary.as_ref().map(|it| session.headline(&site.name, it.score.clone())),
        share_grid: summary.as_ref().map(|it| it.grid.clone()),
        points: number
            .filter(|_| !session.is_early)
            .and(summary.as_ref())
            .map(|it| session.game.kind().points(&it.score)),
        gave_up: summary.as_ref().and_then(|it| it.gave_up.then_some(true)),
        outcome: summary.map(|summary| Outcome(summary.outcome)),
    };
    Ok(json::reply(200, &View { common, board: Board(&session.game) }))
}

/// One of `WordView`, `HangmanView` and so on, each made of the common fields and its game's board.
impl JsonSchema for View<'_> {
    fn schema_name() -> Cow<'static, str> {
        "View".into()
    }

    fn json_schema(schemas: &mut SchemaGenerator) -> Schema {
        let views = Vec::from_iter(Kind::ALL.iter().map(|kind| {
            let mut view = Common::json_schema(schemas).to_value();
            merge(&mut view, kind.board_schema(schemas).to_value());
            view["properties"]["game"] = json!({ "type": "string", "const": kind.id() });
            tie_to_status(&mut view);
            let name = format!("{}View", kind.title());
            schemas.definitions_mut().insert(name.clone(), view);
            json!({ "$ref": format!("#/components/schemas/{name}") })
        }));
        json_schema!({ "description": "All that the player may see of a game.", "oneOf": views })
    }
}

/// A field marked `x-only` is there exactly while `playing`, or exactly once `over`.
fn tie_to_status(view: &mut Value) {
    let mut rules = [json!({}), json!({})];
    for (name, field) in view["properties"].as_object_mut().into_iter().flatten() {
        let Some(only) = field.as_object_mut().and_then(|field| field.remove("x-only")) else {
            continue;
        };
        let with = usize::from(only == "over");
        merge(&mut rules[with], json!({ "required": [name] }));
        merge(&mut rules[1 - with], json!({ "properties": { name: false } }));
    }
    let [playing, over] = rules;
    let is_playing = json!({ "properties": { "status": { "const": "playing" } } });
    merge(view, json!({ "if": is_playing, "then": playing, "else": over }));
}
