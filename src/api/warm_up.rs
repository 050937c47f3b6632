//! Start-up's rehearsal of the usual requests.
//!
//! V8 compiles a Wasm function when it is first called, and optimises it once it has run for a while.
//! That would take a first request past the free plan's 10 ms of CPU, whereas start-up may take 1 s.

use serde_json::{Value, json};

use super::deck_files::to_cards;
use super::respond;
use crate::decks::{Draft, editing};
use crate::games::Kind;
use crate::platform::{self, Platform, Request};

const DECK: &str =
    "Word,Meaning\ncafé,\"Coffee, or where to drink it\"\nchat,Cat\nchien,Dog\nlivre,Book\n";

pub fn warm_up() {
    platform::rehearse(async |platform| {
        // A long review comes first, so that its loops are optimised while the rest runs.
        let word = json!({ "game": "word", "word": "daydecks", "clue": "Puzzles" });
        let challenge = &post(platform, "challenges", &word).await["challenge"];
        let start = json!({ "game": "word", "challenge": challenge, "hard": true });
        let finished = play(platform, start, &["lollipop"; 6]).await;
        post(platform, "reviews", &finished).await;

        let free = |game| json!({ "game": game, "seed": "" });
        let finished = play(platform, free("word"), &["mamma", "slate", "give_up"]).await;
        post(platform, "reviews", &finished).await;
        play(platform, free("hangman"), &["e", "hint", "e", "give_up"]).await;
        play(platform, free("quiz"), &["0", "give_up"]).await;
        // Several grids, so that the search is optimised.
        for round in 0..8 {
            let start = json!({ "game": "crossword", "seed": "", "round": round });
            play(platform, start, &["hint:1a", "hint:1d", "1a:otter", "give_up"]).await;
        }

        let date = platform::now().newest_day().to_string();
        for game in Kind::ALL {
            play(platform, json!({ "game": game, "date": date }), &[]).await;
            play(platform, json!({ "game": game, "seed": "", "edition": 1 }), &[]).await;
        }
        send(platform, "GET", "themes", "").await;
        send(platform, "GET", &format!("covers?game=quiz&date={date}"), "").await;
        send(platform, "POST", "decks/preview", DECK).await;
        if let Ok(reading) = card_reader::read(DECK.as_bytes(), &Default::default()) {
            std::hint::black_box(Draft::new(&to_cards(reading.cards), Default::default()).chunks());
        }
        post(
            platform,
            "decks/playable",
            &json!({ "cards": [{ "front": "café", "back": "Coffee" }, { "front": "le chat (m.)" }], "language": "fr" }),
        )
        .await;
        editing::rehearse().ok();
    });
}

/// Gives a body that holds the game's last token.
async fn play(platform: &Platform, start: Value, moves: &[&str]) -> Value {
    let mut token = post(platform, "games", &start).await["token"].clone();
    for text in moves {
        let view = post(platform, "moves", &json!({ "token": token, "move": text })).await;
        token = view.get("token").cloned().unwrap_or(token);
    }
    json!({ "token": token })
}

async fn post(platform: &Platform, route: &str, body: &Value) -> Value {
    send(platform, "POST", route, &body.to_string()).await
}

async fn send(platform: &Platform, method: &str, route: &str, body: &str) -> Value {
    let request = Request::made_up(method, format!("https://daydeck/api/{route}"), body);
    serde_json::from_slice(&respond(&request, platform).await.body).unwrap_or_default()
}
