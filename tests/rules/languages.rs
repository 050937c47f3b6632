//! Guessing a deck's side and language, and the owner's choice of them.

use daydeck_core::cards::{Card, Guess, Side};
use daydeck_core::content::dictionary;
use daydeck_core::decks::SpellChoice;
use daydeck_core::decks::editing::{self, Edit};
use daydeck_core::games::Kind;
use daydeck_core::text::Language;
use pollster::block_on;
use serde_json::json;

use crate::support::{TODAY, day, free, made_up};

const ENGLISH: &str = "the dog|house|to run|water|friend|morning";

fn sides(fronts: &str, backs: &str) -> Vec<(String, String)> {
    fronts
        .split('|')
        .zip(backs.split('|'))
        .map(|(front, back)| (front.into(), back.into()))
        .collect()
}

fn guess(fronts: &str, backs: &str) -> serde_json::Value {
    guess_for("", fronts, backs)
}

fn guess_for(speaks: &str, fronts: &str, backs: &str) -> serde_json::Value {
    let speaks = Language::parse(speaks).unwrap();
    let cards = sides(fronts, backs).into_iter().map(|(front, back)| Card::new(0, front, back));
    json!(Guess::new(&Vec::from_iter(cards), None, speaks.as_ref(), dictionary::contains))
}

fn choice(side: Option<Side>, language: &str) -> SpellChoice {
    SpellChoice { side, language: Some(Language::parse(language).unwrap()) }
}

#[test]
fn the_side_that_is_not_english_is_guessed_with_its_language() {
    for (language, words) in [
        ("es", "el perro|la casa|correr|el agua|amigo|mañana"),
        ("es", "perro|casa|caballo|oveja|amigo|gato"),
        ("fr", "le chien|la maison|courir|l'eau|ami|matin"),
        ("fr", "chien|fenêtre|garçon|oiseau|livre|école"),
        ("de", "der Hund|das Haus|laufen|Wasser|Freund|Morgen"),
        ("de", "Hund|Straße|Tür|Wasser|Schule|Mädchen"),
        ("it", "il cane|la casa|correre|l'acqua|gli amici|mattina"),
        ("pt", "o cão|a casa|correr|a água|amigo|manhã"),
        ("nl", "de hond|het huis|rennen|het water|vriend|ochtend"),
        ("pl", "pies|dom|biegać|woda|przyjaciel|żółw"),
        ("cs", "pes|dům|běžet|voda|přítel|ráno"),
        ("sv", "en hund|ett hus|att springa|vatten|vän|på"),
        ("tr", "köpek|ev|koşmak|su|arkadaş|balık"),
        ("el", "σκύλος|σπίτι|τρέχω|νερό|φίλος|πρωί"),
        ("ru", "собака|дом|бежать|вода|друг|утро"),
        ("uk", "собака|дім|бігти|вода|друг|їжа"),
        ("he", "כלב|בית|לרוץ|מים|חבר|בוקר"),
        ("ar", "كلب|بيت|يركض|ماء|صديق|صباح"),
        ("zh", "狗|房子|跑|水|朋友|早上"),
        ("ja", "犬|家|走る|水|友達|あさ"),
        ("th", "หมา|บ้าน|วิ่ง|น้ำ|เพื่อน|เช้า"),
    ] {
        assert_eq!(
            guess_for("en", words, ENGLISH),
            json!({ "spell": "front", "language": language })
        );
        assert_eq!(
            guess_for("en", ENGLISH, words),
            json!({ "spell": "back", "language": language })
        );
    }
}

#[test]
fn names_numbers_and_infinitives_show_their_language() {
    for (english, other, language) in [
        ("Monday|Tuesday|Friday|Sunday", "понедельник|вторник|пятница|воскресенье", "ru"),
        ("January|March|July|October", "Ιανουάριος|Μάρτιος|Ιούλιος|Οκτώβριος", "el"),
        ("Germany|France|Poland|Sweden", "Германия|Франция|Польша|Швеция", "ru"),
        ("one|two|three|four|five", "uno|dos|tres|cuatro|cinco", "es"),
        ("one|two|three|four|five", "eins|zwei|drei|vier|fünf", "de"),
        ("to eat|to speak|to live|to drink", "mangiare|parlare|vivere|bere", "it"),
        ("to eat|to speak|to have|to go", "manger|parler|avoir|aller", "fr"),
    ] {
        assert_eq!(guess(english, other), json!({ "spell": "back", "language": language }));
    }
}

#[test]
fn answers_are_spelled_rather_than_their_questions() {
    let questions =
        "¿Qué ave no vuela?|¿Cuál es el río más largo?|¿Qué da la vaca?|¿Dónde está Quito?";
    let guessed = guess(questions, "Avestruz|Nilo|Leche|En Ecuador");
    assert_eq!(guessed, json!({ "spell": "back", "language": "es" }));
}

