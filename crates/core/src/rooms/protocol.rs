//! Between a room and its connections: each event becomes a list of what to store and send.

use crate::problem::{Problem, Result};
use crate::refusal;
use std::mem;

use super::lines::{LineId, Lines, Who};
use super::messages::{self, Incoming, Outgoing, PONG, to_text};
use super::room::{Entropy, Switches};
use super::stored::{self, RecordId};
use super::view::{self, Tally};
use super::{Room, Script};
use crate::day::Moment;
use crate::owner::KeyHash;

/// In bytes.
pub const LONGEST_MESSAGE: usize = 1024;

/// Whatever is stored comes first in a list, so nothing is acknowledged before it is safe.
#[derive(Debug)]
pub enum Effect {
    /// With no text, the record is deleted.
    Store(RecordId, Option<String>),
    /// To be kept with the connection, and handed back on waking.
    Label(LineId, Who),
    Send(LineId, String),
    /// Messages that all start alike, and the end of each. No end has a line break.
    SendEach(String, Vec<(LineId, String)>),
    Close(LineId, Hangup),
    /// Call `refresh_host` in a moment. A rush of newcomers then costs a few lists, and not one each.
    RefreshHostSoon,
}

/// Why the room closed a socket, as its close code.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hangup {
    /// The other end closed it first.
    Normal = 1000,
    /// The room failed, or too many were waiting. Connect again.
    Outage = 1011,
    /// For the problem that was sent just before.
    Refused = 4000,
    /// Its owner has newer connections.
    Replaced = 4001,
}

pub struct RoomProtocol {
    room: Room,
    lines: Lines,
    /// The last that the host was sent.
    shown_tally: Option<Tally>,
    is_host_stale: bool,
    /// These two gather what the event at hand calls for.
    to_refresh: Vec<Who>,
    effects: Vec<Effect>,
}

impl RoomProtocol {
    /// `labels` are of the connections that outlasted the room's memory.
    pub fn new(mut room: Room, mut labels: Vec<(LineId, Who)>) -> RoomProtocol {
        let mut lines = Lines::default();
        labels.sort();
        labels.into_iter().for_each(|(line, who)| lines.assign(line, who));
        room.wake(lines.owners());
        let (to_refresh, effects) = Default::default();
        RoomProtocol { room, lines, shown_tally: None, is_host_stale: false, to_refresh, effects }
    }

    pub fn room(&self) -> &Room {
        &self.room
    }

    pub fn open(&mut self, now: Moment) -> (LineId, Vec<Effect>) {
        let line = self.lines.unused_id();
        self.assign(line, Who::Stranger, now);
        (line, self.tick(now))
    }

    /// `text` is `None` for a message that is binary, or too long to be worth reading.
    pub fn receive(
        &mut self,
        line: LineId,
        text: Option<&str>,
        random: Entropy,
        now: Moment,
    ) -> Vec<Effect> {
        let Some(who) = self.lines.who(line) else { return Vec::new() };
        self.room.tick(now);
        match text.filter(|text| text.len() <= LONGEST_MESSAGE) {
            _ if !self.lines.charge(line, now) => {
                self.refuse(line, &refusal::too_many_messages(), now);
            }
            None => {
                self.refuse(line, &refusal::message_too_long(LONGEST_MESSAGE), now);
            }
            Some(text) => {
                let obeyed = Incoming::parse(text)
                    .and_then(|message| self.obey(line, who, message, random, now));
                match obeyed {
                    Ok(()) => self.room.note_use(now),
                    Err(problem) => {
                        self.effects.push(Effect::Send(line, messages::problem(&problem)));
                    }
                }
            }
        }
        self.tick(now)
    }

    pub fn turn_away(&mut self, line: LineId, problem: &Problem, now: Moment) -> Vec<Effect> {
        self.refuse(line, problem, now);
        self.tick(now)
    }

    pub fn close(&mut self, line: LineId, now: Moment) -> Vec<Effect> {
        self.drop_line(line, now);
        self.tick(now)
    }

    pub fn restart(&mut self, script: Script, now: Moment) -> Result<Vec<Effect>> {
        self.room.restart(script, now)?;
        self.room.note_use(now);
        Ok(self.tick(now))
    }

    pub fn refresh_host(&mut self, now: Moment) -> Vec<Effect> {
        self.to_refresh.extend(self.is_host_stale.then_some(Who::Host));
        self.tick(now)
    }

    /// Lets time pass, and gives all that has to be done. Every event ends here.
    pub fn tick(&mut self, now: Moment) -> Vec<Effect> {
        self.room.tick(now);
        let changes = mem::take(&mut self.room.changes);
        let records = stored::write(&self.room, &changes).into_iter();
        let mut effects = Vec::from_iter(records.map(|(id, text)| Effect::Store(id, text)));
        effects.append(&mut self.effects);
        if changes.phase {
            self.to_refresh = self.lines.owners().collect();
        }
        if changes.roster && !mem::replace(&mut self.is_host_stale, true) {
            effects.push(Effect::RefreshHostSoon);
        }
        self.show(&mut effects, now);
        effects
    }

