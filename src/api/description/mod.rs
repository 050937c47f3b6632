//! The OpenAPI document, made from the routes and the types that they take and give.
//!
//! `npm run generate` writes it to generated/openapi.json, which the Worker serves. None of this code
//! is in the Worker itself.

mod limits;
mod operation;

pub use operation::Operation;
use schemars::SchemaGenerator;
use schemars::generate::SchemaSettings;
use serde_json::{Value, json};

use super::problems;
use super::routes::Route;

const ABOUT: &str = "Deals and judges Daydeck's games. A game travels in the sealed token that each \
    view carries. A JSON request can be at most 64 KB, and its unknown fields are ignored. Replies may \
    gain fields. Every GET route also takes HEAD. Any other method gets the `405` response, and any \
    other path `404`.";

pub struct Document {
    paths: Value,
    /// In a request an `Option` may be left out. In a reply it may be null, unless it is skipped.
    requests: SchemaGenerator,
    replies: SchemaGenerator,
}

impl Document {
    pub fn add(&mut self, (method, path): Route, describe: fn(Operation) -> Operation) {
        let operation = describe(Operation::new(self)).finish();
        self.paths[format!("/api/{path}")][method.to_lowercase()] = operation;
    }
}

/// The document as it is kept in the repository.
pub fn openapi() -> String {
    let settings = SchemaSettings::draft2020_12()
        .with(|it| it.definitions_path = "/components/schemas".into());
    let mut document = Document {
        paths: json!({}),
        requests: settings.clone().for_deserialize().into_generator(),
        replies: settings.for_serialize().into_generator(),
    };
    super::describe(&mut document);
    let responses = problems::responses(&mut document.replies);
    let mut schemas = document.requests.take_definitions(false);
    schemas.append(&mut document.replies.take_definitions(false));
    let key = json!({ "type": "http", "scheme": "bearer", "description": "The key that came with it, or the host's." });

    let mut whole = json!({
        "openapi": "3.1.0",
        "info": {
            "title": "Daydeck",
            "version": env!("CARGO_PKG_VERSION"),
            "description": ABOUT,
            "license": { "name": "MIT", "identifier": "MIT" },
            "x-limits": limits::all(),
            "x-games": limits::games(),
            "x-messages": limits::messages(),
            "x-scores": limits::scores(),
        },
        "servers": [{ "url": "/" }],
        "security": [],
        "paths": document.paths,
        "components": { "securitySchemes": { "key": key }, "responses": responses, "schemas": schemas },
    });
    tidy(&mut whole);
    format!("{whole:#}\n")
}

/// Adds `more` to `value`, joining objects and arrays at every depth.
pub fn merge(value: &mut Value, more: Value) {
    match (value, more) {
        (Value::Object(fields), Value::Object(more)) => {
            for (name, field) in more {
                merge(fields.entry(name).or_insert(Value::Null), field);
            }
        }
        (Value::Array(items), Value::Array(more)) => items.extend(more),
        (value, more) => *value = more,
    }
}

/// Leaves out what only Rust cares about: the widths of numbers, and a null for an absent field.
fn tidy(value: &mut Value) {
    if let Some(fields) = value.as_object_mut() {
        fields.retain(|name, field| {
            name != "format"
                || ["date", "binary"].iter().any(|kept| field == kept)
                || field.is_object()
        });
        let required =
            fields.get("required").and_then(Value::as_array).cloned().unwrap_or_default();
        for (name, field) in
            fields.get_mut("properties").and_then(Value::as_object_mut).into_iter().flatten()
        {
            if !required.contains(&json!(name)) {
                drop_null(field);
            }
        }
    }
    match value {
        Value::Object(fields) => fields.values_mut().for_each(tidy),
        Value::Array(items) => items.iter_mut().for_each(tidy),
        _ => {}
    }
}

fn drop_null(schema: &mut Value) {
    let Some(keywords) = schema.as_object_mut() else { return };
    if let Some(Value::Array(kinds)) = keywords.get("type") {
        keywords.insert("type".into(), kinds[0].clone());
    }
    if let Some(Value::Array(mut choices)) = keywords.remove("anyOf") {
        merge(schema, choices.swap_remove(0));
    }
}
