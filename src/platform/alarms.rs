//! Cloudflare gives up on an alarm that has failed six times, which would leave an expired club or room
//! its names. So one that fails is noted in D1, whose quota is another, and the sweep rings it again.

use daydeck_core::problem::Result;
use serde::Deserialize;
use worker::{Env, Method, Request, Response, State};

use super::database::Database;
use super::objects::{self, Objects, down};

/// Each takes two of the 50 calls that the free plan allows one invocation.
const ALARMS_PER_SWEEP: usize = 5;
/// What tells an object's `fetch` to do as its alarm would.
pub(super) const RING: Method = Method::Put;

/// An alarm's reply. It throws on a failure, so that the runtime's quick retries come first.
pub(super) async fn reply(
    env: &Env,
    kind: Objects,
    state: &State,
    outcome: Result<()>,
) -> worker::Result<Response> {
    let Err(problem) = outcome else { return Response::empty() };
    let sql = "INSERT INTO failed_alarms VALUES (?, ?) ON CONFLICT DO NOTHING";
    let values = [state.id().to_string().into(), kind.binding().into()];
    async { Database::open(env)?.run(sql, &values).await }.await.ok();
    Err(problem.detail.into())
}

pub async fn ring_failed_alarms(env: &Env) -> Result<()> {
    #[derive(Deserialize)]
    struct Row {
        id: String,
        binding: String,
    }
    let database = Database::open(env)?;
    // At random, so that a few that always fail can't keep the others waiting.
    let sql = "SELECT id, binding FROM failed_alarms ORDER BY random() LIMIT ?";
    for Row { id, binding } in database.rows(sql, &[ALARMS_PER_SWEEP.into()]).await? {
        let rung = async {
            let stub = objects::namespace(env, &binding)?.id_from_string(&id)?.get_stub()?;
            stub.fetch_with_request(Request::new("https://object/", RING)?).await
        };
        if rung.await.map_err(down).is_ok_and(|reply| reply.status_code() == 200) {
            database.run("DELETE FROM failed_alarms WHERE id = ?", &[id.into()]).await?;
        }
    }
    Ok(())
}
