//! Starting, playing and reviewing games, and making challenges.

use daydeck_core::problem::Result;
use daydeck_core::refusal;
use std::borrow::Cow;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::decks::check_owner;
use super::routes::routes;
use super::shapes::Token;
use super::view::{self, View};
use super::{Call, json};
use crate::platform::Reply;
use daydeck_core::cards::sorting::{GROUP_SIZE, GROUPS};
use daydeck_core::cards::{Edition, Part, Revision};
use daydeck_core::content::PuzzleLanguage;
use daydeck_core::day::Day;
use daydeck_core::decks::DeckId;
use daydeck_core::games::{Kind, Setup, Turn, groups};
use daydeck_core::play::{Challenge, FreePlay, Puzzle, Session};
use daydeck_core::review::{self, Review};

const LONGEST_SEED: usize = 128;

routes! {
    POST "games" => start, |it| it
        .named("startGame", "Start a daily, a round of free play or a challenge")
        .notes("With a deck's key, it deals any date of that deck's calendar. One that is not open counts nowhere.")
        .takes::<StartRequest>()
        .gives::<View>(200, "The new game.")
        .refuses(&[403, 404, 409, 422]);
    POST "moves" => play, |it| it
        .named("makeMove", "Make a move")
        .notes("The same token and move give the same outcome, so a request may be retried. \
                Only a timed answer can score differently when it comes later.")
        .takes::<MoveRequest>()
        .gives::<View>(200, "The game after the move.")
        .refuses(&[404, 409, 422]);
    POST "challenges" => challenge, |it| it
        .named("makeChallenge", "Seal a word or a board of your own into a challenge")
        .takes::<ChallengeRequest>()
        .gives::<SealedChallenge>(200, "The challenge, which opens only as the game that it was made for.")
        .refuses(&[422]);
    POST "reviews" => review, |it| it
        .named("reviewGame", "Review a finished word game")
        .takes::<ReviewRequest>()
        .gives::<Review>(200, "A row for each guess.")
        .refuses(&[404, 409, 422]);
}

/// Give exactly one of `date` for a daily, `seed` for free play, and `challenge`.
#[derive(Deserialize, JsonSchema)]
#[schemars(example = serde_json::json!({ "game": "word", "theme": "animals", "date": "2026-01-01" }))]
#[schemars(example = serde_json::json!({ "game": "quiz", "seed": "picnic", "rounds": 20 }))]
pub struct StartRequest {
    /// A theme's or deck's id. Left out: the date's featured theme, or `mixed` in free play.
    theme: Option<String>,
    /// That of a built-in theme's cards. Left out: English.
    #[schemars(with = "Option<PuzzleLanguage>")]
    language: Option<String>,
    #[schemars(with = "Option<Day>")]
    date: Option<String>,
    /// Any text. The same seed and round deal the same puzzle.
    #[schemars(length(max = LONGEST_SEED))]
    seed: Option<String>,
    /// Free play's count from 0. No word repeats until the pool is used up.
    round: Option<u32>,
    /// Free play: the edition of the built-in words. Left out: the site's current one.
    edition: Option<Edition>,
    /// Free play: the theme's or deck's revision, from a view. Left out: the current one.
    revision: Option<Revision>,
    /// Free play on a deck: deals only from these of its groups.
    #[schemars(length(max = Part::MOST_GROUPS))]
    groups: Option<Vec<String>>,
    /// Free play on a deck: deals only from the cards with these ids, as in `36-40,51`, whatever `groups` says.
    cards: Option<String>,
    #[schemars(with = "Option<Token>")]
    challenge: Option<String>,
    #[serde(flatten)]
    setup: Setup,
}

#[derive(Deserialize, JsonSchema)]
struct MoveRequest<'a> {
    #[serde(borrow)]
    #[schemars(with = "Token")]
    token: Cow<'a, str>,
    /// Word game: the guess. Hangman: a letter or `hint`. Quiz: `0` to `3` or `timeout`.
    /// Crossword: `1a:otter`, `hint:1a`, or `hint:1a:2` for its third square; or several, with commas between.
    /// `fill:` or `check:`, then the letters of all its squares row by row. A check takes `_` for an empty one.
    /// Groups: the places of four tiles, as in `0,5,9,12`.
    /// Any game: `give_up`.
    #[serde(borrow)]
    r#move: Cow<'a, str>,
    /// Quiz: the time that the player took. It is held between the time that the Worker saw pass and 3 s less.
    /// Crossword: the time spent playing since the last move. The total is held to what the Worker saw pass.
    elapsed_ms: Option<f64>,
    /// Word game: sets hard mode with the first guess, and is ignored after it.
    hard: Option<bool>,
}

#[derive(Deserialize, JsonSchema)]
struct ReviewRequest {
    #[schemars(with = "Token")]
    token: String,
}

