//! Editing a saved deck in place, and saving one in parts.

use std::collections::BTreeSet;

use daydeck_core::cards::{Card, CardId};
use daydeck_core::day::Day;
use daydeck_core::decks::editing::{self, Correction, Edit, Pinning};
use daydeck_core::decks::uploading::{self, Finish};
use daydeck_core::decks::{self, DeckId, chunks};
use daydeck_core::games::Kind;
use daydeck_core::owner::KeyHash;
use daydeck_core::problem::{Code, Result};
use pollster::block_on;
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::json;

use crate::support::{
    HOUR_MS, Question, TODAY, World, daily, day, distinct, free, made_up, refusal, seeded,
};

fn card(id: CardId, front: &str, back: &str) -> Card {
    Card::new(id, front.into(), back.into())
}

fn correct(id: CardId, front: &str, back: &str) -> Edit {
    let change =
        vec![Correction { card: card(id, front, back), keeps_group: true, keeps_wrong: true }];
    Edit { change, ..Edit::default() }
}

fn try_edit(world: &World, edit: Edit) -> Result<()> {
    block_on(editing::edit(&world.store, world.saved(), edit, world.table().today())).map(drop)
}

/// A deck that has had 20 dailies.
fn old_deck(world: &World, cards: &[(String, String)]) -> &'static str {
    world.wait(-19 * 24 * HOUR_MS);
    let deck = world.save(cards);
    world.wait(19 * 24 * HOUR_MS);
    deck
}

fn open_dates() -> impl Iterator<Item = Day> {
    (0..20).map(|ago| day(TODAY) + -ago)
}

/// Each open date's word, hangman answer and quiz.
fn open_dailies(world: &World, deck: &str) -> Vec<String> {
    let show = |date| {
        let start = |kind| world.start(kind, daily(deck, date));
        let [word, hangman] = [Kind::Word, Kind::Hangman].map(|kind| start(kind).answer());
        format!("{word} {hangman} {:?}", start(Kind::Quiz).questions())
    };
    open_dates().map(show).collect()
}

fn free_answers(world: &World, kind: Kind, deck: &str, rounds: usize) -> Vec<String> {
    let games =
        (0..rounds as u32).flat_map(|round| world.try_start(kind, free(deck, round), &json!({})));
    games.map(|game| game.answer()).collect()
}

fn whole_quiz(world: &World, deck: &str) -> Vec<Question> {
    let setup = json!({ "rounds": "all" });
    world.try_start(Kind::Quiz, free(deck, 0), &setup).map_or(Vec::new(), |game| game.questions())
}

#[test]
fn a_correction_keeps_its_place_in_every_deal_and_a_quiz_goes_on() {
    for size in [12, 1_200] {
        let world = made_up::world();
        let deck = old_deck(&world, &made_up::deck(size));
        let typo = world.start(Kind::Word, daily(deck, day(TODAY))).answer();
        let number = made_up::deck(size).iter().position(|(front, _)| *front == typo).unwrap();
        let (dailies, rounds) =
            (open_dailies(&world, deck), free_answers(&world, Kind::Word, deck, 12));
        let quiz = world.start(Kind::Quiz, free(deck, 0));
        let rest = format!("{:?}", quiz.play("0").questions());

        try_edit(&world, correct(number as CardId + 1, "mended", &format!("meaning {number:05}")))
            .unwrap();
        let mend =
            |texts: Vec<String>| Vec::from_iter(texts.iter().map(|it| it.replace(&typo, "mended")));
        assert_eq!(open_dailies(&world, deck), mend(dailies));
        assert_eq!(free_answers(&world, Kind::Word, deck, 12), mend(rounds));
        assert_eq!(vec![format!("{:?}", quiz.play("0").questions())], mend(vec![rest]));

        let six = json!({ "length": 6 });
        let won = world.try_start(Kind::Word, free(deck, 0), &six).unwrap().play("mended");
        let review =
            block_on(daydeck_core::review::of_session(&world.table(), &won.session())).unwrap();
        assert_eq!(review.rows[0].left, 1);
    }
}

