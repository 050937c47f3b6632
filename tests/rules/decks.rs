//! Playing a saved deck's words, what a move reads, and getting the cards back out.

use daydeck_core::cards::{Card, Side};
use daydeck_core::decks::editing::CARDS_PER_PART;
use daydeck_core::decks::{DeckId, MemoryStore, uploading};
use daydeck_core::games::Kind;
use daydeck_core::problem::Code;
use daydeck_core::text::{Alphabet, mask};
use pollster::block_on;
use proptest::collection::btree_map;
use proptest::prelude::*;
use serde_json::json;
use std::collections::BTreeSet;

use crate::support::{CARD_GAMES, TODAY, World, daily, day, free, made_up, refusal, seeded};

type Cards<'a> = &'a [(&'a str, &'a str)];

/// Every answer that `kind` deals from the cards, as written and in order of the alphabet.
fn answers(cards: Cards, kind: Kind) -> Vec<String> {
    let world = made_up::world();
    let deck = world.save(cards);
    let games = (0..cards.len() as u32)
        .flat_map(|round| world.try_start(kind, free(deck, round), &json!({})));
    let written: BTreeSet<_> = games.map(|game| game.play("give_up").text("written")).collect();
    written.into_iter().collect()
}

fn download(world: &World, sides: &[(String, String)]) -> Vec<u8> {
    world.save(sides);
    let cards = block_on(world.saved().cards(&world.store, None)).unwrap();
    let sides = |card: &Card| card_reader::Card {
        front: card.front.to_string(),
        back: card.back.to_string(),
        group: None,
        wrong: Vec::new(),
    };
    card_reader::to_csv(&Vec::from_iter(cards.iter().map(sides))).unwrap()
}

fn read_back(file: &[u8]) -> Vec<(String, String)> {
    let cards = card_reader::read(file, &Default::default()).unwrap().cards;
    cards.into_iter().map(|card| (card.front, card.back)).collect()
}

#[test]
fn the_side_with_more_playable_words_is_played_and_the_front_on_a_tie() {
    let cases: [(Cards, &[&str]); 5] = [
        (&[("gato", "cat"), ("perro", "dog")], &["gato", "perro"]),
        (&[("猫", "cat"), ("犬", "dog")], &["cat", "dog"]),
        (&[("a small pet", "cat"), ("it barks", "dog")], &["cat", "dog"]),
        (&[("1066", "Battle of Hastings")], &["Battle of Hastings"]),
        (&[("because", ""), ("friend", "")], &["because", "friend"]),
    ];
    for (cards, expected) in cases {
        assert_eq!(answers(cards, Kind::Hangman), expected);
    }
}

#[test]
fn hangman_takes_phrases_and_the_word_game_single_words_of_four_to_eight_letters() {
    let sides = ["Straße", "café", "cat", "elephants", "ice cream", "yo-yo", "CAFE", "x", "кошка"];
    let cards = sides.map(|side| (side, ""));
    assert_eq!(answers(&cards, Kind::Hangman), sides[..6]);
    assert_eq!(answers(&cards, Kind::Word), sides[..2]);
}

#[test]
fn accents_are_matched_by_their_plain_letter_and_other_letters_are_spelled_out() {
    let world = made_up::world();
    for (written, guess, answer) in [
        ("Élève", "eleve", "élève"),
        ("niño", "NIÑO", "niño"),
        ("Straße", "strasse", "strasse"),
        ("Straße", "straße", "strasse"),
        ("smørbrød", "smorbrod", "smorbrod"),
        ("æble", "aeble", "aeble"),
        ("Łódź", "lodz", "lódź"),
        ("Việt", "viet", "việt"),
    ] {
        let player = world.start(Kind::Word, free(world.save(&[(written, "")]), 0));
        player.play(guess).shows(json!({"status": "won", "answer": answer, "written": written}));
    }
}

#[test]
fn the_word_game_accepts_any_letters_at_the_length_dealt_or_asked_for() {
    let world = made_up::world();
    let deck = world.save(&[("gato", ""), ("caballo", "")]);
    let start = |length| world.try_start(Kind::Word, free(deck, 0), &json!({ "length": length }));
    start(4).unwrap().play("zzzz").shows(json!({"left": 5}));
    start(7).unwrap().shows(json!({"length": 7}));
    assert_eq!(refusal(start(5)), Some(Code::NotPlayable));
}

