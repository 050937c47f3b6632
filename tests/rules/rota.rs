//! How editions 2 and 3 deal their dailies, on the shipped themes, over four years and several secrets.

use std::collections::{BTreeSet, HashMap};

use daydeck_core::cards::Face;
use daydeck_core::day::Day;

use daydeck_core::games::Kind;
use daydeck_core::text::mentions;

use crate::support::{CARD_GAMES, FIRST_DAY, World, day, distinct};

const DAYS: i32 = 1_500;

fn sites() -> impl Iterator<Item = World> {
    [(2, 0), (2, 1), (2, 2), (3, 0), (3, 1), (3, 2)]
        .into_iter()
        .map(|(edition, secret)| World::on_edition(edition).with_secret(secret))
}

fn is_third(world: &World) -> bool {
    world.site.calendar.later_editions.len() == 2
}

fn dates() -> impl Iterator<Item = Day> {
    (0..DAYS).map(|age| day(FIRST_DAY) + age)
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
            [Kind::Word, Kind::Hangman].map(|kind| world.hand(kind, None, date)).concat()
        });
    }
}

#[test]
fn no_featured_quiz_card_returns_within_a_year() {
    for world in sites() {
        assert_rests(365, |date| world.hand(Kind::Quiz, None, date));
    }
}

#[test]
fn on_any_one_theme_no_answer_returns_within_30_days() {
    for world in sites() {
        for theme in world.themes_on(day(FIRST_DAY)) {
            let of = |date, kind| world.hand(kind, Some(theme.id), date);
            assert_rests(30, |date| [of(date, Kind::Word), of(date, Kind::Hangman)].concat());
        }
    }
}

#[test]
fn the_featured_daily_is_that_themes_daily() {
    let world = sites().next().unwrap();
    for (date, &kind) in dates().zip(CARD_GAMES.iter().cycle()) {
        let [featured, named] =
            [None, Some(world.featured(date))].map(|theme| world.hand(kind, theme, date));
        assert_eq!(format!("{featured:?}"), format!("{named:?}"));
    }
}

#[test]
fn a_themes_next_round_of_words_comes_in_another_order() {
    let world = sites().next().unwrap();
    let words = Vec::from_iter(dates().map(|date| world.hand(Kind::Word, Some("sea"), date)[0].id));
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
        let is_mini = is_third(world) && theme == world.featured(date);
        let kinds = &CARD_GAMES[..if is_mini { 3 } else { 4 }];
        let hands = Vec::from_iter(kinds.iter().map(|&kind| world.hand(kind, Some(theme), date)));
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
fn the_quiz_climbs_from_easy_to_hard_with_wrong_answers_of_each_cards_own_kind() {
    for_many_dailies(|world, theme, date| {
        let quiz = world.hand(Kind::Quiz, Some(theme), date);
        let levels = Vec::from_iter(quiz.iter().map(|face| face.level.unwrap()));
        assert!(levels.len() == 10 && levels.is_sorted() && levels[0] < levels[9], "{levels:?}");
        if is_third(world) {
            let pack = world.pack(theme, date);
            for face in &quiz {
                let cards = pack.numbers(Kind::Quiz.hand().pool, date).into_iter();
                let mut cards = cards.filter_map(|number| pack.card(number, date));
                let own =
                    cards.find(|it| it.card.front == face.answer.text()).unwrap().wrong.unwrap();
                // One may have made way for another game's answer.
                let offered = own.split(", ").filter(|it| face.options.contains(&it.to_string()));
                assert!(offered.count() >= 1 && distinct(&face.options) == 4, "{face:?}");
            }
        }
        if theme == "mixed" || is_third(world) {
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

#[test]
fn no_board_or_mini_shows_the_answer_of_another_game_that_day() {
    for home in [None, Some("food")] {
        for mut world in sites().filter(is_third) {
            world.site.home = home.map(String::from);
            for date in dates() {
                let made = [Kind::Groups, Kind::Crossword]
                    .map(|kind| world.hand(kind, None, date))
                    .concat();
                let texts = made.iter().flat_map(|face| [face.answer.text(), face.clue.text()]);
                let shown = BTreeSet::from_iter(texts.flat_map(mentions).map(str::to_lowercase));
                for face in CARD_GAMES[..3].iter().flat_map(|&kind| world.hand(kind, None, date)) {
                    assert!(!shown.contains(face.answer.text()), "{face:?} on {date}");
                }
            }
        }
    }
}
