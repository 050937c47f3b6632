//! The format of content/themes/<id>.tsv, and of content/es/themes/<id>.tsv, whose id is `es-<id>`.
//! build.rs runs `check` on every file.

use super::term::Term;
use crate::day::{Day, Span};

const LONGEST_CLUE: usize = 90;
const LONGEST_ID: usize = 20;
const SPANISH: &str = "es-";
const FEWEST_DAILIES: usize = 10;

#[derive(Debug, Default)]
pub struct ThemeFile<'a> {
    pub id: &'a str,
    pub name: &'a str,
    pub emoji: &'a str,
    pub hue: u16,
    pub term: Term,
    /// Months and days.
    pub dates: Vec<(u32, u32)>,
    /// The number of the last line that has a setting, other than `#group`.
    pub last_setting: usize,
    pub cards: Vec<CardLine<'a>>,
}

#[derive(Debug)]
pub struct CardLine<'a> {
    pub line: usize,
    pub word: &'a str,
    pub clue: &'a str,
    pub group: Option<&'a str>,
    pub level: Option<u8>,
    /// With commas between them.
    pub wrong: Option<&'a str>,
    pub term: Term,
}

impl<'a> ThemeFile<'a> {
    pub fn cards_in(&self, edition: u8) -> impl Iterator<Item = &CardLine<'a>> {
        self.cards.iter().filter(move |card| card.term.within(self.term).is_in(edition))
    }

    /// The highest edition that it names.
    pub fn newest_edition(&self) -> u8 {
        let of_cards = self.cards.iter().map(|card| card.term.newest_edition());
        of_cards.fold(self.term.newest_edition(), u8::max)
    }
}

/// A line's number and what is wrong with it.
type Fault = (usize, String);

/// Reads a file that `check` has passed.
pub fn parse<'a>(id: &'a str, text: &'a str) -> ThemeFile<'a> {
    read_lines(id, text).0
}

/// Reads a file, or lists every fault in it as `file:line: what is wrong`.
pub fn check<'a>(id: &'a str, text: &'a str) -> Result<ThemeFile<'a>, Vec<String>> {
    let (theme, mut faults) = read_lines(id, text);
    faults.extend(theme_fault(&theme).map(|fault| (1, fault)));
    for (place, card) in theme.cards.iter().enumerate() {
        faults.extend(
            card_fault(card, &theme.cards[..place], id.starts_with(SPANISH))
                .map(|fault| (card.line, fault)),
        );
    }
    if faults.is_empty() {
        return Ok(theme);
    }
    faults.sort();
    let path =
        id.strip_prefix(SPANISH).map_or(format!("themes/{id}"), |id| format!("es/themes/{id}"));
    let describe = |(line, fault)| format!("content/{path}.tsv:{line}: {fault}");
    Err(faults.into_iter().map(describe).collect())
}

fn read_lines<'a>(id: &'a str, text: &'a str) -> (ThemeFile<'a>, Vec<Fault>) {
    let mut theme = ThemeFile { id, ..ThemeFile::default() };
    let (mut group, mut faults) = (None, Vec::new());
    for (line, text) in (1..).zip(text.trim_start_matches('\u{FEFF}').lines()) {
        let fields: Vec<&str> = text.trim_end().split('\t').map(str::trim).collect();
        match fields[..] {
            [""] => {}
            ["#group", name] => group = Some(name),
            _ if text.starts_with('#') => {
                theme.last_setting = line;
                faults.extend(read_setting(&mut theme, &fields).err().map(|fault| (line, fault)));
            }
            _ => match read_card(line, group, &fields) {
                Ok(card) => theme.cards.push(card),
                Err(fault) => faults.push((line, fault)),
            },
        }
    }
    (theme, faults)
}

fn read_setting<'a>(theme: &mut ThemeFile<'a>, fields: &[&'a str]) -> Result<(), String> {
    match *fields {
        ["#name", name] => theme.name = name,
        ["#emoji", emoji] => theme.emoji = emoji,
        ["#hue", hue] => {
            let degrees = hue.parse().ok().filter(|&degrees| degrees < 360);
            theme.hue = degrees.ok_or("the hue must be a whole number from 0 to 359")?;
        }
        ["#date", date] => {
            // A leap year has every date.
            let day =
                Day::parse(&format!("2028-{date}")).ok_or("the date must be written as MM-DD")?;
            theme.dates.push(day.month_and_day());
        }
        ["#since", when] => theme.term.set_since(when)?,
        ["#until", when] => theme.term.set_until(when)?,
        _ => {
            let settings = "#name, #emoji, #hue, #group, #date, #since or #until";
            return Err(format!("expected {settings}, a tab and a value"));
        }
    }
    Ok(())
}

fn read_card<'a>(
    line: usize,
    group: Option<&'a str>,
    fields: &[&'a str],
) -> Result<CardLine<'a>, String> {
    let malformed = || {
        "expected a word, a tab and its clue, then a level, wrong options and at most two dates"
            .into()
    };
    let [word, clue, ref rest @ ..] = *fields else { return Err(malformed()) };
    let (level, ends) = match rest {
        [level @ ("1" | "2" | "3"), ends @ ..] => (level.parse().ok(), ends),
        [other, ..] if other.len() == 1 => return Err("the level must be 1, 2 or 3".into()),
        ends => (None, ends),
    };
    let (wrong, ends) = match ends {
        [wrong, ends @ ..] if wrong.contains(',') => (Some(*wrong), ends),
        ends => (None, ends),
    };
    if ends.len() > 2 {
        return Err(malformed());
    }
    let mut term = Term::default();
    term.set_since(ends.first().unwrap_or(&""))?;
    term.set_until(ends.get(1).unwrap_or(&""))?;
    Ok(CardLine { line, word, clue, group, level, wrong, term })
}