#[test]
fn the_owners_own_language_is_not_the_one_to_learn() {
    for words in ["köpek|ev|koşmak|su|arkadaş|balık", "狗|房子|跑|水|朋友|早上"] {
        let own = guess_for("en", ENGLISH, words)["language"].clone();
        let guessed = guess_for(own.as_str().unwrap(), ENGLISH, words);
        assert_eq!(guessed, json!({ "spell": "front", "language": "en" }));
    }
}

#[test]
fn words_are_spelled_rather_than_what_explains_them() {
    let terms = "brisk (adj.)|candid|frugal|lucid";
    for meanings in [
        "quick and active|open and honest|careful with money|easy to follow",
        "qui est très vif|qui ne ment pas|qui dépense très peu|qui est facile à suivre",
        "1066|1215|1492|1789",
        "|||",
    ] {
        assert_eq!(guess(terms, meanings), json!({ "spell": "front", "language": "en" }));
    }
    let elements = guess("Na|Fe|K|Ag", "sodium|iron|potassium|silver");
    assert_eq!(elements, json!({ "spell": "back", "language": "en" }));
    let unknown = guess(ENGLISH, "mbwa|nyumba|kimbia|maji|rafiki|asubuhi");
    assert_eq!(unknown, json!({ "spell": "back", "language": null }));
}

#[test]
fn one_stray_word_neither_decides_the_side_nor_counts_twice() {
    let french = "je suis là|où est la gare|s'il vous plaît|à bientôt|le wifi gratuit";
    for backs in
        ["I am here|where is the station|if you please|see you soon|Wi-Fi", &"Wi-Fi|".repeat(5)]
    {
        assert_eq!(guess(french, backs), json!({ "spell": "front", "language": "fr" }));
    }
    let world = made_up::world();
    world.save_choosing(&sides(french, &"Wi-Fi|".repeat(5)), choice(Some(Side::Back), "en"));
    assert_eq!(world.saved().outline.lists["phrases"].size(), 1);
}

#[test]
fn a_language_finds_its_side_and_both_outlast_new_cards() {
    let (world, russian) = (made_up::world(), "собака|дом|бежать|вода|друг|утро");
    let chosen = || (world.saved().outline.spell, json!(world.saved().outline.language));
    world.save_choosing(&sides(ENGLISH, russian), choice(None, "RU-ru"));
    assert_eq!(chosen(), (Side::Back, json!("ru-RU")));
    world.replace(&sides("bread|milk", "хлеб|молоко"));
    assert_eq!(chosen(), (Side::Back, json!("ru-RU")));

    // A side that was only guessed is guessed again.
    world.save(&sides(ENGLISH, russian));
    assert_eq!(chosen(), (Side::Front, json!(null)));
    world.replace(&sides(russian, ENGLISH));
    assert_eq!(chosen(), (Side::Back, json!(null)));
}

#[test]
fn a_new_choice_starts_the_puzzles_afresh_and_keeps_the_cards() {
    let world = made_up::world();
    let deck = world.save(&sides("кошка|мышка", "kitten|mouse"));
    let edit =
        |edit| block_on(editing::edit(&world.store, world.saved(), edit, day(TODAY))).unwrap();
    let before = world.start(Kind::Word, free(deck, 0));

    let add = vec![Card::new(0, "книга".into(), "book".into())];
    let spelling = choice(Some(Side::Front), "ru");
    let changed = edit(Edit { spelling, add, remove: vec![1], ..Edit::default() });
    assert_eq!((changed.revision, changed.cards_since), (2, 2));
    let cards = block_on(changed.cards(&world.store, None)).unwrap();
    assert_eq!(Vec::from_iter(cards.iter().map(|card| card.id)), [2, 3]);
    let mut answers = [0, 1].map(|round| world.start(Kind::Word, free(deck, round)).answer());
    answers.sort();
    assert_eq!(answers, ["книга", "мышка"]);
    before.play(&before.answer()).shows(json!({ "status": "won", "keys": null }));

    let same_letters = edit(Edit { spelling: choice(None, "ru-KZ"), ..Edit::default() });
    assert_eq!((same_letters.revision, same_letters.cards_since), (3, 2));
}

#[test]
fn a_language_with_no_keys_has_the_quiz_and_says_why_not_the_rest() {
    let world = made_up::world();
    let cards = [("狗", "dog"), ("水", "water"), ("朋友", "friend"), ("WiFi", "wireless")];
    for language in ["zh-Hant", "ja", "th"] {
        let deck = world.save_in(language, &cards);
        assert_eq!(world.start(Kind::Quiz, free(deck, 0)).questions().len(), 4);
        for kind in [Kind::Word, Kind::Hangman, Kind::Crossword] {
            let why = world.try_start(kind, free(deck, 0), &json!({})).err().unwrap().detail;
            assert!(why.contains("one key for each letter"), "{why}");
        }
    }
    let pinyin = world.save_in("zh-Latn", &[("péngyou", "friend")]);
    world.start(Kind::Word, free(pinyin, 0)).play("pengyou").shows(json!({ "status": "won" }));
}
