//! A platform to answer made-up requests on at start-up, when there is no entropy or I/O.

use wasm_bindgen::{JsCast, JsValue};
use worker::js_sys::futures::JsFuture;
use worker::js_sys::{JSON, Promise, Reflect};
use worker::web_sys;

use super::{Platform, Reply, entropy, now, serve, settings};
use crate::content::Catalog;

/// Runs `script` on a site that opened today, under a secret that no real request is answered with.
/// The platform's bindings are those of src/stand-ins.ts.
pub async fn rehearse<T>(platform: Platform, script: impl AsyncFnOnce(&Platform) -> T) -> T {
    let set =
        |name: &str, value: &str| Reflect::set(&platform.env, &name.into(), &value.into()).ok();
    let today = now().oldest_day().to_string();
    set("PUZZLE_SECRET", "a throwaway secret, for the rehearsal alone");
    set("FIRST_DAY", &today);
    for edition in 2..=Catalog::built_in().newest_edition() {
        set(&settings::edition_variable(edition), &today);
    }
    cross_over().ok();
    entropy::pretend(script(&platform)).await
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
