use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A byte that UTF-8 never uses.
const FILLER: u8 = 0xFF;

/// Text that is padded to `width` bytes in a token, so that the token's length says nothing of it.
#[derive(Clone, Debug)]
pub struct Hidden {
    text: String,
    width: usize,
}

impl Hidden {
    pub fn new(text: &str, width: usize) -> Hidden {
        Hidden { text: text.to_string(), width: width.max(text.len()) }
    }

    pub fn text(&self) -> &str {
        &self.text
    }
}

impl Serialize for Hidden {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut bytes = vec![FILLER; self.width];
        bytes[..self.text.len()].copy_from_slice(self.text.as_bytes());
        serializer.serialize_bytes(&bytes)
    }
}

impl<'de> Deserialize<'de> for Hidden {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = <&[u8]>::deserialize(deserializer)?;
        let text = bytes.split(|&byte| byte == FILLER).next().unwrap_or_default();
        Ok(Hidden::new(str::from_utf8(text).map_err(D::Error::custom)?, bytes.len()))
    }
}
