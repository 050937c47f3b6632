//! A club's members, and their names.

use crate::problem::Result;
use crate::refusal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::stored::MemberRecord;
use super::{Club, ClubStore, MemberId, new_code};
use crate::nickname::Nickname;
use crate::owner::KeyHash;

pub const MOST_MEMBERS: usize = 300;

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Member {
    pub id: MemberId,
    pub name: String,
    /// To them and to the owner: the personal code that lets them in on another device.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
    /// True for a name on the class list that nobody has picked.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unclaimed: bool,
}

impl From<&MemberRecord> for Member {
    fn from(seat: &MemberRecord) -> Member {
        let MemberRecord { id, name, code, .. } = seat.clone();
        Member { id, name, code, unclaimed: seat.is_unclaimed() }
    }
}

impl<S: ClubStore> Club<'_, S> {
    pub(super) fn rename(&mut self, id: MemberId, name: &str) -> Result<Member> {
        let name = self.free_name(name, id)?;
        self.change_seat(id, |seat| seat.name = name)
    }

    /// Their other keys and their personal code stop working.
    pub(super) fn rekey(&mut self, id: MemberId, key_hash: KeyHash) -> Result<Member> {
        let code = Some(new_code((self.random)()));
        self.change_seat(id, |seat| {
            *seat = MemberRecord { key_hash, code, earlier_keys: Vec::new(), ..seat.clone() }
        })
    }

    pub(super) fn check_room(&self) -> Result<()> {
        if self.charter.seats.len() >= MOST_MEMBERS {
            return Err(refusal::club_full(MOST_MEMBERS));
        }
        Ok(())
    }

    pub(super) fn change_seat(
        &mut self,
        id: MemberId,
        change: impl FnOnce(&mut MemberRecord),
    ) -> Result<Member> {
        let place = self.place_of(id)?;
        change(&mut self.charter.seats[place]);
        self.save()?;
        Ok(Member::from(&self.charter.seats[place]))
    }

    pub(super) fn place_of(&self, id: MemberId) -> Result<usize> {
        let place = self.charter.seats.iter().position(|seat| seat.id == id);
        place.ok_or_else(refusal::no_member)
    }

    /// The name tidied, unless a member other than `own` has one like it.
    pub(super) fn free_name(&self, typed: &str, own: MemberId) -> Result<String> {
        let name = Nickname::new(typed)?;
        if self.namesake(&name).is_some_and(|seat| seat.id != own) {
            return Err(refusal::club_name_taken(name.text()));
        }
        Ok(name.text().into())
    }

    pub(super) fn namesake(&self, name: &Nickname) -> Option<&MemberRecord> {
        let likeness = name.likeness();
        let mut seats = self.charter.seats.iter();
        seats.find(|seat| Nickname::new(&seat.name).is_ok_and(|it| it.likeness() == likeness))
    }
}
