//! What a club's members play: handing in, and the board.

use daydeck_core::problem::Result;
use schemars::JsonSchema;
use serde::Deserialize;

use super::clubs::{check_key, holder, of_club, send};
use super::routes::routes;
use super::shapes::Token;
use super::{Call, json, site, withdrawn};
use crate::platform::{self, Reply};
use daydeck_core::clubs::{Action, Board, HandIn, Receipt};
use daydeck_core::day::{Day, Moment};
use daydeck_core::deal::Mode;
use daydeck_core::decks::DeckId;
use daydeck_core::games::Kind;
use daydeck_core::play::Session;

routes! {
    POST "clubs/{id}/results" => hand_in, |it| of_club(it)
        .named("handIn", "Hand in a finished daily or task")
        .notes("A game counts once, so the request may be retried.")
        .needs_key()
        .takes::<HandInRequest>()
        .gives::<Receipt>(200, "Whether this is the game that counts.")
        .refuses(&[409, 422]);
    GET "clubs/{id}/board" => board, |it| of_club(it)
        .named("getClubBoard", "A date's results, and its week's standings")
        .needs_key()
        .query::<Day>("date", "Left out: today's, in UTC.")
        .query::<Kind>("game", "Only this game's rows.")
        .gives::<Board>(200, "The board.");
}

#[derive(Deserialize, JsonSchema)]
struct HandInRequest {
    #[schemars(with = "Token")]
    token: String,
    /// When the game ended, in milliseconds since 1970, for a task that waited offline.
    at: Option<f64>,
}

async fn hand_in(call: &Call<'_>) -> Result<Reply> {
    let (table, sender) = (call.table()?, holder(call)?);
    let HandInRequest { token, at } = call.json().await?;
    let session = Session::open(table.keys, &token)?;
    // Only homework on a saved deck can be dealt again, which reads its cards.
    let is_on_deck = session.origin.as_ref().is_some_and(|it| DeckId::parse(&it.theme).is_some());
    if is_on_deck && matches!(session.mode, Mode::Free { .. }) {
        check_key(call).await?;
    }
    let game = HandIn::new(&table, &session, at.map(|ms| Moment(ms as i64))).await?;
    Ok(Reply::json(200, send(call, sender, Action::HandIn(game.into())).await?))
}

async fn board(call: &Call<'_>) -> Result<Reply> {
    let sender = holder(call)?;
    let day = call.request.parameter("date").map(|date| json::day(&date)).transpose()?;
    let day = day.unwrap_or_else(|| platform::now().utc_day());
    let game = call.request.parameter("game").map(|_| site::game(call)).transpose()?;
    let board = send(call, sender, Action::Board { day, game }).await?;
    Ok(Reply::json(200, withdrawn::marked(call, board, |task| !task.withdrawn).await?))
}
