//! Start-up's rehearsal of the usual requests.
//!
//! V8 compiles a Wasm function when it is first called, and optimises it once it has run for a while.
//! That would take a first request past the free plan's 10 ms of CPU, whereas start-up may take 1 s.
//! Add any heavy new route here. A request that starts an isolate waits for all of it.

use serde_json::{Value, json};

use super::respond;
use crate::platform::{self, KeyHolder, Platform, Request};
use daydeck_core::content::dictionary;
use daydeck_core::decks::editing::CARDS_PER_PART;
use daydeck_core::games::Kind;
use daydeck_core::text::Word;

const FILE: &str =
    "Word,Meaning\ncafé,\"Coffee, or where to drink it\"\nchat,Cat\nchien,Dog\nlivre,Book\n";

/// Gives a line for each request that failed.
pub async fn warm_up(platform: &Platform) -> Vec<String> {
    let mut cast = Rehearsal { platform, owner: KeyHolder::new(""), faults: Vec::new() };
    cast.play_themes().await;
    cast.read_lists().await;
    let id = cast.upload_and_edit().await;
    cast.play_deck(&id).await;
    cast.gather(&id).await;
    cast.sync(&id).await;
    cast.faults
}

struct Rehearsal<'a> {
    platform: &'a Platform,
    /// Holds the key of the made-up deck, once there is one.
    owner: Option<KeyHolder>,
    faults: Vec<String>,
}

