//! Cards in JSON: a list of objects, pairs or words, or a map from words to meanings, at any depth.

use indexmap::{IndexMap, IndexSet};
use serde::Deserialize;

use crate::rows::MAX_COLUMNS;
use crate::shape::is_among;
use crate::table::Table;
use crate::{MAX_BYTES, ReadError, messages, start_of};

/// Lists under these names are a question's options. Any other is one side's several meanings.
const OPTIONS: &str = "options choices answers alternatives opciones optionen choix opções";
const WRONG: [&str; 3] = ["wrong", "incorrect", "distractor"];
const NAMES: &str = "group category topic theme section unit week lesson chapter name title";

/// Unlike `serde_json::Value`, it keeps an object's fields in order.
#[derive(Deserialize)]
#[serde(untagged)]
enum Json {
    List(Vec<Json>),
    Map(IndexMap<String, Json>),
    Plain(serde_json::Value),
}

/// Each cell under its heading. A list of pairs or words has numbers for headings.
type Record = Vec<(String, String)>;

/// `None` if the text is not JSON.
pub fn table(text: &str) -> Result<Option<Table>, ReadError> {
    let opening: String = start_of(text.trim_start(), 64).split_whitespace().collect();
    let opens = ["{\"", "[{", "[[\"", "[\""].iter().any(|mark| opening.starts_with(mark));
    if !opens || !text.contains("\":") && !text.trim_end().ends_with(']') {
        return Ok(None);
    }
    // A file may also have an object on each line.
    let values: Result<Vec<Json>, _> =
        serde_json::Deserializer::from_str(text).into_iter().collect();
    let values =
        values.map_err(|error| ReadError::Unreadable(messages::json_is_damaged(error.line())))?;
    let mut records = Vec::new();
    match <[Json; 1]>::try_from(values) {
        Ok([whole]) => whole.gather("", &mut records),
        Err(lines) => Json::List(lines).gather("", &mut records),
    }
    count_options_from_one(&mut records);

    let headings = records.iter().flatten().map(|(heading, _)| heading.as_str());
    let mut headings = IndexSet::<&str>::from_iter(headings);
    headings.truncate(MAX_COLUMNS);
    let mut table = Table::default();
    table.header = Some(true);
    table.put(1, &headings);
    for (record, number) in records.iter().zip(2..) {
        let cell = |name: &&str| record.iter().find(|it| it.0 == *name).map_or("", |it| &it.1);
        table.put(number, headings.iter().map(cell));
        if table.bytes() > 2 * MAX_BYTES {
            return Err(ReadError::too_many_bytes());
        }
    }
    Ok(Some(table))
}

impl Json {
    fn text(&self) -> String {
        match self {
            Json::Plain(serde_json::Value::String(text)) => text.clone(),
            Json::Plain(serde_json::Value::Null) => String::new(),
            Json::Plain(other) => other.to_string(),
            Json::List(items) => Vec::from_iter(items.iter().map(Json::text)).join(", "),
            Json::Map(fields) => fields.values().next().map(Json::text).unwrap_or_default(),
        }
    }

    fn is_plain(&self) -> bool {
        matches!(self, Json::Plain(_))
    }

    /// Whether it is a list of cards, or has one inside it.
    fn holds_cards(&self) -> bool {
        match self {
            Json::List(items) => !items.iter().all(Json::is_plain),
            Json::Map(fields) => fields.values().any(Json::holds_cards),
            Json::Plain(_) => false,
        }
    }

    fn gather(&self, group: &str, records: &mut Vec<Record>) {
        let grouped = |mut record: Record| {
            let group = crate::side::tidy_group(group).map(|name| ("group".into(), name));
            record.extend(group);
            record
        };
        match self {
            Json::List(items) => items.iter().for_each(|item| match item {
                Json::Map(fields) if item.holds_cards() && is_section(fields) => {
                    item.gather(group, records)
                }
                _ => records.push(grouped(item.cells())),
            }),
            Json::Map(fields) if self.holds_cards() || is_wrapper(fields) => {
                let name = fields.iter().find(|(key, it)| it.is_plain() && is_among(NAMES, key));
                let is_inner =
                    |it: &&Json| it.holds_cards() || !self.holds_cards() && !it.is_plain();
                let inner = Vec::from_iter(fields.iter().filter(|(_, it)| is_inner(it)));
                for (key, list) in &inner {
                    let own = name.map_or(group.into(), |(_, name)| name.text());
                    list.gather(if inner.len() > 1 { key } else { &own }, records);
                }
            }
            Json::Map(fields) => records.extend(fields.iter().map(|(word, meaning)| {
                let meanings = match meaning {
                    Json::Map(_) => meaning.cells(),
                    _ => vec![("back".into(), meaning.text())],
                };
                grouped([vec![("front".into(), word.clone())], meanings].concat())
            })),
            Json::Plain(_) => {}
        }
    }

    fn cells(&self) -> Record {
        let numbered = |stem: &str, items: &[Json]| {
            Vec::from_iter(items.iter().zip(1..).map(|(it, n)| (format!("{stem}{n}"), it.text())))
        };
        let cell = |(key, value): (&String, &Json)| match (key.to_lowercase(), value) {
            (name, Json::List(items)) if WRONG.iter().any(|it| name.contains(it)) => {
                numbered("wrong ", items)
            }
            (name, Json::List(items)) if is_among(OPTIONS, &name) => numbered("option ", items),
            _ => vec![(key.clone(), value.text())],
        };
        match self {
            Json::Map(fields) => fields.iter().flat_map(cell).collect(),
            Json::List(items) => numbered("column ", items),
            Json::Plain(_) => vec![("word".into(), self.text())],
        }
    }
}

/// A named list of cards, unlike a card with a list of examples.
fn is_section(fields: &IndexMap<String, Json>) -> bool {
    fields.len() == 1 || fields.keys().any(|key| is_among(NAMES, &key.to_lowercase()))
}

/// As in `{"title": "Pets", "words": ["cat", "dog"]}`, or a map of such lists or of maps of words.
fn is_wrapper(fields: &IndexMap<String, Json>) -> bool {
    let size = |it: &Json| match it {
        Json::List(items) => items.len(),
        Json::Map(fields) => fields.len(),
        Json::Plain(_) => 0,
    };
    let keys = |it: &Json| if let Json::Map(map) = it { map.keys().next().cloned() } else { None };
    let inner = Vec::from_iter(fields.values().filter(|it| !it.is_plain()));
    let are_cards = inner.len() > 1 && keys(inner[0]).is_some() && keys(inner[0]) == keys(inner[1]);
    !are_cards
        && 2 * inner.iter().map(|it| size(it)).sum::<usize>()
            > 5 * inner.len().max(fields.len() / 2)
}

/// Programs count a question's options from 0, unless some answer shows that this one doesn't.
fn count_options_from_one(records: &mut [Record]) {
    let is_key =
        |name: &str| ["answer", "correct"].iter().any(|it| name.to_lowercase().contains(it));
    let index = |record: &Record| {
        let options = record.iter().filter(|it| it.0.starts_with("option ")).count();
        let column = record.iter().position(|(name, _)| is_key(name))?;
        Some((column, record[column].1.parse::<usize>().ok()?, options))
    };
    let indexes: Option<Vec<_>> = records.iter().map(index).collect();
    let indexes = indexes.filter(|all| all.iter().all(|(_, index, options)| index < options));
    for (record, (column, index, _)) in records.iter_mut().zip(indexes.unwrap_or_default()) {
        record[column].1 = (index + 1).to_string();
    }
}
