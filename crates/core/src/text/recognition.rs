//! Telling the language of a list of words. Where the signs are few, it says that it can't tell.

use std::ops::RangeInclusive;

use super::headword::{after_article, without_brackets};
use super::{Alphabet, Language, Spelling, Word, headword, mentions};

/// Scripts that name their language. Japanese has Chinese characters too, so it comes first.
const SCRIPTS: [(&str, RangeInclusive<char>); 7] = [
    ("ja", '\u{3040}'..='\u{30FF}'),
    ("ko", '\u{AC00}'..='\u{D7A3}'),
    ("zh", '\u{3400}'..='\u{9FFF}'),
    ("th", '\u{0E00}'..='\u{0E7F}'),
    ("hi", '\u{0900}'..='\u{097F}'),
    ("bn", '\u{0980}'..='\u{09FF}'),
    ("ta", '\u{0B80}'..='\u{0BFF}'),
];

/// The languages that are told apart, the likelier first, each with common words and with runs of
/// letters that are rare in English. A hyphen stands for the rest of a word.
const SIGNS: [(&str, &str); 25] = [
    (
        "es",
        "y de del que es por con muy hola gracias -ción -dad -illo -illa -ero -rro -allo -ja -jo",
    ),
    ("fr", "je tu il vous est et de au pas ne qui que bonjour merci -eau -eux -oir -ez -eur -ien"),
    ("de", "ich du ist und nicht mit wie guten danke -ung -heit -keit -chen -cht sch- -tz- -pf-"),
    ("it", "di che è per con non sono ciao grazie -zione -tto -tta -cch- -gli- -zza -llo -are"),
    ("pt", "de do da que não com eu você obrigado -ção -nho -nha -lho -lha -eiro -dade"),
    ("nl", "ik je niet van en -ij- -aa- -uu- -sch- -tje"),
    ("pl", "się nie jest -sz- -cz- -rz-"),
    ("cs", "se je"),
    ("sv", "och jag är inte"),
    ("tr", "bir ve -mak -mek"),
    ("da", "og jeg ikke hvad"),
    ("nb", "og jeg ikke hva"),
    ("fi", "ja ei -nen -ää- -kk-"),
    ("hu", "és nem -sz- -gy-"),
    ("ro", "și"),
    ("vi", ""),
    ("ru", ""),
    ("uk", ""),
    ("bg", ""),
    ("sr", ""),
    ("el", ""),
    ("he", ""),
    ("ar", ""),
    ("fa", ""),
    ("hy", ""),
];
/// The first words that a learner of each meets, which have few other signs: numbers, days and verbs.
const FIRST_WORDS: [(&str, &str); 7] = [
    (
        "es",
        "uno dos tres cuatro cinco seis siete ocho nueve diez lunes martes jueves viernes enero \
        febrero marzo mayo hablar comer vivir tener hacer ser estar querer poder leer escribir beber \
        trabajar jugar salir decir rojo azul blanco negro madre padre hermano hermana -arse -irse",
    ),
    (
        "fr",
        "deux trois quatre cinq sept huit neuf dix lundi mardi mercredi jeudi vendredi janvier \
        avril juin parler manger finir avoir aller faire venir voir boire lire aimer jouer prendre \
        rouge bleu vert noir -dre -ître",
    ),
    (
        "de",
        "eins zwei drei vier sechs sieben acht neun zehn montag dienstag freitag samstag januar \
        gehen kommen machen haben sein essen trinken spielen lesen sehen lernen wohnen sprechen \
        rot blau gelb -ieren -chen -gen -ben",
    ),
    (
        "it",
        "uno due tre quattro cinque sei sette otto nove dieci sabato domenica gennaio parlare \
        mangiare essere avere andare dormire -ere -ire",
    ),
    (
        "pt",
        "dois quatro sete oito nove dez janeiro fevereiro falar fazer ter escrever trabalhar \
        morar jogar vermelho preto branco",
    ),
    ("nl", "twee drie vier vijf zes zeven negen tien maandag dinsdag lopen eten drinken hebben"),
    ("pl", "jeden dwa trzy cztery siedem osiem -ać -ić -eć"),
];
/// What the dictionary lacks: the shortest words, and names.
const ENGLISH: &str = "one two six ten red cat dog eat run see say buy be go do to the monday \
    tuesday wednesday thursday friday saturday sunday january february april june july september \
    october november december thirteen seventeen england scotland wales ireland britain france \
    germany spain italy portugal poland russia ukraine greece sweden norway denmark finland \
    netherlands belgium switzerland austria hungary egypt india mexico canada america australia \
    united states kingdom korea english french german spanish italian russian chinese japanese";
/// A letter that only one language has is worth this much, and so is an article or a common word.
const SIGN: f32 = 2.0;
const RUN: f32 = 1.0;
/// What a language must score: this much, and as much again for every so many texts.
const ENOUGH: f32 = 2.0;
const TEXTS_PER_SIGN: f32 = 25.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Tongue {
    Known(Language),
    /// Words that are not English, with too few signs of what they are.
    Foreign,
    /// Such as numbers, symbols or nothing.
    Unclear,
}

