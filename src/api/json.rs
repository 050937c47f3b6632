use serde::{Deserialize, Serialize};

use crate::day::Day;
use crate::platform::{Reply, Request};
use crate::problem::{Code, Result};

pub const MOST_BYTES: usize = 64 * 1024;

pub async fn body(request: &Request) -> Result<Vec<u8>> {
    let body = request.body(MOST_BYTES).await?;
    body.ok_or_else(|| Code::TooLarge.because("A request can be at most 64 KB."))
}

pub fn parse<'a, T: Deserialize<'a>>(body: &'a [u8]) -> Result<T> {
    // Serde would also read an array as a struct's fields in order.
    if !body.trim_ascii_start().starts_with(b"{") {
        return Err(Code::BadRequest.because("The request must be a JSON object."));
    }
    serde_json::from_slice(body).map_err(|error| {
        Code::BadRequest.because(format!("The request could not be read: {error}."))
    })
}

pub fn day(text: &str) -> Result<Day> {
    Day::parse(text).ok_or_else(|| {
        Code::BadRequest.because("The date must be a real one, written as YYYY-MM-DD.")
    })
}

pub fn reply(status: u16, value: &impl Serialize) -> Reply {
    let mut body = Vec::with_capacity(1024);
    // Writing these plain structs to memory has no way to fail.
    serde_json::to_writer(&mut body, value).ok();
    Reply::json(status, body)
}
