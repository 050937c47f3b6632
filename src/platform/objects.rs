//! What the Durable Objects share.

use daydeck_core::problem::{Problem, Result};
use daydeck_core::refusal;
use serde::Serialize;
use wasm_bindgen::prelude::*;
use worker::js_sys::Uint8Array;
use worker::{Env, Method, ObjectNamespace, RequestInit, Response, Stub};

use super::{Meter, Platform, Reply, Request, log, quota, settings};

/// The status of an object's reply that holds a `Problem`.
const REFUSED: u16 = 400;
const ROWS_WRITTEN: &str = "x-rows-written";

#[derive(Clone, Copy)]
pub enum Objects {
    Clubs,
    Rooms,
}

impl Objects {
    pub(super) fn binding(self) -> &'static str {
        match self {
            Objects::Clubs => "CLUBS",
            Objects::Rooms => "ROOMS",
        }
    }
}

#[wasm_bindgen]
extern "C" {
    type Namespace;

    /// workers-rs has this only for objects without names.
    #[wasm_bindgen(method, catch)]
    fn jurisdiction(this: &Namespace, name: &str) -> std::result::Result<JsValue, JsValue>;
}

/// A jurisdiction changes every object's id, so a site keeps to the one that it began with.
pub(super) fn namespace(env: &Env, binding: &str) -> worker::Result<ObjectNamespace> {
    let all = env.durable_object(binding)?;
    match settings::is_in_eu(env).map_err(|problem| problem.detail)? {
        true => Ok(all.unchecked_into::<Namespace>().jurisdiction("eu")?.unchecked_into()),
        false => Ok(all),
    }
}

impl Platform {
    /// Any name leads to an object, so one must store nothing until it has been made on purpose.
    fn object(&self, kind: Objects, name: &str) -> Result<Stub> {
        namespace(&self.env, kind.binding()).and_then(|all| all.get_by_name(name)).map_err(down)
    }

    /// Puts what objects have written for this request on the visitor's meter.
    pub fn meter_objects(&self, request: &Request) {
        if let rows @ 1.. = self.object_rows.take() {
            self.add_to_meter(Meter::Groups, &request.address(), rows);
        }
    }

    /// Sends an object a command as JSON, and gives what it passed to `respond`.
    pub async fn ask(
        &self,
        kind: Objects,
        name: &str,
        command: &impl Serialize,
    ) -> Result<Vec<u8>> {
        let reply = self.command(kind, name, command).await?.bytes().await.map_err(down);
        if self.is_rehearsal() { Err(refusal::objects_down()) } else { reply }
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
        let json = serde_json::to_vec(command).map_err(|error| down(error.into()))?;
        let mut init = RequestInit::new();
        // At start-up the runtime allows a request no body.
        let body = Some(Uint8Array::from(&json[..]).into()).filter(|_| !self.is_rehearsal());
        init.with_method(Method::Post).with_body(body);
        let stub = self.object(kind, name)?;
        let sent = async {
            let request = worker::Request::new_with_init("https://object/", &init)?;
            let response = stub.fetch_with_request(request).await?;
            let rows = response.headers().get(ROWS_WRITTEN)?.and_then(|rows| rows.parse().ok());
            self.object_rows.update(|sum| sum + rows.unwrap_or(0));
            Ok(response)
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

pub(super) fn respond(outcome: Result<Vec<u8>>, rows_written: usize) -> worker::Result<Response> {
    let mut response = match outcome {
        Ok(bytes) => Response::from_bytes(bytes)?,
        Err(problem) => Response::from_json(&problem)?.with_status(REFUSED),
    };
    response.headers_mut().set(ROWS_WRITTEN, &rows_written.to_string())?;
    Ok(response)
}

pub fn down(error: worker::Error) -> Problem {
    log::failure("object_failed", &error);
    if quota::is_spent(&error) {
        refusal::objects_quota_spent(quota::wait())
    } else {
        refusal::objects_down()
    }
}
