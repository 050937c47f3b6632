//! Joining and leaving.

use crate::problem::Result;
use crate::refusal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::stored::MemberRecord;
use super::{Club, ClubStore, MemberId};
use crate::nickname::Nickname;
use crate::owner::KeyHash;

pub const MOST_MEMBERS: usize = 300;

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Member {
    pub id: MemberId,
    pub name: String,
}

impl From<&MemberRecord> for Member {
    fn from(seat: &MemberRecord) -> Member {
        Member { id: seat.id, name: seat.name.clone() }
    }
}

impl<S: ClubStore> Club<'_, S> {
    /// Joining again with the same key gives the same place, so a lost reply costs nothing.
    pub(super) fn join(&mut self, name: &str, key_hash: KeyHash) -> Result<Member> {
        if let Some(seat) = self.charter.seats.iter().find(|seat| seat.key_hash == key_hash) {
            return Ok(seat.into());
        }
        if self.charter.former.iter().any(|former| former.seat.key_hash == key_hash) {
            return Err(refusal::former_members_key());
        }
        if key_hash == self.charter.key_hash {
            return Err(refusal::owners_key());
        }
        if self.charter.closed {
            return Err(refusal::club_closed());
        }
        self.check_room()?;
        if self.charter.seats.len() + self.charter.former.len() >= 2 * MOST_MEMBERS {
            return Err(refusal::too_many_former());
        }
        let id = self.charter.last_member + 1;
        let name = self.free_name(name, id)?;
        self.charter.last_member = id;
        self.charter.seats.push(MemberRecord { id, name: name.clone(), key_hash });
        self.save()?;
        Ok(Member { id, name })
    }

    pub(super) fn rename(&mut self, id: MemberId, name: &str) -> Result<Member> {
        let name = self.free_name(name, id)?;
        self.change_seat(id, |seat| seat.name = name)
    }

    /// The old key stops working.
    pub(super) fn rekey(&mut self, id: MemberId, key_hash: KeyHash) -> Result<Member> {
        self.change_seat(id, |seat| seat.key_hash = key_hash)
    }

    pub(super) fn check_room(&self) -> Result<()> {
        if self.charter.seats.len() >= MOST_MEMBERS {
            return Err(refusal::club_full(MOST_MEMBERS));
        }
        Ok(())
    }

    fn change_seat(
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
        let likeness = name.likeness();
        let is_alike = |seat: &MemberRecord| {
            Nickname::new(&seat.name).is_ok_and(|it| it.likeness() == likeness)
        };
        if self.charter.seats.iter().any(|seat| seat.id != own && is_alike(seat)) {
            return Err(refusal::club_name_taken(name.text()));
        }
        Ok(name.text().into())
    }
}
