//! From a finished game to the words that it is reviewed against.

use super::{Review, review};
use crate::content::{MIXED, PuzzleLanguage};
use crate::decks::Store;
use crate::games::{Game, Status, word};
use crate::play::{Session, Table};
use crate::problem::Result;
use crate::refusal;
use crate::text::Word;

pub async fn of_session(table: &Table<'_, impl Store>, session: &Session) -> Result<Review> {
    let Game::Word(game) = &session.game else {
        return Err(refusal::review_not_word());
    };
    if session.status() == Status::Playing {
        return Err(refusal::review_unfinished());
    }
    let (library, day, length) = (&table.library, session.day, game.answer.length());
    let pool = word::pool(Some(length));
    let words = |letters: String| {
        Vec::from_iter(letters.as_bytes().chunks(length).filter_map(Word::of_keys))
    };
    let familiar = |edition| {
        let theme = session.origin.as_ref().map_or(MIXED, |origin| &origin.theme);
        let mixed = library.catalog.twin(MIXED, PuzzleLanguage::split(theme).0);
        let mixed = mixed.and_then(|mixed| mixed.pack(edition));
        words(mixed.map(|pack| pack.spellings(pool, day)).unwrap_or_default())
    };
    let Some(origin) = &session.origin else {
        return Ok(review(game, None, familiar(library.calendar.edition_on(day))));
    };
    let deck = library.deck(&origin.theme, origin.edition, day).await?;
    let mut possible = words(deck.cards.spellings(pool, day).await?);
    if deck.cards.alphabet() != game.alphabet {
        // The owner has changed its language, so its keys are not this game's.
        possible.clear();
    }
    let suggestions = if deck.has_dictionary { familiar(deck.edition) } else { possible.clone() };
    Ok(review(game, Some(possible), suggestions))
}