#[test]
fn a_card_that_no_longer_suits_a_game_gives_up_only_its_own_dates() {
    let world = made_up::world();
    let deck = old_deck(&world, &made_up::deck(12));
    let words = || {
        Vec::from_iter(open_dates().map(|date| world.start(Kind::Word, daily(deck, date)).answer()))
    };
    let before = words();
    try_edit(&world, correct(1, "two words", "meaning 00000")).unwrap();
    for (old, new) in before.iter().zip(words()) {
        assert_eq!(*old == new, old != "deaaa");
    }
    assert!(free_answers(&world, Kind::Hangman, deck, 12).contains(&"two words".into()));
    assert_eq!(distinct(free_answers(&world, Kind::Word, deck, 11)), 11);
}

#[test]
fn added_cards_reach_free_play_at_once_and_the_dailies_tomorrow() {
    for size in [12, 400] {
        let world = made_up::world();
        let deck = old_deck(&world, &made_up::deck(size));
        let (before, quiz) = (open_dailies(&world, deck), world.start(Kind::Quiz, free(deck, 0)));
        let rest = quiz.play("0").questions();
        let add = vec![card(0, "fresh", "meaning fresh")];
        try_edit(&world, Edit { add, ..Edit::default() }).unwrap();
        assert_eq!(open_dailies(&world, deck), before);
        assert_eq!(quiz.play("0").questions(), rest);

        let now = format!(
            "{:?} {:?}",
            free_answers(&world, Kind::Word, deck, size + 1),
            whole_quiz(&world, deck)
        );
        assert!(now.contains("\"fresh\"") && now.contains("meaning fresh"));

        world.wait((size as i64 + 1) * 24 * HOUR_MS);
        assert_eq!(open_dailies(&world, deck), before);
        let later = (1..=size as i32 + 1)
            .map(|days| world.start(Kind::Word, daily(deck, day(TODAY) + days)).answer());
        let later = BTreeSet::from_iter(later);
        assert!(later.len() == size + 1 && later.contains("fresh"));
    }
}

#[test]
fn a_removed_card_is_erased_and_only_the_puzzles_that_held_it_change() {
    for size in [14, 400] {
        let world = made_up::world();
        let deck = old_deck(&world, &made_up::deck(size));
        let word = world.start(Kind::Word, daily(deck, day(TODAY))).answer();
        let number = made_up::deck(size).iter().position(|(front, _)| *front == word).unwrap();
        let holds =
            |text: &str| text.contains(&word) || text.contains(&format!("meaning {number:05}"));
        let puzzles = || {
            let of_date = |date| {
                let start = |kind| world.start(kind, daily(deck, date));
                let quiz = start(Kind::Quiz).questions();
                assert_eq!(distinct(quiz.iter().map(|it| it.prompt.clone())), 10);
                quiz.iter().for_each(Question::assert_is_fair);
                let questions = quiz.into_iter().map(|question| format!("{question:?}"));
                [start(Kind::Word).answer(), start(Kind::Hangman).answer()]
                    .into_iter()
                    .chain(questions)
            };
            Vec::from_iter(open_dates().flat_map(of_date))
        };
        let before = puzzles();
        try_edit(&world, Edit { remove: vec![number as CardId + 1], ..Edit::default() }).unwrap();

        for (old, new) in before.iter().zip(puzzles()) {
            assert!(!holds(&new) && !new.is_empty(), "{new}");
            assert_eq!(*old != new, holds(old), "{old} became {new}");
        }
        for date in open_dates() {
            let crossword = world.start(Kind::Crossword, daily(deck, date)).play("give_up");
            assert!(!holds(&crossword.view["entries"].to_string()));
        }
        assert!(!world.store.decks.borrow()[deck].1.iter().any(|chunk| holds(&chunk.data)));
    }
}

