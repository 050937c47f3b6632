//! A live round's rules, played through its messages.

use daydeck_core::offensive::is_offensive;
use daydeck_core::rooms::{Hangup, KEPT_MS, MOST_PLAYERS, Plan, RoomCode, Script, stored};
use pollster::block_on;
use serde_json::{Value, json};

use crate::support::class::{Class, Socket, script};
use crate::support::{World, distinct};

/// A class of `N` with its first question up.
fn asked<const N: usize>(rounds: usize) -> (Class, [Socket; N]) {
    let mut class = Class::new(script(rounds));
    let players = std::array::from_fn(|n| class.join(&format!("Player {n}")));
    class.next();
    (class, players)
}

#[test]
fn a_right_answer_scores_ten_and_then_by_the_tenth_of_the_time() {
    for (ms, points) in [(0, 20), (999, 20), (1000, 19), (5500, 15), (9999, 11), (10_000, 0)] {
        let (mut class, [player]) = asked(1);
        class.wait(ms);
        class.answer(player, true);
        assert_eq!(class.you(player)["score"], points, "after {ms} ms");
    }
}

#[test]
fn a_reveal_has_the_answer_the_votes_and_each_players_points_and_place() {
    let (mut class, [right, tied, wrong, silent]) = asked(2);
    [(right, true), (tied, true), (wrong, false)]
        .into_iter()
        .for_each(|(who, how)| class.answer(who, how));
    assert_eq!(class.stage(), ("question", 1));
    class.wait(10_000);
    let view = class.view(wrong);
    assert_eq!((&view["answer"], &view["votes"]), (&json!(1), &json!([0, 2, 1, 0])));
    assert_eq!(view["leaders"][1]["name"], "Player 1");
    let standing = |who| ["points", "place"].map(|field| class.you(who)[field].as_u64().unwrap());
    assert_eq!([right, tied, wrong, silent].map(standing), [[20, 1], [20, 1], [0, 3], [0, 3]]);
}

#[test]
fn nothing_that_is_sent_before_a_reveal_depends_on_the_answer() {
    let heard = |answer| {
        let mut script = script(1);
        script.questions[0].answer = answer;
        let mut class = Class::new(script);
        let [first, _] = ["A", "B"].map(|name| class.join(name));
        class.next();
        class.answer(first, true);
        class.hibernate();
        class.rejoin(first);
        class.join("Late");
        class.connect_host();
        let results = class.board.room().results();
        (Vec::from_iter(class.sockets.into_iter().map(|socket| socket.messages)), results)
    };
    assert_eq!(heard(1), heard(3));
}

#[test]
fn the_first_of_three_taps_counts_once() {
    let (mut class, [player, other]) = asked(1);
    [true, false, true].into_iter().for_each(|is_right| class.answer(player, is_right));
    class.answer(other, false);
    assert_eq!(class.you(player)["score"], 20);
    assert_eq!(class.view(player)["votes"], json!([0, 1, 1, 0]));
}

#[test]
fn a_repeated_next_skips_nothing() {
    let (mut class, [player]) = asked(3);
    class.answer(player, true);
    for _ in 0..2 {
        class.tell(json!({ "type": "next", "round": 1, "phase": "reveal" }));
    }
    assert_eq!(class.stage(), ("question", 2));
}

#[test]
fn a_question_waits_for_a_reload_but_not_for_someone_who_has_gone() {
    let (mut class, [quick, reloading]) = asked(2);
    class.answer(quick, true);
    class.disconnect(reloading);
    class.wait(2000);
    let back = class.rejoin(reloading);
    assert_eq!(class.view(back)["ms_left"], 8000);
    class.disconnect(back);
    class.wait(3000);
    assert_eq!(class.stage(), ("reveal", 1));
    class.next();
    class.answer(quick, true);
    assert_eq!(class.stage(), ("reveal", 2));
}

#[test]
fn hibernation_leaves_the_clock_running() {
    let (mut class, [first, second]) = asked(1);
    class.answer(first, true);
    class.wait(6000);
    class.hibernate();
    class.answer(second, true);
    assert_eq!([first, second].map(|who| class.you(who)["score"].clone()), [20, 14]);
}

#[test]
fn a_question_that_an_outage_cut_short_is_asked_again() {
    for is_crash in [true, false] {
        let (mut class, [answered, waiting]) = asked(2);
        class.wait(1000);
        class.answer(answered, true);
        match is_crash {
            true => class.crash(),
            false => (0..3).for_each(|socket| class.disconnect(socket)),
        }
        class.wait(600_000);
        let answered = class.rejoin(answered);
        class.wait(4000);
        let waiting = class.rejoin(waiting);
        let view = class.view(waiting);
        assert_eq!((&view["again"], &view["ms_left"]), (&json!(true), &json!(6000)));
        class.answer(waiting, true);
        assert_eq!([answered, waiting].map(|who| class.you(who)["score"].clone()), [19, 16]);
    }
}

