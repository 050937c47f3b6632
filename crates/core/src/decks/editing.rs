//! Correcting, adding, removing and pinning cards in place. Only the chunks that an edit touches are
//! read, so its cost does not grow with the deck.

use crate::problem::Result;
use crate::refusal;
use std::collections::BTreeSet;

use card_reader::{MAX_CARDS, MAX_TEXT_BYTES};

use super::amending::{self, NEIGHBORS, SMALL_DECK, Touched};
use super::chunk_cache::ChunkCache;
use super::chunks::{CARDS, CARDS_PER_CHUNK, Chunk, ENTRIES_PER_CHUNK, spellings_list};
use super::saving::respell;
use super::{Change, SavedDeck, SpellChoice, Store, Wanted, Write, indexing};
use crate::cards::index::{LENGTHS_PER_BLOCK, spellings_number};
use crate::cards::{Card, CardId, Outline, Pin, Revision, Suit};
use crate::day::Day;
use crate::games::Kind;

/// What the page keeps to in one request, to stay within the free plan's CPU.
pub const CARDS_PER_PART: usize = 125;
pub const EDITS_PER_PATCH: usize = 10;
/// A patch's cards are among this many in a row, so that it reads few chunks.
pub const EDIT_SPAN: usize = 100;
/// A change of side or language reads every card, so past this many it may be made in steps.
const CARDS_PER_RESPELLING: usize = 500;
const MOST_PINS: usize = 400;

#[derive(Default)]
pub struct Edit {
    pub name: Option<String>,
    pub study: Option<bool>,
    pub spelling: SpellChoice,
    /// Whether a large deck may be indexed for that by the requests that follow.
    pub in_steps: bool,
    /// They get the next ids, in order.
    pub add: Vec<Card>,
    pub change: Vec<Correction>,
    pub remove: Vec<CardId>,
    pub pin: Vec<Pinning>,
}

pub struct Correction {
    pub card: Card,
    pub keeps_group: bool,
    pub keeps_wrong: bool,
}

pub struct Pinning {
    pub day: Day,
    pub kind: Kind,
    /// `None` unpins the date.
    pub card: Option<CardId>,
}

/// Makes the deck's next revision. Its dailies follow from the day after `today`.
pub async fn edit(
    store: &impl Store,
    mut deck: SavedDeck,
    edit: Edit,
    today: Day,
) -> Result<SavedDeck> {
    deck.revision += 1;
    let (revision, allowance) = (deck.revision, deck.bytes);
    // Bookkeeping alone can add a few bytes, and a full site must still let a card be removed.
    let adds_text = !edit.add.is_empty() || !edit.change.is_empty() || !edit.pin.is_empty();
    let old_lens = deck.outline.lens();
    let (choice, has_pins) = (edit.spelling.clone(), !edit.pin.is_empty());
    let in_steps = edit.in_steps && deck.outline.stored() > CARDS_PER_RESPELLING;
    let (mut deck, chunks) = apply(store, deck, edit, revision, today).await?;
    let (chosen, chunk_bytes) = (choice.over(&deck.outline), deck.chunk_bytes());
    // Only one write is made, whatever else changes.
    deck.outline.writes -= 1;
    if chosen.lens() != old_lens {
        if has_pins {
            return Err(refusal::pins_with_respelling());
        }
        if in_steps && chunks.is_empty() {
            return indexing::begin_again(store, deck, chosen).await;
        }
        return respell(store, deck, chosen, chunks, allowance).await;
    }
    let deck = deck.next(chosen, chunk_bytes);
    let needs_room = adds_text && deck.bytes > allowance;
    store.write(&[Write { deck: &deck, change: Change::Put(&chunks) }], needs_room).await?;
    Ok(deck)
}

/// The deck after `edit`, and the chunks to write. Revision 0 is part of every revision.
pub(super) async fn apply(
    store: &impl Store,
    deck: SavedDeck,
    edit: Edit,
    revision: Revision,
    today: Day,
) -> Result<(SavedDeck, Vec<Chunk>)> {
    let ids = edit.change.iter().map(|it| it.card.id).chain(edit.remove.iter().copied());
    let edited: Vec<usize> = ids.map(|id| place_of(&deck.outline, id)).collect::<Result<_>>()?;
    if BTreeSet::from_iter(&edited).len() < edited.len() {
        return Err(refusal::card_edited_twice());
    }
    let size = check_size(&deck.outline, &edit)?;
    let is_whole = size <= SMALL_DECK;
    let pinned = edit.pin.iter().filter_map(|pin| deck.outline.place_of(pin.card?));
    let sought = Vec::from_iter(edited.iter().copied().chain(pinned));
    let chunks = store.chunks(&deck.id, &wanted(&deck.outline, &sought, is_whole)).await?;
    apply_on(ChunkCache::new(chunks), deck, edit, revision, today)
}

fn apply_on(
    mut cache: ChunkCache,
    mut deck: SavedDeck,
    edit: Edit,
    revision: Revision,
    today: Day,
) -> Result<(SavedDeck, Vec<Chunk>)> {
    let old_bytes = deck.chunk_bytes();
    let outline = &mut deck.outline;
    let touched = write_cards(&mut cache, outline, edit.add, edit.change, &edit.remove, revision)?;
    let is_amended =
        amending::amend(&mut cache, outline, Kind::suits(), &touched, outline.stored(), revision)?;
    if is_amended && revision > 0 {
        let tomorrow = (today + 1).epoch_days();
        outline.turns.retain(|(start, _)| *start < tomorrow);
        outline.turns.push((tomorrow, revision));
    }
    for pinning in edit.pin {
        pin(&mut cache, outline, pinning, today)?;
    }
    outline.study = edit.study.unwrap_or(outline.study);
    deck.name = edit.name.unwrap_or(deck.name);

    let (chunks, growth) = cache.changed();
    if growth > 0 && old_bytes.saturating_add_signed(growth) > MAX_TEXT_BYTES {
        return Err(refusal::deck_too_heavy());
    }
    let outline = deck.outline.clone();
    Ok((deck.next(outline, old_bytes.saturating_add_signed(growth)), chunks))
}

