//! A platform to answer made-up requests on at start-up, when there are no bindings, entropy or I/O.

use std::pin::pin;
use std::task::{self, Waker};

use wasm_bindgen::{JsCast, JsValue};
use worker::js_sys::futures::JsFuture;
use worker::js_sys::{JSON, Object, Promise};
use worker::{Context, web_sys};

use super::{Platform, Reply, entropy, now, serve, settings};
use crate::content::Catalog;

/// Runs `script` on a site that opened today, under a secret that no real request is answered with.
/// The script must not touch storage: it can't wait, and so can't save a deck or end a daily.
pub fn rehearse(script: impl AsyncFnOnce(&Platform)) {
    // The clock reads 0 only at start-up. After a CPU kill the Wasm is started again inside a
    // request, which has no time to spare for this.
    if now().0 != 0 {
        return;
    }
    let today = now().newest_day().to_string();
    let secret = "a throwaway secret, for the rehearsal alone";
    let mut variables = serde_json::json!({ "PUZZLE_SECRET": secret, "FIRST_DAY": today });
    for edition in 2..=Catalog::built_in().newest_edition() {
        variables[settings::edition_variable(edition)] = today.as_str().into();
    }
    let Ok(env) = JSON::parse(&variables.to_string()) else {
        return;
    };
    let context = Context::new(Object::new().unchecked_into());
    let platform = Platform::new(env.unchecked_into(), context);
    entropy::pretend(|| {
        let _ = pin!(script(&platform)).poll(&mut task::Context::from_waker(Waker::noop()));
    });
    cross_over().ok();
}

/// Takes a real request in and a real reply out. At start-up the runtime allows them no bodies.
fn cross_over() -> Result<JsValue, JsValue> {
    let options = JSON::parse(r#"{ "method": "POST", "headers": { "content-length": "0" } }"#)?;
    let request =
        web_sys::Request::new_with_str_and_init("https://daydeck/", options.unchecked_ref())?;
    serve(request, async |_| {
        JsFuture::from(Promise::resolve(&JsValue::NULL)).await.ok();
        Reply::json(200, Vec::new())
    })
}
