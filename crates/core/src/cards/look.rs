use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How a theme, deck or challenge presents itself.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Look {
    pub name: String,
    pub emoji: String,
    /// The page's tint, as an OKLCH hue angle.
    #[schemars(range(max = 360))]
    pub hue: u16,
}

impl Look {
    pub fn new(name: &str, emoji: &str, hue: u16) -> Look {
        Look { name: name.into(), emoji: emoji.into(), hue }
    }
}
