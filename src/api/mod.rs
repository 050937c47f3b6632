//! The routes. Only this layer knows HTTP and the JSON of requests and replies.

mod audience;
mod calendar;
mod call;
mod classes;
mod club_results;
mod clubs;
mod days;
mod deck_cards;
mod deck_files;
mod decks;
pub mod description;
mod feed;
mod games;
mod host;
mod json;
mod owner_keys;
mod problems;
mod reports;
mod rooms;
mod routes;
mod shapes;
mod site;
mod spelling;
mod sync;
mod tasks;
mod uploads;
mod view;
mod warm_up;
mod withdrawn;
mod worksheets;

use call::{Call, Made};
pub use routes::respond;
pub use warm_up::warm_up;

routes::areas!(
    site,
    days,
    games,
    deck_files,
    decks,
    deck_cards,
    uploads,
    calendar,
    audience,
    worksheets,
    feed,
    reports,
    host,
    clubs,
    classes,
    club_results,
    tasks,
    owner_keys,
    rooms,
    sync
);