#[test]
fn a_room_runs_by_itself_only_while_a_player_is_there() {
    let (mut class, [player]) = asked(3);
    class.tell(json!({ "type": "set", "auto": true }));
    class.wait(17_000);
    assert_eq!(class.stage(), ("question", 2));
    class.disconnect(player);
    class.wait(600_000);
    assert_eq!(class.stage(), ("reveal", 2));
    let back = class.rejoin(player);
    assert_eq!(class.view(back)["ms_left"], 7000);
    class.wait(24_000);
    assert_eq!(class.stage(), ("over", 3));
}

#[test]
fn the_end_lists_what_was_missed_but_not_what_a_latecomer_never_saw() {
    let (mut class, [early]) = asked(4);
    class.answer(early, false);
    let late = class.join("Late");
    for is_right in [false, true] {
        class.next();
        [early, late].into_iter().for_each(|who| class.answer(who, is_right));
    }
    class.next();
    class.answer(late, true);
    class.tell(json!({ "type": "end" }));
    let card = json!({ "prompt": "Question 2", "answer": "2c" });
    assert_eq!(class.you(late)["missed"], json!([card]));
    assert_eq!(class.you(early)["missed"][1], card);
    let counts = class.view(class.host)["missed"].as_array().unwrap().iter();
    assert_eq!(Vec::from_iter(counts.map(|card| card["count"].clone())), [2, 1]);
    assert_eq!(class.board.room().results()[2], ["1", "Late", "20", "1", "", "0", "20"]);
}

#[test]
fn playing_again_keeps_the_players_and_none_of_their_points() {
    let (mut class, [player]) = asked(1);
    assert!(!class.restart(script(30)));
    class.answer(player, true);
    class.next();
    assert!(class.restart(script(30)));
    class.crash();
    let player = class.rejoin(player);
    let view = class.view(player);
    assert_eq!([&view["game"], &view["rounds"], &view["you"]["score"]], [1, 30, 0]);
}

#[test]
fn the_host_can_lock_the_room_and_remove_a_player() {
    let (mut class, [kept, removed]) = asked(1);
    class.tell(json!({ "type": "set", "locked": true }));
    let late = class.join("Late");
    assert_eq!(class.problem(late), Some("joining_closed"));
    let kept = class.rejoin(kept);
    class.answer(kept, true);
    class.tell(json!({ "type": "remove", "name": "Player 1" }));
    assert_eq!(class.sockets[removed].hangup, Some(Hangup::Refused));
    assert_eq!(class.stage(), ("reveal", 1));
    class.hibernate();
    let back = class.rejoin(removed);
    assert_eq!(class.problem(back), Some("no_seat"));
}

#[test]
fn a_join_with_a_seat_of_its_own_making_can_be_sent_twice() {
    let mut class = Class::new(script(1));
    for _ in 0..2 {
        let socket = class.connect();
        class.send(socket, json!({ "type": "join", "name": "Sam", "seat": "a".repeat(32) }));
        assert_eq!(class.view(socket)["players"], 1);
    }
    let second = class.join("sam ");
    assert_eq!(class.problem(second), Some("name_taken"));
    class.send(second, json!({ "type": "join", "name": "Sam 2", "seat": "guessable" }));
    assert_eq!(class.problem(second), Some("no_seat"));
}

#[test]
fn a_full_room_gives_out_500_names_and_an_answer_costs_a_write_and_two_messages() {
    let mut class = Class::new(script(1));
    class.tell(json!({ "type": "set", "given_names": true }));
    class.disconnect(class.host);
    let players = Vec::from_iter((0..MOST_PLAYERS).map(|_| class.join("Typed")));
    let names = Vec::from_iter(players.iter().map(|&who| class.you(who)["name"].to_string()));
    assert_eq!(distinct(&names), MOST_PLAYERS);
    assert!(!names.iter().any(|name| is_offensive(name) || name.contains("Typed")));
    let extra = class.join("Extra");
    assert_eq!(class.problem(extra), Some("full"));

    class.connect_host();
    class.next();
    class.sockets.iter_mut().for_each(|socket| socket.messages.clear());
    class.writes = 0;
    class.send(players[0], json!({ "type": "answer", "round": 1, "option": 0 }));
    let sent = Vec::from_iter(class.sockets.iter().flat_map(|socket| &socket.messages));
    assert_eq!((class.writes, sent.len()), (1, 2));
    assert!(sent.iter().all(|message| message.to_string().len() < 400));
}