#[derive(Deserialize, JsonSchema)]
#[schemars(example = serde_json::json!({ "game": "hangman", "word": "ice cream", "clue": "It melts" }))]
struct ChallengeRequest {
    game: Kind,
    /// Word game: 4 to 8 letters. Hangman: a word or phrase of 2 to 60 characters.
    #[schemars(length(max = Challenge::LONGEST_TEXT))]
    word: Option<String>,
    /// A hint blanks the word if it appears here.
    #[schemars(length(max = Challenge::LONGEST_TEXT))]
    clue: Option<String>,
    /// Groups, in place of a word. From the easiest to the hardest.
    #[schemars(length(equal = GROUPS))]
    groups: Option<Vec<OwnGroup>>,
}

#[derive(Deserialize, JsonSchema)]
pub struct OwnGroup {
    #[schemars(length(min = 1, max = groups::LONGEST_NAME))]
    name: String,
    /// Single words.
    #[schemars(length(equal = GROUP_SIZE))]
    words: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Challenge")]
struct SealedChallenge {
    challenge: Token,
}

async fn start(call: &Call<'_>) -> Result<Reply> {
    call.site()?;
    let start: StartRequest = call.json().await?;
    let table = call.table_in(start.language.as_deref())?;
    let puzzle = match start.puzzle()? {
        Puzzle::Daily { theme: Some(deck), day } if is_early(call, deck, day).await? => {
            Puzzle::Early { deck, day }
        }
        puzzle => puzzle,
    };
    start.setup.check()?;
    let session = table.start(call.platform.random(), puzzle, &start.setup).await?;
    if let Some(origin) = &session.origin {
        call.platform.note_play_later(&origin.theme);
    }
    view::reply(call, &session).await
}

/// Whether the deck's owner is asking for a date that is not open.
pub async fn is_early(call: &Call<'_>, deck: &str, day: Day) -> Result<bool> {
    if day <= call.table()?.today() || DeckId::parse(deck).is_none() || call.key().is_err() {
        return Ok(false);
    }
    check_owner(call, deck).await.map(|()| true)
}

async fn play(call: &Call<'_>) -> Result<Reply> {
    let table = call.table()?;
    let body = json::body(call.request).await?;
    let MoveRequest { token, r#move, elapsed_ms, hard } = json::parse(&body)?;
    let mut session = Session::open(table.keys, &token)?;
    let turn = Turn { text: r#move.trim(), now: table.now(), elapsed_ms, hard };
    table.play(&mut session, &turn).await?;
    if let Some(finish) = session.finish(table.now()) {
        call.platform.record_later(finish, call.request.address());
    }
    view::reply(call, &session).await
}

async fn review(call: &Call<'_>) -> Result<Reply> {
    let table = call.table()?;
    let ReviewRequest { token } = call.json().await?;
    let session = Session::open(table.keys, &token)?;
    Ok(json::reply(200, &review::of_session(&table, &session).await?))
}

async fn challenge(call: &Call<'_>) -> Result<Reply> {
    let table = call.table()?;
    let request: ChallengeRequest = call.json().await?;
    let challenge = Challenge::new(request.game, &request.cards()?)?;
    let challenge = Token(challenge.seal(table.keys, request.game, call.platform.random())?);
    Ok(json::reply(200, &SealedChallenge { challenge }))
}

impl OwnGroup {
    /// Each word and its clue. A group's name is the clue of its first word.
    pub fn cards(groups: &[OwnGroup]) -> Result<Vec<(&str, &str)>> {
        if let Some(odd) = groups.iter().position(|it| it.words.len() != GROUP_SIZE) {
            return Err(refusal::challenge_group_size(odd + 1, groups[odd].words.len()));
        }
        let each = groups.iter().flat_map(|it| it.words.iter().zip([&it.name, "", "", ""]));
        Ok(each.map(|(word, name)| (word.as_str(), name)).collect())
    }
}

impl ChallengeRequest {
    /// Each answer and its clue.
    fn cards(&self) -> Result<Vec<(&str, &str)>> {
        match (&self.word, &self.groups) {
            (Some(word), None) => Ok(vec![(word, self.clue.as_deref().unwrap_or_default())]),
            (None, Some(groups)) => OwnGroup::cards(groups),
            _ => Err(refusal::challenge_ambiguous()),
        }
    }
}

impl StartRequest {
    pub fn puzzle(&self) -> Result<Puzzle<'_>> {
        let theme = self.theme.as_deref();
        match (&self.date, &self.seed, &self.challenge) {
            (Some(date), None, None) => Ok(Puzzle::Daily { theme, day: json::day(date)? }),
            (None, Some(seed), None) if seed.chars().count() > LONGEST_SEED => {
                Err(refusal::seed_too_long(LONGEST_SEED))
            }
            (None, Some(seed), None) => {
                let (round, edition, revision) =
                    (self.round.unwrap_or(0), self.edition, self.revision);
                let groups = self.groups.as_deref().unwrap_or_default();
                Ok(Puzzle::Free(FreePlay {
                    theme,
                    seed,
                    round,
                    edition,
                    revision,
                    groups,
                    cards: self.cards.as_deref(),
                }))
            }
            (None, None, Some(challenge)) => Ok(Puzzle::Challenge(challenge)),
            _ => Err(refusal::puzzle_ambiguous()),
        }
    }
}
