//! Whatever happens to a room, in whatever order, it agrees with a model of what was acknowledged.

use std::collections::BTreeMap;

use proptest::prelude::*;
use serde_json::json;

use crate::support::class::{Class, Socket, script};
use crate::support::seeded;

const PLAYERS: usize = 4;
const ROUNDS: usize = 6;

#[derive(Clone, Debug)]
enum Event {
    Connect(usize),
    Disconnect(usize),
    Answer(usize, bool),
    Next,
    Auto(bool),
    HostLeaves,
    Wait(i64),
    Hibernate,
    Crash,
    Noise(usize, String),
}

fn event() -> impl Strategy<Value = Event> {
    prop_oneof![
        8 => (0..PLAYERS).prop_map(Event::Connect),
        2 => (0..PLAYERS).prop_map(Event::Disconnect),
        12 => (0..PLAYERS, any::<bool>()).prop_map(|(who, how)| Event::Answer(who, how)),
        3 => Just(Event::Next),
        1 => any::<bool>().prop_map(Event::Auto),
        1 => Just(Event::HostLeaves),
        5 => (0..6000_i64).prop_map(Event::Wait),
        2 => Just(Event::Hibernate),
        1 => Just(Event::Crash),
        1 => (0..PLAYERS, ".{0,20}").prop_map(|(who, text)| Event::Noise(who, text)),
    ]
}

#[derive(Default)]
struct Model {
    sockets: BTreeMap<usize, Socket>,
    /// By player and round.
    points: BTreeMap<(usize, u64), i64>,
}

impl Model {
    fn play(&mut self, class: &mut Class, event: Event) {
        let socket = |who| self.sockets.get(&who).copied().filter(|&it| class.is_open(it));
        match event {
            Event::Connect(who) => self.connect(class, who),
            Event::Disconnect(who) => socket(who).into_iter().for_each(|it| class.disconnect(it)),
            Event::Answer(who, is_right) => {
                let Some(socket) = socket(who) else { return };
                self.answer(class, who, socket, is_right);
            }
            Event::Next if class.is_open(class.host) => class.next(),
            Event::Next => class.connect_host(),
            Event::Auto(auto) => class.tell(json!({ "type": "set", "auto": auto })),
            Event::HostLeaves => class.disconnect(class.host),
            Event::Wait(ms) => class.wait(ms),
            Event::Hibernate => class.hibernate(),
            Event::Crash => class.crash(),
            Event::Noise(who, text) => {
                socket(who).into_iter().for_each(|it| class.send_text(it, &text));
            }
        }
    }

    fn connect(&mut self, class: &mut Class, who: usize) {
        let socket = match self.sockets.get(&who) {
            Some(&old) => class.rejoin(old),
            None => class.join(&format!("Player {who}")),
        };
        assert_eq!(class.you(socket)["name"], format!("Player {who}"));
        self.sockets.insert(who, socket);
    }

    /// A second tab says how much time is left.
    fn answer(&mut self, class: &mut Class, who: usize, socket: Socket, is_right: bool) {
        let tab = class.rejoin(socket);
        let view = class.view(tab).clone();
        class.answer(tab, is_right);
        class.disconnect(tab);
        if view["phase"] == "question" {
            assert!(class.you(tab)["option"].is_u64(), "an answer in time was not acknowledged");
            let points = 11 + (view["ms_left"].as_i64().unwrap() - 1) / 1000;
            let round = view["round"].as_u64().unwrap();
            self.points.entry((who, round)).or_insert(if is_right { points } else { 0 });
        }
    }

    fn check(&self, class: &Class) {
        for (&who, &socket) in &self.sockets {
            let views = class.sockets[socket].messages.iter().filter(|it| it["type"] == "view");
            let rounds = Vec::from_iter(views.map(|view| view["round"].as_u64().unwrap()));
            assert!(rounds.windows(2).all(|pair| (pair[0]..=pair[0] + 1).contains(&pair[1])));
            let view = class.view(socket);
            let is_asking = view["phase"] == "question";
            assert!(!is_asking || view["answer"].is_null());
            let revealed = view["round"].as_u64().unwrap() - u64::from(is_asking);
            let points = self.points.range((who, 0)..=(who, revealed)).map(|(_, points)| points);
            assert_eq!(view["you"]["score"], points.sum::<i64>());
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_seat_or_acknowledged_answer_is_lost(events in prop::collection::vec(event(), 1..150)) {
        let (mut class, mut model) = (Class::new(script(ROUNDS)), Model::default());
        for event in events {
            model.play(&mut class, event);
            model.check(&class);
        }
        class.crash();
        class.connect_host();
        while class.stage().0 != "over" {
            class.next();
        }
        (0..PLAYERS).for_each(|who| model.connect(&mut class, who));
        model.check(&class);
        prop_assert_eq!(class.stage(), ("over", ROUNDS as u64));
    }
}
