//! Saving a deck in parts, each small enough for the free plan's CPU. Until it is finished, an upload is
//! a deck that nobody can find.

use crate::problem::{Code, Result};
use crate::refusal;
use serde::{Deserialize, Serialize};

use super::editing::{self, Edit};
use super::{Change, DeckId, Draft, SavedDeck, SpellChoice, Store, Write, open};
use crate::cards::{Card, CardId, Outline, Revision, Seen};
use crate::day::{Day, Moment};
use crate::owner::KeyHash;

const KEPT_MS: i64 = 24 * 3_600_000;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Upload {
    /// When it may be swept away, in milliseconds since 1970.
    pub expires: i64,
    /// The id of the deck whose cards it is to replace.
    pub replaces: Option<String>,
    /// The bytes that it may take even on a full site, since it will free as many.
    allowance: usize,
    /// Its cards have gone to the deck that it replaces. It stays so that a repeated finish finds that.
    is_spent: bool,
    #[serde(default)]
    seen: Seen,
}

/// What the owner says as an upload is finished.
#[derive(Default)]
pub struct Finish {
    /// How many cards were sent.
    pub size: usize,
    pub name: Option<String>,
    pub study: Option<bool>,
    pub first_day: Option<Day>,
    /// Of the deck that it replaces.
    pub revision: Option<Revision>,
}

pub async fn begin(
    store: &impl Store,
    id: DeckId,
    key_hash: KeyHash,
    choice: SpellChoice,
    replaces: Option<&SavedDeck>,
    now: Moment,
) -> Result<()> {
    let mut deck = SavedDeck::new(id, key_hash, now);
    deck.upload = Some(Upload {
        expires: now.0 + KEPT_MS,
        replaces: replaces.map(|old| old.id.as_str().into()),
        allowance: replaces.map_or(0, |old| old.bytes),
        ..Upload::default()
    });
    // There are no cards yet to guess a side from.
    let Outline { spell, language, .. } = choice.over(&replaces.unwrap_or(&deck).outline);
    let choice = SpellChoice { side: Some(spell), language: Some(language) };
    let deck = deck.next(Draft::new(&[], choice)?.outline, 0);
    store.write(&[Write { deck: &deck, change: Change::Put(&[]) }], replaces.is_none()).await
}

/// Adds the cards that follow the first `from`, unless it has them. Gives how many it has in all.
pub async fn add_part(
    store: &impl Store,
    deck: SavedDeck,
    from: usize,
    add: Vec<Card>,
) -> Result<usize> {
    let (id, end) = (deck.id.clone(), from + add.len());
    match append(store, deck, from, add).await {
        // The same part, sent twice at once, may have landed first.
        Err(problem) if problem.code == Code::DeckChanged => {
            let size = find(store, id.as_str()).await?.outline.size;
            if size >= end { Ok(size) } else { Err(problem) }
        }
        outcome => outcome,
    }
}

async fn append(
    store: &impl Store,
    mut deck: SavedDeck,
    from: usize,
    mut add: Vec<Card>,
) -> Result<usize> {
    let size = deck.outline.size;
    if from + add.len() <= size {
        return Ok(size);
    }
    let open = deck.upload.as_mut().filter(|upload| !upload.is_spent && from == size);
    let Upload { allowance, seen, .. } = open.ok_or_else(|| refusal::upload_out_of_step(size))?;
    seen.mark(&mut add);
    let allowance = *allowance;
    let (edit, today) = (Edit { add, ..Edit::default() }, deck.first_day);
    let (deck, chunks) = editing::apply(store, deck, edit, 0, today).await?;
    store
        .write(&[Write { deck: &deck, change: Change::Put(&chunks) }], deck.bytes > allowance)
        .await?;
    Ok(deck.outline.size)
}

/// Makes a deck of the upload, or gives its cards to the deck that it replaces. It is safe to repeat.
pub async fn finish(
    store: &impl Store,
    mut sent: SavedDeck,
    finish: Finish,
    now: Moment,
) -> Result<SavedDeck> {
    let Some(upload) = sent.upload.take() else { return Ok(sent) };
    let replaced = match &upload.replaces {
        Some(id) if upload.is_spent => return open(store, id).await,
        Some(id) => Some(open(store, id).await?),
        None => None,
    };
    // An upload ends with the key that began it.
    if replaced.as_ref().is_some_and(|deck| deck.key_hash != sent.key_hash) {
        return Err(refusal::upload_gone());
    }
    if finish.size != sent.outline.size || finish.size == 0 {
        return Err(refusal::upload_out_of_step(sent.outline.size));
    }
    let (mut outline, bytes) = (sent.outline.clone(), sent.chunk_bytes());
    let Some(mut deck) = replaced else {
        sent.name = finish.name.unwrap_or(sent.name);
        sent.first_day = SavedDeck::first_day(finish.first_day, now);
        outline.study = finish.study.unwrap_or(false);
        let deck = sent.next(outline, bytes);
        return store
            .write(&[Write { deck: &deck, change: Change::Put(&[]) }], false)
            .await
            .map(|()| deck);
    };
    deck.check_revision(finish.revision)?;
    deck.name = finish.name.unwrap_or(deck.name);
    deck.revision += 1;
    deck.cards_since = deck.revision;
    outline.first_id = deck.outline.first_id + deck.outline.stored() as CardId;
    outline.study = finish.study.unwrap_or(deck.outline.study);
    let deck = deck.next(outline, bytes);

    sent.upload = Some(Upload { is_spent: true, seen: Seen::default(), ..upload });
    let spent = sent.next(Default::default(), 0);
    let writes = [
        Write { deck: &deck, change: Change::TakeFrom(&spent.id) },
        Write { deck: &spent, change: Change::Put(&[]) },
    ];
    store.write(&writes, false).await.map(|()| deck)
}

/// Finds an upload, or the new deck that it has become.
pub async fn find(store: &impl Store, id: &str) -> Result<SavedDeck> {
    store
        .deck(&DeckId::parse(id).ok_or_else(refusal::no_deck)?)
        .await?
        .ok_or_else(refusal::upload_gone)
}
