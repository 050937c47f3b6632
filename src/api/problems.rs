//! Problems as RFC 9457 replies.

use daydeck_core::problem::{Code, Problem};
use message::Message;
use schemars::{JsonSchema, SchemaGenerator};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::description::merge;
use super::json;
use crate::platform::{self, Reply};

const MEDIA_TYPE: &str = "application/problem+json";

/// An RFC 9457 problem.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Problem")]
struct Body {
    r#type: &'static str,
    title: &'static str,
    status: u16,
    /// Stable, for programs.
    code: Code,
    #[serde(flatten)]
    message: Message,
    /// The message in English, for a player to read.
    #[schemars(length(min = 1))]
    detail: String,
}

pub fn reply(Problem { code, message, detail }: Problem) -> Reply {
    let (status, title) = status_of(code);
    let mut reply =
        json::reply(status, &Body { r#type: "about:blank", title, status, code, message, detail });
    reply.content_type = MEDIA_TYPE;
    reply.headers.extend(header_of(code).map(|(name, value)| (name, value.into())));
    if matches!(code, Code::BudgetSpent | Code::QuotaSpent) {
        reply.headers.push(("retry-after", platform::now().seconds_to_utc_midnight().to_string()));
    }
    reply
}

/// For the API's description, a response for each status, which lists its codes.
pub fn responses(schemas: &mut SchemaGenerator) -> Value {
    let mut responses = json!({});
    let codes = Vec::<Code>::deserialize(&Code::json_schema(schemas).as_value()["enum"]);
    for code in codes.unwrap_or_default() {
        let (status, title) = status_of(code);
        let mut schema = schemas.subschema_for::<Body>().to_value();
        schema["properties"] = json!({ "status": { "const": status }, "code": { "enum": [code] } });
        let response = &mut responses[status.to_string()];
        merge(
            response,
            json!({ "description": title, "content": { MEDIA_TYPE: { "schema": schema } } }),
        );
        if let Some((name, _)) = header_of(code) {
            response["headers"][name] = json!({ "required": true, "schema": { "type": "string" } });
        }
    }
    responses
}

fn header_of(code: Code) -> Option<(&'static str, &'static str)> {
    match code {
        Code::KeyNeeded => Some(("www-authenticate", "Bearer")),
        Code::RateLimited => Some(("retry-after", "60")),
        _ => None,
    }
}

fn status_of(code: Code) -> (u16, &'static str) {
    use Code::*;
    match code {
        BadRequest | BadToken => (400, "Bad Request"),
        KeyNeeded => (401, "Unauthorized"),
        WrongKey | HostOnly | NotShared | JoiningClosed | NoSeat => (403, "Forbidden"),
        NotFound | UnknownTheme | UnknownClub | UnknownRoom | UnknownCopy => (404, "Not Found"),
        MethodNotAllowed => (405, "Method Not Allowed"),
        GameOver | GameNotOver | DeckChanged | NewerToken | NameTaken | Full | AlreadyCounted => {
            (409, "Conflict")
        }
        CopyChanged => (412, "Precondition Failed"),
        TooLarge => (413, "Content Too Large"),
        UnsupportedFile => (415, "Unsupported Media Type"),
        DateNotOpen | NotPlayable | BadDeck | WrongLength | NotAWord | HardMode | NotALetter
        | AlreadyTried | NoHint | NotForClub | BadName => (422, "Unprocessable Content"),
        PreconditionRequired => (428, "Precondition Required"),
        RateLimited | BudgetSpent => (429, "Too Many Requests"),
        NotConfigured | Unavailable | QuotaSpent => (503, "Service Unavailable"),
        StorageFull => (507, "Insufficient Storage"),
    }
}
