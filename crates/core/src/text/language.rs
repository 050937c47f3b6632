use crate::problem::Result;
use crate::refusal;
use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

const LONGEST_TAG: usize = 35;
/// Other codes in use for a language, or for one that is written with its letters.
const ALIASES: [(&str, &str); 4] = [("cmn", "zh"), ("grc", "el"), ("in", "id"), ("iw", "he")];

/// A well-formed BCP 47 tag in its usual case, such as `es` or `pt-BR`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Language(pub(super) String);

impl Language {
    /// Empty text is no language.
    pub fn parse(tag: &str) -> Result<Option<Language>> {
        if tag.is_empty() {
            return Ok(None);
        }
        let fits = |(place, part): (usize, &str)| match place {
            0 => (2..=3).contains(&part.len()) && part.bytes().all(|b| b.is_ascii_alphabetic()),
            _ => (1..=8).contains(&part.len()) && part.bytes().all(|b| b.is_ascii_alphanumeric()),
        };
        if tag.len() > LONGEST_TAG || !tag.split('-').enumerate().all(fits) {
            return Err(refusal::bad_language());
        }
        let cased = tag.split('-').enumerate().map(|(place, part)| match (place, part.len()) {
            (1.., 2) => part.to_ascii_uppercase(),
            (1, 4) => part[..1].to_ascii_uppercase() + &part[1..].to_ascii_lowercase(),
            _ => part.to_ascii_lowercase(),
        });
        Ok(Some(Language(Vec::from_iter(cased).join("-"))))
    }

    /// The language itself, without script or region.
    pub fn code(&self) -> &str {
        let code = self.0.split('-').next().unwrap_or_default();
        ALIASES.iter().find(|(alias, _)| *alias == code).map_or(code, |(_, usual)| usual)
    }

    pub(super) fn script(&self) -> Option<&str> {
        self.0.split('-').nth(1).filter(|part| part.len() == 4)
    }
}

impl JsonSchema for Language {
    fn schema_name() -> Cow<'static, str> {
        "Language".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "A BCP 47 tag, such as `es` or `pt-BR`.",
            "type": "string",
            "maxLength": LONGEST_TAG,
            "pattern": "^[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8})*$",
        })
    }
}
