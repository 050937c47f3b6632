//! Making one member of two, for a pupil who joined twice.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;

use super::stored::{Counted, Done, Played};
use super::{Club, ClubStore, Member, MemberId, store};
use crate::day::Day;
use crate::problem::Result;
use crate::refusal;

impl<S: ClubStore> Club<'_, S> {
    /// `id` keeps its name and code, and gains the other's devices and results.
    pub(super) fn merge(&mut self, id: MemberId, other: MemberId) -> Result<Member> {
        let (place, gone) = (self.place_of(id)?, self.charter.seats[self.place_of(other)?].clone());
        if id == other {
            return Err(refusal::merging_self());
        }
        self.merge_dailies(id, other)?;
        self.merge_tasks(id, other)?;
        for key_hash in gone.earlier_keys.into_iter().rev().chain([gone.key_hash]) {
            if !key_hash.0.is_empty() {
                self.charter.seats[place].add_key(key_hash);
            }
        }
        let member = Member::from(&self.charter.seats[place]);
        self.erase_member(other).map(|()| member)
    }

    /// Where both played a daily, the result of `id` stands.
    fn merge_dailies(&self, id: MemberId, other: MemberId) -> Result<()> {
        let mut weeks: BTreeMap<String, Vec<Counted>> = store::under(self.store, other, "week ")?;
        for (name, mut theirs) in store::under::<Vec<Played>>(self.store, other, "day ")? {
            let Some(day) = name.strip_prefix("day ").and_then(Day::parse) else { continue };
            let mut own: Vec<Played> = self.entry(id, &name)?;
            let is_new = |game| own.iter().all(|played| played.game != game);
            theirs.retain(|played| is_new(played.game));
            if let Some(week) = weeks.get_mut(&store::week(day)) {
                week.retain(|it| it.0 != day.days_since_monday() || is_new(it.1));
            }
            own.extend(theirs);
            store::write(self.store, id, &name, &own)?;
        }
        for (name, theirs) in weeks {
            let mut own: Vec<Counted> = self.entry(id, &name)?;
            own.extend(theirs);
            store::write(self.store, id, &name, &own)?;
        }
        Ok(())
    }

    fn merge_tasks(&self, id: MemberId, other: MemberId) -> Result<()> {
        let mut theirs = store::under::<Done>(self.store, other, store::TASK)?;
        for task in self.tasks()? {
            let name = store::task(task.id);
            let Some(theirs) = theirs.remove(&name) else { continue };
            let kept = match store::read::<Done>(self.store, id, &name)? {
                Some(own) if own.at <= theirs.at => own.followed_by(theirs, task.counts),
                Some(own) => theirs.followed_by(own, task.counts),
                None => theirs,
            };
            self.keep_try(task.id, id, &kept)?;
        }
        Ok(())
    }

    fn entry<T: DeserializeOwned + Default>(&self, member: MemberId, name: &str) -> Result<T> {
        Ok(store::read(self.store, member, name)?.unwrap_or_default())
    }
}
