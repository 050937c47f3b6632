//! A sentence as data, so that it can be stored, compared and worded in any language.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Reasons, each with its English, in which `{name}` stands for a value.
pub type Catalog = &'static [(&'static str, &'static str)];

/// A sentence as data.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Message {
    /// A stable id. `x-messages` in this document has the English of each.
    pub reason: Cow<'static, str>,
    /// The parts that its sentence names.
    pub values: BTreeMap<Cow<'static, str>, Value>,
    /// Empty in a message that was read back, until it is `worded`.
    #[serde(skip)]
    english: &'static str,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
#[schemars(rename = "MessageValue")]
pub enum Value {
    Whole(i64),
    Fraction(f64),
    Text(String),
    Message(Message),
}

/// Makes a function for each line, and `MESSAGES`, their catalog.
#[macro_export]
macro_rules! messages {
    ($($reason:ident($($value:ident),*) $english:literal;)+) => {
        pub const MESSAGES: $crate::Catalog = &[$((stringify!($reason), $english),)+];

        $(pub fn $reason($($value: impl Into<$crate::Value>),*) -> $crate::Message {
            $crate::message!($reason($($value),*) $english)
        })+
    };
}

/// It doesn't compile unless the English names each value, and no other.
#[macro_export]
macro_rules! message {
    ($reason:ident($($value:ident),*) $english:literal) => {{
        let _ = format_args!($english, $($value = ""),*);
        let values = vec![$((stringify!($value), $value.into())),*];
        $crate::Message::new(stringify!($reason), $english, values)
    }};
}

impl Message {
    pub fn new(
        reason: &'static str,
        english: &'static str,
        values: Vec<(&'static str, Value)>,
    ) -> Message {
        let values = values.into_iter().map(|(name, value)| (name.into(), value)).collect();
        Message { reason: reason.into(), values, english }
    }

    /// The named whole number, here or in a message that this one holds.
    pub fn number(&self, name: &str) -> Option<i64> {
        self.values.iter().find_map(|(own, value)| match value {
            Value::Whole(number) if own == name => Some(*number),
            Value::Message(inner) => inner.number(name),
            _ => None,
        })
    }

    /// Gives a message that was read back its English.
    pub fn worded(mut self, catalog: Catalog) -> Message {
        self.english = catalog.iter().find(|row| row.0 == self.reason).map_or("", |row| row.1);
        for value in self.values.values_mut() {
            if let Value::Message(inner) = value {
                *inner = inner.clone().worded(catalog);
            }
        }
        self
    }
}

/// In English.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut parts = self.english.split(['{', '}']).enumerate();
        parts.try_for_each(|(place, part)| match self.values.get(part).filter(|_| place % 2 == 1) {
            None => f.write_str(part),
            Some(Value::Whole(number)) => write!(f, "{number}"),
            Some(Value::Fraction(number)) => write!(f, "{number}"),
            Some(Value::Text(text)) => f.write_str(text),
            Some(Value::Message(inner)) => write!(f, "{inner}"),
        })
    }
}

macro_rules! values {
    ($($variant:ident($value:ident: $($kind:ty),+) => $made:expr;)+) => {
        $($(impl From<$kind> for Value {
            fn from($value: $kind) -> Value {
                Value::$variant($made)
            }
        })+)+
    };
}

values! {
    Whole(number: u8, i32, u32, u64, usize) => number as i64;
    Fraction(number: f64) => number;
    Text(text: char, &str, String, &String) => text.to_string();
    Message(message: Message) => message;
}
