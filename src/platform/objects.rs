//! What the Durable Objects share.

use daydeck_core::problem::{Problem, Result};
use daydeck_core::refusal;
use serde::Serialize;
use wasm_bindgen::JsValue;
use worker::js_sys::Uint8Array;
use worker::{Method, RequestInit, Response, Stub};

use super::{Platform, Reply, Request, log, quota};

/// The status of an object's reply that holds a `Problem`.
const REFUSED: u16 = 400;

#[derive(Clone, Copy)]
pub enum Objects {
    Clubs,
    Rooms,
}

impl Platform {
    /// Any name leads to an object, so one must store nothing until it has been made on purpose.
    pub(super) fn object(&self, kind: Objects, name: &str) -> Result<Stub> {
        let binding = match kind {
            Objects::Clubs => "CLUBS",
            Objects::Rooms => "ROOMS",
        };
        self.env.durable_object(binding).and_then(|all| all.get_by_name(name)).map_err(down)
    }

    /// Sends an object a command as JSON, and gives what it passed to `respond`.
    pub async fn ask(
        &self,
        kind: Objects,
        name: &str,
        command: &impl Serialize,
    ) -> Result<Vec<u8>> {
        self.command(kind, name, command).await?.bytes().await.map_err(down)
    }

    /// The same, for a long answer that becomes the body of `reply` unread.
    pub async fn relay(
        &self,
        kind: Objects,
        name: &str,
        command: &impl Serialize,
        reply: Reply,
    ) -> Result<Reply> {
        Ok(reply.with_body_of(self.command(kind, name, command).await?.into()))
    }

    async fn command(
        &self,
        kind: Objects,
        name: &str,
        command: &impl Serialize,
    ) -> Result<Response> {
        let stub = self.object(kind, name)?;
        let sent = async {
            let body = JsValue::from(Uint8Array::from(&serde_json::to_vec(command)?[..]));
            let mut init = RequestInit::new();
            init.with_method(Method::Post).with_body(Some(body));
            stub.fetch_with_request(worker::Request::new_with_init("https://object/", &init)?).await
        };
        unless_refused(sent.await).await
    }

    /// Hands an object a request for a WebSocket.
    pub async fn upgrade(&self, kind: Objects, name: &str, request: &Request) -> Result<Reply> {
        let request = request.untouched();
        let response = self.object(kind, name)?.fetch_with_request(request.into()).await;
        Ok(Reply::untouched(unless_refused(response).await?.into()))
    }
}

async fn unless_refused(response: worker::Result<Response>) -> Result<Response> {
    let mut response = response.map_err(down)?;
    match response.status_code() {
        REFUSED => Err(response.json().await.map_err(down)?),
        _ => Ok(response),
    }
}

pub(super) fn respond(outcome: Result<Vec<u8>>) -> worker::Result<Response> {
    match outcome {
        Ok(bytes) => Response::from_bytes(bytes),
        Err(problem) => Ok(Response::from_json(&problem)?.with_status(REFUSED)),
    }
}

pub fn down(error: worker::Error) -> Problem {
    log::failure("object_failed", &error);
    if quota::is_spent(&error) {
        refusal::objects_quota_spent(quota::wait())
    } else {
        refusal::objects_down()
    }
}
