//! The rules of a live round.

use crate::problem::Result;
use crate::refusal;
use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::attendance::Attendance;
use super::roster::{Answer, Player, PlayerId, Roster};
use super::{Script, Who, names};
use crate::day::Moment;
use crate::nickname::Nickname;
use crate::offensive::is_offensive;
use crate::owner::{self, KeyHash};

/// How long a room is kept after its last use.
pub const KEPT_MS: i64 = 24 * 3_600_000;
/// It may be kept this much longer, so that not every use has to be written down.
const SLACK_MS: i64 = 60_000;
/// How long a reveal stays up in a room that runs by itself.
const REVEAL_MS: i64 = 7_000;
const SEAT_LENGTH: usize = 32;

/// Enough for a newcomer's name and seat.
pub type Entropy = [u8; 2 + SEAT_LENGTH / 2];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "RoomPhase")]
pub enum Phase {
    Lobby,
    Question,
    Reveal,
    Over,
}

/// What the host can turn on and off at any time.
#[derive(Clone, Copy, Default, PartialEq, Serialize, JsonSchema)]
#[schemars(inline)]
pub struct Switches {
    pub locked: bool,
    pub given_names: bool,
    pub auto: bool,
}

pub struct Room {
    pub(super) key_hash: KeyHash,
    pub(super) script: Script,
    /// How many games were begun here before this one.
    pub(super) game: u32,
    /// Those of them whose results are kept, since someone played them.
    pub(super) earlier: Vec<u32>,
    pub(super) phase: Phase,
    /// From 1. In the lobby it is 0, and once over it is the last that was played.
    pub(super) round: usize,
    /// When this phase began. `None` while an outage holds a question up.
    pub(super) since: Option<Moment>,
    /// Whether the question is being asked again after an outage.
    pub(super) is_repeat: bool,
    pub(super) switches: Switches,
    pub(super) kept_until: Moment,
    pub(super) roster: Roster,
    pub(super) attendance: Attendance,
    pub(super) changes: Changes,
}

/// What has changed since it was last stored and shown.
#[derive(Default)]
pub(super) struct Changes {
    /// Everyone needs a new view.
    pub phase: bool,
    /// The room's own fields.
    pub progress: bool,
    pub script: bool,
    /// Someone joined or was removed.
    pub roster: bool,
    pub players: BTreeSet<PlayerId>,
    /// The number and the results of a game that has made way for the next.
    pub results: Option<(u32, Vec<Vec<String>>)>,
}

impl Room {
    pub fn new(key_hash: KeyHash, script: Script, now: Moment) -> Room {
        Room {
            key_hash,
            script,
            game: 0,
            earlier: Vec::new(),
            phase: Phase::Lobby,
            round: 0,
            since: Some(now),
            is_repeat: false,
            switches: Switches::default(),
            kept_until: Moment(now.0 + KEPT_MS + SLACK_MS),
            roster: Roster::default(),
            attendance: Attendance::default(),
            changes: Changes { progress: true, script: true, ..Changes::default() },
        }
    }

    /// Takes up a stored room. Connections outlast hibernation, so if there are none it was an outage.
    pub(super) fn wake(&mut self, connected: impl Iterator<Item = Who>) {
        for who in connected {
            match who {
                Who::Host => self.attendance.has_host = true,
                Who::Player(id) => self.attendance.arrive(id, true),
                Who::Stranger => {}
            }
        }
        if self.phase == Phase::Question && self.attendance.is_empty() {
            self.since = None;
        }
        self.attendance.call_roll(&self.roster, self.round, self.is_repeat);
        self.roster.rank(self.revealed());
    }

    pub fn check_key(&self, key_hash: &KeyHash) -> Result<()> {
        (*key_hash == self.key_hash).then_some(()).ok_or_else(refusal::not_room_key)
    }

    /// The number of the game that new questions would be for.
    pub fn next_game(&self) -> Result<u32> {
        match self.phase {
            Phase::Lobby => Ok(self.game),
            Phase::Over => Ok(self.game.saturating_add(1)),
            _ => Err(refusal::round_in_progress()),
        }
    }

    fn has_results(&self) -> bool {
        self.revealed() > 0 && self.roster.count() > 0
    }