/// How many cards the deck will have.
fn check_size(outline: &Outline, edit: &Edit) -> Result<usize> {
    match (outline.size + edit.add.len()).saturating_sub(edit.remove.len()) {
        0 => Err(refusal::deck_emptied()),
        size if size > MAX_CARDS => Err(refusal::too_many_cards()),
        _ if outline.stored() + edit.add.len() > 2 * MAX_CARDS => Err(refusal::deck_worn_out()),
        size => Ok(size),
    }
}

fn place_of(outline: &Outline, id: CardId) -> Result<usize> {
    outline.place_of(id).ok_or_else(|| refusal::no_card(id))
}

/// The chunks that have the `sought` cards or their entries, and those that additions go into.
fn wanted(outline: &Outline, sought: &[usize], is_whole: bool) -> Vec<Wanted> {
    let latest = outline.stored().saturating_sub(NEIGHBORS) / CARDS_PER_CHUNK;
    let first = if is_whole { 0 } else { latest };
    let others = BTreeSet::from_iter(sought.iter().map(|place| place / CARDS_PER_CHUNK));
    let mut wanted = Vec::from_iter(others.range(..first).map(|&n| Wanted::some(CARDS, n..n + 1)));
    wanted.push(Wanted::from(CARDS, first));
    let first_block = spellings_number(first * CARDS_PER_CHUNK, 0);
    let blocks = BTreeSet::from_iter(sought.iter().map(|&place| spellings_number(place, 0)));
    let naming = (!is_whole && sought.len() <= EDITS_PER_PATCH).then(|| sought.to_vec());
    for (name, list) in &outline.lists {
        let last = list.size() / ENTRIES_PER_CHUNK;
        if is_whole || !sought.is_empty() {
            wanted.push(Wanted { naming: naming.clone(), ..Wanted::some(name, 0..last) });
        }
        let spellings = spellings_list(name);
        let block = |&start| Wanted::some(&spellings, start..start + LENGTHS_PER_BLOCK);
        wanted.extend(blocks.range(..first_block).map(block));
        wanted.extend([Wanted::from(name, last), Wanted::from(&spellings, first_block)]);
    }
    wanted
}

fn write_cards(
    cache: &mut ChunkCache,
    outline: &mut Outline,
    add: Vec<Card>,
    change: Vec<Correction>,
    remove: &[CardId],
    revision: Revision,
) -> Result<Vec<Touched>> {
    let mut touched = Vec::new();
    let corrections = change.into_iter().map(|it| (it.card.id, Some(it)));
    for (id, correction) in corrections.chain(remove.iter().map(|&id| (id, None))) {
        let place = place_of(outline, id)?;
        let old = cache
            .card(place)?
            .filter(|card| card.removed.is_none())
            .ok_or_else(|| refusal::no_card(id))?
            .clone();
        let card = match correction {
            Some(Correction { mut card, keeps_group, keeps_wrong }) => {
                if keeps_group {
                    card.group = old.group.clone();
                }
                if keeps_wrong && !card.back.is_empty() {
                    card.wrong =
                        card_reader::tidy_wrong(old.wrong.iter().map(|it| &**it), &card.back);
                }
                card
            }
            None => Card::erased(id, revision),
        };
        cache.put_card(place, card)?;
        touched.push(Touched { place, before: Some(old) });
    }
    let (first, added) = (outline.stored(), add.len());
    for (place, card) in (first..).zip(add) {
        cache.put_card(place, card)?;
        touched.push(Touched { place, before: None });
    }
    outline.size = outline.size + added - remove.len();
    outline.removed += remove.len();
    Ok(touched)
}

fn pin(
    cache: &mut ChunkCache,
    outline: &mut Outline,
    Pinning { day, kind, card }: Pinning,
    today: Day,
) -> Result<()> {
    let (Suit::Spelled(suit), true) = (kind.hand().pool.suit, kind.abilities().pin) else {
        return Err(refusal::game_has_no_pins());
    };
    if day <= today {
        return Err(refusal::pin_date_open(day));
    }
    let place = card.map(|id| place_of(outline, id)).transpose()?;
    let alphabet = outline.lens().alphabet;
    let list = outline.lists.entry(suit.name.into()).or_default();
    let epoch_days = day.epoch_days();
    list.pins.retain(|pin| pin.epoch_days != epoch_days);
    let (Some(card), Some(place)) = (card, place) else { return Ok(()) };
    if list.pins.iter().filter(|pin| pin.epoch_days > today.epoch_days()).count() >= MOST_PINS {
        return Err(refusal::too_many_pins(MOST_PINS));
    }
    let entry = cache.entries_of(suit.name, list, &[place].into())?.remove(&place);
    let unfit = || refusal::card_unfit_for_pin(kind.id(), suit.lack(alphabet).message);
    let place = entry.ok_or_else(unfit)?.place;
    list.pins.push(Pin { epoch_days, place, card });
    Ok(())
}
