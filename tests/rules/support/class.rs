//! A room with all that its Durable Object would give it: storage, sockets and a clock.

use std::collections::BTreeMap;

use daydeck_core::cards::Look;
use daydeck_core::day::Moment;
use daydeck_core::owner::KeyHash;
use daydeck_core::rooms::stored::{self, RecordId};
use daydeck_core::rooms::{
    Effect, Hangup, LineId, Plan, Question, Room, RoomProtocol, Script, Who,
};
use serde_json::{Value, json};

pub const KEY: &str = "the host's key";

pub struct Class {
    pub board: RoomProtocol,
    pub now: Moment,
    pub host: Socket,
    pub records: BTreeMap<RecordId, String>,
    pub sockets: Vec<Heard>,
    pub writes: usize,
    draws: u64,
}

/// A place in `Class::sockets`.
pub type Socket = usize;

#[derive(Default)]
pub struct Heard {
    label: Option<(LineId, Who)>,
    pub messages: Vec<Value>,
    pub hangup: Option<Hangup>,
}

/// Ten seconds each. The answer to round `n` is option `n % 4`.
pub fn script(rounds: usize) -> Script {
    let question = |n: usize| Question {
        prompt: format!("Question {n}"),
        options: ["a", "b", "c", "d"].map(|letter| format!("{n}{letter}")).into(),
        answer: n as u8 % 4,
    };
    Script {
        plan: Plan {
            theme: "animals".into(),
            rounds,
            seconds: 10,
            reverse: false,
            groups: Vec::new(),
        },
        look: Look::new("Animals", "🦦", 60),
        questions: (1..=rounds).map(question).collect(),
    }
}

impl Class {
    pub fn new(script: Script) -> Class {
        let now = Moment(1_800_000_000_000);
        let board = RoomProtocol::new(Room::new(KeyHash::of(KEY), script, now), Vec::new());
        let (records, sockets) = Default::default();
        let mut class = Class { board, now, host: 0, records, sockets, writes: 0, draws: 0 };
        class.connect_host();
        class
    }

    pub fn connect(&mut self) -> Socket {
        let (line, effects) = self.board.open(self.now);
        self.sockets.push(Heard { label: Some((line, Who::Stranger)), ..Heard::default() });
        self.apply(effects);
        self.sockets.len() - 1
    }

    pub fn connect_host(&mut self) {
        self.host = self.connect();
        self.tell(json!({ "type": "host", "key": KEY }));
    }

    pub fn join(&mut self, name: &str) -> Socket {
        let socket = self.connect();
        self.send(socket, json!({ "type": "join", "name": name }));
        socket
    }

    /// A new connection to the seat that `old` had.
    pub fn rejoin(&mut self, old: Socket) -> Socket {
        let (seat, socket) = (self.you(old)["seat"].clone(), self.connect());
        self.send(socket, json!({ "type": "join", "seat": seat }));
        socket
    }

    pub fn send(&mut self, socket: Socket, message: Value) {
        self.send_text(socket, &message.to_string());
    }

    pub fn send_text(&mut self, socket: Socket, text: &str) {
        let Some((line, _)) = self.sockets[socket].label else { return };
        self.draws += 1;
        let mut random = [0; 18];
        random[10..].copy_from_slice(&self.draws.to_be_bytes());
        let effects = self.board.receive(line, Some(text), random, self.now);
        self.apply(effects);
    }

    /// As the host.
    pub fn tell(&mut self, message: Value) {
        self.send(self.host, message);
    }

    pub fn next(&mut self) {
        let (phase, round) = self.stage();
        self.tell(json!({ "type": "next", "round": round, "phase": phase }));
    }

    pub fn answer(&mut self, socket: Socket, is_right: bool) {
        let round = self.view(socket)["round"].as_u64().unwrap();
        let option = (round + u64::from(!is_right)) % 4;
        self.send(socket, json!({ "type": "answer", "round": round, "option": option }));
    }

    pub fn disconnect(&mut self, socket: Socket) {
        if let Some((line, _)) = self.sockets[socket].label.take() {
            let effects = self.board.close(line, self.now);
            self.apply(effects);
        }
    }

    /// Rings the alarm whenever the room asked for it, and at no other time.
    pub fn wait(&mut self, ms: i64) {
        let until = self.now.0 + ms;
        while self.board.room().due().0 <= until && !self.board.room().is_expired(self.now) {
            self.now = Moment(self.board.room().due().0.max(self.now.0));
            let effects = self.board.tick(self.now);
            self.apply(effects);
        }
        self.now = Moment(until);
    }

    pub fn hibernate(&mut self) {
        let room = stored::read(&Vec::from_iter(self.records.clone())).unwrap();
        let labels = self.sockets.iter().filter_map(|socket| socket.label);
        self.board = RoomProtocol::new(room, labels.collect());
    }

    pub fn crash(&mut self) {
        self.sockets.iter_mut().for_each(|socket| socket.label = None);
        self.hibernate();
    }

    pub fn restart(&mut self, script: Script) -> bool {
        self.board.restart(script, self.now).map(|effects| self.apply(effects)).is_ok()
    }

    pub fn is_open(&self, socket: Socket) -> bool {
        self.sockets[socket].label.is_some()
    }

    pub fn view(&self, socket: Socket) -> &Value {
        self.sockets[socket].messages.iter().rfind(|message| message["type"] == "view").unwrap()
    }

    pub fn you(&self, socket: Socket) -> &Value {
        &self.view(socket)["you"]
    }

    /// The phase and round, as the host has them.
    pub fn stage(&self) -> (&str, u64) {
        let view = self.view(self.host);
        (view["phase"].as_str().unwrap(), view["round"].as_u64().unwrap())
    }

    /// The code of the last message, if that was a problem.
    pub fn problem(&self, socket: Socket) -> Option<&str> {
        self.sockets[socket].messages.last()?["code"].as_str()
    }

    fn apply(&mut self, effects: Vec<Effect>) {
        let (mut has_sent, mut refreshes) = (false, false);
        for effect in effects {
            match effect {
                Effect::Store(id, json) => {
                    assert!(!has_sent, "a message went ahead of a write");
                    self.writes += 1;
                    self.records.remove(&id);
                    self.records.extend(json.map(|json| (id, json)));
                }
                Effect::Label(line, who) => self.on(line).label = Some((line, who)),
                Effect::Send(line, text) => {
                    has_sent = true;
                    self.on(line).messages.push(serde_json::from_str(&text).unwrap());
                }
                Effect::SendEach(start, ends) => {
                    has_sent = true;
                    for (line, end) in ends {
                        assert!(!end.contains('\n'));
                        self.on(line).messages.push(format!("{start}{end}").parse().unwrap());
                    }
                }
                Effect::Close(line, why) => {
                    let socket = self.on(line);
                    (socket.label, socket.hangup) = (None, Some(why));
                }
                Effect::RefreshHostSoon => refreshes = true,
            }
        }
        if refreshes {
            let effects = self.board.refresh_host(self.now);
            self.apply(effects);
        }
    }

    fn on(&mut self, line: LineId) -> &mut Heard {
        let has_line = |socket: &&mut Heard| socket.label.is_some_and(|(own, _)| own == line);
        self.sockets.iter_mut().find(has_line).expect("the line is open")
    }
}
