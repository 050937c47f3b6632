//! A room's Durable Object. It hands each event to the `RoomProtocol`, and does what that says.

use daydeck_core::problem::{Code, Problem, Result};
use daydeck_core::refusal;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use serde::Serialize;
use worker::js_sys::futures::spawn_local;
use worker::{
    Delay, DurableObject, Env, Method, Response, State, WebSocket, WebSocketIncomingMessage,
    WebSocketPair, WebSocketRequestResponsePair, durable_object,
};

use super::budget::Visitor;
use super::entropy::random;
use super::objects::{self, Objects, down};
use super::room_records::Records;
use super::room_sockets::{Sockets, hang_up, label_of};
use super::{Meter, alarms, now, settings};
use daydeck_core::csv;
use daydeck_core::day::Moment;
use daydeck_core::rooms::messages::{self, PING, PONG};
use daydeck_core::rooms::{
    self, Effect, Hangup, HostCommand, RoomCommand, RoomProtocol, stored, view,
};

const HOST_REFRESH: Duration = Duration::from_millis(100);

#[durable_object]
pub struct Room(Rc<Object>);

struct Object {
    state: State,
    env: Env,
    records: Records,
    /// The rows written since a visitor was last charged.
    unmetered: Cell<usize>,
    /// `None` until it is first needed after waking, and where no room was made.
    live: RefCell<Option<Live>>,
}

struct Live {
    protocol: RoomProtocol,
    sockets: Sockets,
    /// The alarm rings by this time. Moving it costs a write, so it is never put back.
    alarm: Option<Moment>,
}

impl DurableObject for Room {
    fn new(state: State, env: Env) -> Room {
        if let Ok(pair) = WebSocketRequestResponsePair::new(PING, PONG) {
            state.set_websocket_auto_response(&pair);
        }
        let records = Records(state.storage().sql());
        Room(Rc::new(Object {
            state,
            env,
            records,
            unmetered: Cell::new(0),
            live: RefCell::default(),
        }))
    }

    async fn fetch(&self, mut request: worker::Request) -> worker::Result<Response> {
        let outcome = match request.method() {
            Method::Get => {
                let WebSocketPair { client, server } = WebSocketPair::new()?;
                let address = request.headers().get("cf-connecting-ip")?.unwrap_or_default();
                match self.0.accept(server, &address) {
                    Ok(()) => return Response::from_websocket(client),
                    Err(problem) => Err(problem),
                }
            }
            alarms::RING => self.0.ring().await.map(|()| Vec::new()),
            _ => self.0.carry_out(serde_json::from_slice(&request.bytes().await?)?).await,
        };
        objects::respond(outcome, self.0.unmetered.take())
    }

    async fn websocket_message(
        &self,
        socket: WebSocket,
        message: WebSocketIncomingMessage,
    ) -> worker::Result<()> {
        let text = match &message {
            WebSocketIncomingMessage::String(text) => Some(text.as_str()),
            WebSocketIncomingMessage::Binary(_) => None,
        };
        let Some((line, _)) = label_of(&socket) else { return Ok(()) };
        let tag = self.0.state.get_tags(&socket).pop();
        let visitor = Visitor(tag.and_then(|tag| tag.parse().ok()).unwrap_or(0));
        self.0.handle(|live| {
            Ok(match Meter::Groups.check(visitor) {
                Ok(()) => live.protocol.receive(line, text, random(), now()),
                Err(problem) => live.protocol.turn_away(line, &problem, now()),
            })
        });
        if let Some(report) = Meter::Groups.add(&self.0.env, visitor, self.0.unmetered.take()) {
            spawn_local(report);
        }
        Ok(())
    }

    async fn websocket_close(
        &self,
        socket: WebSocket,
        _code: usize,
        _reason: String,
        _was_clean: bool,
    ) -> worker::Result<()> {
        self.0.lose(&socket);
        Ok(())
    }

    async fn websocket_error(&self, socket: WebSocket, _: worker::Error) -> worker::Result<()> {
        self.0.lose(&socket);
        Ok(())
    }

    async fn alarm(&self) -> worker::Result<Response> {
        alarms::reply(&self.0.env, Objects::Rooms, &self.0.state, self.0.ring().await).await
    }
}

impl Object {
    async fn carry_out(self: &Rc<Self>, command: RoomCommand) -> Result<Vec<u8>> {
        let (key_hash, command) = match command {
            RoomCommand::Open(key_hash, script) => {
                return to_json(&self.open(rooms::Room::new(key_hash, script, now()))?);
            }
            RoomCommand::Cover => return self.read(|room| to_json(&view::cover(room))),
            RoomCommand::Host(key_hash, command) => (key_hash, command),
        };
        self.read(|room| room.check_key(&key_hash))?;
        match command {
            HostCommand::NextGame => self.read(|room| to_json(&room.next_game()?)),
            HostCommand::Results => self.results(None),
            HostCommand::ResultsOf(game) => self.results(Some(game)),
            HostCommand::Restart(script) => {
                self.change(|live| live.protocol.restart(script, now())).map(|()| Vec::new())
            }
            HostCommand::Erase => self.erase().await.map(|()| Vec::new()),
        }
    }

    fn results(&self, game: Option<u32>) -> Result<Vec<u8>> {
        csv::write(self.read(|room| match room.earlier_game(game)? {
            None => Ok(room.results()),
            Some(game) => {
                let json = self.records.get(stored::results_id(game)).map_err(down)?;
                serde_json::from_str(&json).map_err(|error| down(error.into()))
            }
        })?)
    }

