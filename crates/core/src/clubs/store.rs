//! Where a club keeps things: JSON, filed under a member and a name.
//!
//! All of a member's results are under that member, so leaving erases them in one step. A board reads
//! two entries a member, however old the club is.

use crate::problem::Result;
use crate::refusal;
use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::TaskId;
use super::stored::{Charter, FORMAT};
use crate::day::Day;

/// Counted from 1, and never given twice.
pub type MemberId = u32;

pub trait ClubStore {
    /// A JSON object of the entry with this name for each of these members that has one.
    fn across(&self, members: &[MemberId], name: &str) -> Result<Vec<u8>>;

    /// A JSON object of the member's entries whose names begin with `start`.
    fn under(&self, member: MemberId, start: &str) -> Result<Vec<u8>>;

    fn put(&self, member: MemberId, name: &str, json: &str) -> Result<()>;

    /// Erases these members' entries with this name, or else all their entries.
    fn erase(&self, members: &[MemberId], name: Option<&str>) -> Result<()>;
}

/// In place of a member, for what is the whole club's.
pub const CLUB: MemberId = 0;
pub const CHARTER: &str = "charter";
pub const TASKS: &str = "tasks";
/// For each task, the members who have done it.
pub const DOERS: &str = "doers";
pub const TASK: &str = "task ";

pub fn day(day: Day) -> String {
    format!("day {day}")
}

pub fn week(day: Day) -> String {
    format!("week {}", day.monday())
}

/// Under the club, the task's cards. Under a member, how they did.
pub fn task(id: TaskId) -> String {
    format!("{TASK}{id}")
}

pub fn charter(store: &impl ClubStore) -> Result<Option<Charter>> {
    #[derive(Deserialize)]
    struct Versioned {
        format: u32,
    }
    let json = store.across(&[CLUB], CHARTER)?;
    if parse::<MemberId, Versioned>(&json)?.values().any(|club| club.format > FORMAT) {
        return Err(refusal::club_unreadable());
    }
    Ok(parse::<MemberId, _>(&json)?.remove(&CLUB))
}

pub fn read<T: DeserializeOwned>(
    store: &impl ClubStore,
    member: MemberId,
    name: &str,
) -> Result<Option<T>> {
    Ok(across(store, &[member], name)?.remove(&member))
}

pub fn across<T: DeserializeOwned>(
    store: &impl ClubStore,
    members: &[MemberId],
    name: &str,
) -> Result<BTreeMap<MemberId, T>> {
    parse(&store.across(members, name)?)
}

pub fn under<T: DeserializeOwned>(
    store: &impl ClubStore,
    member: MemberId,
    start: &str,
) -> Result<BTreeMap<String, T>> {
    parse(&store.under(member, start)?)
}

pub fn write(
    store: &impl ClubStore,
    member: MemberId,
    name: &str,
    value: &impl Serialize,
) -> Result<()> {
    store.put(member, name, &serde_json::to_string(value).map_err(|_| refusal::club_unreadable())?)
}

fn parse<K: DeserializeOwned + Ord, T: DeserializeOwned>(json: &[u8]) -> Result<BTreeMap<K, T>> {
    serde_json::from_slice(json).map_err(|_| refusal::club_unreadable())
}