#[test]
fn a_hint_blanks_its_answer_as_whole_words_until_the_game_ends() {
    for (answer, clue, expected) in [
        ("cat", "A Cat, or two CATS", "A ___, or two CATS"),
        ("ear", "You hear with your ear", "You hear with your ___"),
        ("ear", "The ear's drum", "The ___'s drum"),
        ("ice cream", "An ice-cream cone, or icecream", "An _________ cone, or ________"),
        ("ice cream", "Nice cream on ice", "Nice cream on ice"),
        ("e-mail", "Send an Email", "Send an _____"),
        ("cafe", "Un cafe\u{301}", "Un _____"),
        ("cat", "猫はcatです", "猫は___です"),
        ("cafe", "Un café noir", "Un ____ noir"),
        ("Straße", "die STRASSE", "die _______"),
        ("strasse", "猫 Straße", "猫 ______"),
        ("ice cream", "Ice cream cone", "_________ cone"),
        ("dog", "It barks", "It barks"),
    ] {
        assert_eq!(mask(Alphabet::PLAIN, answer, clue), expected);
    }
    let world = made_up::world();
    let deck = world.save(&[("Paris", "Paris is in France")]);
    let challenge = world.challenge(Kind::Hangman, "Paris", "Paris is in France");
    for player in [world.start(Kind::Hangman, free(deck, 0)), challenge] {
        player.play("hint").shows(json!({"clue": "_____ is in France"}));
        player.play("hint give_up").shows(json!({"clue": "Paris is in France"}));
    }
}

#[test]
fn a_new_decks_first_daily_is_the_oldest_date_still_current() {
    let world = made_up::world();
    let deck = world.save(&[("gato", "cat")]);
    let start = |later| world.try_start(Kind::Word, daily(deck, day(TODAY) + later), &json!({}));
    let closed = Some(Code::DateNotOpen);
    assert_eq!([-2, -1, 0, 1].map(|later| refusal(start(later))), [closed, None, None, closed]);
    let share = start(-1).unwrap().play("gato").text("share");
    assert_eq!(share, "Daydeck Word #1 📚 Week 3 1/6\n\n🟩🟩🟩🟩");
}

#[test]
fn ten_thousand_cards_take_no_more_reads_than_a_hundred() {
    let [small, large] = [100, 10_000].map(|size| {
        let world = made_up::world();
        let deck = world.save(&made_up::deck(size));
        [(Kind::Word, "abcde"), (Kind::Hangman, "a"), (Kind::Quiz, "0")].map(|(kind, text)| {
            let player = world.start(kind, daily(deck, day(TODAY)));
            let to_start = world.store.reads.take();
            player.play(text);
            [to_start, world.store.reads.take()]
        })
    });
    for (small, large) in small.as_flattened().iter().zip(large.as_flattened()) {
        assert_eq!((large.decks, large.hands), (small.decks, small.hands));
        assert!(large.hands <= 1 && large.cards <= 16, "{large:?}");
    }
}

#[test]
fn a_deck_takes_at_most_twice_its_text_and_55_bytes_a_card() {
    type Make = fn(usize) -> (String, String);
    let kinds: [Make; 5] = [
        |n| (made_up::word("ab", n), n.to_string()),
        |n| (made_up::word("ab", n / 2), made_up::word("c", n)),
        |n| (made_up::word("a", n), "\"".repeat(1 + n % 50)),
        |n| (format!("{} […] {n}", "A long cloze note ".repeat(20)), made_up::word("ab", n)),
        |n| (made_up::word("a", n), String::new()),
    ];
    let world = made_up::world();
    for make in kinds {
        let cards = Vec::from_iter((0..10_000).map(make));
        world.save(&cards);
        let text: usize = cards.iter().map(|(front, back)| front.len() + back.len()).sum();
        let bytes = world.saved().bytes;
        assert!(bytes <= 2 * text + 55 * cards.len(), "{bytes} for {text}, as in {:?}", cards[1]);
    }
}

#[test]
fn a_deck_saved_before_a_game_existed_is_indexed_for_it_when_opened() {
    let world = made_up::world();
    let deck = world.save(&made_up::deck(250));
    let deal = || {
        Vec::from_iter(
            CARD_GAMES
                .iter()
                .map(|&kind| world.start(kind, daily(deck, day(TODAY))).play("give_up").view),
        )
    };
    let dealt = deal();
    for (saved, chunks) in world.store.decks.borrow_mut().values_mut() {
        saved.outline.lists.remove("questions");
        let lost = chunks.extract_if(.., |chunk| chunk.list == "questions").count();
        assert_eq!(lost, 1);
    }
    assert_eq!(deal(), dealt);
    let after = world.saved();
    assert_eq!((after.revision, after.outline.writes), (1, 2));
}