    /// The earlier game whose results are wanted, or `None` for this one. Unless a `game` is named,
    /// it is the latest that has any.
    pub fn earlier_game(&self, game: Option<u32>) -> Result<Option<u32>> {
        match game {
            None => Ok(self.earlier.last().copied().filter(|_| !self.has_results())),
            Some(game) if game == self.game => Ok(None),
            Some(game) if self.earlier.contains(&game) => Ok(Some(game)),
            Some(game) => Err(refusal::no_results(game)),
        }
    }

    pub fn is_expired(&self, now: Moment) -> bool {
        now.0 >= self.kept_until.0
    }

    /// When the room next has something to do by itself.
    pub fn due(&self) -> Moment {
        self.phase_ends().unwrap_or(self.kept_until)
    }

    /// How many rounds' answers are known to all.
    pub(super) fn revealed(&self) -> usize {
        self.round.saturating_sub((self.phase == Phase::Question).into())
    }

    /// When the clock on the screens runs out.
    pub(super) fn deadline(&self) -> Option<Moment> {
        let runs_itself = self.switches.auto && !self.attendance.present.is_empty();
        let length = match self.phase {
            Phase::Question => self.script.limit_ms(),
            Phase::Reveal if runs_itself => REVEAL_MS,
            _ => return None,
        };
        Some(Moment(self.since?.0 + length))
    }

    fn phase_ends(&self) -> Option<Moment> {
        let deadline = self.deadline()?;
        let complete = self.attendance.complete_at().filter(|_| self.phase == Phase::Question);
        Some(complete.filter(|complete| complete.0 < deadline.0).unwrap_or(deadline))
    }

    /// Does whatever is due. It may be called at any time, and more than once.
    pub(super) fn tick(&mut self, now: Moment) {
        if self.phase_ends().is_none_or(|end| now.0 < end.0) {
            return;
        }
        if self.attendance.is_empty() {
            self.since = None;
        } else {
            self.advance(now);
        }
    }

    pub(super) fn note_use(&mut self, now: Moment) {
        if now.0 + KEPT_MS > self.kept_until.0 {
            self.kept_until = Moment(now.0 + KEPT_MS + SLACK_MS);
            self.changes.progress = true;
        }
    }

    /// Returns to the lobby with new questions and the same players.
    pub(super) fn restart(&mut self, script: Script, now: Moment) -> Result<()> {
        let next = self.next_game()?;
        if self.has_results() {
            self.earlier.push(self.game);
            self.changes.results = Some((self.game, self.results()));
        }
        self.game = next;
        self.script = script;
        self.changes.script = true;
        self.roster.start_afresh();
        self.enter(Phase::Lobby, 0, now);
        Ok(())
    }

    /// Finds a player's seat, or gives a newcomer one. A newcomer who brings a seat of their own
    /// making can safely ask twice.
    pub(super) fn join(
        &mut self,
        name: Option<&str>,
        seat: Option<&str>,
        random: Entropy,
    ) -> Result<PlayerId> {
        if let Some(id) = seat.and_then(|seat| self.roster.seated(seat)) {
            return Ok(id);
        }
        if seat.is_some_and(|seat| name.is_none() || !owner::is_hex(seat, SEAT_LENGTH)) {
            return Err(refusal::seat_lost());
        }
        if self.switches.locked {
            return Err(refusal::room_locked());
        }
        let [high, low, new_seat @ ..] = random;
        let seat = seat.map_or_else(|| owner::hex(&new_seat), String::from);
        let name = self.name_for(name.unwrap_or_default(), u16::from_be_bytes([high, low]))?;
        let id = self.roster.admit(Player::new(name, seat, self.revealed() + 1))?;
        self.note_roster_change(id);
        Ok(id)
    }

    fn name_for(&self, typed: &str, draw: u16) -> Result<Nickname> {
        if self.switches.given_names {
            let free = names::from(draw.into()).find(|name| self.roster.named(name).is_none());
            return free.ok_or_else(refusal::no_names_left);
        }
        match Nickname::new(typed)? {
            name if is_offensive(name.text()) => Err(refusal::name_refused()),
            name => Ok(name),
        }
    }