#[test]
fn with_no_card_to_spare_a_quiz_is_shorter_and_one_in_progress_still_ends() {
    let world = made_up::world();
    let deck = world.save(&made_up::deck(6));
    let begun = world.start(Kind::Quiz, daily(deck, day(TODAY)));
    try_edit(&world, Edit { remove: vec![2], ..Edit::default() }).unwrap();
    let quiz = world.start(Kind::Quiz, daily(deck, day(TODAY))).questions();
    assert_eq!((quiz.len(), distinct(quiz.iter().map(|it| it.prompt.clone()))), (5, 5));
    quiz.iter().for_each(Question::assert_is_fair);
    begun.play("0 0 0 0 0").shows(json!({"status": "finished", "interrupted": null, "rounds": 5}));
}

#[test]
fn a_crossword_in_progress_outlives_a_removal_and_a_new_spelling() {
    let world = made_up::world();
    let deck = world.save(&[("cafe", "a"), ("cold", "b"), ("exit", "c"), ("dart", "d")]);
    let begun = world.start(Kind::Crossword, free(deck, 0));
    try_edit(&world, Edit { remove: vec![1], ..correct(2, "cool", "b") }).unwrap();
    let view = begun.play("1a:zzzz").view;
    let clues = view["entries"].as_array().unwrap().iter().filter(|it| it["clue"].is_string());
    assert_eq!((view["status"].as_str(), clues.count()), (Some("playing"), 2));
}

#[test]
fn a_fourth_card_makes_a_quiz_of_all_four() {
    let world = made_up::world();
    let deck = world.save(&made_up::deck(3));
    try_edit(&world, Edit { add: vec![card(0, "fresh", "new")], ..Edit::default() }).unwrap();
    assert_eq!(whole_quiz(&world, deck).len(), 4);
    let today = world.try_start(Kind::Quiz, daily(deck, day(TODAY)), &json!({}));
    assert!(today.err().unwrap().detail.contains("next daily"));
}

#[test]
fn a_pinned_card_is_its_dates_daily_and_moves_no_other() {
    let world = made_up::world();
    let deck = world.save(&[made_up::deck(30), vec![("two words".into(), "x".into())]].concat());
    let pin = |later, kind, card| {
        try_edit(
            &world,
            Edit { pin: vec![Pinning { day: day(TODAY) + later, kind, card }], ..Edit::default() },
        )
    };
    let coming = |kind| {
        world.wait(5 * 24 * HOUR_MS);
        let answers = Vec::from_iter(
            (1..5).map(|later| world.start(kind, daily(deck, day(TODAY) + later)).answer()),
        );
        world.wait(-5 * 24 * HOUR_MS);
        answers
    };
    let (words, mut phrases) = (coming(Kind::Word), coming(Kind::Hangman));
    pin(2, Kind::Hangman, Some(31)).unwrap();
    pin(3, Kind::Word, Some(7)).unwrap();
    assert_eq!(coming(Kind::Word)[2], "deaag");
    pin(3, Kind::Word, None).unwrap();
    phrases[1] = "two words".into();
    assert_eq!((coming(Kind::Word), coming(Kind::Hangman)), (words, phrases));

    assert_eq!(refusal(pin(2, Kind::Word, Some(31))), Some(Code::NotPlayable));
    for refused in
        [pin(0, Kind::Word, Some(1)), pin(2, Kind::Quiz, Some(1)), pin(2, Kind::Word, Some(99))]
    {
        assert_eq!(refusal(refused), Some(Code::BadRequest));
    }
}

