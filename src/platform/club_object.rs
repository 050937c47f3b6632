//! A club's Durable Object.

use std::cell::Cell;

use daydeck_core::problem::Result;
use daydeck_core::refusal;
use worker::{DurableObject, Env, Response, State, Storage, durable_object};

use super::club_store::SqlClubStore;
use super::entropy::random;
use super::objects::{Objects, down, respond};
use super::{alarms, now};
use daydeck_core::clubs::{self, Action, ClubCommand};

#[durable_object(alarm)]
pub struct Club {
    state: State,
    env: Env,
    storage: Storage,
}

impl DurableObject for Club {
    fn new(state: State, env: Env) -> Club {
        Club { storage: state.storage(), state, env }
    }

    async fn fetch(&self, mut request: worker::Request) -> worker::Result<Response> {
        if request.method() == alarms::RING {
            return respond(self.expire_or_wait().await.map(|()| Vec::new()), 0);
        }
        let (command, written) = (serde_json::from_slice(&request.bytes().await?)?, Cell::new(0));
        respond(self.carry_out(command, &written).await, written.get())
    }

    async fn alarm(&self) -> worker::Result<Response> {
        alarms::reply(&self.env, Objects::Clubs, &self.state, self.expire_or_wait().await).await
    }
}

impl Club {
    async fn carry_out(&self, command: ClubCommand, written: &Cell<usize>) -> Result<Vec<u8>> {
        let is_new = matches!(command.action, Action::Found(_));
        let changes_dates = command.action.changes_dates();
        let store = match is_new {
            true => SqlClubStore::create(self.storage.sql())?,
            false => SqlClubStore::open(self.storage.sql())?.ok_or_else(refusal::no_club)?,
        };
        // Nothing is awaited in here, so its writes are committed together.
        let reply = clubs::carry_out(&store, command, now(), random);
        written.set(store.rows_written() + usize::from(changes_dates));
        let reply = reply?;
        if changes_dates {
            self.expire_or_wait().await?;
        }
        Ok(reply)
    }

    /// Setting an alarm costs a write, so a visit doesn't move it. It moves itself when it rings.
    async fn expire_or_wait(&self) -> Result<()> {
        let store = SqlClubStore::open(self.storage.sql())?;
        let next = store.map(|store| clubs::tidy(&store, now(), random)).transpose()?.flatten();
        match next.map(|day| day.start().0 - now().0) {
            Some(wait_ms @ 1..) => self.storage.set_alarm(wait_ms).await.map_err(down),
            _ => self.erase().await,
        }
    }

    async fn erase(&self) -> Result<()> {
        self.storage.delete_all().await.map_err(down)?;
        self.storage.delete_alarm().await.map_err(down)
    }
}
