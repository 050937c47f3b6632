//! Requests and replies, crossing between JavaScript and Wasm as few times as they can.

use daydeck_core::problem::Result;
use daydeck_core::refusal;
use wasm_bindgen::prelude::*;
use worker::js_sys::futures::JsFuture;
use worker::js_sys::{ArrayBuffer, Promise, Uint8Array};
use worker::web_sys;

const SMALL_BODY: u64 = 16 * 1024;
const JSON_TYPE: &str = "application/json";
const COMMON_HEADERS: [(&str, &str); 5] = [
    ("cache-control", "no-store"),
    ("content-security-policy", "default-src 'none'; frame-ancestors 'none'"),
    ("referrer-policy", "no-referrer"),
    ("x-content-type-options", "nosniff"),
    ("x-robots-tag", "noindex"),
];

#[wasm_bindgen]
extern "C" {
    type BodyReader;
    type BodyPart;

    #[wasm_bindgen(method)]
    fn read(this: &BodyReader) -> Promise;
    #[wasm_bindgen(method, getter)]
    fn value(this: &BodyPart) -> Option<Uint8Array>;
}

thread_local! {
    /// Nearly every reply is a 200 with JSON, so its options are built once.
    static USUAL_OPTIONS: web_sys::ResponseInit = options(&Reply::json(200, Vec::new()));
}

pub struct Request {
    pub method: String,
    url: String,
    inner: web_sys::Request,
    /// The body, if it is already at hand.
    body: Option<Vec<u8>>,
}

/// The headers of any number of made-up requests.
pub struct KeyHolder(web_sys::Request);

impl KeyHolder {
    pub fn new(key: &str) -> Option<KeyHolder> {
        let request = web_sys::Request::new_with_str("https://daydeck/").ok()?;
        request.headers().set("authorization", &format!("Bearer {key}")).ok()?;
        Some(KeyHolder(request))
    }
}

impl Request {
    pub(super) fn new(inner: web_sys::Request) -> Request {
        Request { method: inner.method(), url: inner.url(), inner, body: None }
    }

    /// For start-up, when the runtime allows a request no body of its own.
    pub fn made_up(headers: &KeyHolder, method: &str, url: String, body: &str) -> Request {
        let inner = Clone::clone(&headers.0);
        Request { method: method.into(), url, inner, body: Some(body.into()) }
    }

    /// Starts to read the body of a POST that says that it is small.
    pub(super) fn small_body(&self) -> Option<Promise> {
        let is_small = self.method == "POST" && self.length()? <= SMALL_BODY;
        is_small.then(|| self.inner.array_buffer().ok())?
    }

    /// Takes what `small_body` came to. If that is an error, `body` will report it.
    pub(super) fn with_body(self, read: JsValue) -> Request {
        let body = read.is_instance_of::<ArrayBuffer>().then(|| Uint8Array::new(&read).to_vec());
        Request { body, ..self }
    }

    /// The scheme and host that the request was sent to.
    pub fn origin(&self) -> &str {
        let end = self.url.match_indices('/').nth(2).map_or(self.url.len(), |(place, _)| place);
        &self.url[..end]
    }

    pub(super) fn untouched(&self) -> web_sys::Request {
        // `Request::clone` would make a copy in JavaScript.
        Clone::clone(&self.inner)
    }

    pub fn path(&self) -> &str {
        let without_query = self.url.split('?').next().unwrap_or_default();
        without_query.splitn(4, '/').nth(3).unwrap_or_default()
    }

    pub fn query(&self) -> form_urlencoded::Parse<'_> {
        form_urlencoded::parse(self.url.split_once('?').map_or("", |(_, query)| query).as_bytes())
    }

    pub fn parameter(&self, name: &str) -> Option<String> {
        self.query().find(|(key, _)| key == name).map(|(_, value)| value.into())
    }

    pub fn header(&self, name: &str) -> Option<String> {
        self.inner.headers().get(name).ok().flatten()
    }

    fn length(&self) -> Option<u64> {
        self.header("content-length")?.parse().ok()
    }

    /// The client's address, for rate limits alone.
    pub fn address(&self) -> String {
        self.header("cf-connecting-ip").unwrap_or_default()
    }

    /// The body, or `None` as soon as it proves longer than `limit` bytes.
    pub async fn body(&self, limit: usize) -> Result<Option<Vec<u8>>> {
        if let Some(body) = &self.body {
            return Ok((body.len() <= limit).then(|| body.clone()));
        }
        Ok(self.raw_body(limit).await?.map(|bytes| bytes.to_vec()))
    }

    /// The same, left in JavaScript's memory.
    pub async fn raw_body(&self, limit: usize) -> Result<Option<Uint8Array>> {
        let read = match self.length() {
            Some(length) if length > limit as u64 => Ok(None),
            Some(_) => read_whole(&self.inner).await.map(Some),
            None => read_up_to(&self.inner, limit).await.map(|it| it.as_deref().map(Into::into)),
        };
        read.map_err(|_| refusal::request_cut_off())
    }
}

