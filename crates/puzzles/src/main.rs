//! The tool for whoever writes puzzles. Run it from the project's root.

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use itertools::Itertools;
use puzzles::{Content, labelled, minis};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

const USAGE: &str = "Usage: puzzles boards check|blind|names [THEME...]
       puzzles minis check|blind|search [THEME...]";

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let args = Vec::from_iter(env::args().skip(1));
    let [kind, task, themes @ ..] = &args[..] else { return Ok(report(vec![USAGE.into()])) };
    let mut content = Content::read(Path::new("content"))?;
    let chosen = |lines: Vec<String>| {
        let names = |line: &str, theme| {
            ["daily", "free", "("].iter().any(|next| line.contains(&format!("{theme} {next}")))
        };
        let is_chosen = |line: &String| themes.is_empty() || themes.iter().any(|t| names(line, t));
        Vec::from_iter(lines.into_iter().filter(is_chosen))
    };
    let unreadable = content.unreadable.clone();
    let lines = match (kind.as_str(), task.as_str()) {
        ("boards", "check") => {
            return Ok(report(chosen([unreadable, content.board_faults()].concat())));
        }
        ("minis", "check") => {
            return Ok(report(chosen([unreadable, content.mini_faults()].concat())));
        }
        // A file that can't be read must not be taken for a missing one, and overwritten.
        ("minis", "search") if !unreadable.is_empty() => return Ok(report(unreadable)),
        ("minis", "search") => search(&mut content)?,
        ("boards", "blind") => shuffled_boards(&content),
        ("boards", "names") => group_names(&content),
        ("minis", "blind") => empty_minis(&content),
        _ => return Ok(report(vec![USAGE.into()])),
    };
    println!("{}", chosen(lines).join("\n"));
    Ok(ExitCode::SUCCESS)
}

fn report(faults: Vec<String>) -> ExitCode {
    if faults.is_empty() {
        println!("No faults.");
        return ExitCode::SUCCESS;
    }
    eprintln!("{}", faults.join("\n"));
    ExitCode::FAILURE
}

fn search(content: &mut Content) -> Result<Vec<String>, Box<dyn Error>> {
    let changed = minis::complete(&mut content.minis, &content.lexicon)?;
    for theme in &changed {
        fs::write(format!("content/minis/{theme}.toml"), toml::to_string(&content.minis[theme])?)?;
    }
    Ok(changed.iter().map(|theme| format!("{theme} has new grids, which need clues")).collect())
}

fn shuffled_boards(content: &Content) -> Vec<String> {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let lines = labelled(&content.boards).map(|(label, board)| {
        let mut tiles = Vec::from_iter(board.tiles());
        tiles.shuffle(&mut rng);
        format!("{label}: {}", tiles.join(" "))
    });
    lines.collect()
}

fn group_names(content: &Content) -> Vec<String> {
    let lines = labelled(&content.boards).map(|(label, board)| {
        let groups = board.groups.iter().map(|g| format!("{} ({})", g.name, g.words.0.join(" ")));
        format!("{label}: {}", groups.format(" | "))
    });
    lines.collect()
}

/// Each grid with dots for its letters, then the clues of its rows and of its columns.
fn empty_minis(content: &Content) -> Vec<String> {
    let lines = labelled(&content.minis).map(|(label, mini)| {
        let grid = mini.grid.join("/").replace(char::is_alphabetic, ".");
        let entries = mini.entries();
        let clue = |word| mini.clues.get(word).map_or("", String::as_str);
        let mut ways = entries.chunks(5).map(|words| words.iter().map(clue).join(" | "));
        let (rows, columns) = (ways.next().unwrap_or_default(), ways.next().unwrap_or_default());
        format!("{label}: {grid}\n  Rows: {rows}\n  Columns: {columns}")
    });
    lines.collect()
}