#[test]
fn a_deck_sent_in_parts_plays_every_card_once() {
    let (world, sides) = (made_up::world(), made_up::deck(1_250));
    let (store, id, now) = (&world.store, DeckId::new([9; 16]), world.now.get());
    let sent = || block_on(uploading::find(store, id.as_str())).unwrap();
    block_on(uploading::begin(
        store,
        id.clone(),
        KeyHash::default(),
        Default::default(),
        None,
        now,
    ))
    .unwrap();
    for (part, sides) in sides.chunks(200).enumerate() {
        let cards = Vec::from_iter(sides.iter().map(|(front, back)| card(0, front, back)));
        block_on(uploading::add_part(store, sent(), part * 200, cards)).unwrap();
    }
    assert_eq!(refusal(block_on(decks::open(store, id.as_str()))), Some(Code::UnknownTheme));
    let finish = Finish { size: sides.len(), first_day: Some(day(TODAY)), ..Finish::default() };
    let deck = block_on(uploading::finish(store, sent(), finish, now)).unwrap();

    let quiz = whole_quiz(&world, id.as_str());
    quiz.iter().for_each(Question::assert_is_fair);
    assert_eq!(
        BTreeSet::from_iter(quiz.into_iter().map(|it| (it.prompt, it.answer))),
        sides.iter().cloned().collect()
    );
    assert_eq!(distinct(free_answers(&world, Kind::Word, id.as_str(), 1_250)), 1_250);
    let share =
        world.start(Kind::Word, daily(id.as_str(), day(TODAY))).play("give_up").text("share");
    assert!(share.contains(" #1 "), "{share}");
    let text: usize = sides.iter().map(|(front, back)| front.len() + back.len()).sum();
    assert!(deck.bytes <= 2 * text + 40 * sides.len());
}

#[test]
fn options_come_from_the_cards_group_and_never_mean_the_same() {
    let world = made_up::world();
    let verbs = ["to break", "to break.", "top, peak", "peak, top", "peak", "Big", "big", "to run"];
    let sides = Vec::from_iter(
        verbs.iter().enumerate().map(|(n, back)| (format!("v{n}"), back.to_string())),
    );
    let deck = world.save(&sides);
    let colors = ["red", "tan", "deep blue", "gray"]
        .map(|back| Card { group: Some("Colors".into()), ..card(0, &back.to_uppercase(), back) });
    try_edit(&world, Edit { add: colors.into(), ..Edit::default() }).unwrap();
    let quiz = whole_quiz(&world, deck);
    assert_eq!(quiz.len(), 12);
    for Question { prompt, options, .. } in quiz {
        let count = |parts: &[&str]| {
            options
                .iter()
                .filter(|it| parts.iter().any(|part| it.to_lowercase().contains(part)))
                .count()
        };
        assert!(
            options.len() == 4 && ["break", "peak", "big"].iter().all(|part| count(&[part]) <= 1),
            "{options:?}"
        );
        assert_eq!(
            count(&["red", "tan", "blue", "gray"]),
            if prompt.starts_with('v') { 0 } else { 4 }
        );
    }
}

