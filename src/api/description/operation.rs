use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde_json::{Value, json};

use super::{Document, merge};

/// One route's description, built up a call at a time.
pub struct Operation<'a> {
    document: &'a mut Document,
    json: Value,
    refusals: BTreeSet<u16>,
}

impl<'a> Operation<'a> {
    pub(super) fn new(document: &'a mut Document) -> Operation<'a> {
        // Any route can meet a site that is not set up.
        Operation { document, json: json!({}), refusals: [503].into() }
    }

    pub fn named(self, id: &str, summary: &str) -> Self {
        self.with(json!({ "operationId": id, "summary": summary }))
    }

    pub fn notes(self, description: &str) -> Self {
        self.with(json!({ "description": description }))
    }

    pub fn in_language(self) -> Self {
        let about = "That of the built-in themes. Left out: English.";
        self.query::<daydeck_core::content::PuzzleLanguage>("language", about)
    }

    pub fn needs_key(self) -> Self {
        self.with(json!({ "security": [{ "key": [] }] })).refuses(&[401, 403])
    }

    /// For a route that `CREATING` can keep to the host.
    pub fn creates(self) -> Self {
        self.with(json!({ "security": [{}, { "key": [] }] })).refuses(&[403])
    }

    /// A parameter of the path.
    pub fn segment<T: JsonSchema>(self, name: &str) -> Self {
        self.parameter::<T>(json!({ "name": name, "in": "path", "required": true }))
    }

    /// A parameter that the query must have.
    pub fn needs<T: JsonSchema>(self, name: &str, about: &str) -> Self {
        let parameter =
            json!({ "name": name, "in": "query", "required": true, "description": about });
        self.parameter::<T>(parameter).refuses(&[400])
    }

    pub fn query<T: JsonSchema>(self, name: &str, about: &str) -> Self {
        self.parameter::<T>(json!({ "name": name, "in": "query", "description": about }))
            .refuses(&[400])
    }

    pub fn header(self, name: &str, about: &str) -> Self {
        self.parameter::<String>(json!({ "name": name, "in": "header", "description": about }))
    }

    /// An optional parameter of the query for each field of `T` but one.
    pub fn query_of<T: JsonSchema>(self, but: &str) -> Self {
        let schema = T::json_schema(&mut self.document.requests).to_value();
        let fields =
            schema["properties"].as_object().into_iter().flatten().filter(|(name, _)| *name != but);
        let parameters =
            fields.map(|(name, field)| json!({ "name": name, "in": "query", "schema": field }));
        self.with(json!({ "parameters": Vec::from_iter(parameters) })).refuses(&[400])
    }

    pub fn takes<T: JsonSchema>(self) -> Self {
        let schema = self.document.requests.subschema_for::<T>();
        self.body(json!({ "content": { "application/json": { "schema": schema } } }))
    }

    pub fn takes_bytes(self, about: &str, example: &str) -> Self {
        let content = json!({
            "application/octet-stream": { "schema": { "type": "string", "format": "binary" } },
            "text/plain": { "schema": { "type": "string" }, "example": example },
        });
        self.body(json!({ "description": about, "content": content }))
    }

    pub fn gives<T: JsonSchema>(self, status: u16, about: &str) -> Self {
        let content =
            json!({ "application/json": { "schema": self.document.replies.subschema_for::<T>() } });
        self.response(status, json!({ "description": about, "content": content }))
    }

    pub fn gives_text(self, status: u16, about: &str, media_type: &str) -> Self {
        self.response(status, json!({ "description": about })).or_text(status, media_type)
    }

    /// Another form that the reply with this status can take.
    pub fn or_text(self, status: u16, media_type: &str) -> Self {
        self.response(
            status,
            json!({ "content": { media_type: { "schema": { "type": "string" } } } }),
        )
    }

    /// A WebSocket, with the JSON messages that it takes and gives.
    pub fn upgrades<In: JsonSchema, Out: JsonSchema>(self) -> Self {
        let response = json!({
            "description": "A WebSocket of JSON messages.",
            "x-takes": self.document.requests.subschema_for::<In>(),
            "x-gives": self.document.replies.subschema_for::<Out>(),
        });
        self.response(101, response).refuses(&[400])
    }

    pub fn gives_nothing(self, about: &str) -> Self {
        self.response(204, json!({ "description": about }))
    }

    /// A reply that names the state of what was asked for.
    pub fn gives_etag(self, status: u16, about: &str) -> Self {
        let etag = json!({ "required": true, "schema": { "type": "string" } });
        self.response(status, json!({ "description": about, "headers": { "etag": etag } }))
    }

    /// The statuses of the problems that it can answer with.
    pub fn refuses(mut self, statuses: &[u16]) -> Self {
        self.refusals.extend(statuses);
        self
    }

    pub(super) fn finish(mut self) -> Value {
        for status in self.refusals {
            let response = &mut self.json["responses"][status.to_string()];
            if response.is_null() {
                *response = json!({ "$ref": format!("#/components/responses/{status}") });
            }
        }
        self.json
    }

    fn parameter<T: JsonSchema>(self, mut parameter: Value) -> Self {
        parameter["schema"] = self.document.requests.subschema_for::<T>().to_value();
        self.with(json!({ "parameters": [parameter] }))
    }

    fn body(self, mut body: Value) -> Self {
        body["required"] = true.into();
        self.with(json!({ "requestBody": body })).refuses(&[400, 413])
    }

    fn response(self, status: u16, response: Value) -> Self {
        self.with(json!({ "responses": { status.to_string(): response } }))
    }

    fn with(mut self, more: Value) -> Self {
        merge(&mut self.json, more);
        self
    }
}