fn theme_fault(theme: &ThemeFile) -> Option<String> {
    if let Some(id) = theme.id.strip_prefix(SPANISH) {
        // Its look and dates are its English twin's, and Mixed has no cards of its own.
        let is_low = id != "mixed" && runs_low(theme, 1);
        let fault = format!("a theme needs a #name line and {FEWEST_DAILIES} five-letter words");
        return (theme.name.is_empty() || is_low).then_some(fault);
    }
    if !is_letters(theme.id, 1, LONGEST_ID) || theme.id == "mixed" {
        return Some(format!(
            "name the file with 1 to {LONGEST_ID} letters a-z, but not \"mixed\""
        ));
    }
    if theme.name.is_empty() || theme.emoji.is_empty() {
        return Some("a theme needs a #name line and an #emoji line".into());
    }
    if theme.term.is_empty() {
        return Some("#until must come after #since".into());
    }
    let mut editions = (1..=theme.newest_edition()).filter(|&edition| theme.term.is_in(edition));
    let low = editions.any(|edition| runs_low(theme, edition));
    low.then(|| format!("a theme needs {FEWEST_DAILIES} five-letter words in play on every date"))
}

/// The daily must never run dry, so this counts on the first day and after each edit.
fn runs_low(theme: &ThemeFile, edition: u8) -> bool {
    let dailies =
        theme.cards.iter().filter(|c| c.word.chars().count() == 5 && c.term.is_in(edition));
    let spans: Vec<Span> = dailies.map(|card| card.term.dates).collect();
    let start = theme.term.dates.since.or(Day::parse("0001-01-01"));
    let days = start.into_iter().chain(Span::edges(spans.iter().copied()));
    days.filter(|&day| theme.term.dates.contains(day))
        .any(|day| spans.iter().filter(|span| span.contains(day)).count() < FEWEST_DAILIES)
}

fn card_fault(card: &CardLine, earlier: &[CardLine], is_spanish: bool) -> Option<String> {
    let is_word = |word: &str| match is_spanish {
        true => is_letters(&spanish_keys(&word.replace('ñ', "n")), 3, 12),
        false => is_letters(word, 3, 12),
    };
    let CardLine { word, clue, term, .. } = *card;
    if !is_word(word) {
        return Some(format!("\"{word}\" is not 3 to 12 lower-case letters"));
    }
    if !(1..=LONGEST_CLUE).contains(&clue.chars().count()) {
        return Some(format!("the clue must be 1 to {LONGEST_CLUE} characters long"));
    }
    if let Some(giveaway) = giveaway(word, clue, is_spanish) {
        return Some(format!("\"{giveaway}\" in the clue gives \"{word}\" away"));
    }
    let options = Vec::from_iter(card.wrong.iter().flat_map(|it| it.split(',')).map(str::trim));
    let is_unfit = |(place, option): (usize, &&str)| {
        !is_word(option) || *option == word || options[..place].contains(option)
    };
    if (1..3).contains(&options.len()) || options.iter().enumerate().any(is_unfit) {
        return Some(
            "wrong options are three or more other words of 3 to 12 lower-case letters".into(),
        );
    }
    if term.is_empty() {
        return Some("until must come after since".into());
    }
    let overlaps = |other: &&CardLine| !other.term.within(term).is_empty();
    let twin = earlier.iter().filter(overlaps).find(|c| c.word == word || c.clue == clue)?;
    Some(format!("the same word or clue is on line {}", twin.line))
}

/// The part of the clue that holds the word or begins with its stem.
fn giveaway(word: &str, clue: &str, is_spanish: bool) -> Option<String> {
    let endings: &[&str] = if is_spanish {
        &["ar", "er", "ir", "a", "o", "e"]
    } else {
        &["ing", "er", "or", "ed", "e", "y"]
    };
    let stems = endings.iter().filter_map(|end| word.strip_suffix(end));
    let stem = stems.filter(|stem| stem.chars().count() >= 4).min().unwrap_or(word);
    let clue = clue.to_lowercase();
    let mut parts = clue.split(|c: char| !c.is_alphabetic());
    // Three letters turn up by chance in too many Spanish words.
    let is_short = is_spanish && word.chars().count() == 3;
    let tells = |part: &&str| match is_short {
        true => part.strip_prefix(word).is_some_and(|end| matches!(end, "" | "s" | "es")),
        false => part.contains(word) || part.starts_with(stem),
    };
    parts.find(tells).map(String::from)
}

/// A Spanish word as it is played. The build can't use `Alphabet`, so a test holds the two together.
pub fn spanish_keys(word: &str) -> String {
    let key = |letter| "áéíóúüñ".chars().zip("aeiouu@".chars()).find(|it| it.0 == letter);
    word.chars().map(|letter| key(letter).map_or(letter, |it| it.1)).collect()
}

fn is_letters(text: &str, fewest: usize, most: usize) -> bool {
    (fewest..=most).contains(&text.len()) && text.bytes().all(|b| b.is_ascii_lowercase())
}
