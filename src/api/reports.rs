//! Telling the host about a deck.

use daydeck_core::problem::Result;
use schemars::JsonSchema;
use serde::Deserialize;

use super::Call;
use super::decks::of_deck;
use super::routes::routes;
use crate::platform::{Limiter, Reply};
use daydeck_core::decks;
use daydeck_core::reports::{LONGEST_REASON, Reason};

routes! {
    POST "decks/{id}/reports" => report, |it| of_deck(it)
        .named("reportDeck", "Tell the site's host that a deck should not be there")
        .notes("A deck keeps only its first few reasons, and a repeated one does nothing.")
        .takes::<ReportRequest>()
        .gives_nothing("The host's page lists the deck.")
        .refuses(&[429]);
}

#[derive(Deserialize, JsonSchema)]
struct ReportRequest {
    #[schemars(length(min = 1, max = LONGEST_REASON))]
    reason: String,
}

async fn report(call: &Call<'_>) -> Result<Reply> {
    call.site()?;
    let ReportRequest { reason } = call.json().await?;
    let reason = Reason::new(&reason)?;
    call.platform.admit(Limiter::Reports, &call.request.address()).await?;
    let deck = decks::open(&call.decks, call.segment("{id}")).await?.id;
    if reason.adds_to(&call.platform.reasons_reported(&deck).await?) {
        call.platform.add_report(&deck, &reason).await?;
    }
    Ok(Reply::json(204, Vec::new()))
}
