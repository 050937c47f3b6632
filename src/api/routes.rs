//! Each route is written once, in its area's `routes!` table, and is both served and described from it.

use super::{Call, dispatch, problems, routes_of_areas};
use crate::platform::{Platform, Reply, Request};
use daydeck_core::refusal;

/// A method, and a path under /api/ in which `{name}` stands for one segment.
pub type Route = (&'static str, &'static str);

/// Lists an area's routes, each as `METHOD "path" => handler, its description;`.
macro_rules! routes {
    ($($method:ident $path:literal => $handler:path, $describe:expr;)+) => {
        pub(super) const ROUTES: &[$crate::api::routes::Route] = &[$((stringify!($method), $path),)+];

        pub(super) async fn dispatch(call: &Call<'_>) -> Option<Result<Reply>> {
            $(if call.route == (stringify!($method), $path) {
                return Some($handler(call).await);
            })+
            None
        }

        pub(super) fn describe(document: &mut $crate::api::description::Document) {
            $(document.add((stringify!($method), $path), $describe);)+
        }
    };
}

/// Joins the modules that have a `routes!` table.
macro_rules! areas {
    ($($area:ident),+) => {
        fn routes_of_areas() -> impl Iterator<Item = routes::Route> {
            [$($area::ROUTES),+].into_iter().flatten().copied()
        }

        async fn dispatch(call: &Call<'_>) -> Option<daydeck_core::problem::Result<crate::platform::Reply>> {
            $(if let Some(reply) = $area::dispatch(call).await {
                return Some(reply);
            })+
            None
        }

        fn describe(document: &mut description::Document) {
            $($area::describe(document);)+
        }
    };
}

pub(super) use {areas, routes};

pub async fn respond(request: &Request, platform: &Platform) -> Reply {
    let Some(pattern) = request.path().strip_prefix("api/").and_then(pattern_of) else {
        return problems::reply(refusal::no_route());
    };
    let method = as_routed(&request.method);
    let Some(route) = routes_of_areas().find(|&route| route == (method, pattern)) else {
        return refuse_method(pattern);
    };
    let reply = dispatch(&Call::new(request, platform, route)).await;
    platform.meter_objects(request);
    reply.unwrap_or_else(|| Err(refusal::no_route())).unwrap_or_else(problems::reply)
}

fn as_routed(method: &str) -> &str {
    if method == "HEAD" { "GET" } else { method }
}

/// A path that is spelled out beats one with a parameter.
fn pattern_of(path: &str) -> Option<&'static str> {
    let patterns = || routes_of_areas().map(|(_, pattern)| pattern);
    let fits = |pattern: &&str| {
        let mut segments = path.split('/');
        let is_next =
            |part: &str| segments.next().is_some_and(|own| own == part || part.starts_with('{'));
        pattern.split('/').all(is_next) && segments.next().is_none()
    };
    patterns().find(|&pattern| pattern == path).or_else(|| patterns().find(fits))
}

fn refuse_method(pattern: &str) -> Reply {
    let is_allowed =
        |method: &&str| routes_of_areas().any(|route| route == (as_routed(method), pattern));
    let methods = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"].into_iter().filter(is_allowed);
    let allowed = methods.collect::<Vec<_>>().join(", ");
    let mut reply = problems::reply(refusal::wrong_method(&allowed));
    reply.headers.push(("allow", allowed));
    reply
}