#[test]
fn the_quiz_can_be_taken_the_other_way_round() {
    let (world, sides) = (made_up::world(), made_up::deck(12));
    let setup = json!({ "reverse": true });
    for theme in [world.save(&sides), "birds"] {
        let turned = world.try_start(Kind::Quiz, daily(theme, day(TODAY)), &setup).unwrap();
        turned.shows(json!({"reverse": true}));
        let usual = world.start(Kind::Quiz, daily(theme, day(TODAY))).questions();
        for (turned, usual) in turned.questions().into_iter().zip(usual) {
            turned.assert_is_fair();
            assert_eq!((turned.prompt, turned.answer), (usual.answer, usual.prompt));
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn after_any_edits_free_play_is_as_if_the_cards_were_saved_afresh(
        first in vec(("[ab]{3,4}|a b", "[u-z]?"), 1..9),
        edits in vec((0..3, any::<usize>(), "[ab]{3,5}|a b", "[u-z]?"), 1..8),
    ) {
        let (world, afresh) = (made_up::world(), made_up::world());
        let deck = world.save(&first);
        let cards = || block_on(world.saved().cards(&world.store, None)).unwrap();
        for (action, which, front, back) in edits {
            let id = cards()[which % cards().len()].id;
            let edit = match action {
                0 if cards().len() > 1 => Edit { remove: vec![id], ..Edit::default() },
                1 => correct(id, &front, &back),
                _ => Edit { add: vec![card(0, &front, &back)], ..Edit::default() },
            };
            try_edit(&world, edit).unwrap();
        }
        let (sides, spell) = (Vec::from_iter(cards().into_iter().map(|card| (card.front, card.back))), world.saved().outline.spell);
        afresh.save_spelling(&sides, Some(spell));
        for kind in [Kind::Word, Kind::Hangman] {
            let [edited, saved] = [&world, &afresh].map(|site| BTreeSet::from_iter(free_answers(site, kind, deck, 16)));
            prop_assert_eq!(edited, saved);
        }
        let [edited, saved] = [&world, &afresh].map(|site| whole_quiz(site, deck));
        let asked = |quiz: &[Question]| BTreeSet::from_iter(quiz.iter().map(|it| (it.prompt.clone(), it.answer.clone())));
        prop_assert_eq!(asked(&edited), asked(&saved));
        for question in edited {
            question.assert_is_fair();
            let has = |front: Option<&str>, back: &String| sides.iter().any(|side| front.is_none_or(|it| it == side.0) && side.1 == *back);
            prop_assert!(question.options.iter().all(|it| has(None, it) && has(Some(&question.prompt), it) == (*it == question.answer)));
        }
        let stored = &world.store.decks.borrow()[deck];
        let own_row = afresh.saved().bytes - chunks::bytes(afresh.store.decks.borrow()[deck].1.iter().map(|it| &it.data)) - chunks::to_json(&afresh.saved().outline).len();
        prop_assert_eq!(stored.0.bytes, chunks::bytes(stored.1.iter().map(|it| &it.data)) + chunks::to_json(&stored.0.outline).len() + own_row);
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_recent_outline_deals_as_the_whole_one_does(steps in vec((0..4u8, 0..40u64), 1..30), ago in 0..9i32) {
        let world = made_up::world();
        old_deck(&world, &made_up::deck(30));
        for (number, (kind, id)) in steps.into_iter().enumerate() {
            let word = &"abcdefghij"[number % 3..4 + number % 7];
            let pin = Pinning { day: world.table().today() + 2, kind: Kind::Word, card: Some(id) };
            // An edit of a card that is gone is refused, and changes nothing.
            try_edit(&world, match kind {
                0 => Edit { add: vec![card(0, word, &format!("new {number}"))], ..Edit::default() },
                1 => Edit { remove: vec![id], ..Edit::default() },
                2 => correct(id, word, "corrected"),
                _ => Edit { pin: vec![pin], ..Edit::default() },
            }).ok();
            world.wait(13 * HOUR_MS);
        }
        let (whole, horizon) = (world.saved().outline, world.table().today() + -ago);
        let recent = whole.recent(horizon);
        prop_assert!(!recent.reaches(horizon + -1, None));
        for (kind, day) in Kind::ALL.iter().flat_map(|kind| (0..12).map(move |n| (kind, horizon + n))) {
            let pool = kind.hand().pool;
            let dealt = |outline: &daydeck_core::cards::Outline| {
                let (list, (start, revision)) = (outline.list(pool).unwrap(), outline.turn_on(day));
                let mut hand = outline.places(pool, revision);
                hand.truncate(5);
                let stand_ins = list.with_stand_ins(&hand, pool.length, revision);
                list.replace_erased(&mut hand, pool.length, list.survivors(pool.length, revision));
                let lack = outline.lack(pool, revision).map(|it| it.detail);
                (start, outline.places(pool, revision), outline.pinned(pool, day), stand_ins, hand, lack)
            };
            prop_assert_eq!(dealt(&recent), dealt(&whole));
        }
    }
}
