//! The grids that the crossword makes, of the shipped themes and of saved decks.

use std::collections::{BTreeSet, HashMap};

use daydeck_core::day::Day;
use daydeck_core::games::{Board, Kind, Turn};
use daydeck_core::play::Puzzle;
use daydeck_core::problem::Code;
use daydeck_core::text::mentions;
use pollster::block_on;
use proptest::prelude::*;
use proptest::sample::subsequence;
use serde_json::json;

use crate::support::{FIRST_DAY, TODAY, World, daily, day, distinct, free, seeded};

struct Solved {
    answers: Vec<String>,
    crossings: usize,
    side: usize,
    rows: Vec<String>,
}

/// Deals a crossword, and checks all that must be true of any.
fn solved(world: &World, puzzle: Puzzle) -> Solved {
    let (table, setup) = (world.table(), Kind::Crossword.setup());
    let mut session = block_on(table.start([0; 12], puzzle, &setup)).unwrap();
    let turn = Turn { text: "", now: table.now(), elapsed_ms: None, hard: None };
    session.game.rules_mut().give_up(&turn);
    let view = json!(Board(&session.game));
    let (shape, entries) = (view["grid"].as_array().unwrap(), view["entries"].as_array().unwrap());
    let text = |value: &serde_json::Value| value.as_str().unwrap().to_string();

    let mut rows = Vec::from_iter(shape.iter().map(|row| text(row).into_bytes()));
    let (mut crossings, mut squares) = (0, Vec::new());
    for entry in entries {
        let [row, column] = ["row", "column"].map(|field| entry[field].as_u64().unwrap() as usize);
        let down = text(&entry["id"]).ends_with('d');
        let mut own = BTreeSet::new();
        for (step, letter) in text(&entry["answer"]).bytes().enumerate() {
            let (row, column) = if down { (row + step, column) } else { (row, column + step) };
            let before = std::mem::replace(&mut rows[row][column], letter);
            assert!(before == b'_' || before == letter, "{view}");
            crossings += usize::from(before == letter);
            own.insert((row, column));
        }
        squares.push(own);
    }
    let mut joined = squares.pop().unwrap();
    while let Some(next) = squares.iter().position(|own| !own.is_disjoint(&joined)) {
        joined.extend(squares.remove(next));
    }
    assert!(squares.is_empty(), "It is in pieces: {view}");

    let answers = Vec::from_iter(entries.iter().map(|entry| text(&entry["answer"])));
    let columns = (0..rows[0].len()).map(|column| rows.iter().map(|row| row[column]).collect());
    let lines = rows.iter().cloned().chain(columns).map(|line| String::from_utf8(line).unwrap());
    let lines = Vec::from_iter(lines);
    let runs =
        Vec::from_iter(lines.iter().flat_map(|line| line.split('#')).filter(|run| run.len() > 1));
    assert_eq!((runs.len(), distinct(&answers)), (answers.len(), answers.len()), "{view}");
    assert!(runs.iter().all(|run| answers.iter().any(|answer| answer == run)), "{view}");
    for entry in entries {
        let clue = text(&entry["clue"]).to_lowercase();
        assert!(
            !clue.is_empty() && mentions(&clue).all(|word| !answers.contains(&word.into())),
            "{view}"
        );
    }
    let side = rows.len().max(rows[0].len());
    Solved { answers, crossings, side, rows: lines[..rows.len()].into() }
}

fn site(secret: usize, edition: u8) -> World {
    let mut world = World::built_in().with_secret(secret);
    world.wait(1_500 * 86_400_000);
    if edition == 2 {
        world = world.with_edition_from(FIRST_DAY);
    }
    world
}

fn dates(count: i32) -> impl Iterator<Item = Day> {
    (0..count).map(|age| day(FIRST_DAY) + age)
}

fn featured(world: &World, day: Day) -> Solved {
    solved(world, Puzzle::Daily { theme: None, day })
}

#[track_caller]
fn assert_are_tight<'a>(grids: impl IntoIterator<Item = &'a Solved>) {
    let mut crossings = Vec::new();
    for grid in grids {
        let is_enough = grid.answers.len() >= 8 && grid.crossings >= 9;
        assert!(is_enough && grid.side <= 9, "{:#?}", grid.rows);
        crossings.push(grid.crossings);
    }
    crossings.sort();
    assert!(crossings[crossings.len() / 2] >= 11, "{crossings:?}");
}

