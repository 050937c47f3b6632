//! Getting in: under a new name, by one on the class list, or on another device.

use std::collections::HashSet;

use super::stored::MemberRecord;
use super::{Club, ClubStore, MOST_MEMBERS, Member};
use crate::nickname::Nickname;
use crate::owner::KeyHash;
use crate::problem::Result;
use crate::{codes, refusal};

/// Of a class code and a personal one: 51 bits, since no limiter ever refuses a right guess.
pub const CODE_LENGTH: usize = 12;
/// Past this, a member's oldest device is signed out.
const MOST_DEVICES: usize = 8;

pub fn new_code(random: [u8; 32]) -> String {
    codes::new(random, CODE_LENGTH)
}

/// With or without its hyphens and spaces.
pub fn parse_code(typed: &str) -> Option<String> {
    codes::parse(&typed.replace(['-', ' '], ""), CODE_LENGTH)
}

impl MemberRecord {
    pub(super) fn is_unclaimed(&self) -> bool {
        self.key_hash.0.is_empty()
    }

    pub(super) fn has_key(&self, key_hash: &KeyHash) -> bool {
        self.key_hash == *key_hash || self.earlier_keys.contains(key_hash)
    }

    pub(super) fn add_key(&mut self, key_hash: KeyHash) {
        self.earlier_keys.insert(0, std::mem::replace(&mut self.key_hash, key_hash));
        self.earlier_keys.retain(|earlier| !earlier.0.is_empty());
        self.earlier_keys.truncate(MOST_DEVICES - 1);
    }
}

impl<S: ClubStore> Club<'_, S> {
    pub(super) fn join(&mut self, name: &str, key_hash: KeyHash) -> Result<Member> {
        if let Some(member) = self.holder_of(&key_hash)? {
            return Ok(member);
        }
        if self.charter.closed {
            return Err(refusal::club_closed());
        }
        let name = Nickname::new(name)?;
        let id = match self.namesake(&name) {
            Some(seat) if seat.is_unclaimed() => seat.id,
            Some(_) => return Err(refusal::club_name_taken(name.text())),
            None => self.add_seat(&name)?,
        };
        self.change_seat(id, |seat| seat.add_key(key_hash))
    }

    /// It works while joining is closed, since nobody new comes in by it.
    pub(super) fn join_by_code(&mut self, code: &str, key_hash: KeyHash) -> Result<Member> {
        if let Some(member) = self.holder_of(&key_hash)? {
            return Ok(member);
        }
        let seat = self.charter.seats.iter().find(|seat| seat.code.as_deref() == Some(code));
        let id = seat.ok_or_else(refusal::no_personal_code)?.id;
        self.change_seat(id, |seat| seat.add_key(key_hash))
    }

    /// Adds those of the names that the club lacks, so a longer list can be pasted again whole.
    pub(super) fn list(&mut self, names: &[String]) -> Result<()> {
        let mut seen = HashSet::new();
        for typed in names {
            let start = || String::from_iter(typed.chars().take(2 * Nickname::LONGEST));
            let name = Nickname::new(typed)
                .map_err(|_| refusal::listed_name_unfit(start(), Nickname::LONGEST))?;
            if !seen.insert(name.likeness()) {
                return Err(refusal::name_twice(name.text()));
            }
            if self.namesake(&name).is_none() {
                self.add_seat(&name)?;
            }
        }
        self.save()
    }

    /// Those who joined before there were personal codes get theirs when it is first wanted.
    pub(super) fn give_codes(&mut self) -> Result<()> {
        let lacking = self.charter.seats.iter_mut().filter(|seat| seat.code.is_none());
        let given = lacking.map(|seat| seat.code = Some(new_code((self.random)()))).count();
        if given > 0 { self.save() } else { Ok(()) }
    }

    /// Joining again with the same key gives the same place, so a lost reply costs nothing.
    fn holder_of(&self, key_hash: &KeyHash) -> Result<Option<Member>> {
        if self.charter.former.iter().any(|former| former.seat.has_key(key_hash)) {
            return Err(refusal::former_members_key());
        }
        if *key_hash == self.charter.key_hash {
            return Err(refusal::owners_key());
        }
        Ok(self.charter.seats.iter().find(|seat| seat.has_key(key_hash)).map(Member::from))
    }

    fn add_seat(&mut self, name: &Nickname) -> Result<u32> {
        self.check_room()?;
        if self.charter.seats.len() + self.charter.former.len() >= 2 * MOST_MEMBERS {
            return Err(refusal::too_many_former());
        }
        self.charter.last_member += 1;
        let (id, code) = (self.charter.last_member, Some(new_code((self.random)())));
        let seat = MemberRecord { id, name: name.text().into(), code, ..MemberRecord::default() };
        self.charter.seats.push(seat);
        Ok(id)
    }
}
