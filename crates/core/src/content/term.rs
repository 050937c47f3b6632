use crate::day::{Day, Span};

/// When a card or theme is in play. Each end is open, a date, or an edition such as `e2`.
#[derive(Clone, Copy, Debug)]
pub struct Term {
    pub dates: Span,
    pub first_edition: u8,
    /// The first edition without it.
    pub end_edition: Option<u8>,
}

impl Default for Term {
    fn default() -> Term {
        Term { dates: Span::default(), first_edition: 1, end_edition: None }
    }
}

impl Term {
    pub fn set_since(&mut self, text: &str) -> Result<(), String> {
        match edition(text) {
            Some(edition) => self.first_edition = edition,
            None => self.dates.since = date(text)?,
        }
        Ok(())
    }

    pub fn set_until(&mut self, text: &str) -> Result<(), String> {
        match edition(text) {
            Some(edition) => self.end_edition = Some(edition),
            None => self.dates.until = date(text)?,
        }
        Ok(())
    }

    /// Its start and its end, as a file has them.
    pub fn ends(self) -> [String; 2] {
        let first_edition = Some(self.first_edition).filter(|&edition| edition > 1);
        [(self.dates.since, first_edition), (self.dates.until, self.end_edition)].map(|end| {
            match end {
                (Some(day), _) => day.to_string(),
                (_, Some(edition)) => format!("e{edition}"),
                _ => String::new(),
            }
        })
    }

    pub fn is_in(self, edition: u8) -> bool {
        self.first_edition <= edition && self.end_edition.is_none_or(|end| edition < end)
    }

    /// The highest edition that it names.
    pub fn newest_edition(self) -> u8 {
        self.first_edition.max(self.end_edition.unwrap_or(1))
    }

    /// What is in both terms.
    pub fn within(self, outer: Term) -> Term {
        Term {
            dates: self.dates.within(outer.dates),
            first_edition: self.first_edition.max(outer.first_edition),
            end_edition: self.end_edition.into_iter().chain(outer.end_edition).min(),
        }
    }

    pub fn is_empty(self) -> bool {
        self.dates.is_empty() || !self.is_in(self.first_edition)
    }
}

fn edition(text: &str) -> Option<u8> {
    text.strip_prefix('e')?.parse().ok().filter(|&edition| edition > 0)
}

fn date(text: &str) -> Result<Option<Day>, String> {
    let fault = || format!("\"{text}\" is not a YYYY-MM-DD date, or an edition such as e2");
    if text.is_empty() { Ok(None) } else { Day::parse(text).map(Some).ok_or_else(fault) }
}
