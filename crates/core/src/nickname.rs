//! What a player is called among others, in a club or a live round.

use crate::problem::Result;
use crate::refusal;
use unicode_normalization::UnicodeNormalization;

use crate::text;

/// One line of any text, with something to see in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Nickname(String);

impl Nickname {
    pub const LONGEST: usize = 24;

    pub fn new(typed: &str) -> Result<Nickname> {
        let composed: String = typed.nfc().collect();
        let name = Nickname(text::one_line(&composed, Nickname::LONGEST, refusal::name_too_long)?);
        if name.likeness().is_empty() {
            return Err(refusal::name_needed());
        }
        Ok(name)
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    /// The same for any two names that a reader would take for one, such as `Sam` and `sam `.
    pub fn likeness(&self) -> String {
        self.0.nfkc().filter(|&c| !is_blank(c)).flat_map(char::to_lowercase).collect()
    }
}

/// Spaces, and the joiners, selectors and fillers that are drawn as nothing.
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{2800}' | '\u{FEFF}'
        )
        || matches!(c, '\u{200B}'..='\u{200F}' | '\u{2060}'..='\u{2064}' | '\u{FE00}'..='\u{FE0F}')
        || matches!(c, '\u{17B4}' | '\u{17B5}' | '\u{180B}'..='\u{180F}' | '\u{206A}'..='\u{206F}')
        || matches!(c, '\u{1BCA0}'..='\u{1BCA3}' | '\u{1D173}'..='\u{1D17A}' | '\u{E0000}'..='\u{E0FFF}')
}
