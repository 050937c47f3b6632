use serde_json::{Value, json};

use daydeck_core::decks::{DeckId, LONGEST_NAME, editing};
use daydeck_core::games::{Kind, crossword, groups, hangman, quiz, word};
use daydeck_core::nickname::Nickname;
use daydeck_core::play::Challenge;
use daydeck_core::{clubs, messages, refusal, scores, text};

/// The numbers that a page must know before it asks. Each becomes a constant in web/api/limits.ts.
pub fn all() -> Value {
    json!({
        "BEST_POINTS": clubs::BEST_POINTS,
        "DAYS_TO_RESTORE": clubs::KEPT_DAYS,
        "LONGEST_CLUB_NAME": clubs::LONGEST_NAME,
        "LONGEST_NICKNAME": Nickname::LONGEST,
        "WIN_POINTS": clubs::WIN_POINTS,
        "CARDS_PER_PART": editing::CARDS_PER_PART,
        "EDITS_PER_PATCH": editing::EDITS_PER_PATCH,
        "EDIT_SPAN": editing::EDIT_SPAN,
        "LONGEST_GROUP": card_reader::MAX_GROUP_CHARS,
        "DAYS_AHEAD": daydeck_core::play::DAYS_AHEAD,
        "WORDS_DECK": daydeck_core::decks::home::ID,
        "MOST_DOWNLOAD_BYTES": card_reader::MAX_DOWNLOAD_BYTES,
        "MOST_JSON_BYTES": crate::api::json::MOST_BYTES,
        "DECK_ID_LENGTH": DeckId::LENGTH,
        "GUESSES": word::GUESSES,
        "HINT_SECONDS": crossword::HINT_SECONDS,
        "LIVES": hangman::LIVES,
        "LONGEST_CHALLENGE_CLUE": Challenge::LONGEST_TEXT,
        "LONGEST_DECK_NAME": LONGEST_NAME,
        "LONGEST_PHRASE": text::LONGEST_PHRASE,
        "LONGEST_REPORT": daydeck_core::reports::LONGEST_REASON,
        "LONGEST_SEPARATOR": card_reader::MAX_SEPARATOR_CHARS,
        "LONGEST_SIDE": card_reader::MAX_SIDE_CHARS,
        "LONGEST_TILE": daydeck_core::cards::sorting::LONGEST_TILE,
        "MISTAKES": groups::MISTAKES,
        "LONGEST_WORD": text::LONGEST,
        "MOST_CARDS": card_reader::MAX_CARDS,
        "MOST_COPY_BYTES": daydeck_core::sync::MOST_BYTES,
        "CLUB_CODE_LENGTH": daydeck_core::clubs::CODE_LENGTH,
        "MOST_WRONG": card_reader::MAX_WRONG,
        "LONGEST_WRONG": card_reader::MAX_WRONG_CHARS,
        "MOST_FILE_BYTES": card_reader::MAX_BYTES,
        "QUIZ_SECONDS": quiz::ROUND_SECONDS,
        "ROOM_CODE_LENGTH": daydeck_core::rooms::RoomCode::LENGTH,
        "ROOM_QUESTIONS": daydeck_core::rooms::MOST_QUESTIONS,
        "SHORTEST_WORD": text::SHORTEST,
    })
}

/// What each game can do, and the most that it adds to the day's score.
pub fn games() -> Value {
    let game =
        |kind: &Kind| (kind.id(), json!({ "can": kind.abilities(), "points": kind.most_points() }));
    Kind::ALL.iter().map(game).collect()
}

/// The English of every reason.
pub fn messages() -> Value {
    let common = [refusal::REFUSALS, messages::MESSAGES, scores::MESSAGES, card_reader::MESSAGES];
    let own = Kind::ALL.iter().flat_map(|kind| [kind.refusals(), kind.scores()]);
    let catalogs = common.into_iter().chain(own);
    let mut all = serde_json::Map::new();
    for &(reason, english) in catalogs.flatten() {
        assert!(all.insert(reason.into(), english.into()).is_none(), "{reason} is used twice");
    }
    all.into()
}

/// The reasons that a game's score or share text can have.
pub fn scores() -> Value {
    let own = Kind::ALL.iter().flat_map(|kind| kind.scores());
    scores::MESSAGES.iter().chain(own).map(|row| row.0).collect()
}
