//! How edition 2 deals its dailies, on the shipped themes, over four years and several secrets.

use std::collections::{BTreeSet, HashMap};

use daydeck_core::cards::Face;
use daydeck_core::day::Day;
use daydeck_core::deal::Mode;
use daydeck_core::games::Kind;
use daydeck_core::text::mentions;
use pollster::block_on;

use crate::support::{FIRST_DAY, World, day, distinct};

const DAYS: i32 = 1_500;

fn sites() -> impl Iterator<Item = World> {
    (0..3).map(|secret| World::built_in().with_secret(secret).with_edition_from(FIRST_DAY))
}

fn dates() -> impl Iterator<Item = Day> {
    (0..DAYS).map(|age| day(FIRST_DAY) + age)
}

/// The whole hand of a daily, of the featured theme if none is named.
fn hand(world: &World, kind: Kind, theme: Option<&str>, date: Day) -> Vec<Face> {
    let table = world.table();
    let deck = block_on(table.library.daily(theme, date, date)).unwrap();
    let (mode, hand) = (Mode::Daily { number: 1, is_featured: true }, kind.hand());
    block_on(table.dealer(&deck, kind, &mode, date).deal(hand, 0..hand.size)).unwrap().faces
}

#[track_caller]
fn assert_rests(days: i32, answers_on: impl Fn(Day) -> Vec<Face>) {
    let mut last_seen = HashMap::new();
    for date in dates() {
        for face in answers_on(date) {
            let before = last_seen.insert(face.answer.text().to_string(), date);
            assert!(before.is_none_or(|before| date - before > days), "{face:?} on {date}");
        }
    }
}

#[test]
fn no_featured_word_or_hangman_answer_returns_within_1000_days() {
    for world in sites() {
        assert_rests(1_000, |date| {
            [Kind::Word, Kind::Hangman].map(|kind| hand(&world, kind, None, date)).concat()
        });
    }
}

#[test]
fn no_featured_quiz_card_returns_within_a_year() {
    for world in sites() {
        assert_rests(365, |date| hand(&world, Kind::Quiz, None, date));
    }
}

#[test]
fn on_any_one_theme_no_answer_returns_within_30_days() {
    for world in sites() {
        for theme in world.themes_on(day(FIRST_DAY)) {
            let of = |date, kind| hand(&world, kind, Some(theme.id), date);
            assert_rests(30, |date| [of(date, Kind::Word), of(date, Kind::Hangman)].concat());
        }
    }
}

#[test]
fn the_featured_daily_is_that_themes_daily() {
    let world = sites().next().unwrap();
    for (date, &kind) in dates().zip(Kind::ALL.iter().cycle()) {
        let [featured, named] =
            [None, Some(world.featured(date))].map(|theme| hand(&world, kind, theme, date));
        assert_eq!(format!("{featured:?}"), format!("{named:?}"));
    }
}

#[test]
fn a_themes_next_round_of_words_comes_in_another_order() {
    let world = sites().next().unwrap();
    let words =
        Vec::from_iter(dates().map(|date| hand(&world, Kind::Word, Some("sea"), date)[0].id));
    assert!(distinct(words.windows(2)) > 10 * distinct(&words));
}

/// The featured theme on every date, and each other theme on some.
fn for_many_dailies(check: impl Fn(&World, &str, Day)) {
    for world in sites() {
        let themes = world.themes_on(day(FIRST_DAY));
        for (date, other) in dates().zip(themes.iter().cycle()) {
            check(&world, world.featured(date), date);
            check(&world, other.id, date);
        }
    }
}

#[test]
fn no_daily_holds_another_games_answer_in_its_answers_clues_or_options() {
    for_many_dailies(|world, theme, date| {
        let hands =
            Vec::from_iter(Kind::ALL.iter().map(|&kind| hand(world, kind, Some(theme), date)));
        for (own, faces) in hands.iter().enumerate() {
            let texts = faces.iter().map(|face| {
                format!("{} {} {}", face.answer.text(), face.clue.text(), face.options.join(" "))
            });
            let text = Vec::from_iter(texts).join(" ").to_lowercase();
            let held: BTreeSet<&str> = mentions(&text).collect();
            let others = hands.iter().enumerate().filter(|(other, _)| *other != own);
            for face in others.flat_map(|(_, faces)| faces) {
                assert!(!held.contains(face.answer.text()), "{face:?} on {date} in {theme}");
            }
        }
    });
}

#[test]
fn the_quiz_climbs_from_easy_to_hard_with_wrong_answers_from_each_cards_group() {
    for_many_dailies(|world, theme, date| {
        let quiz = hand(world, Kind::Quiz, Some(theme), date);
        let levels = Vec::from_iter(quiz.iter().map(|face| face.level.unwrap()));
        assert!(levels.len() == 10 && levels.is_sorted() && levels[0] < levels[9], "{levels:?}");
        if theme == "mixed" {
            return;
        }
        let cards = world.cards(theme, date);
        for face in &quiz {
            let offered =
                cards.iter().filter(|card| face.options.iter().any(|option| *option == card.front));
            let groups = Vec::from_iter(offered.map(|card| &card.group));
            assert_eq!((groups.len(), distinct(&groups)), (4, 1), "{face:?}");
        }
    });
}