    /// False if there is a room here already.
    fn open(self: &Rc<Self>, room: rooms::Room) -> Result<bool> {
        if !self.records.all().map_err(down)?.is_empty() {
            return Ok(false);
        }
        self.records.create().map_err(down)?;
        let protocol = RoomProtocol::new(room, Vec::new());
        self.live.replace(Some(Live { protocol, sockets: Sockets::default(), alarm: None }));
        self.change(|live| Ok(live.protocol.tick(now()))).map(|()| true)
    }

    fn accept(self: &Rc<Self>, socket: WebSocket, address: &str) -> Result<()> {
        let visitor = Visitor::at(&*settings::site(&self.env)?, address);
        Meter::Groups.check(visitor)?;
        self.change(|live| {
            self.state.accept_websocket_with_tags(&socket, &[&visitor.0.to_string()]);
            let (line, effects) = live.protocol.open(now());
            live.sockets.add(line, socket);
            Ok(effects)
        })
    }

    fn lose(self: &Rc<Self>, socket: &WebSocket) {
        if let Some((line, _)) = label_of(socket) {
            self.handle(|live| {
                live.sockets.remove(line);
                Ok(live.protocol.close(line, now()))
            });
        }
        hang_up(socket, Hangup::Normal);
    }

    async fn ring(self: &Rc<Self>) -> Result<()> {
        match self.read(|room| Ok(room.is_expired(now()))) {
            Ok(false) => self.change(|live| {
                live.alarm = None;
                Ok(live.protocol.tick(now()))
            }),
            Err(problem) if problem.code != Code::UnknownRoom => Err(problem),
            _ => self.erase().await,
        }
    }

    async fn erase(&self) -> Result<()> {
        self.dismiss(&refusal::room_closed(), Hangup::Refused);
        let storage = self.state.storage();
        storage.delete_all().await.map_err(down)?;
        storage.delete_alarm().await.map_err(down)
    }

    /// Closes every socket, and forgets all that is not stored.
    fn dismiss(&self, problem: &Problem, why: Hangup) {
        self.live.take();
        let text = messages::problem(problem);
        for socket in self.state.get_websockets() {
            socket.send_with_str(&text).ok();
            hang_up(&socket, why);
        }
    }

    fn read<T>(&self, look: impl FnOnce(&rooms::Room) -> Result<T>) -> Result<T> {
        self.with_live(|live| look(live.protocol.room()))
    }

    /// For an event that has nobody to answer to. If it fails, everyone connects again.
    fn handle(self: &Rc<Self>, event: impl FnOnce(&mut Live) -> Result<Vec<Effect>>) {
        if let Err(problem) = self.change(event) {
            self.dismiss(&problem, Hangup::Outage);
        }
    }

    /// Nothing is awaited in here, so an event's writes are committed together, and the runtime holds
    /// its messages back until they are.
    fn change(self: &Rc<Self>, event: impl FnOnce(&mut Live) -> Result<Vec<Effect>>) -> Result<()> {
        let outcome =
            self.with_live(|live| event(live).map(|effects| self.apply(live, effects)))?;
        outcome.map_err(down).inspect_err(|problem| self.dismiss(problem, Hangup::Outage))
    }

    fn with_live<T>(&self, work: impl FnOnce(&mut Live) -> Result<T>) -> Result<T> {
        let mut live = self.live.borrow_mut();
        match &mut *live {
            Some(live) => work(live),
            None => work(live.insert(self.wake()?)),
        }
    }

    fn wake(&self) -> Result<Live> {
        let room = stored::read(&self.records.all().map_err(down)?).ok_or_else(refusal::no_room)?;
        let (sockets, labels) = Sockets::recover(&self.state);
        let protocol = RoomProtocol::new(room, labels);
        Ok(Live { alarm: Some(protocol.room().due()), protocol, sockets })
    }

    fn apply(self: &Rc<Self>, live: &mut Live, effects: Vec<Effect>) -> worker::Result<()> {
        for effect in effects {
            match effect {
                Effect::Store(id, json) => {
                    self.records.put(id, json)?;
                    self.unmetered.update(|rows| rows + 1);
                }
                Effect::Label(line, who) => live.sockets.label(line, who),
                Effect::Send(line, text) => live.sockets.send(line, &text),
                Effect::SendEach(start, ends) => live.sockets.send_each(&start, &ends),
                Effect::Close(line, why) => {
                    live.sockets.remove(line).inspect(|socket| hang_up(socket, why));
                }
                Effect::RefreshHostSoon => spawn_local(self.clone().refresh_host()),
            }
        }
        let due = live.protocol.room().due();
        if live.alarm.is_none_or(|alarm| due.0 < alarm.0) {
            // The write is made at once, and a failure resets the object, so there is nothing to await.
            drop(self.state.storage().as_raw().set_alarm(date(due), Default::default())?);
            live.alarm = Some(due);
            self.unmetered.update(|rows| rows + 1);
        }
        Ok(())
    }

    async fn refresh_host(self: Rc<Self>) {
        Delay::from(HOST_REFRESH).await;
        self.handle(|live| Ok(live.protocol.refresh_host(now())));
    }
}

fn date(moment: Moment) -> worker::js_sys::Date {
    worker::js_sys::Date::new(&(moment.0 as f64).into())
}

fn to_json(value: &impl Serialize) -> Result<Vec<u8>> {
    serde_json::to_vec(value).map_err(|error| down(error.into()))
}
