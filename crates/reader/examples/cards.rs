//! Prints a file's cards, with its skipped lines and warnings on standard error:
//! `cargo run -p card-reader --example cards FILE [NAME=VALUE]...`

use std::error::Error;

use card_reader::{Card, Overrides};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let file = std::fs::read(arguments.next().ok_or("Name a file.")?)?;
    let mut overrides = Overrides::default();
    for argument in arguments {
        let (name, value) = argument.split_once('=').ok_or("Write an override as NAME=VALUE.")?;
        overrides.set(name, value)?;
    }
    let reading = card_reader::read(&file, &overrides)?;
    for Card { front, back, group, wrong } in reading.cards {
        println!("{front}\t{back}\t{}\t{}", group.unwrap_or_default(), wrong.join("\t"));
    }
    for skipped in reading.skipped {
        eprintln!("Skipped line {}, “{}”. {}", skipped.line, skipped.text, skipped.reason);
    }
    reading.warnings.iter().for_each(|warning| eprintln!("{warning}"));
    Ok(())
}
