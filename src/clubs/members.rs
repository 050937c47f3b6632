//! Joining and leaving.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::stored::Seat;
use super::{Club, Ledger, MemberId};
use crate::nickname::Nickname;
use crate::owner::KeyHash;
use crate::problem::{Code, Result};

pub const MOST_MEMBERS: usize = 300;

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Member {
    pub id: MemberId,
    pub name: String,
}

impl From<&Seat> for Member {
    fn from(seat: &Seat) -> Member {
        Member { id: seat.id, name: seat.name.clone() }
    }
}

impl<L: Ledger> Club<'_, L> {
    /// Joining again with the same key gives the same place, so a lost reply costs nothing.
    pub(super) fn join(&mut self, name: &str, key_hash: KeyHash) -> Result<Member> {
        if let Some(seat) = self.charter.seats.iter().find(|seat| seat.key_hash == key_hash) {
            return Ok(seat.into());
        }
        if self.charter.former.iter().any(|former| former.seat.key_hash == key_hash) {
            return Err(Code::BadRequest.because("That key is a former member's."));
        }
        if key_hash == self.charter.key_hash {
            return Err(Code::BadRequest.because("The owner's key can't also be a member's."));
        }
        if self.charter.closed {
            return Err(Code::JoiningClosed.because("This club is not taking new members."));
        }
        self.check_room()?;
        if self.charter.seats.len() + self.charter.former.len() >= 2 * MOST_MEMBERS {
            let detail =
                "Too many have left this club lately. Its owner can erase them to make room.";
            return Err(Code::Full.because(detail));
        }
        let id = self.charter.last_member + 1;
        let name = self.free_name(name, id)?;
        self.charter.last_member = id;
        self.charter.seats.push(Seat { id, name: name.clone(), key_hash });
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
            return Err(Code::Full.because(format!("A club can have {MOST_MEMBERS} members.")));
        }
        Ok(())
    }

    fn change_seat(&mut self, id: MemberId, change: impl FnOnce(&mut Seat)) -> Result<Member> {
        let place = self.place_of(id)?;
        change(&mut self.charter.seats[place]);
        self.save()?;
        Ok(Member::from(&self.charter.seats[place]))
    }

    pub(super) fn place_of(&self, id: MemberId) -> Result<usize> {
        let place = self.charter.seats.iter().position(|seat| seat.id == id);
        place.ok_or_else(|| Code::NotFound.because("The club has no such member."))
    }

    /// The name tidied, unless a member other than `own` has one like it.
    pub(super) fn free_name(&self, typed: &str, own: MemberId) -> Result<String> {
        let name = Nickname::new(typed)?;
        let likeness = name.likeness();
        let is_alike =
            |seat: &Seat| Nickname::new(&seat.name).is_ok_and(|it| it.likeness() == likeness);
        if self.charter.seats.iter().any(|seat| seat.id != own && is_alike(seat)) {
            let detail = format!("{} is taken here. Please choose another name.", name.text());
            return Err(Code::NameTaken.because(detail));
        }
        Ok(name.text().into())
    }
}
