//! A room's hibernating WebSockets, by their line.

use std::collections::BTreeMap;

use wasm_bindgen::prelude::*;
use worker::js_sys::JsString;
use worker::{State, WebSocket};

use daydeck_core::rooms::{Hangup, LineId, Who};

#[wasm_bindgen]
extern "C" {
    /// A WebSocket, as something that takes text that is already in JavaScript.
    type Sender;

    #[wasm_bindgen(method, catch)]
    fn send(this: &Sender, text: &JsString) -> Result<(), JsValue>;
}

/// Kept with a socket by the runtime. One that the room has finished with has none.
type Label = Option<(LineId, Who)>;

/// A socket that fails has closed, and the runtime reports that next, so errors here are ignored.
#[derive(Default)]
pub struct Sockets(BTreeMap<LineId, WebSocket>);

impl Sockets {
    /// Those that outlasted the object's memory, and whose they are.
    pub fn recover(state: &State) -> (Sockets, Vec<(LineId, Who)>) {
        let (mut sockets, mut labels) = (Sockets::default(), Vec::new());
        for socket in state.get_websockets() {
            if let Some((line, who)) = label_of(&socket) {
                sockets.add(line, socket);
                labels.push((line, who));
            }
        }
        (sockets, labels)
    }

    pub fn add(&mut self, line: LineId, socket: WebSocket) {
        self.0.insert(line, socket);
    }

    pub fn label(&self, line: LineId, who: Who) {
        if let Some(socket) = self.0.get(&line) {
            socket.serialize_attachment(Some((line, who))).ok();
        }
    }

    pub fn send(&self, line: LineId, text: &str) {
        if let Some(socket) = self.0.get(&line) {
            socket.send_with_str(text).ok();
        }
    }

    /// Taking a string out of Wasm costs almost as much as sending it, so only two are taken.
    pub fn send_each(&self, start: &str, ends: &[(LineId, String)]) {
        let joined = Vec::from_iter(ends.iter().map(|(_, end)| end.as_str())).join("\n");
        let (start, texts) = (JsString::from(start), JsString::from(joined).split("\n"));
        for ((line, _), end) in ends.iter().zip(texts) {
            if let Some(socket) = self.0.get(line) {
                socket.as_ref().unchecked_ref::<Sender>().send(&start.concat(&end)).ok();
            }
        }
    }

    pub fn remove(&mut self, line: LineId) -> Option<WebSocket> {
        self.0.remove(&line)
    }
}

pub fn label_of(socket: &WebSocket) -> Label {
    socket.deserialize_attachment().ok().flatten()
}

pub fn hang_up(socket: &WebSocket, why: Hangup) {
    socket.serialize_attachment(Label::None).ok();
    socket.close(Some(why as u16), Some("")).ok();
}
