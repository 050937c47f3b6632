//! Groups on a saved deck.

use daydeck_core::cards::{Card, Side};
use daydeck_core::decks::SpellChoice;
use daydeck_core::decks::editing::{self, Correction, Edit};
use daydeck_core::games::Kind;
use daydeck_core::problem::Code;
use pollster::block_on;
use serde_json::json;

use crate::support::{TODAY, World, daily, day, distinct, free, made_up, refusal};

fn card(front: &str, group: &str) -> Card {
    Card { group: Some(group.to_string().into()), ..Card::new(0, front.into(), String::new()) }
}

/// The cards go to each group in turn, and begin with its letter.
fn cards(groups: usize, count: usize) -> Vec<Card> {
    let letter = |number: usize| char::from(b'a' + (number % groups) as u8).to_string();
    (0..count).map(|n| card(&made_up::word(&letter(n).repeat(2), n), &letter(n))).collect()
}

fn save(world: &World, cards: &[Card]) -> &'static str {
    world.save_cards(cards, SpellChoice { side: Some(Side::Front), language: None })
}

fn edit(world: &World, edit: Edit) {
    block_on(editing::edit(&world.store, world.saved(), edit, day(TODAY))).unwrap();
}

#[test]
fn any_deck_with_four_groups_of_four_deals_named_groups() {
    let world = World::built_in();
    for (groups, count) in [(4, 16), (6, 40), (20, 3_000)] {
        let deck = save(&world, &cards(groups, count));
        for round in 0..10 {
            let player = world.start(Kind::Groups, free(deck, round));
            let named = player.play("give_up").view["groups"].clone();
            for (level, words) in player.groups().iter().enumerate() {
                let name = named[level]["name"].as_str().unwrap();
                assert!(
                    words.len() == 4 && words.iter().all(|word| word.starts_with(name)),
                    "{words:?}"
                );
            }
        }
        let boards = (0..10).map(|round| world.start(Kind::Groups, free(deck, round)).answer());
        assert!(distinct(boards) > 5);
    }
}

#[test]
fn a_phrase_or_a_word_in_two_groups_does_not_make_up_the_four() {
    let world = World::built_in();
    let with = |extra| {
        let deck = save(&world, &[cards(4, 15), vec![extra]].concat());
        refusal(world.try_start(Kind::Groups, free(deck, 0), &json!({})))
    };
    assert_eq!(with(card("ice cream", "d")), Some(Code::NotPlayable));
    assert_eq!(with(card("AAAAA", "d")), Some(Code::NotPlayable));
    assert_eq!(with(card("dove", "d")), None);
}

#[test]
fn a_card_that_is_removed_or_moved_leaves_the_daily_and_no_other_does() {
    let world = World::built_in();
    let all = cards(4, 24);
    let deck = save(&world, &all);
    let board = || world.start(Kind::Groups, daily(deck, day(TODAY))).groups().concat();
    let before = board();
    let id = |word: &str| 1 + all.iter().position(|card| card.front == word).unwrap() as u64;
    let spare = all.iter().find(|card| {
        card.front.starts_with(&before[15][..1]) && !before.contains(&card.front.to_string())
    });
    edit(&world, Edit { remove: vec![id(&spare.unwrap().front)], ..Edit::default() });
    assert_eq!(board(), before);

    let moved = Correction {
        card: Card { id: id(&before[4]), ..card(&before[4], "z") },
        keeps_group: false,
        keeps_wrong: true,
    };
    edit(&world, Edit { remove: vec![id(&before[0])], change: vec![moved], ..Edit::default() });
    let gone = Vec::from_iter(before.iter().filter(|word| !board().contains(word)));
    assert_eq!(gone, [&before[0], &before[4]]);
}
