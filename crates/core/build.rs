//! Checks content/ and packs it for the Worker, so that a theme or a puzzle needs only its file.

use std::collections::BTreeSet;
use std::error::Error;
use std::ops::RangeFrom;
use std::path::{Path, PathBuf};
use std::{env, fs, process};

use puzzles::{Content, Puzzle, Sets};

#[allow(dead_code)]
#[path = "src/day.rs"]
mod day;
#[path = "src/content/listing.rs"]
mod listing;
#[allow(dead_code)]
#[path = "src/content/term.rs"]
mod term;
#[allow(dead_code)]
#[path = "src/content/theme_file.rs"]
mod theme_file;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=../../content");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut sources = Vec::new();
    let mut faults = Vec::new();
    for (code, folder, prefix) in [("en", "../../content", ""), ("es", "../../content/es", "es-")] {
        let dictionary = fs::read_to_string(format!("{folder}/dictionary.txt"))?;
        let mut words: Vec<String> = dictionary.lines().map(String::from).collect();
        for path in theme_paths(folder)? {
            let id = format!("{prefix}{}", path.file_stem().unwrap_or_default().to_string_lossy());
            let text = fs::read_to_string(&path).map_err(|e| format!("{}: {e}", path.display()))?;
            match theme_file::check(&id, &text) {
                Ok(theme) => words.extend(theme.cards.iter().map(|card| card.word.to_string())),
                Err(found) => faults.extend(found),
            }
            sources.push((id, text));
        }
        // An English word is its own keys.
        write_dictionary(
            &words.iter().map(|it| theme_file::spanish_keys(it)).collect(),
            code,
            &out,
        )?;
    }
    let content = Content::read(Path::new("../../content"))?;
    faults.extend(content.unsound());
    let mut numbers = 0..;
    fs::write(out.join("boards.rs"), list_sets(&content.boards, &mut numbers, &mut faults))?;
    fs::write(out.join("minis.rs"), list_sets(&content.minis, &mut numbers, &mut faults))?;
    if !faults.is_empty() {
        eprintln!("{}", faults.join("\n"));
        process::exit(1);
    }

    fs::write(out.join("themes.rs"), list_themes(&sources))?;
    Ok(())
}

/// As the source of a `Vec<Listing>`.
fn list_themes(sources: &[(String, String)]) -> String {
    let sources = Vec::from_iter(sources.iter().map(|(id, text)| (id.as_str(), text.as_str())));
    let source = |listing::Listing { id, text, heading, newest_edition, borrowed }| {
        format!(
            "Listing {{ id: {id:?}, text: {text:?}, heading: {heading}, \
             newest_edition: {newest_edition}, borrowed: vec!{borrowed:?} }},\n"
        )
    };
    format!("vec![{}]", String::from_iter(listing::list(&sources).into_iter().map(source)))
}

/// As the source of a `&[Set]`.
fn list_sets<P: Puzzle>(
    sets: &Sets<P>,
    numbers: &mut RangeFrom<u16>,
    faults: &mut Vec<String>,
) -> String {
    let mut list = |theme: &str, puzzles: &[P]| -> String {
        let source = puzzles.iter().zip(&mut *numbers).map(|(puzzle, number)| {
            let since = match puzzle.since().map(|text| day::Day::parse(text).ok_or(text)) {
                None => "None".into(),
                Some(Ok(day)) => format!("Some(Day::from_epoch_days({}))", day.epoch_days()),
                Some(Err(text)) => {
                    faults.push(format!("{theme}.toml: \"{text}\" is not a YYYY-MM-DD date"));
                    String::new()
                }
            };
            let (grid, cards) = (puzzle.grid(), puzzle.cards());
            let cards = String::from_iter(cards.iter().map(|(word, clue)| format!("{word}\t{clue}\n")));
            format!("ReadyMade {{ number: {number}, since: {since}, grid: {grid:?}, cards: {cards:?} }},")
        });
        source.collect()
    };
    let sets = sets.iter().map(|(theme, set)| {
        let (daily, free) = (list(theme, &set.daily), list(theme, &set.free));
        format!("Set {{ theme: {theme:?}, daily: &[{daily}], free: &[{free}] }},\n")
    });
    format!("&[{}]", String::from_iter(sets))
}

fn theme_paths(folder: &str) -> Result<BTreeSet<PathBuf>, Box<dyn Error>> {
    let mut paths = BTreeSet::new();
    for entry in fs::read_dir(format!("{folder}/themes"))? {
        paths.insert(entry?.path());
    }
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "tsv"));
    Ok(paths)
}

/// One file for each length, its words sorted and padded to 8 bytes, ready for a binary search.
fn write_dictionary(
    words: &BTreeSet<String>,
    code: &str,
    out: &Path,
) -> Result<(), Box<dyn Error>> {
    for length in 4..=8 {
        let of_length = words.iter().filter(|word| word.len() == length);
        let packed: String = of_length.map(|word| format!("{word:\0<8}")).collect();
        fs::write(out.join(format!("dictionary-{code}-{length}")), packed)?;
    }
    Ok(())
}
