//! What has been left, removed or deleted, and is kept for a while so that the owner can undo it.

use crate::problem::Result;
use crate::refusal;
use schemars::JsonSchema;
use serde::Serialize;

use super::stored::{Former, MemberRecord};
use super::{Club, ClubStore, MOST_MEMBERS, Member, MemberId};
use crate::day::Day;
use crate::nickname::Nickname;

pub const KEPT_DAYS: i32 = 30;

#[derive(Serialize, JsonSchema)]
pub struct FormerMember {
    id: MemberId,
    name: String,
    /// The last date on which they can be restored.
    kept_until: Day,
}

impl From<&Former> for FormerMember {
    fn from(Former { seat, left }: &Former) -> FormerMember {
        FormerMember { id: seat.id, name: seat.name.clone(), kept_until: *left + KEPT_DAYS }
    }
}

/// The date on which what went on `day` is erased.
pub(super) fn erased_on(day: Day) -> Day {
    day + KEPT_DAYS + 1
}

impl<S: ClubStore> Club<'_, S> {
    /// Where there is homework, anyone at a shared computer could otherwise erase a classmate's.
    pub(super) fn remove(&mut self, id: MemberId) -> Result<()> {
        let place = self.place_of(id)?;
        if self.tasks()?.is_empty() {
            return self.erase_member(id);
        }
        let seat = self.charter.seats.remove(place);
        self.charter.former.push(Former { seat, left: self.now.utc_day() });
        self.save()
    }

    /// A present member or a former one, with all their results.
    pub(super) fn erase_member(&mut self, id: MemberId) -> Result<()> {
        if self.former_place(id).is_err() {
            self.place_of(id)?;
        }
        self.charter.seats.retain(|seat| seat.id != id);
        self.charter.former.retain(|former| former.seat.id != id);
        self.store.erase(&[id], None)?;
        self.save()
    }

    /// With their key and results. If someone has taken their name since, it gains a number.
    pub(super) fn restore_member(&mut self, id: MemberId) -> Result<Member> {
        if let Ok(place) = self.place_of(id) {
            return Ok(Member::from(&self.charter.seats[place]));
        }
        let place = self.former_place(id)?;
        self.check_room()?;
        let name = self.charter.former[place].seat.name.clone();
        let stem = String::from_iter(name.chars().take(Nickname::LONGEST - 4));
        let numbered = (2..=MOST_MEMBERS + 1).map(|number| format!("{stem} {number}"));
        let mut names = [name.clone()].into_iter().chain(numbered);
        let name = names.find_map(|name| self.free_name(&name, id).ok()).unwrap_or(name);

        let seat = MemberRecord { name, ..self.charter.former.remove(place).seat };
        let place = self.charter.seats.partition_point(|seat| seat.id < id);
        self.charter.seats.insert(place, seat);
        self.save()?;
        Ok(Member::from(&self.charter.seats[place]))
    }

    pub(super) fn forget_former_members(&mut self) -> Result<()> {
        let today = self.now.utc_day();
        let lapsed = self.charter.former.extract_if(.., |it| erased_on(it.left) <= today);
        let ids = Vec::from_iter(lapsed.map(|former| former.seat.id));
        if ids.is_empty() {
            return Ok(());
        }
        self.store.erase(&ids, None)?;
        self.write_charter()
    }

    fn former_place(&self, id: MemberId) -> Result<usize> {
        let place = self.charter.former.iter().position(|former| former.seat.id == id);
        place.ok_or_else(refusal::no_member)
    }
}
