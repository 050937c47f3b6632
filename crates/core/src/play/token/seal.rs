//! The envelope, which is the same in every version: base64url of the version (1 byte), a nonce (24),
//! and the value under XChaCha20-Poly1305.

use crate::problem::{Problem, Result};
use crate::refusal;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use chacha20poly1305::aead::{Aead, Payload};
use serde::Serialize;

use crate::keys::Keys;

/// Fresh random bytes for each seal.
pub type Nonce = [u8; 24];

pub struct Opened {
    pub version: u8,
    pub bytes: Vec<u8>,
}

/// Seals `value` so that it opens only for the same `purpose`.
pub fn seal(
    keys: &Keys,
    version: u8,
    purpose: &str,
    value: &impl Serialize,
    nonce: Nonce,
) -> Result<String> {
    let plain =
        postcard::to_extend(value, Vec::with_capacity(256)).map_err(|_| refusal::game_unsaved())?;
    let payload = Payload { msg: &plain, aad: &label(version, purpose) };
    let sealed =
        keys.cipher().encrypt(&nonce.into(), payload).map_err(|_| refusal::game_unsaved())?;
    Ok(BASE64.encode([&[version][..], &nonce, &sealed].concat()))
}

/// Opens a token of any version up to `newest`. `damaged` is what to say if its seal is broken.
pub fn open(
    keys: &Keys,
    newest: u8,
    purpose: &str,
    token: &str,
    damaged: fn() -> Problem,
) -> Result<Opened> {
    let envelope = BASE64.decode(token).unwrap_or_default();
    let is_newer = envelope.first().is_some_and(|&version| version > newest);
    match (unseal(keys, purpose, &envelope), is_newer) {
        (Some(opened), false) => Ok(opened),
        (Some(_), true) => Err(refusal::token_too_new()),
        (None, false) => Err(damaged()),
        (None, true) => Err(refusal::damaged_or_newer(damaged().message)),
    }
}

fn unseal(keys: &Keys, purpose: &str, envelope: &[u8]) -> Option<Opened> {
    let (&version, rest) = envelope.split_first()?;
    let (nonce, sealed) = rest.split_first_chunk::<24>()?;
    let payload = Payload { msg: sealed, aad: &label(version, purpose) };
    Some(Opened { version, bytes: keys.cipher().decrypt(nonce.into(), payload).ok()? })
}

fn label(version: u8, purpose: &str) -> Vec<u8> {
    [&[version], purpose.as_bytes()].concat()
}