    fn show(&mut self, effects: &mut Vec<Effect>, now: Moment) {
        let (mut ends, mut for_host, tally) = (Vec::new(), None, view::tally(&self.room));
        for who in self.to_refresh.drain(..) {
            match who {
                Who::Player(id) => {
                    let end = |&line| Some((line, view::end_for_player(&self.room, id)?));
                    ends.extend(self.lines.of(who).iter().filter_map(end));
                }
                Who::Host => {
                    for_host = Some(view::of_host(&self.room, now));
                    self.is_host_stale = false;
                }
                Who::Stranger => {}
            }
        }
        if self.shown_tally.replace(tally) != Some(tally) {
            for_host.get_or_insert_with(|| to_text(&Outgoing::Tally { tally }));
        }
        if let Some(text) = for_host {
            let lines = self.lines.of(Who::Host).iter();
            effects.extend(lines.map(|&line| Effect::Send(line, text.clone())));
        }
        if !ends.is_empty() {
            effects.push(Effect::SendEach(view::start_for_players(&self.room, now), ends));
        }
    }

    fn obey(
        &mut self,
        line: LineId,
        who: Who,
        message: Incoming,
        random: Entropy,
        now: Moment,
    ) -> Result<()> {
        let mut has_moved_on = false;
        match (who, message) {
            (_, Incoming::Ping) => self.effects.push(Effect::Send(line, PONG.into())),
            (Who::Stranger, Incoming::Host { key }) => {
                self.room.check_key(&KeyHash::of(&key))?;
                self.greet(line, Who::Host, now);
            }
            (Who::Stranger, Incoming::Join { name, seat }) => {
                let id = self.room.join(name.as_deref(), seat.as_deref(), random)?;
                self.greet(line, Who::Player(id), now);
            }
            (Who::Player(id), Incoming::Answer { round, option }) => {
                has_moved_on = self.room.answer(id, round, option, now)?;
                self.to_refresh.extend(has_moved_on.then_some(who));
            }
            (Who::Host, Incoming::Next { round, phase }) => {
                has_moved_on = self.room.next(round, phase, now);
            }
            (Who::Host, Incoming::End) => self.room.end(now),
            (Who::Host, Incoming::Remove { name }) => has_moved_on = self.remove(&name, now),
            (Who::Host, Incoming::Set { locked, given_names, auto }) => {
                let old = self.room.switches;
                let switches = Switches {
                    locked: locked.unwrap_or(old.locked),
                    given_names: given_names.unwrap_or(old.given_names),
                    auto: auto.unwrap_or(old.auto),
                };
                self.room.switch(switches, now);
                self.to_refresh.push(who);
            }
            (who, message) => return Err(out_of_turn(who, &message)),
        }
        if has_moved_on {
            self.lines.forgive(line);
        }
        Ok(())
    }

    fn greet(&mut self, line: LineId, who: Who, now: Moment) {
        self.assign(line, who, now);
        self.room.arrive(who, now);
        self.to_refresh.push(who);
    }

    fn assign(&mut self, line: LineId, who: Who, now: Moment) {
        self.lines.assign(line, who);
        self.effects.push(Effect::Label(line, who));
        if let Some(oldest) = self.lines.surplus(who) {
            // One that has yet to say hello may be the host's, behind a crowd that is reconnecting.
            let why = if who == Who::Stranger { Hangup::Outage } else { Hangup::Replaced };
            self.effects.push(Effect::Close(oldest, why));
            self.drop_line(oldest, now);
        }
    }

    fn remove(&mut self, name: &str, now: Moment) -> bool {
        let Some(id) = self.room.remove(name) else { return false };
        let problem = refusal::removed_from_room();
        for line in self.lines.of(Who::Player(id)).to_vec() {
            self.refuse(line, &problem, now);
        }
        true
    }

    fn refuse(&mut self, line: LineId, problem: &Problem, now: Moment) {
        self.effects.push(Effect::Send(line, messages::problem(problem)));
        self.effects.push(Effect::Close(line, Hangup::Refused));
        self.drop_line(line, now);
    }

    fn drop_line(&mut self, line: LineId, now: Moment) {
        if let Some(who) = self.lines.remove(line) {
            self.room.leave(who, now);
        }
    }
}

fn out_of_turn(who: Who, message: &Incoming) -> Problem {
    match (who, message) {
        (Who::Stranger, _) => refusal::hello_needed(),
        (_, Incoming::Host { .. } | Incoming::Join { .. }) => refusal::already_joined(),
        (Who::Host, _) => refusal::players_only(),
        (Who::Player(_), _) => refusal::room_host_only(),
    }
}
