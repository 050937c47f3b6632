//! A club's Durable Object.

use worker::{DurableObject, Env, Response, State, Storage, durable_object};

use super::club_ledger::SqlLedger;
use super::now;
use super::objects::{down, respond};
use crate::clubs::{self, Action, Order};
use crate::problem::Result;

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
    async fn carry_out(&self, order: Order) -> Result<Vec<u8>> {
        let is_new = matches!(order.action, Action::Found(_));
        let changes_dates = order.action.changes_dates();
        let ledger = match is_new {
            true => SqlLedger::create(self.storage.sql())?,
            false => SqlLedger::open(self.storage.sql())?.ok_or_else(clubs::unknown)?,
        };
        // Nothing is awaited in here, so its writes are committed together.
        let reply = clubs::carry_out(&ledger, order, now())?;
        if changes_dates {
            self.expire_or_wait().await?;
        }
        Ok(reply)
    }

    /// Setting an alarm costs a write, so a visit doesn't move it. It moves itself when it rings.
    async fn expire_or_wait(&self) -> Result<()> {
        let ledger = SqlLedger::open(self.storage.sql())?;
        let next = ledger.map(|ledger| clubs::tidy(&ledger, now())).transpose()?.flatten();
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
