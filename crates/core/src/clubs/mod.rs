//! A club: its members, their results and its tasks. Each request is a `ClubCommand`, which the Worker
//! writes and the club's own Durable Object carries out on its `ClubStore`.

use crate::problem::Result;
use crate::refusal;

mod attempts;
mod board;
mod command;
mod former;
mod hand_in;
mod joining;
mod markbook;
mod members;
mod merging;
mod new_task;
mod overview;
mod register;
mod score;
mod standings;
mod store;
pub mod stored;
mod tasks;

pub use attempts::{Learned, Receipt};
pub use board::Board;
pub use command::{Action, ClubCommand, Sender};
pub use former::{FormerMember, KEPT_DAYS};
pub use hand_in::HandIn;
pub use joining::{CODE_LENGTH, new_code, parse_code};
pub use markbook::Markbook;
pub use members::{MOST_MEMBERS, Member};
pub use new_task::{MOST_QUESTIONS, NewTask, Source};
pub use overview::Overview;
pub use register::Register;
use serde::Serialize;
pub use standings::{BEST_POINTS, WIN_POINTS};
pub use store::{ClubStore, MemberId};
use stored::Charter;
pub use tasks::{Counts, Learn, MOST_TASKS, Start, Task, TaskChange, TaskId};

use crate::csv;
use crate::day::{Day, Moment};

pub const LONGEST_NAME: usize = 60;
/// The longest that 13 months can be.
const IDLE_DAYS: i32 = 397;

struct Club<'a, S> {
    store: &'a S,
    charter: Charter,
    now: Moment,
    random: fn() -> [u8; 32],
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Visitor,
    Member(MemberId),
    Owner,
}

/// Gives the reply as JSON. If the command `changes_dates`, the store's keeper must then call `tidy`.
pub fn carry_out(
    store: &impl ClubStore,
    command: ClubCommand,
    now: Moment,
    random: fn() -> [u8; 32],
) -> Result<Vec<u8>> {
    let charter = match (store::charter(store)?, &command.action) {
        (Some(charter), _) => charter,
        (None, Action::Found(charter)) => Charter::clone(charter),
        (None, _) => return Err(refusal::no_club()),
    };
    let mut club = Club { store, charter, now, random };
    if club.expiry() <= now.utc_day() && club.charter.deleted.is_some() {
        return Err(refusal::no_club());
    }
    club.forget_former_members()?;
    let action = match (&command.sender, command.action) {
        (Sender::Host, Action::Delete) => Action::Erase,
        (_, action) => action,
    };
    let role = club.role_of(&command.sender);
    let is_last_word = role == Ok(Role::Owner) && matches!(action, Action::Restore | Action::Erase);
    if club.charter.deleted.is_some() && !is_last_word {
        return Err(refusal::no_club());
    }
    let role = role?;
    if role != Role::Visitor && club.charter.used < now.newest_day() {
        club.save()?;
    }
    club.obey(role, action)
}

/// Erases the members who have been gone long enough, and gives the date on which to come again.
/// `None` if the whole store is to be erased.
pub fn tidy(store: &impl ClubStore, now: Moment, random: fn() -> [u8; 32]) -> Result<Option<Day>> {
    let Some(charter) = store::charter(store)? else { return Ok(None) };
    let mut club = Club { store, charter, now, random };
    club.forget_former_members()?;
    let lapses = club.charter.former.iter().map(|former| former::erased_on(former.left));
    Ok(lapses.chain([club.expiry()]).min().filter(|&day| day > now.utc_day()))
}

