//! Everything derived from `PUZZLE_SECRET`.

use crate::problem::Result;
use crate::refusal;
use chacha20poly1305::XChaCha20Poly1305;
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

use crate::dice::Seed;

pub const SHORTEST_SECRET: usize = 32;

pub struct Keys {
    mac: Hmac<Sha256>,
    cipher: XChaCha20Poly1305,
}

impl Keys {
    pub fn new(secret: &str) -> Result<Keys> {
        let mac = Hmac::new_from_slice(secret.as_bytes())
            .ok()
            .filter(|_| secret.len() >= SHORTEST_SECRET)
            .ok_or_else(|| refusal::secret_missing(SHORTEST_SECRET))?;
        let cipher = XChaCha20Poly1305::new(&derive(&mac, "token key", &[]).into());
        Ok(Keys { mac, cipher })
    }

    pub fn seed(&self, purpose: &str, fields: &[&str]) -> Seed {
        Seed(derive(&self.mac, purpose, fields))
    }

    pub fn cipher(&self) -> &XChaCha20Poly1305 {
        &self.cipher
    }
}

/// Each part is prefixed with its length, so no other purpose and fields hash the same bytes.
fn derive(mac: &Hmac<Sha256>, purpose: &str, fields: &[&str]) -> [u8; 32] {
    let mut mac = mac.clone();
    for part in [purpose].iter().chain(fields) {
        mac.update(&(part.len() as u32).to_be_bytes());
        mac.update(part.as_bytes());
    }
    mac.finalize().into_bytes().into()
}
