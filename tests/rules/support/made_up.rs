//! Content that stays the same whatever happens to the shipped themes.

use daydeck_core::content::{Catalog, theme_file};

use super::World;

/// Each theme's id and the text of its file.
pub type Files = Vec<(&'static str, String)>;

/// Five letters: the first two of `theme`, then `number` in base 26.
pub fn word(theme: &str, number: usize) -> String {
    let letters = [676, 26, 1].map(|unit| char::from(b'a' + (number / unit % 26) as u8));
    theme.chars().take(2).chain(letters).collect()
}

/// A file of three settings and `count` cards.
pub fn theme(id: &str, count: usize) -> String {
    let cards = (0..count).map(|number| format!("{}\tClue {number} of {id}\n", word(id, number)));
    format!("#name\t{id}\n#emoji\t🧪\n#hue\t10\n{}", String::from_iter(cards))
}

pub fn files() -> Files {
    let sizes = [("birds", 24), ("fish", 17), ("trees", 12)];
    sizes.map(|(id, count)| (id, theme(id, count))).into()
}

pub fn world() -> World {
    world_after(|_| {})
}

/// The made-up site, deployed after an edit to its files.
pub fn world_after(edit: impl FnOnce(&mut Files)) -> World {
    let mut files = files();
    edit(&mut files);
    let checked = |(id, text): (&'static str, String)| {
        theme_file::check(id, &text).unwrap();
        (id, &*text.leak())
    };
    let files: Vec<_> = files.into_iter().map(checked).collect();
    World::new(Box::leak(Box::new(Catalog::new(&files))))
}

/// Gives the card of `word` an `until` date, in whichever file has it.
pub fn retire(files: &mut Files, word: &str, date: &str) {
    let dated = |line: &str| match line.starts_with(word) {
        true => format!("{line}\t\t{date}\n"),
        false => format!("{line}\n"),
    };
    for (_, text) in files {
        *text = text.lines().map(dated).collect();
    }
}

pub fn deck(count: usize) -> Vec<(String, String)> {
    let card = |number| (word("deck", number), format!("meaning {number:05}"));
    (0..count).map(card).collect()
}