impl Tongue {
    /// `is_english` says whether the dictionary has a word.
    pub fn of(texts: &[&str], is_english: impl Fn(Word) -> bool) -> Tongue {
        let known = |tag: &str| Tongue::Known(Language(tag.into()));
        // A note may be in the owner's own language.
        let texts = Vec::from_iter(texts.iter().map(|text| without_brackets(text)));
        let with =
            |test: &dyn Fn(char) -> bool| texts.iter().filter(|text| text.contains(test)).count();
        if 2 * with(&|c| SCRIPTS.iter().any(|(_, script)| script.contains(&c))) > texts.len() {
            let found = SCRIPTS.iter().find(|(_, script)| with(&|c| script.contains(&c)) > 0);
            return found.map_or(Tongue::Foreign, |(tag, _)| known(tag));
        }

        let lowered = Vec::from_iter(texts.iter().map(|text| text.to_lowercase()));
        let words =
            Vec::from_iter(lowered.iter().flat_map(|text| mentions(text)).take(4 * texts.len()));
        let is_named = |word: &str| lists(ENGLISH, word);
        let is_long = |word: &&&str| {
            !word.is_ascii() || Word::new(word.as_bytes()).is_some() || is_named(word)
        };
        let is_english =
            |word: &&&str| is_named(word) || Word::new(word.as_bytes()).is_some_and(&is_english);
        let long = || words.iter().filter(is_long);
        let (english, long) = (long().filter(is_english).count(), long().count());
        let (tag, score) = likeliest(&lowered, &words);
        // The dictionary has many a borrowed word, so strong signs outweigh it.
        if english * 4 > long * 3 && score < texts.len() as f32 {
            known("en")
        } else if score >= ENOUGH + (texts.len() as f32 / TEXTS_PER_SIGN).floor() * SIGN {
            known(tag)
        } else if long * 2 >= texts.len().max(1) {
            Tongue::Foreign
        } else {
            Tongue::Unclear
        }
    }

    pub fn is_english(&self) -> bool {
        self.language().is_some_and(|language| language.code() == "en")
    }

    pub fn language(&self) -> Option<&Language> {
        match self {
            Tongue::Known(language) => Some(language),
            _ => None,
        }
    }
}

/// Whether a text is one word, once its notes and any article of `alphabet` are set aside.
pub fn is_one_word(alphabet: Alphabet, text: &str) -> bool {
    let word = headword(alphabet, text);
    match alphabet.script() {
        Some(_) => Spelling::phrase(alphabet, &word).is_some() && !word.contains(' '),
        None => word.chars().count() <= super::LONGEST,
    }
}

fn lists(words: &str, word: &str) -> bool {
    words.contains(word) && words.split(' ').any(|it| it == word)
}

fn likeliest(texts: &[String], words: &[&str]) -> (&'static str, f32) {
    let alphabets = SIGNS.map(|(tag, _)| Alphabet::tagged(tag).unwrap_or(Alphabet::PLAIN));
    let mut scores = [0.0; SIGNS.len()];
    let mut letters =
        Vec::from_iter(words.iter().flat_map(|word| word.chars()).filter(|c| !c.is_ascii()));
    letters.sort_unstable();
    for run in letters.chunk_by(|a, b| a == b) {
        let has = alphabets.map(|alphabet| alphabet.usual_letters().contains(run[0]));
        let (sharers, count) = (has.iter().filter(|&&has| has).count(), run.len() as f32);
        for (score, has) in scores.iter_mut().zip(has).filter(|_| sharers > 0) {
            *score += count * if has { SIGN / (sharers as f32).sqrt() } else { -SIGN };
        }
    }
    for ((score, alphabet), (tag, signs)) in scores.iter_mut().zip(alphabets).zip(SIGNS) {
        let articles = texts.iter().filter(|text| after_article(alphabet, text).is_some());
        *score += SIGN * articles.count() as f32;
        let first_words = FIRST_WORDS.iter().find(|it| it.0 == tag).map_or("", |it| it.1);
        for sign in signs.split_whitespace().chain(first_words.split_whitespace()) {
            let run = sign.trim_matches('-');
            let (worth, is_in): (f32, fn(&str, &str) -> bool) =
                match (sign.starts_with('-'), sign.ends_with('-')) {
                    (false, false) => (SIGN, |word, run| word == run),
                    (false, true) => (RUN, |word, run| word.starts_with(run)),
                    (true, false) => (RUN, |word, run| word.ends_with(run)),
                    (true, true) => (RUN, |word, run| word.contains(run)),
                };
            *score += worth * words.iter().filter(|word| is_in(word, run)).count() as f32;
        }
    }
    let ranked = SIGNS.iter().map(|(tag, _)| *tag).zip(scores);
    ranked.fold(("", 0.0), |best, next| if next.1 > best.1 { next } else { best })
}
