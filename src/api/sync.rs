//! A player's encrypted copy, which their devices take turns to replace.

use super::Call;
use super::description::Operation;
use super::routes::routes;
use crate::platform::{self, CopyWrite, Limiter, Reply};
use daydeck_core::owner::{KeyHash, hex};
use daydeck_core::problem::Result;
use daydeck_core::refusal;
use daydeck_core::sync::{self, CopyId, MOST_BYTES};

const MEDIA_TYPE: &str = "application/octet-stream";

routes! {
    GET "sync/{id}" => read, |it| of_copy(it)
        .named("readCopy", "Read a player's encrypted copy")
        .header("If-None-Match", "The ETag of the copy that the caller has.")
        .gives_etag(200, "The bytes, as they were put.")
        .or_text(200, MEDIA_TYPE)
        .gives_etag(304, "The caller has the latest.");
    PUT "sync/{id}" => write, |it| of_copy(it)
        .named("writeCopy", "Make or replace a player's encrypted copy")
        .notes("The key that makes a copy, 64 hexadecimal digits, is its key from then on.")
        .header("If-Match", "The ETag of the copy that this replaces.")
        .header("If-None-Match", "`*`, to make a copy where there is none.")
        .takes_bytes("Any bytes. The site doesn't read them.", "opaque")
        .gives_etag(201, "The copy is made.")
        .gives_etag(204, "The copy is replaced.")
        .refuses(&[412, 428, 429, 507]);
    DELETE "sync/{id}" => erase, |it| of_copy(it)
        .named("eraseCopy", "Erase a player's encrypted copy")
        .gives_nothing("The copy is gone.")
        .refuses(&[429]);
}

fn of_copy(operation: Operation) -> Operation {
    operation.segment::<CopyId>("id").needs_key().refuses(&[404])
}

fn credentials(call: &Call) -> Result<(CopyId, KeyHash)> {
    call.site()?;
    Ok((CopyId::parse(call.segment("{id}"))?, sync::key_hash(&call.key()?)?))
}

/// The tags that a header lists. A proxy that compresses a reply marks its tag as weak.
fn etags(call: &Call, header: &str) -> Option<Vec<String>> {
    let bare = |tag: &str| tag.trim().trim_start_matches("W/").trim_matches('"').into();
    Some(call.request.header(header)?.split(',').map(bare).collect())
}

fn names(etags: &[String], etag: &str) -> bool {
    etags.iter().any(|it| it == etag || it == "*")
}

fn tagged(mut reply: Reply, etag: &str) -> Reply {
    reply.headers.push(("etag", format!("\"{etag}\"")));
    reply
}

async fn read(call: &Call<'_>) -> Result<Reply> {
    let (id, key) = credentials(call)?;
    let held = etags(call, "if-none-match").unwrap_or_default();
    let found = call.platform.read_copy(&id, &key, &held).await?;
    let (head, bytes) = found.ok_or_else(refusal::no_copy)?;
    head.admit(&key)?;
    if head.is_fading(platform::now()) {
        call.platform.note_copy_use_later(id);
    }
    let reply = match bytes.filter(|_| !names(&held, &head.etag)) {
        Some(bytes) => Reply::passed_on(MEDIA_TYPE, bytes),
        None => Reply::json(304, Vec::new()),
    };
    Ok(tagged(reply, &head.etag))
}

async fn write(call: &Call<'_>) -> Result<Reply> {
    let (id, key) = credentials(call)?;
    let (replaces, unless) = (etags(call, "if-match"), etags(call, "if-none-match"));
    if replaces.is_none() && unless.as_deref().is_none_or(|tags| tags != ["*"]) {
        return Err(refusal::precondition_needed());
    }
    call.platform.admit(Limiter::Results, &call.request.address()).await?;
    let bytes = call.request.raw_body(MOST_BYTES).await?;
    let bytes = bytes.ok_or_else(|| refusal::copy_too_large(MOST_BYTES / 1024))?;
    if bytes.length() == 0 {
        return Err(refusal::copy_empty());
    }

    let old = call.platform.copy_head(&id).await?;
    old.iter().try_for_each(|old| old.admit(&key))?;
    let is_named = |tags: &Vec<String>| old.as_ref().is_some_and(|old| names(tags, &old.etag));
    if !replaces.as_ref().is_none_or(is_named) || unless.as_ref().is_some_and(is_named) {
        return Err(refusal::copy_changed());
    }
    let (status, etag) = (if old.is_some() { 204 } else { 201 }, hex(&call.platform.random::<8>()));
    let write = CopyWrite { id: &id, key: &key, old, etag: &etag, bytes };
    call.platform.write_copy(write, &call.budget()?).await?;
    Ok(tagged(Reply::json(status, Vec::new()), &etag))
}

async fn erase(call: &Call<'_>) -> Result<Reply> {
    let (id, key) = credentials(call)?;
    call.platform.admit(Limiter::Results, &call.request.address()).await?;
    call.platform.copy_head(&id).await?.ok_or_else(refusal::no_copy)?.admit(&key)?;
    call.platform.erase_copy(&id, &call.budget()?).await?;
    Ok(Reply::json(204, Vec::new()))
}
