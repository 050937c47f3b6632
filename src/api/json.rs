use daydeck_core::problem::Result;
use daydeck_core::refusal;
use serde::{Deserialize, Serialize};

use crate::platform::{Reply, Request};
use daydeck_core::day::Day;

pub const MOST_BYTES: usize = 64 * 1024;

pub async fn body(request: &Request) -> Result<Vec<u8>> {
    let body = request.body(MOST_BYTES).await?;
    body.ok_or_else(refusal::request_too_large)
}

pub fn parse<'a, T: Deserialize<'a>>(body: &'a [u8]) -> Result<T> {
    // Serde would also read an array as a struct's fields in order.
    if !body.trim_ascii_start().starts_with(b"{") {
        return Err(refusal::request_not_object());
    }
    serde_json::from_slice(body).map_err(|error| refusal::request_unreadable(error.to_string()))
}

pub fn day(text: &str) -> Result<Day> {
    Day::parse(text).ok_or_else(refusal::bad_date)
}

pub fn reply(status: u16, value: &impl Serialize) -> Reply {
    let mut body = Vec::with_capacity(1024);
    // Writing these plain structs to memory has no way to fail.
    serde_json::to_writer(&mut body, value).ok();
    Reply::json(status, body)
}
