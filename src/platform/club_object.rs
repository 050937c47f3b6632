//! A club's Durable Object.

use daydeck_core::problem::Result;
use daydeck_core::refusal;
use worker::{DurableObject, Env, Response, State, Storage, durable_object};

use super::club_store::SqlClubStore;
use super::entropy::random;
use super::now;
use super::objects::{down, respond};
use daydeck_core::clubs::{self, Action, ClubCommand};

#[durable_object(alarm)]
pub struct Club {
    storage: Storage,
}

impl DurableObject for Club {
    fn new(state: State, _env: Env) -> Club {
        Club { storage: state.storage() }
    }

    async fn fetch(&self, mut request: worker::Request) -> worker::Result<Response> {
        respond(self.carry_out(serde_json::from_slice(&request.bytes().await?)?).await)
    }

    async fn alarm(&self) -> worker::Result<Response> {
        // An alarm that throws is run again.
        self.expire_or_wait().await.map_err(|problem| problem.detail)?;
        Response::empty()
    }
}

impl Club {
    async fn carry_out(&self, command: ClubCommand) -> Result<Vec<u8>> {
        let is_new = matches!(command.action, Action::Found(_));
        let changes_dates = command.action.changes_dates();
        let store = match is_new {
            true => SqlClubStore::create(self.storage.sql())?,
            false => SqlClubStore::open(self.storage.sql())?.ok_or_else(refusal::no_club)?,
        };
        // Nothing is awaited in here, so its writes are committed together.
        let reply = clubs::carry_out(&store, command, now(), random)?;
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
