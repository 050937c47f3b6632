//! Daydeck's Worker. docs/architecture.md is the map.

pub mod api;
mod platform;

use platform::Platform;
use wasm_bindgen::prelude::*;
use worker::{
    Context, Env, ScheduleContext, ScheduledEvent, event, wasm_bindgen_futures, web_sys, worker_sys,
};

/// Gives a line for each made-up request that failed.
#[wasm_bindgen]
pub async fn rehearse(env: Env, context: worker_sys::Context) -> Vec<String> {
    platform::rehearse(Platform::new(env, Context::new(context)), api::warm_up)
        .await
        .unwrap_or_default()
}

// What `#[event(fetch)]` would export, but without its overhead: see `platform::serve`.
#[wasm_bindgen]
pub fn fetch(
    request: web_sys::Request,
    env: Env,
    context: worker_sys::Context,
) -> Result<JsValue, JsValue> {
    let platform = Platform::new(env, Context::new(context));
    platform::serve(request, async move |request| api::respond(request, &platform).await)
}

#[event(scheduled)]
async fn scheduled(_event: ScheduledEvent, env: Env, _context: ScheduleContext) {
    platform::sweep(&env).await;
}
