//! Dealing four groups of four from a saved deck.

use std::collections::{BTreeSet, HashSet};

use super::chunks::{self, CARDS, CARDS_PER_CHUNK};
use super::stored_cards::StoredCards;
use super::{Store, Wanted};
use crate::cards::sorting::{self, GROUP_SIZE, GROUPS};
use crate::cards::{Face, Hidden, ListSummary, Outline, Revision, Sorting, Suit};
use crate::dice::Dice;
use crate::problem::Result;
use crate::refusal;

/// A large deck can list a word twice, so each group is read with some to spare. So is a
/// daily's board, since a group may hold another game's answer.
const SPARES: usize = 2;

pub async fn deal(
    cards: &StoredCards<'_, impl Store>,
    revision: Revision,
    dice: Dice,
    daily: Option<Sorting<'_>>,
) -> Result<Vec<Face>> {
    let StoredCards { store, id, outline, only } = cards;
    let list = outline.list(Suit::Grouped.whole()).ok_or_else(refusal::deck_just_changed)?;
    let groups = choose(list, revision, |places| cards.kept(places), dice, daily.map(|it| it.turn));
    if groups.len() < GROUPS {
        return Err(if only.is_some() {
            refusal::groups_lack_cards()
        } else {
            refusal::no_stand_in()
        });
    }
    let places = groups.concat();
    let drawn = store.draw(id, outline.writes, Suit::Grouped.name(), &places).await?;
    if drawn.len() < places.len() {
        return Err(refusal::deck_just_changed());
    }
    let mut rest = drawn.into_iter().map(|drawn| drawn.card);
    let groups =
        Vec::from_iter(groups.iter().map(|it| Vec::from_iter(rest.by_ref().take(it.len()))));

    // Only a card's whole chunk tells its group.
    let numbers = BTreeSet::from_iter(groups.iter().map(|it| it[0].id as usize / CARDS_PER_CHUNK));
    let wanted = Vec::from_iter(numbers.into_iter().map(|n| Wanted::some(CARDS, n..n + 1)));
    let named = chunks::cards_in(&store.chunks(id, &wanted).await?)?;

    let is_spoiler = |face: &Face| daily.is_some_and(|daily| !(daily.is_clear)(face));
    let (lens, mut seen, mut board) = (outline.lens(), HashSet::new(), Vec::new());
    for cards in groups {
        let first = named.iter().find(|card| card.id == cards[0].id);
        let name = first.and_then(|card| card.group.as_deref()).unwrap_or_default();
        let mut faces = Vec::from_iter(cards.iter().map(|card| Face {
            id: card.id + outline.first_id,
            clue: Hidden::new(name, 0),
            ..Face::new(card, lens.side, [0, 0])
        }));
        faces.sort_by_cached_key(is_spoiler);
        let is_unseen = |face: &Face| {
            sorting::tile(lens.alphabet, face.answer.text()).is_some_and(|it| seen.insert(it))
        };
        board.push(Vec::from_iter(faces.into_iter().filter(is_unseen).take(GROUP_SIZE)));
    }
    board.sort_by_cached_key(|group| group.iter().any(is_spoiler));
    Ok(board.into_iter().take(GROUPS).flatten().collect())
}

/// Shuffles all that `revision` had, and then passes over what has since gone or moved. So an edit
/// changes only the boards that held its card. With a `turn`, the board follows on from the last turn's.
fn choose(
    list: &ListSummary,
    revision: Revision,
    kept: impl Fn(Vec<usize>) -> Vec<usize>,
    mut dice: Dice,
    turn: Option<usize>,
) -> Vec<Vec<usize>> {
    let now = sorting::groups_in(list, Outline::LATEST);
    let groups = dice.pick(Vec::from_iter(sorting::groups_in(list, revision)), usize::MAX);
    let shuffled =
        groups.into_iter().map(|(number, all)| (number, dice.pick(kept(all), usize::MAX)));
    let groups = Vec::from_iter(shuffled);
    let first = GROUPS * turn.unwrap_or(0);
    let standing = (first..first + groups.len()).filter_map(|step| {
        let (number, places) = &groups[step % groups.len()];
        let (used, left) =
            (step / groups.len() * GROUP_SIZE % places.len().max(1), now.get(number)?);
        let places = places[used..].iter().chain(&places[..used]).copied();
        let places = places.filter(|place| left.binary_search(place).is_ok());
        Some(Vec::from_iter(places.take(GROUP_SIZE + SPARES))).filter(|it| it.len() >= GROUP_SIZE)
    });
    standing.take(GROUPS + turn.map_or(0, |_| SPARES)).collect()
}