    pub(super) fn remove(&mut self, name: &str) -> Option<PlayerId> {
        let id = self.roster.named(&Nickname::new(name).ok()?)?;
        self.attendance.forget(id, self.has_answered(id, self.round));
        self.roster.remove(id);
        self.note_roster_change(id);
        Some(id)
    }

    fn note_roster_change(&mut self, id: PlayerId) {
        self.roster.rank(self.revealed());
        self.changes.players.insert(id);
        self.changes.roster = true;
    }

    pub(super) fn arrive(&mut self, who: Who, now: Moment) {
        let was_idle = self.deadline().is_none();
        match who {
            Who::Player(id) => self.attendance.arrive(id, self.has_answered(id, self.round)),
            _ => self.attendance.has_host = true,
        }
        if self.phase == Phase::Question && self.since.is_none() {
            self.enter(Phase::Question, self.round, now);
        } else if was_idle {
            self.start_any_countdown(now);
        }
    }

    pub(super) fn leave(&mut self, who: Who, now: Moment) {
        match who {
            Who::Player(id) => self.attendance.leave(id, now),
            Who::Host => self.attendance.has_host = false,
            Who::Stranger => {}
        }
    }

    /// False if the player had answered already: the first answer stands.
    pub(super) fn answer(
        &mut self,
        id: PlayerId,
        round: usize,
        option: usize,
        now: Moment,
    ) -> Result<bool> {
        if self.has_answered(id, round) {
            return Ok(false);
        }
        let is_open = self.phase == Phase::Question && round == self.round;
        let (true, Some(asked), Some(question), Some(player)) =
            (is_open, self.since, self.script.question(round), self.roster.get_mut(id))
        else {
            return Err(refusal::question_closed());
        };
        if option >= question.options.len() {
            return Err(refusal::no_option());
        }
        let tenth = ((now.0 - asked.0) * 10 / self.script.limit_ms().max(1)).clamp(0, 9) as u8;
        let points = if option == usize::from(question.answer) { 20 - tenth } else { 0 };
        player.answers.insert(round, Answer { option: option as u8, points });
        self.attendance.note_answer(id);
        self.changes.players.insert(id);
        Ok(true)
    }

    fn has_answered(&self, id: PlayerId, round: usize) -> bool {
        self.roster.get(id).is_some_and(|player| player.answers.contains_key(&round))
    }

    /// Leaves that phase of that round. False if the room is not in it.
    pub(super) fn next(&mut self, round: usize, phase: Phase, now: Moment) -> bool {
        let is_current = (round, phase) == (self.round, self.phase) && phase != Phase::Over;
        if is_current {
            self.advance(now);
        }
        is_current
    }

    /// Skips to the podium. A question that is open counts for nothing.
    pub(super) fn end(&mut self, now: Moment) {
        if matches!(self.phase, Phase::Question | Phase::Reveal) {
            self.enter(Phase::Over, self.revealed(), now);
        }
    }

    pub(super) fn switch(&mut self, switches: Switches, now: Moment) {
        let was_idle = self.deadline().is_none();
        self.changes.progress |= switches != self.switches;
        self.switches = switches;
        if was_idle {
            self.start_any_countdown(now);
        }
    }

    /// A reveal that begins to run by itself gets its whole time.
    fn start_any_countdown(&mut self, now: Moment) {
        if self.deadline().is_some() {
            self.enter(self.phase, self.round, now);
        }
    }

    fn advance(&mut self, now: Moment) {
        let (phase, round) = match self.phase {
            Phase::Question => (Phase::Reveal, self.round),
            _ if self.round < self.script.questions.len() => (Phase::Question, self.round + 1),
            _ => (Phase::Over, self.round),
        };
        self.enter(phase, round, now);
    }

    fn enter(&mut self, phase: Phase, round: usize, now: Moment) {
        self.is_repeat = phase == Phase::Question && self.phase == Phase::Question;
        (self.phase, self.round, self.since) = (phase, round, Some(now));
        self.attendance.call_roll(&self.roster, round, self.is_repeat);
        if phase != Phase::Question {
            self.roster.rank(self.revealed());
        }
        self.changes.phase = true;
        self.changes.progress = true;
    }
}
