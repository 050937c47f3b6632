//! Marking the tasks that can't be played any more, and those that can be studied.
//! A club doesn't hear of changes to a deck.

use daydeck_core::problem::Result;
use std::collections::BTreeMap;

use serde_json::value::{RawValue, to_raw_value};

use super::Call;
use super::clubs::read;
use daydeck_core::clubs::Task;
use daydeck_core::decks::DeckId;

/// While the database is down none is marked, since the club itself still works.
pub async fn mark(call: &Call<'_>, tasks: &mut [Task]) {
    let deck_of = |task: &Task| DeckId::parse(task.source()?.0);
    let decks = Vec::from_iter(tasks.iter().filter_map(deck_of));
    if decks.is_empty() {
        return;
    }
    let Ok(decks) = call.platform.find_decks(&decks).await else { return };
    for task in tasks.iter_mut().filter(|task| deck_of(task).is_some()) {
        let Some((id, revision)) = task.source() else { continue };
        let deck = decks.get(id);
        task.study = deck.is_some_and(|deck| deck.outline.study);
        task.withdrawn = deck.is_none_or(|deck| {
            let can_be_done = task.start.as_ref().map_or(deck.outline.study, |start| {
                deck.outline.can_still_deal(start.setup.hand().pool, revision)
            });
            deck.cards_since > revision || !can_be_done
        });
    }
}

/// A club's reply with its `tasks` marked, less those that fail `keep`. The rest is passed on unread.
pub async fn marked(call: &Call<'_>, reply: Vec<u8>, keep: fn(&Task) -> bool) -> Result<Vec<u8>> {
    // A full board is long to read, and most end with no task.
    if reply.ends_with(br#""tasks":[]}"#) {
        return Ok(reply);
    }
    let mut fields: BTreeMap<&str, &RawValue> = read(&reply)?;
    let mut tasks: Vec<Task> = read(fields.get("tasks").map_or("[]", |it| it.get()).as_bytes())?;
    mark(call, &mut tasks).await;
    if !tasks.iter().any(|task| task.withdrawn || task.study) {
        return Ok(reply);
    }
    tasks.retain(keep);
    let tasks = to_raw_value(&tasks).unwrap_or_default();
    fields.insert("tasks", &tasks);
    Ok(serde_json::to_vec(&fields).unwrap_or_default())
}
