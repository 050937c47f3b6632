//! Spelling games in a deck's own letters.

use daydeck_core::games::Kind;
use daydeck_core::problem::Code;
use daydeck_core::review;
use daydeck_core::text::{Alphabet, FIRST_KEY, KEYS, Spelling, headword, mask};
use pollster::block_on;
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::support::{Player, World, distinct, free, made_up, refusal};

fn start<'a>(world: &'a World, kind: Kind, language: &str, word: &str) -> Player<'a> {
    world.start(kind, free(world.save_in(language, &[(word, "a clue")]), 0))
}

fn alphabet(tag: &str) -> Alphabet {
    Alphabet::tagged(tag).unwrap()
}

#[test]
fn hangman_folds_letters_as_each_language_does() {
    let world = made_up::world();
    for (language, word, moves, shown, missed) in [
        ("es", "año", "N", "___", "n"),
        ("es", "año", "N Ñ", "_ñ_", "n"),
        ("es-MX", "árbol", "A", "á____", ""),
        ("es", "an\u{303}o", "n\u{303}", "_ñ_", ""),
        ("fr", "l’œuf d'été", "E o", "_'oe__ _'é_é", ""),
        ("de", "Straße", "S ẞ", "s___ß_", ""),
        ("de", "Tür", "u Ü", "_ü_", "u"),
        ("it", "città", "a", "____à", ""),
        ("pt", "coração", "c a", "c__açã_", ""),
        ("nl", "ĳsje", "j", "_j_j_", ""),
        ("pl", "żółw", "z o l Ż Ł", "ż_ł_", "zol"),
        ("cs", "řeka", "r Ř", "ř___", "r"),
        ("sv", "räv", "a å Ä", "_ä_", "aå"),
        ("tr", "ılık", "İ I", "ı_ı_", "i"),
        ("tr", "İzmir", "I i", "i__i_", "ı"),
        ("tr", "BALIK", "ı", "___ı_", ""),
        ("el", "σεισμός", "Σ Ο", "σ__σ_ός", ""),
        ("el", "ΦΩΣ", "ς", "__ς", ""),
        ("ru", "ёлка", "Е", "ё___", ""),
        ("ru", "чай", "И", "___", "и"),
        ("ru", "соба\u{301}ка (f.)", "к", "____к_", ""),
        ("uk", "їжак", "і Ї", "ї___", "і"),
        ("he", "שלום", "מ", "___ם", ""),
        ("he", "שָׁלוֹם", "ם", "___ם", ""),
        ("vi", "cấm", "a â", "_ấ_", "a"),
        ("", "Straße año", "s n", "s___ss_ _ñ_", ""),
    ] {
        let player = start(&world, Kind::Hangman, language, word).play(moves);
        player.shows(json!({ "shown": shown, "missed": Vec::from_iter(missed.chars()) }));
    }
}

#[test]
fn the_word_game_marks_and_names_a_languages_own_letters() {
    let world = made_up::world();
    let german = start(&world, Kind::Word, "de", "die Straße, -n");
    german.shows(json!({ "length": 6, "language": "de", "rtl": null }));
    german.shows(json!({ "keys": ["qwertzuiopü", "asdfghjklöä", "yxcvbnmß"] }));
    let won = german.play("STRAẞE");
    won.shows(json!({ "status": "won", "answer": "straße", "written": "die Straße, -n" }));

    let turkish = start(&world, Kind::Word, "tr", "İzmir");
    let hard =
        turkish.send(&daydeck_core::games::Turn { hard: Some(true), ..turkish.turn("iIxxx") });
    let hard = hard.unwrap();
    let marks = ["correct", "absent", "absent", "absent", "absent"];
    hard.shows(json!({ "rows": [{ "guess": "iıxxx", "marks": marks }] }));
    assert_eq!(hard.try_play("Izmir").err().unwrap().detail, "Hard mode: letter 1 must be İ.");

    let russian = start(&world, Kind::Word, "ru", "ёлка");
    assert_eq!(refusal(russian.try_play("elka")), Some(Code::NotAWord));
    russian.play("ЕЛКА").shows(json!({ "status": "won", "answer": "ёлка" }));
}

#[test]
fn a_to_z_sends_no_keys_and_a_theme_no_language() {
    let world = made_up::world();
    for (tag, language) in [("fr", json!("fr")), ("tlh", json!("und")), ("", json!(null))] {
        start(&world, Kind::Word, tag, "chat").shows(json!({ "keys": null, "language": language }));
    }
    world.start(Kind::Hangman, free("birds", 0)).shows(json!({ "keys": null, "language": null }));
}

#[test]
fn hebrew_runs_right_to_left_and_so_does_its_shared_grid() {
    let world = made_up::world();
    let won = start(&world, Kind::Word, "he", "שלום").play("שמחה שלום");
    won.shows(json!({ "rtl": true, "status": "won" }));
    assert!(won.text("share").ends_with("\n\u{200F}🟩🟨⬛⬛\u{200F}\n\u{200F}🟩🟩🟩🟩\u{200F}"));
}

#[test]
fn a_crossword_is_solved_in_its_own_letters_and_then_shows_its_cards_in_full() {
    let world = made_up::world();
    let words = ["η θάλασσα", "ο σεισμός (m.)", "το σπίτι", "η μέλισσα", "ο ήλιος", "το αστέρι"];
    let deck = world.save_in("el", &words.map(|word| (word, "a clue")));
    let mut player = world.start(Kind::Crossword, free(deck, 0));
    assert!(!player.view.to_string().contains("written"));
    let entries = player.play("give_up").view["entries"].as_array().unwrap().clone();
    for entry in &entries {
        let [id, written] = ["id", "written"].map(|field| entry[field].as_str().unwrap());
        assert!(words.contains(&written), "{entry}");
        player =
            player.play(&format!("{id}:{}", written.split(' ').nth(1).unwrap().to_uppercase()));
    }
    player.shows(json!({ "status": "won", "language": "el" }));
    assert!(player.view["grid"].to_string().contains('σ'));
}