impl<S: ClubStore> Club<'_, S> {
    fn obey(&mut self, role: Role, action: Action) -> Result<Vec<u8>> {
        match action {
            Action::Describe => json(self.overview(role)?),
            Action::Join { name, key_hash } => json(self.join(&name, key_hash)?),
            Action::JoinByCode { code, key_hash } => json(self.join_by_code(&code, key_hash)?),
            Action::CheckCode(code) if self.charter.code.as_ref() == Some(&code) => json(()),
            Action::CheckCode(_) => Err(refusal::no_class_code()),
            _ if role == Role::Visitor => Err(refusal::members_only()),
            Action::CheckKey => json(()),
            Action::Board { day, game } => json(self.board(role, day, game)?),
            Action::HandIn(hand_in) => json(self.hand_in(role, *hand_in)?),
            Action::HandInLearned(id, learned) => json(self.hand_in_learned(role, id, learned)?),
            Action::Remove(id) if role == Role::Member(id) => json(self.remove(id)?),
            _ if role != Role::Owner => Err(refusal::owner_only()),
            Action::Found(_) => json(self.save()?),
            Action::Change { name, closed } => {
                self.charter.name = name.unwrap_or(self.charter.name.clone());
                self.charter.closed = closed.unwrap_or(self.charter.closed);
                self.save()?;
                json(self.overview(role)?)
            }
            Action::RekeyOwner(key_hash) => {
                self.charter.key_hash = key_hash;
                json(self.save()?)
            }
            Action::Rename { id, name } => json(self.rename(id, &name)?),
            Action::Rekey { id, key_hash } => json(self.rekey(id, key_hash)?),
            Action::SetTask(task) => json(self.set_task(*task)?),
            Action::ChangeTask(id, change) => json(self.change_task(id, change)?),
            Action::Reset(id, member) => json(self.reset(id, member)?),
            Action::Markbook { as_csv: true } => csv::write(self.markbook()?.rows()),
            Action::Markbook { as_csv: false } => json(self.markbook()?),
            Action::SetCode(code) => {
                let old = self.charter.code.replace(code);
                self.save().and_then(|()| json(old))
            }
            Action::List(names) => {
                self.list(&names)?;
                json(self.overview(role)?)
            }
            Action::Merge { id, other } => json(self.merge(id, other)?),
            Action::Register(id) => json(self.register(id)?),
            Action::DropTask(id) => json(self.drop_task(id)?),
            Action::Remove(id) => json(self.remove(id)?),
            Action::RestoreMember(id) => json(self.restore_member(id)?),
            Action::EraseMember(id) => json(self.erase_member(id)?),
            Action::Delete => {
                self.charter.deleted = Some(self.now.utc_day());
                json(self.save()?)
            }
            Action::Restore => {
                self.charter.deleted = None;
                self.save()?;
                json(self.overview(role)?)
            }
            Action::Erase => json(self.store.erase(&[store::CLUB], Some(store::CHARTER))?),
        }
    }

    fn role_of(&self, sender: &Sender) -> Result<Role> {
        let key_hash = match sender {
            Sender::Anyone => return Ok(Role::Visitor),
            Sender::Host => return Ok(Role::Owner),
            Sender::Holder(key_hash) if *key_hash == self.charter.key_hash => {
                return Ok(Role::Owner);
            }
            Sender::Holder(key_hash) => key_hash,
        };
        let seat = self.charter.seats.iter().find(|seat| seat.has_key(key_hash));
        seat.map(|seat| Role::Member(seat.id)).ok_or_else(refusal::not_club_key)
    }

    fn save(&mut self) -> Result<()> {
        self.charter.used = self.now.newest_day();
        self.write_charter()
    }

    fn write_charter(&mut self) -> Result<()> {
        self.charter.format = stored::FORMAT;
        store::write(self.store, store::CLUB, store::CHARTER, &self.charter)
    }

    /// The date on which it is to be erased, unless it is used or restored.
    fn expiry(&self) -> Day {
        self.charter.deleted.map_or(self.charter.used + IDLE_DAYS + 1, former::erased_on)
    }

    /// Everyone who has results in the store.
    fn holder_ids(&self) -> Vec<MemberId> {
        let former = self.charter.former.iter().map(|former| former.seat.id);
        self.member_ids().into_iter().chain(former).collect()
    }

    fn member_ids(&self) -> Vec<MemberId> {
        self.charter.seats.iter().map(|seat| seat.id).collect()
    }
}

fn json(reply: impl Serialize) -> Result<Vec<u8>> {
    serde_json::to_vec(&reply).map_err(|_| refusal::club_unreadable())
}
