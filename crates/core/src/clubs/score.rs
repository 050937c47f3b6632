use message::{Catalog, Message, Value};
use serde::{Deserialize, Serialize};

use crate::games::Kind;

/// A finished game's score, as a club keeps it.
#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Score {
    Message(Message),
    /// Format 1 kept its English.
    Sentence(String),
}

impl Score {
    pub fn message(&self, game: Kind) -> Message {
        self.worded(game.scores())
    }

    pub fn worded(&self, scores: Catalog) -> Message {
        match self {
            Score::Message(message) => message.clone().worded(scores),
            Score::Sentence(sentence) => {
                recognize(sentence, scores).unwrap_or_else(|| crate::scores::verbatim(sentence))
            }
        }
    }
}

/// The message that has this English. Each of its values is a number, a time or another score.
fn recognize(sentence: &str, scores: Catalog) -> Option<Message> {
    scores.iter().find_map(|&(reason, english)| {
        let mut parts = english.split(['{', '}']);
        let (mut rest, mut values) = (sentence.strip_prefix(parts.next()?)?, Vec::new());
        while let (Some(name), Some(next)) = (parts.next(), parts.next()) {
            let (text, after) = if next.is_empty() { (rest, "") } else { rest.split_once(next)? };
            let value = match name {
                "score" => Value::from(recognize(text, scores)?),
                "time" => text.into(),
                _ => text.parse::<i32>().ok()?.into(),
            };
            values.push((name, value));
            rest = after;
        }
        rest.is_empty().then(|| Message::new(reason, english, values))
    })
}
