//! Changing the key to a deck or a club, when the old one is in the wrong hands.

use daydeck_core::clubs::Action;
use daydeck_core::decks::{self, home};
use daydeck_core::owner::{self, KeyHash};
use daydeck_core::problem::Result;
use daydeck_core::refusal;
use schemars::JsonSchema;
use serde::Deserialize;

use super::Call;
use super::clubs::{holder, of_club, send};
use super::decks::{of_deck, owned_deck};
use super::description::Operation;
use super::routes::routes;
use crate::platform::{Limiter, Reply};

routes! {
    PUT "decks/{id}/key" => rekey_deck, |it| takes_key(of_deck(it))
        .named("changeDeckKey", "Change a deck's key")
        .refuses(&[409, 429]);
    PUT "clubs/{id}/key" => rekey_club, |it| takes_key(of_club(it))
        .named("changeClubKey", "Change the key of a club's owner");
}

fn takes_key(operation: Operation) -> Operation {
    operation.needs_key().takes::<KeyRequest>().gives_nothing("Only the new key works now.")
}

#[derive(Deserialize, JsonSchema)]
struct KeyRequest {
    /// 256 random bits of the owner's own, so that a lost reply can't lose the key.
    #[schemars(pattern("^[0-9a-f]{64}$"))]
    key: String,
}

async fn rekey_deck(call: &Call<'_>) -> Result<Reply> {
    let (deck, key_hash) = (owned_deck(call).await?, new_key(call).await?);
    if deck.id.as_str() == home::ID {
        return Err(refusal::home_key_fixed());
    }
    call.platform.admit(Limiter::Edits, &call.request.address()).await?;
    decks::rekey(&call.paid_decks()?, deck, key_hash).await?;
    Ok(Reply::json(204, Vec::new()))
}

async fn rekey_club(call: &Call<'_>) -> Result<Reply> {
    send(call, holder(call)?, Action::RekeyOwner(new_key(call).await?)).await?;
    Ok(Reply::json(204, Vec::new()))
}

async fn new_key(call: &Call<'_>) -> Result<KeyHash> {
    let KeyRequest { key } = call.json().await?;
    owner::is_hex(&key, 64).then(|| KeyHash::of(&key)).ok_or_else(refusal::bad_member_key)
}
