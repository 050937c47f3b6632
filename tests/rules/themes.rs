//! The shipped themes and dictionary.

use std::collections::{BTreeMap, BTreeSet};

use daydeck_core::cards::Card;
use daydeck_core::content::{MIXED, dictionary};
use daydeck_core::text::{LENGTHS, Word};

use crate::support::{FIRST_DAY, World, day, distinct, word};

fn editions() -> [World; 2] {
    [World::built_in(), World::built_in().with_edition_from(FIRST_DAY)]
}

/// Each theme's id and cards, without Mixed.
fn themes(world: &World) -> Vec<(&str, Vec<&Card>)> {
    let own = world.themes_on(day(FIRST_DAY)).into_iter().filter(|theme| theme.id != MIXED);
    own.map(|theme| (theme.id, world.cards(theme.id, day(FIRST_DAY)))).collect()
}

#[test]
fn each_edition_has_its_count_of_themes_and_words() {
    for (world, (count, size, different)) in
        editions().iter().zip([(10, 150, 1_600), (24, 280, 6_500)])
    {
        assert!(themes(world).len() >= count);
        assert!(world.cards(MIXED, day(FIRST_DAY)).len() >= different);
        for (id, cards) in themes(world) {
            let five = cards.iter().filter(|card| card.front.len() == 5).count();
            assert!(cards.len() >= size && five >= 60, "{id} has {} and {five}", cards.len());
        }
    }
}

#[test]
fn every_card_has_a_group_and_a_level_and_edition_2_has_enough_of_each() {
    let [first, second] = editions();
    for card in themes(&first).iter().chain(&themes(&second)).flat_map(|(_, cards)| cards) {
        assert!(card.group.is_some() && card.level.is_some(), "{card:?}");
    }
    for (id, cards) in themes(&second) {
        let percent = |level| {
            100 * cards.iter().filter(|card| card.level == Some(level)).count() / cards.len()
        };
        assert!(percent(2) >= 30 && percent(3) >= 15, "{id}: {}% and {}%", percent(2), percent(3));
        for card in &cards {
            let group = cards.iter().filter(|other| other.group == card.group);
            assert!(distinct(group.map(|card| card.id)) >= 4, "{id}: {card:?}");
        }
    }
}

#[test]
fn mixed_has_each_word_once_with_its_earliest_card() {
    for world in editions() {
        // Cards that have been there from the start are equally early, and the first theme's wins.
        let mut union = BTreeMap::new();
        for card in themes(&world).into_iter().flat_map(|(_, cards)| cards) {
            union.entry(&card.front).or_insert(card);
        }
        assert_eq!(world.cards(MIXED, day(FIRST_DAY)), Vec::from_iter(union.into_values()));
    }
}

#[test]
fn the_dictionary_finds_each_of_over_100_000_words() {
    let words: BTreeSet<_> =
        LENGTHS.flat_map(|length| dictionary::peers_of(word(&"a".repeat(length)))).collect();
    assert!(words.len() > 100_000, "{}", words.len());
    assert_eq!(words.into_iter().find(|&word| !dictionary::contains(word)), None);
    for text in ["aaaa", "crxne", "zzzzzzzz"] {
        assert!(!dictionary::contains(word(text)), "{text}");
    }
}

#[test]
fn every_theme_word_is_a_valid_guess() {
    for world in editions() {
        let cards = world.cards(MIXED, day(FIRST_DAY));
        let mut words = cards.iter().filter_map(|card| Word::new(card.front.as_bytes()));
        assert_eq!(words.find(|&word| !dictionary::contains(word)), None);
    }
}