#[test]
fn other_cards_get_new_ids_and_the_same_cards_keep_theirs() {
    let world = made_up::world();
    let state = || {
        let deck = world.saved();
        let ids = block_on(deck.cards(&world.store, None)).unwrap().into_iter().map(|card| card.id);
        (deck.revision, deck.cards_since, Vec::from_iter(ids))
    };
    world.save(&[("gato", "cat"), ("perro", "dog")]);
    assert_eq!(state(), (1, 1, vec![1, 2]));
    world.replace(&[("gato", "cat"), ("perro", "dog")]);
    assert_eq!(state(), (2, 1, vec![1, 2]));
    world.replace(&[("gato", "cat"), ("oveja", "sheep")]);
    assert_eq!(state(), (3, 3, vec![3, 4]));
}

#[test]
fn a_download_of_many_chunks_or_of_a_bare_list_reads_back_the_same() {
    let world = made_up::world();
    let bare = ["front", "=sum", "ice cream"].map(|word| (word.to_string(), String::new()));
    for cards in [made_up::deck(250), bare.into()] {
        assert_eq!(read_back(&download(&world, &cards)), cards);
    }
}

/// A side as the reader gives it, full of what means something to CSV, HTML or a spreadsheet.
const SIDE: &str = "([=+@'\",;#:a猫é-]|<b>|&amp;|1\\. x|a b){1,5}";

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_download_reads_back_the_same_and_has_no_live_formula(cards in btree_map(SIDE, SIDE, 1..8)) {
        let (world, cards) = (World::built_in(), Vec::from_iter(cards));
        let file = download(&world, &cards);
        prop_assert_eq!(read_back(&file), cards);
        for row in csv::Reader::from_reader(&file[..]).records() {
            prop_assert!(!row?.iter().any(|cell| cell.starts_with(['=', '+', '-', '@'])));
        }
    }

    #[test]
    fn masking_changes_nothing_but_to_a_blank(answer in "[aßsé猫İ]{0,2}", clue in "[aßsSÉe猫İ\u{301} ]{0,12}") {
        let masked = mask(Alphabet::PLAIN, &answer, &clue);
        prop_assert_eq!(masked.chars().count(), clue.chars().count());
        prop_assert!(masked.chars().zip(clue.chars()).all(|(new, old)| new == old || new == '_'));
    }
}

#[test]
fn a_file_is_stored_as_its_upload_is() {
    let sides = made_up_sides(700);
    let (world, store) = (World::built_in(), MemoryStore::default());
    let (deck, id, now) =
        (world.save_spelling(&sides, Some(Side::Front)), DeckId::new([9; 16]), world.now.get());
    block_on(uploading::begin(
        &store,
        id.clone(),
        Default::default(),
        Default::default(),
        None,
        now,
    ))
    .unwrap();
    for (number, part) in sides.chunks(CARDS_PER_PART).enumerate() {
        let cards = part.iter().map(|(front, back)| Card::new(0, front.clone(), back.clone()));
        let upload = block_on(uploading::find(&store, id.as_str())).unwrap();
        block_on(uploading::add_part(&store, upload, number * CARDS_PER_PART, cards.collect()))
            .unwrap();
    }
    let stored = |store: &MemoryStore, id: &str| {
        let (deck, chunks) = &store.decks.borrow()[id];
        let chunks = BTreeSet::from_iter(
            chunks.iter().map(|it| (it.list.clone(), it.number, it.data.clone())),
        );
        (json!(deck.outline.lists), chunks)
    };
    assert_eq!(stored(&world.store, deck), stored(&store, id.as_str()));
}

#[test]
fn a_large_deck_gains_a_new_games_list_in_steps() {
    let world = World::built_in();
    let deck = world.save(&made_up_sides(2_500));
    let start = || world.try_start(Kind::Word, daily(deck, day(TODAY)), &json!({}));
    let answer = start().unwrap().answer();
    for (saved, chunks) in world.store.decks.borrow_mut().values_mut() {
        saved.outline.lists.remove("words");
        chunks.retain(|chunk| !chunk.list.starts_with("words"));
    }
    for _ in 0..3 {
        assert_eq!(start().err().unwrap().message.reason, "indexing");
    }
    assert_eq!(start().unwrap().answer(), answer);
}

fn made_up_sides(count: usize) -> Vec<(String, String)> {
    let word = |n: usize| {
        String::from_iter([1, 26, 676, 7].map(|step| char::from(b'a' + (n / step % 26) as u8)))
    };
    (0..count).map(|n| (word(n), format!("Clue {n}"))).collect()
}
