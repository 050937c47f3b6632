//! The Spanish themes.

use std::collections::{BTreeSet, HashMap};

use daydeck_core::content::{Catalog, PuzzleLanguage, dictionary, theme_file};
use daydeck_core::games::Kind;
use daydeck_core::text::Spelling;

use crate::support::{FIRST_DAY, TODAY, World, day};

#[test]
fn there_are_three_thousand_words_and_the_dictionary_has_each_that_fits_a_row() {
    let (alphabet, today) = (PuzzleLanguage::Spanish.alphabet(), day(TODAY));
    let mixed = Catalog::built_in().theme("es-mixed").unwrap().pack(3).unwrap();
    let words = BTreeSet::from_iter(mixed.cards(Kind::Quiz.hand().pool, today).map(|it| &it.front));
    assert!(words.len() >= 3_000, "{}", words.len());
    for word in words {
        let spelling = Spelling::new(alphabet, word).unwrap();
        assert_eq!(
            String::from_iter(spelling.keys().map(char::from)),
            theme_file::spanish_keys(word)
        );
        assert!(spelling.word().is_none_or(|it| dictionary::of(alphabet).contains(it)), "{word}");
    }
}

#[test]
fn no_featured_word_returns_within_500_days() {
    for world in (0..3).map(|secret| World::on_edition(3).with_secret(secret)) {
        let mut last = HashMap::new();
        for date in (0..1_200).map(|age| day(FIRST_DAY) + age) {
            let theme = format!("es-{}", world.featured(date));
            for face in
                [Kind::Word, Kind::Hangman].map(|it| world.hand(it, Some(&theme), date)).concat()
            {
                let before = last.insert(face.answer.text().to_string(), date);
                assert!(before.is_none_or(|before| date - before > 500), "{face:?} on {date}");
            }
        }
    }
}
