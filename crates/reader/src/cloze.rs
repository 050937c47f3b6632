//! Anki's cloze notes: `{{c1::Madrid::city}} is in {{c2::Spain}}` gives a card for each number.

use crate::{Card, side};

/// A note cut at its markers. Deletions may nest.
enum Piece<'a> {
    Text(&'a str),
    Open(u16),
    Close { hint: Option<&'a str> },
}

pub fn has_deletion(text: &str) -> bool {
    text.contains('{') && (text.match_indices("{{c")).any(|(at, _)| opening(&text[at..]).is_some())
}

/// The sentence with a gap is the front, and what fills the gap is the back.
/// Gives `None` if a deletion is never closed.
pub fn cards(note: &str) -> Option<Vec<Card>> {
    let pieces = parse(note)?;
    let mut numbers: Vec<u16> = (pieces.iter())
        .filter_map(|piece| match piece {
            Piece::Open(number) => Some(*number),
            _ => None,
        })
        .collect();
    numbers.sort_unstable();
    numbers.dedup();
    Some(numbers.iter().map(|&number| card(&pieces, number)).collect())
}

/// The number of the deletion that `text` starts with, and what follows its marker.
fn opening(text: &str) -> Option<(u16, &str)> {
    let rest = text.strip_prefix("{{c")?;
    let (digits, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
    Some((digits.parse().ok()?, rest.strip_prefix("::")?))
}

fn parse(note: &str) -> Option<Vec<Piece<'_>>> {
    let mut pieces = Vec::new();
    let mut depth = 0;
    let (mut start, mut at) = (0, 0);
    while let Some(skip) = note[at..].find(['{', '}']) {
        at += skip;
        let (text, rest) = (&note[start..at], &note[at..]);
        if let Some((number, after)) = opening(rest) {
            pieces.extend([Piece::Text(text), Piece::Open(number)]);
            depth += 1;
            at = note.len() - after.len();
            start = at;
        } else if depth > 0 && rest.starts_with("}}") {
            let (answer, hint) = text.split_once("::").unzip();
            pieces.extend([Piece::Text(answer.unwrap_or(text)), Piece::Close { hint }]);
            depth -= 1;
            at += 2;
            start = at;
        } else {
            at += 1;
        }
    }
    pieces.push(Piece::Text(&note[start..]));
    (depth == 0).then_some(pieces)
}

fn card(pieces: &[Piece<'_>], number: u16) -> Card {
    let (mut front, mut back) = (String::new(), String::new());
    // How far inside one of this card's deletions the walk is.
    let mut depth = 0;
    for piece in pieces {
        match *piece {
            Piece::Text(text) if depth == 0 => front.push_str(text),
            Piece::Text(text) => back.push_str(text),
            Piece::Open(_) if depth > 0 => depth += 1,
            Piece::Open(opened) if opened == number => {
                if !back.trim().is_empty() {
                    back.push_str(", ");
                }
                depth = 1;
            }
            Piece::Close { hint } if depth == 1 => {
                front.extend(["[", hint.unwrap_or("…"), "]"]);
                depth = 0;
            }
            Piece::Close { .. } if depth > 1 => depth -= 1,
            Piece::Open(_) | Piece::Close { .. } => {}
        }
    }
    Card { front: side::tidy(&front), back: side::tidy(&back), ..Card::default() }
}