async fn read_whole(request: &web_sys::Request) -> std::result::Result<Uint8Array, JsValue> {
    Ok(Uint8Array::new(&JsFuture::from(request.array_buffer()?).await?))
}

async fn read_up_to(
    request: &web_sys::Request,
    limit: usize,
) -> std::result::Result<Option<Vec<u8>>, JsValue> {
    let mut body = Vec::new();
    let Some(stream) = request.body() else {
        return Ok(Some(body));
    };
    let reader: BodyReader = stream.get_reader().unchecked_into();
    while let Some(part) = JsFuture::from(reader.read()).await?.unchecked_into::<BodyPart>().value()
    {
        if body.len() + part.length() as usize > limit {
            return Ok(None);
        }
        body.extend(part.to_vec());
    }
    Ok(Some(body))
}

pub struct Reply {
    pub status: u16,
    pub content_type: &'static str,
    pub headers: Vec<(&'static str, String)>,
    pub body: Vec<u8>,
    ready_made: Option<ReadyMade>,
}

/// What is passed on without entering the Wasm.
enum ReadyMade {
    Response(web_sys::Response),
    Body(Uint8Array),
    BodyOf(web_sys::Response),
}

impl Reply {
    pub fn new(status: u16, content_type: &'static str, body: Vec<u8>) -> Reply {
        Reply { status, content_type, headers: Vec::new(), body, ready_made: None }
    }

    pub fn json(status: u16, body: Vec<u8>) -> Reply {
        Reply::new(status, JSON_TYPE, body)
    }

    pub(super) fn untouched(response: web_sys::Response) -> Reply {
        Reply { ready_made: Some(ReadyMade::Response(response)), ..Reply::json(101, Vec::new()) }
    }

    pub fn passed_on(content_type: &'static str, body: Uint8Array) -> Reply {
        let ready_made = Some(ReadyMade::Body(body));
        Reply { ready_made, ..Reply::new(200, content_type, Vec::new()) }
    }

    pub(super) fn with_body_of(self, response: web_sys::Response) -> Reply {
        Reply { ready_made: Some(ReadyMade::BodyOf(response)), ..self }
    }

    /// A file to download. Its `name` goes into a header, so it is never a user's text.
    pub fn csv(name: &'static str, body: Vec<u8>) -> Reply {
        let headers = vec![("content-disposition", format!("attachment; filename=\"{name}.csv\""))];
        Reply { headers, ..Reply::new(200, "text/csv; charset=utf-8", body) }
    }
}

pub(super) fn to_response(mut reply: Reply) -> std::result::Result<web_sys::Response, JsValue> {
    match reply.ready_made.take() {
        Some(ReadyMade::Response(response)) => return Ok(response),
        Some(ReadyMade::Body(body)) => {
            let options = options(&reply);
            return web_sys::Response::new_with_opt_buffer_source_and_init(Some(&body), &options);
        }
        Some(ReadyMade::BodyOf(other)) => {
            let (body, options) = (other.body(), options(&reply));
            return web_sys::Response::new_with_opt_readable_stream_and_init(
                body.as_ref(),
                &options,
            );
        }
        None => {}
    }
    let is_usual =
        reply.status == 200 && reply.content_type == JSON_TYPE && reply.headers.is_empty();
    let unusual = (!is_usual).then(|| options(&reply));
    let body = (!reply.body.is_empty()).then_some(&mut reply.body[..]);
    let respond = |options: &_| web_sys::Response::new_with_opt_u8_array_and_init(body, options);
    match unusual {
        Some(options) => respond(&options),
        None => USUAL_OPTIONS.with(respond),
    }
}

fn options(reply: &Reply) -> web_sys::ResponseInit {
    let content_type = [("content-type", reply.content_type)];
    let options = web_sys::ResponseInit::new();
    options.set_status(reply.status);
    // The runtime copies a `Headers` much faster than it reads a list of pairs.
    if let Ok(headers) = web_sys::Headers::new() {
        let own = reply.headers.iter().map(|(name, value)| (*name, value.as_str()));
        for (name, value) in COMMON_HEADERS.into_iter().chain(content_type).chain(own) {
            headers.append(name, value).ok();
        }
        options.set_headers(&headers);
    }
    options
}
