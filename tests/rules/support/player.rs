use std::collections::BTreeSet;

use daydeck_core::games::{Board, Turn};
use daydeck_core::play::Session;
use daydeck_core::problem::Result;
use pollster::block_on;
use serde_json::{Value, json};

use super::World;

/// Holds what a page would: the token and the last view. Every move goes through the token.
#[derive(Clone)]
pub struct Player<'a> {
    pub world: &'a World,
    pub token: String,
    pub view: Value,
}

/// A round of a quiz, once its answer is known.
#[derive(Debug, PartialEq)]
pub struct Question {
    pub prompt: String,
    pub options: Vec<String>,
    pub answer: String,
}

impl<'a> Player<'a> {
    pub fn new(world: &'a World, session: &Session) -> Player<'a> {
        let mut view = json!(Board(&session.game));
        view["status"] = json!(session.status());
        if let Some(why) = session.interrupted {
            view["interrupted"] = json!(why);
        }
        if let Some(summary) = session.summary() {
            view["share"] = json!(session.share(&world.site.name, &summary));
            view["points"] = json!(session.game.kind().points(&summary.score));
            view["outcome"] = json!(summary.outcome);
        }
        let token = session.seal(&world.site.keys, [2; 24]).unwrap();
        Player { world, token, view }
    }

    pub fn resume(world: &'a World, token: &str) -> Player<'a> {
        Player::new(world, &Session::open(&world.site.keys, token).unwrap())
    }

    pub fn session(&self) -> Session {
        Session::open(&self.world.site.keys, &self.token).unwrap()
    }

    pub fn turn<'t>(&self, text: &'t str) -> Turn<'t> {
        Turn { text, now: self.world.now.get(), elapsed_ms: None, hard: None }
    }

    pub fn send(&self, turn: &Turn) -> Result<Player<'a>> {
        let mut session = self.session();
        block_on(self.world.table().play(&mut session, turn))?;
        Ok(Player::new(self.world, &session))
    }

    pub fn try_play(&self, text: &str) -> Result<Player<'a>> {
        self.send(&self.turn(text))
    }

    /// Plays moves that are separated by spaces.
    pub fn play(&self, moves: &str) -> Player<'a> {
        let play = |player: Player<'a>, text| player.try_play(text).unwrap();
        moves.split_whitespace().fold(self.clone(), play)
    }

    pub fn text(&self, field: &str) -> String {
        self.view[field].as_str().unwrap().into()
    }

    /// The answer, or all of a crossword's, found by giving up on a copy of the game.
    pub fn answer(&self) -> String {
        let over = self.play("give_up").view;
        if let Some(entries) = over["entries"].as_array() {
            return Vec::from_iter(entries.iter().filter_map(|entry| entry["answer"].as_str()))
                .join(" ");
        }
        if over["groups"].is_array() {
            return self.groups().concat().join(" ");
        }
        let answer = over.get("last").unwrap_or(&over)["answer"].as_str();
        answer.unwrap().into()
    }

    /// The words of each group of a board, from the easiest, each in alphabetical order.
    pub fn groups(&self) -> Vec<Vec<String>> {
        let over = self.play("give_up").view;
        let words = |group: &Value| {
            let tiles = group["tiles"].as_array().unwrap().iter();
            let word = |tile: &Value| {
                over["tiles"][tile.as_u64().unwrap() as usize].as_str().unwrap().into()
            };
            Vec::from_iter(BTreeSet::from_iter(tiles.map(word)))
        };
        over["groups"].as_array().unwrap().iter().map(words).collect()
    }

    pub fn options(&self) -> Vec<String> {
        serde_json::from_value(self.view["question"]["options"].clone()).unwrap()
    }

    /// The move that picks the right option, or else a wrong one.
    pub fn option(&self, right: bool) -> String {
        let answer = self.answer();
        let place = self.options().iter().position(|option| (*option == answer) == right);
        place.unwrap().to_string()
    }

    /// Plays a quiz to its end.
    pub fn questions(&self) -> Vec<Question> {
        let (mut player, mut questions) = (self.clone(), Vec::new());
        while player.view["status"] == "playing" {
            let next = player.try_play("0").unwrap();
            questions.push(Question {
                prompt: player.view["question"]["prompt"].as_str().unwrap().into(),
                options: player.options(),
                answer: next.view["last"]["answer"].as_str().unwrap().into(),
            });
            player = next;
        }
        questions
    }

    /// Checks the named fields of the view. A `null` stands for one that must be absent.
    #[track_caller]
    pub fn shows(&self, fields: Value) {
        for (name, value) in fields.as_object().unwrap() {
            assert_eq!(&self.view[name], value, "{name} in {}", self.view);
        }
    }
}

impl Question {
    #[track_caller]
    pub fn assert_is_fair(&self) {
        let options = self.options.iter().map(|option| option.to_lowercase());
        assert_eq!((self.options.len(), super::distinct(options)), (4, 4), "{self:?}");
        assert!(self.options.contains(&self.answer), "{self:?}");
    }
}