#[test]
fn a_review_is_in_the_decks_own_letters() {
    let world = made_up::world();
    let deck = world.save_in("ru", &[("кошка", ""), ("мышка", ""), ("книга", "")]);
    let over = world.start(Kind::Word, free(deck, 0)).play("ъъъъъ give_up");
    let review = json!(block_on(review::of_session(&world.table(), &over.session())).unwrap());
    let row = &review["rows"][0];
    assert_eq!((&row["guess"], &row["best"]), (&json!("ъъъъъ"), &json!("книга")));
    assert_eq!(row["words"], json!(["книга", "кошка", "мышка"]));
    assert!(row["verdict"].as_str().unwrap().contains("КНИГА"), "{row}");
}

#[test]
fn notes_and_articles_are_set_aside_only_with_a_language() {
    for (tag, text, word) in [
        ("es", "el perro", "perro"),
        ("es", "El/La estudiante (m./f.)", "estudiante"),
        ("es", "amigo/a", "amigo"),
        ("es", "¡Hola!", "Hola"),
        ("es", "perro m.", "perro"),
        ("es", "la", "la"),
        ("es", "sí, señor", "sí, señor"),
        ("en", "to run", "run"),
        ("en", "(to) run", "run"),
        ("en", "brisk (adj.)", "brisk"),
        ("en", "to give up", "give up"),
        ("en", "(sic)", "(sic)"),
        ("fr", "de l’huile [f]", "huile"),
        ("fr", "s'asseoir", "asseoir"),
        ("fr", "aujourd'hui", "aujourd'hui"),
        ("de", "der Hund, die Hunde", "Hund"),
        ("de", "Hund, der", "Hund"),
        ("de", "die hard", "hard"),
        ("en", "die hard", "die hard"),
        ("el", "Ο σκύλος", "σκύλος"),
        ("", "el perro (m.)", "el perro (m.)"),
    ] {
        assert_eq!(headword(alphabet(tag), text), word);
    }
    let world = made_up::world();
    start(&world, Kind::Hangman, "es", "el perro (m.)").shows(json!({ "shown": "__ _____" }));
}

#[test]
fn a_clue_hides_its_answer_in_any_alphabet() {
    for (tag, answer, clue, masked) in [
        ("es", "el año", "Un AÑO no es un ano", "Un ___ no es un ano"),
        ("ru", "ёлка", "Елка: a fir", "____: a fir"),
        ("tr", "ılık", "ILIK, ilik", "____, ilik"),
        ("el", "φως", "ΦΩΣ!", "___!"),
    ] {
        assert_eq!(mask(alphabet(tag), answer, clue), masked);
    }
}

#[test]
fn one_card_written_two_ways_is_dealt_as_one() {
    let world = made_up::world();
    world.save_in(
        "fr",
        &[("l'été", ""), ("l’e\u{301}te\u{301}", ""), ("le café", ""), ("Café (m.)", "")],
    );
    let lists = world.saved().outline.lists;
    assert_eq!((lists["words"].size(), lists["phrases"].size()), (1, 3));
}

#[test]
fn a_token_is_as_long_whatever_its_answer() {
    let world = made_up::world();
    let deck = world.save_in("de", &[("die Größe (f.)", "size"), ("Tisch", "a table to sit at")]);
    for kind in [Kind::Word, Kind::Hangman] {
        let tokens = [0, 1].map(|round| world.start(kind, free(deck, round)).token.len());
        assert_eq!(tokens[0], tokens[1]);
    }
}

#[test]
fn every_alphabet_spells_its_usual_letters_on_a_keyboard_that_fits() {
    for alphabet in Alphabet::all() {
        let (tag, rows) = (alphabet.tag(), alphabet.rows());
        assert_eq!(Alphabet::tagged(tag), Some(alphabet));
        for letter in alphabet.usual_letters().chars() {
            assert!(Spelling::new(alphabet, &letter.to_string()).is_some(), "{letter} in {tag}");
        }
        let letters = String::from_iter(rows.iter().copied());
        let keys = Vec::from_iter(letters.chars().map(|letter| alphabet.key_of(letter).unwrap()));
        assert_eq!(alphabet.letters(&keys), letters, "{tag}");
        assert_eq!(distinct(&keys), keys.len(), "{tag}");
        assert!(keys.iter().all(|key| usize::from(key - FIRST_KEY) < KEYS), "{tag}");
        let has_a_to_z = rows.is_empty() || ('a'..='z').all(|letter| letters.contains(letter));
        assert_eq!(has_a_to_z, alphabet.is_latin(), "{tag}");
        assert!(rows.len() <= 5 && rows.iter().all(|row| row.chars().count() <= 12), "{tag}");
    }
}

/// Decks and tokens store keys by number. A new alphabet may be added here, but none may change.
#[test]
fn the_keys_of_each_alphabet_keep_their_numbers() {
    let numbered = Alphabet::all().filter(|alphabet| !alphabet.rows().is_empty()).map(|alphabet| {
        let keys = Vec::from_iter((FIRST_KEY..).take(KEYS));
        format!("{} {}\n", alphabet.tag(), alphabet.letters(&keys))
    });
    let digest = daydeck_core::owner::hex(&Sha256::digest(String::from_iter(numbered)));
    assert_eq!(&digest[..16], "1713db8feadff740");
}