impl Rehearsal<'_> {
    async fn play_themes(&mut self) {
        // A long review comes first, so that its loops are optimised while the rest runs.
        let word = json!({ "game": "word", "word": "daydecks", "clue": "Puzzles" });
        let challenge = &self.post("challenges", word).await["challenge"];
        let start = json!({ "game": "word", "challenge": challenge, "hard": true });
        self.review(start, &["lollipop"; 6]).await;

        let free = |game| json!({ "game": game, "seed": "" });
        self.review(free("word"), &["mamma", "slate", "give_up"]).await;
        self.play(free("hangman"), &["e", "hint", "e", "give_up"]).await;
        self.play(free("quiz"), &["0", "give_up"]).await;
        self.play(free("groups"), &["0,1,2,3", "give_up"]).await;
        let check = format!("check:{}", "_".repeat(23));
        self.play(free("crossword"), &[&check, "fill:otter", "give_up"]).await;
        // Several grids, so that the search is optimised.
        for round in 0..6 {
            let start = json!({ "game": "crossword", "seed": "", "round": round, "edition": 2 });
            self.play(start, &["hint:1a", "hint:1d", "1a:otter", "give_up"]).await;
        }

        let date = platform::now().newest_day().to_string();
        for game in Kind::ALL {
            self.play(json!({ "game": game, "date": date }), &[]).await;
            self.play(json!({ "game": game, "seed": "", "edition": 1 }), &[]).await;
        }
        self.send("GET", &format!("week?date={date}"), "").await;
        self.play(json!({ "game": "word", "date": date, "language": "es" }), &["niñas"]).await;
        self.send("GET", "themes", "").await;
        self.send("GET", &format!("covers?game=quiz&date={date}"), "").await;
    }

    async fn read_lists(&mut self) {
        self.send("POST", "decks/preview", FILE).await;
        self.send("POST", "decks", FILE).await;
        let cards = json!([{ "front": "café", "back": "Coffee" }, { "front": "le chat (m.)" }]);
        self.post("decks/playable", json!({ "cards": cards, "language": "fr" })).await;
        self.post("decks/playable", json!({ "cards": part(0) })).await;
    }

    /// Gives the deck's id.
    async fn upload_and_edit(&mut self) -> String {
        let upload = self.post("uploads", json!({ "language": "en" })).await;
        let [id, key] = ["id", "key"].map(|field| upload[field].as_str().unwrap_or_default());
        self.owner = KeyHolder::new(key);
        for from in [0, 1, 2].map(|part| part * CARDS_PER_PART) {
            let part = json!({ "from": from, "cards": part(from) });
            self.post(&format!("uploads/{id}/cards"), part).await;
        }
        self.post(
            &format!("uploads/{id}/finish"),
            json!({ "size": 3 * CARDS_PER_PART, "study": true }),
        )
        .await;
        let card = json!({ "id": 1, "front": "otter", "back": "It swims" });
        let edit = json!({ "revision": 1, "change": [card], "add": [card], "remove": [2] });
        self.send("PATCH", &format!("decks/{id}"), &edit.to_string()).await;
        self.send("GET", &format!("decks/{id}/cards?page=0"), "").await;
        id.into()
    }

    async fn play_deck(&mut self, id: &str) {
        let free = |game| json!({ "game": game, "theme": id, "seed": "" });
        self.review(free("word"), &["qqqqqqqq", "give_up"]).await;
        self.play(free("quiz"), &["0"]).await;
        self.play(free("groups"), &["give_up"]).await;
        self.play(free("crossword"), &["give_up"]).await;
        let date = platform::now().newest_day().to_string();
        self.play(json!({ "game": "hangman", "theme": id, "date": date }), &["e"]).await;
        self.send("GET", &format!("decks/{id}/calendar"), "").await;
    }

    /// The objects are stand-ins at start-up, so these are refused once the Worker has done its own share.
    async fn gather(&mut self, id: &str) {
        self.post(&format!("decks/{id}/worksheet"), json!({ "seed": "" })).await;
        self.send("GET", &format!("decks/{id}/study?page=0"), "").await;
        let token =
            self.play(json!({ "game": "quiz", "theme": id, "seed": "" }), &["give_up"]).await;
        let due = platform::now().newest_day();
        let task = json!({ "theme": id, "game": "quiz", "rounds": 20, "due": due });
        for (route, body) in [
            ("rooms".into(), json!({ "theme": id, "rounds": "all" })),
            ("clubs".into(), json!({ "name": "Owls", "theme": id })),
            (format!("clubs/{id}/members"), json!({ "name": "Ana" })),
            (format!("clubs/{id}/tasks"), task),
            (format!("clubs/{id}/results"), json!({ "token": token })),
        ] {
            self.send_refused("POST", &route, &body.to_string(), "objects_down").await;
        }
    }

    /// The database's stand-in has a copy, under another key.
    async fn sync(&mut self, id: &str) {
        for method in ["GET", "DELETE"] {
            self.send_refused(method, &format!("sync/{id}"), "", "not_copys_key").await;
        }
    }

    async fn send_refused(&mut self, method: &str, route: &str, body: &str, reason: &str) {
        let reply = self.ask(method, route, body).await;
        if reply["reason"] != reason {
            self.faults.push(format!("{method} {route}: {}", reply["detail"]));
        }
    }

    async fn review(&mut self, start: Value, moves: &[&str]) {
        let token = self.play(start, moves).await;
        self.post("reviews", json!({ "token": token })).await;
    }

    /// Gives the game's last token. A move may be refused, as a player's may.
    async fn play(&mut self, start: Value, moves: &[&str]) -> Value {
        let mut token = self.post("games", start).await["token"].take();
        for text in moves {
            let body = json!({ "token": token, "move": text }).to_string();
            token = self.ask("POST", "moves", &body).await.get("token").cloned().unwrap_or(token);
        }
        token
    }

    async fn post(&mut self, route: &str, body: Value) -> Value {
        self.send("POST", route, &body.to_string()).await
    }

    async fn send(&mut self, method: &str, route: &str, body: &str) -> Value {
        let reply = self.ask(method, route, body).await;
        if reply.is_null() || reply.get("detail").is_some() {
            self.faults.push(format!("{method} {route}: {}", reply["detail"]));
        }
        reply
    }

    async fn ask(&self, method: &str, route: &str, body: &str) -> Value {
        let Some(owner) = &self.owner else { return Value::Null };
        let request = Request::made_up(owner, method, format!("https://daydeck/api/{route}"), body);
        serde_json::from_slice(&respond(&request, self.platform).await.body).unwrap_or_default()
    }
}

/// Cards with words of eight letters from all over the dictionary.
fn part(from: usize) -> Vec<Value> {
    let words = Word::new(b"daydecks").into_iter().flat_map(dictionary::peers_of).step_by(97);
    let card = |(word, n): (Word, usize)| json!({ "front": word.as_str(), "back": format!("The clue to card {n}"), "group": format!("Unit {}", n / 20) });
    words.zip(0..).skip(from).take(CARDS_PER_PART).map(card).collect()
}