#[test]
fn a_bad_message_troubles_only_its_sender() {
    let (mut class, [noisy, quiet]) = asked(1);
    let before = (class.writes, class.sockets[quiet].messages.len());
    for (text, code) in [
        ("", "bad_request"),
        (r#"["answer",1,1]"#, "bad_request"),
        (r#"{"type":"answer","round":1,"option":4}"#, "bad_request"),
        (r#"{"type":"answer","round":1,"option":-1}"#, "bad_request"),
        (r#"{"type":"answer","round":2,"option":0}"#, "game_over"),
        (r#"{"type":"join","name":"Twin"}"#, "bad_request"),
        (r#"{"type":"next","round":1,"phase":"question"}"#, "key_needed"),
        (&" ".repeat(1025), "too_large"),
    ] {
        class.send_text(noisy, text);
        assert_eq!(class.problem(noisy), Some(code), "{text}");
    }
    let stranger = class.connect();
    class.send(stranger, json!({ "type": "host", "key": "a guess" }));
    assert_eq!(class.problem(stranger), Some("wrong_key"));
    (0..30).for_each(|_| class.send_text(stranger, "{}"));
    assert_eq!(class.problem(stranger), Some("rate_limited"));
    assert!(!class.is_open(noisy) && !class.is_open(stranger));
    assert_eq!((class.writes, class.sockets[quiet].messages.len()), before);
}

#[test]
fn a_seat_keeps_only_its_newest_connections() {
    let (mut class, [first]) = asked(1);
    let newer = [(); 4].map(|()| class.rejoin(first));
    assert_eq!(class.sockets[first].hangup, Some(Hangup::Replaced));
    class.answer(newer[0], true);
    assert_eq!(class.you(newer[3])["score"], 20);
}

#[test]
fn a_room_expires_a_day_after_its_last_use() {
    let mut class = Class::new(script(1));
    class.wait(KEPT_MS - 1);
    class.join("Late");
    class.wait(KEPT_MS);
    class.hibernate();
    assert!(!class.board.room().is_expired(class.now));
    class.wait(60_000);
    assert!(class.board.room().is_expired(class.now));
}

#[test]
fn offensive_names_are_refused_and_real_ones_are_not() {
    let refused = "shit,Sh1t,BIG ASS,BigAss,f u c k,xXfuckerXx,shiiiit,b!tch99,ｗａｎｋｅｒ,wan\u{200B}ker,\
                   white trash,Hitler,a.s.s,assss,penis2";
    let welcome = "Dickens,Scunthorpe,Yamashita,Kshitij,Cassandra,Hancock,Ana L,Ho Chi,Dong,Usama,\
                   Jesús,Van Dyke,Lynch,Phúc,Nazir,Titus,O'Brien,李明,<b>,=1+1,Player 455,Sam 5,J P,Nigar";
    assert_eq!(refused.split(',').find(|name| !is_offensive(name)), None);
    assert_eq!(welcome.split(',').find(|name| is_offensive(name)), None);
    let mut class = Class::new(script(1));
    let rude = class.join("Sh1t");
    assert_eq!(class.problem(rude), Some("bad_name"));
}

#[test]
fn codes_have_no_look_alikes_and_are_read_in_either_case() {
    for n in 0..=255 {
        let code = RoomCode::new([n; 32]);
        assert!(!code.as_str().contains(|c| "0OQ1IL2Z5S8BGU".contains(c)));
        assert_eq!(RoomCode::parse(&code.as_str().to_lowercase()), Some(code));
    }
    assert_eq!(["CDFHJ", "CDFHJ0", "CDFHJKM"].map(RoomCode::parse), [None, None, None]);
}

#[test]
fn a_rooms_games_repeat_no_card_and_stop_at_a_hundred() {
    let world = World::built_in().with_edition_from("2026-01-01");
    let deal = |key, game, reverse| {
        let plan = Plan {
            theme: "animals".into(),
            rounds: usize::MAX,
            seconds: 10,
            reverse,
            groups: Vec::new(),
        };
        block_on(Script::deal(&world.table(), plan, key, game)).unwrap().questions
    };
    let games = [deal("key", 0, false), deal("key", 1, false)].concat();
    assert_eq!(distinct(games.iter().map(|question| &question.prompt)), 200);
    assert_ne!(deal("another key", 0, false), games[..100]);
    assert_eq!(deal("key", 0, true)[0].prompt, games[0].answer_text());
}

#[test]
fn a_room_stored_in_version_1_plays_on_and_is_still_written_so() {
    let sample: Vec<(i32, Value)> =
        serde_json::from_str(include_str!("../samples/room-1.json")).unwrap();
    let (mut class, [first, second]) = asked(2);
    [(first, true), (second, false)].into_iter().for_each(|(who, how)| class.answer(who, how));
    class.next();
    class.answer(second, true);
    let written = class.records.iter().map(|(id, json)| (*id, json.parse::<Value>().unwrap()));
    assert_eq!(Vec::from_iter(written), sample);

    class.records = sample.iter().map(|(id, json)| (*id, json.to_string())).collect();
    class.crash();
    let first = class.rejoin(first);
    class.answer(first, true);
    assert_eq!(class.view(first)["leaders"][1]["score"], 20);
    assert_eq!(class.you(first)["score"], 40);

    let newer = |(id, json): (i32, String)| (id, json.replace("\"version\":1", "\"version\":2"));
    assert!(stored::read(&Vec::from_iter(class.records.into_iter().map(newer))).is_none());
}

#[test]
fn one_who_is_crowded_out_before_saying_hello_is_told_to_connect_again() {
    let (mut class, [_]) = asked(1);
    let first = class.connect();
    while class.is_open(first) {
        class.connect();
    }
    assert_eq!(class.sockets[first].hangup, Some(Hangup::Outage));
}