#[test]
fn featured_grids_are_tight_rest_their_words_90_days_and_start_the_week_easy() {
    for world in (0..3).map(|secret| site(secret, 2)) {
        let grids = Vec::from_iter(dates(1_500).map(|date| (date, featured(&world, date))));
        for theme in grids[..24].iter().map(|(date, _)| world.featured(*date)) {
            let own = grids.iter().filter(|(date, _)| world.featured(*date) == theme);
            assert_are_tight(own.map(|(_, grid)| grid));
        }

        let (mut last_seen, mut levels) = (HashMap::new(), <[Vec<u8>; 7]>::default());
        for (date, grid) in &grids {
            let cards = world.cards(world.featured(*date), *date);
            for answer in &grid.answers {
                let before = last_seen.insert(answer, *date);
                assert!(before.is_none_or(|before| *date - before > 90), "{answer} on {date}");
                let card = cards.iter().find(|card| card.front == **answer).unwrap();
                levels[date.days_since_monday()].push(card.level.unwrap());
            }
        }
        let [monday, tuesday, _, thursday, _, saturday, _] = levels
            .map(|all| all.iter().map(|&level| f64::from(level)).sum::<f64>() / all.len() as f64);
        assert!(monday.max(tuesday) + 0.2 < thursday && thursday + 0.2 < saturday);
    }
    assert_eq!(day("2026-12-21").days_since_monday(), 0);
}

#[test]
fn every_theme_of_both_editions_gives_tight_grids_daily_and_in_free_play() {
    for world in [site(0, 1), site(1, 2)] {
        for theme in world.themes_on(day(FIRST_DAY)) {
            let dailies = dates(40).map(|date| solved(&world, daily(theme.id, date)));
            assert_are_tight(&Vec::from_iter(dailies));
            assert_are_tight(&Vec::from_iter(
                (0..20).map(|round| solved(&world, free(theme.id, round))),
            ));
        }
    }
}

/// Edition 2's rota is tested for every game in rota.rs.
#[test]
fn edition_1s_featured_grids_are_tight_and_share_no_word_with_the_dates_other_games() {
    let world = site(2, 1);
    let grids = Vec::from_iter(dates(1_500).map(|date| featured(&world, date)));
    assert_are_tight(&grids);
    for (day, grid) in dates(200).zip(&grids) {
        let start = |kind| world.start(kind, Puzzle::Daily { theme: None, day });
        let quiz = start(Kind::Quiz).questions().into_iter().flat_map(|question| question.options);
        for word in quiz.chain([Kind::Word, Kind::Hangman].map(|kind| start(kind).answer())) {
            assert!(!grid.answers.contains(&word), "{word} on {day}");
        }
    }
}

/// A change to the search changes puzzles that are open. tests/api/crossword.test.js holds the Wasm
/// to the same grids.
#[test]
fn the_pinned_grids_have_not_changed() {
    let mut dealt = String::new();
    for world in [World::built_in(), World::built_in().with_edition_from(FIRST_DAY)] {
        for date in dates(7) {
            let edition = world.site.calendar.edition_on(date);
            dealt += &format!("{edition}\t{date}\t{}\n", featured(&world, date).rows.join(" "));
        }
    }
    assert!(dealt == include_str!("../samples/crosswords.tsv"), "They are now:\n{dealt}");
}

fn ordinary_cards() -> Vec<(String, String)> {
    let world = site(0, 2);
    let cards = world.cards("mixed", day(TODAY)).into_iter().filter(|card| card.front.len() <= 11);
    cards.map(|card| (card.front.to_string(), card.back.to_string())).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_15_ordinary_words_give_6_entries(cards in subsequence(ordinary_cards(), 15).no_shrink()) {
        let world = World::built_in();
        let grid = solved(&world, daily(world.save(&cards), day(TODAY)));
        prop_assert!(grid.answers.len() >= 6 && grid.side <= 11, "{:#?}", grid.rows);
    }

    #[test]
    fn any_words_give_a_sound_grid_or_a_reason(words in prop::collection::vec("[abc]{2,12}", 1..120)) {
        let world = World::built_in();
        let deck = world.save(&Vec::from_iter(words.iter().map(|word| (word, "1, 2, 3"))));
        match world.try_start(Kind::Crossword, free(deck, 0), &json!({})) {
            Ok(_) => prop_assert!(solved(&world, free(deck, 0)).side <= 11),
            Err(problem) => prop_assert!(problem.code == Code::NotPlayable && words.len() < 20),
        }
    }
}

#[test]
fn a_deck_that_cannot_make_a_grid_of_four_says_why() {
    let world = World::built_in();
    let reason = |cards: &[(&str, &str)]| {
        let started = world.try_start(Kind::Crossword, free(world.save(cards), 0), &json!({}));
        let problem = started.err().unwrap();
        assert_eq!(problem.code, Code::NotPlayable);
        problem.detail
    };
    let three = [("cold", "1"), ("exit", "2"), ("dart", "3")];
    for fourth in [("cafe", ""), ("cafe", "Café!"), ("ca fe", "4"), ("at", "4"), ("Cold", "4")] {
        assert!(reason(&[&three[..], &[fourth]].concat()).contains("at least 4 single words"));
    }
    for fourth in [("mums", "4"), ("cafe", "It has two EXITS")] {
        assert!(reason(&[&three[..], &[fourth]].concat()).contains("4 words that cross"));
    }
}
