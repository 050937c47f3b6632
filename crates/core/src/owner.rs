//! Owning something without an account: whoever holds its key does, and only a hash is stored.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// In hexadecimal.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct KeyHash(pub String);

impl KeyHash {
    /// A key is 256 random bits, so it needs no salt and no slow hash.
    pub fn of(key: &str) -> KeyHash {
        KeyHash(hex(&Sha256::digest(key)))
    }
}

pub fn new_key(random: [u8; 32]) -> String {
    hex(&random)
}

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn is_hex(text: &str, digits: usize) -> bool {
    text.len() == digits && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}
