//! A language's letters: their case, the key that each is played on, and its keyboard.

mod table;

use unicode_normalization::char::{compose, decompose_canonical, is_combining_mark};

use super::Language;

/// A key of an alphabet. In a Latin one, a to z are their own ASCII. Every key is one of the `KEYS`
/// ASCII bytes from `FIRST_KEY`, so a run of them is stored as text. Decks and tokens hold them, so
/// an alphabet's keys can't change without a new version of both.
pub type Key = u8;
pub const FIRST_KEY: Key = 0x40;
pub const KEYS: usize = 64;

/// Letters that are another's form at the end of a word.
const FINALS: [(char, char); 6] =
    [('ς', 'σ'), ('ך', 'כ'), ('ם', 'מ'), ('ן', 'נ'), ('ף', 'פ'), ('ץ', 'צ')];
/// Letters that keyboards of neighboring languages give in place of one another.
const TWINS: [(char, char); 5] = [('ş', 'ș'), ('ţ', 'ț'), ('ي', 'ی'), ('ك', 'ک'), ('ة', 'ه')];
const LATIN: &str = "Latin";

#[derive(Debug)]
struct Letters {
    tag: &'static str,
    /// Empty if it has no keys.
    script: &'static str,
    /// The keyboard, unless it is just a to z.
    rows: &'static [&'static str],
    /// The keys other than a to z, in order.
    own: &'static [char],
    /// All the letters other than a to z that its words usually have.
    usual: &'static str,
}

const fn unlisted(tag: &'static str, script: &'static str) -> Letters {
    Letters { tag, script, rows: &[], own: &[], usual: "" }
}

static PLAIN: Letters = unlisted("", LATIN);
static OTHER_LATIN: Letters = unlisted("und", LATIN);
static KEYLESS: Letters = unlisted("zxx", "");

/// Decides case, folding and keys for every game.
#[derive(Clone, Copy, Debug)]
pub struct Alphabet(&'static Letters);

impl Alphabet {
    /// That of themes, challenges and decks with no language: any Latin letter on the keys a to z.
    pub const PLAIN: Alphabet = Alphabet(&PLAIN);

    pub fn of(language: Option<&Language>) -> Alphabet {
        let Some(language) = language else { return Alphabet::PLAIN };
        let (code, script) = (language.code(), language.script());
        let in_script = script.and_then(|script| listed(&format!("{code}-{script}")));
        match in_script.or_else(|| listed(code)) {
            Some(found) if found.is_latin() || script != Some("Latn") => found,
            None if table::KEYLESS.contains(&code) && script != Some("Latn") => Alphabet(&KEYLESS),
            _ => Alphabet(&OTHER_LATIN),
        }
    }

    pub fn all() -> impl Iterator<Item = Alphabet> {
        table::KEYED.iter().map(Alphabet)
    }

    /// The one with this `tag`.
    pub fn tagged(tag: &str) -> Option<Alphabet> {
        let unlisted = [&PLAIN, &OTHER_LATIN].into_iter().find(|letters| letters.tag == tag);
        unlisted.map(Alphabet).or_else(|| listed(tag))
    }

    /// Its language's code. Empty for the plain one.
    pub fn tag(self) -> &'static str {
        self.0.tag
    }

    pub fn is_plain(self) -> bool {
        self.0.tag.is_empty()
    }

    /// Such as `Latin` or `Greek`. `None` if it has no keys.
    pub fn script(self) -> Option<&'static str> {
        Some(self.0.script).filter(|script| !script.is_empty())
    }

    pub fn is_latin(self) -> bool {
        self.0.script == LATIN
    }

    pub fn is_right_to_left(self) -> bool {
        matches!(self.0.script, "Hebrew" | "Arabic")
    }

    /// The rows of its keyboard, from left to right. Empty if its keys are just a to z.
    pub fn rows(self) -> &'static [&'static str] {
        self.0.rows
    }

    /// The letters beyond a to z that its words usually have.
    pub fn usual_letters(self) -> &'static str {
        self.0.usual
    }

    pub fn lower_case(self, text: &str) -> String {
        if self.is_plain() {
            return text.chars().flat_map(char::to_lowercase).collect();
        }
        match self.has_dotless_i() {
            true => text.replace('I', "ı").replace('İ', "i").to_lowercase(),
            false => text.to_lowercase(),
        }
    }

    /// The key that plays a lower-case character, if it is a letter of this alphabet.
    pub fn key_of(self, c: char) -> Option<Key> {
        if c.is_ascii() {
            return (c.is_ascii_lowercase() && self.is_latin()).then_some(c as Key);
        }
        self.own_key(c).or_else(|| {
            // A letter with two accents, such as Vietnamese ấ, may have a key for one of them.
            let (mut base, mut accented) = (None, None);
            decompose_canonical(c, |part| match base {
                None => base = Some(part),
                Some(base) => {
                    accented = accented.or(compose(base, part).and_then(|c| self.own_key(c)))
                }
            });
            accented.or_else(|| self.key_of(base.filter(|&base| base != c)?))
        })
    }

    /// The lower-case letter on a key.
    pub fn letter(self, key: Key) -> char {
        let own = self.0.own.get(usize::from(key.wrapping_sub(FIRST_KEY)));
        own.copied().unwrap_or(key.into())
    }

    /// Always one character, so ß stays as it is.
    pub fn capital(self, key: Key) -> char {
        match self.letter(key) {
            'i' if self.has_dotless_i() => 'İ',
            // Georgian has capitals only for headings.
            letter if self.0.script == "Georgian" || letter.to_uppercase().len() > 1 => letter,
            letter => letter.to_uppercase().next().unwrap_or(letter),
        }
    }

    /// The letters on some keys.
    pub fn letters(self, keys: &[Key]) -> String {
        keys.iter().map(|&key| self.letter(key)).collect()
    }

    /// A word as a sentence shows it.
    pub fn capitals(self, keys: &[Key]) -> String {
        let mut word: String = keys.iter().map(|&key| self.capital(key)).collect();
        if let Some(&(last, _)) = FINALS.iter().find(|(_, usual)| word.ends_with(*usual)) {
            word.pop();
            word.push(last);
        }
        word
    }

    /// Lines of squares, made to run the way that its words do wherever they are pasted.
    pub fn direct(self, grid: String) -> String {
        if !self.is_right_to_left() {
            return grid;
        }
        Vec::from_iter(grid.lines().map(|line| format!("\u{200F}{line}\u{200F}"))).join("\n")
    }

    pub(super) fn own_key(self, c: char) -> Option<Key> {
        let find = |c: char| self.0.own.binary_search(&c).ok();
        let stand_in = || {
            FINALS.iter().chain(&TWINS).find_map(|&(one, other)| match c {
                _ if c == one => find(other),
                _ if c == other => find(one),
                _ => None,
            })
        };
        if self.0.own.is_empty() {
            return None;
        }
        find(c).or_else(stand_in).map(|place| FIRST_KEY + place as Key)
    }

    pub(super) fn has_dotless_i(self) -> bool {
        self.0.own.contains(&'ı')
    }
}

impl PartialEq for Alphabet {
    fn eq(&self, other: &Alphabet) -> bool {
        self.0.tag == other.0.tag
    }
}

fn listed(tag: &str) -> Option<Alphabet> {
    let place = table::KEYED.binary_search_by_key(&tag, |letters| letters.tag).ok()?;
    Some(Alphabet(&table::KEYED[place]))
}

pub(super) fn is_accent(c: char) -> bool {
    !c.is_ascii() && is_combining_mark(c)
}
