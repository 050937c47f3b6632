//! Tells a document's cards from the headings and prose between them, one row at a time.

use crate::cloze;
use crate::marker::{self, Marker, Style};
use crate::rows::{Origin, Quotes, Row};
use crate::separator::Separator;
use crate::shape::{self, count_words, is_among};

/// These start a remark, as in `Note: the test is on Friday.`
const REMARKS: &str = "note notes nb tip homework instructions directions remember reminder";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Card,
    /// A card whose first cell starts with a list's marker.
    Item,
    /// More of the back of the card above.
    Rest,
    Heading,
    Prose,
    Rule,
}

/// What is usual in the sample, against which a heading or a sentence stands out.
#[derive(Clone, Default)]
pub struct Habits {
    pub list_styles: Vec<Style>,
    /// A blank line follows most rows, so one marks no section.
    pub is_double_spaced: bool,
    has_sentences: bool,
    pub has_long_fronts: bool,
    has_lower_case_fronts: bool,
    /// Each run of rows starts with a capital, and few other rows do.
    has_capital_headings: bool,
    /// The first row and some others are in capitals, and most in lower case.
    has_upper_case_headings: bool,
    has_shared_lines: bool,
    /// The cards themselves start like `Day 1`.
    has_titled_fronts: bool,
}

impl Habits {
    pub fn of(sample: &[Row<'_>]) -> Self {
        let share = |test: &dyn Fn(&Row<'_>) -> bool| {
            100 * sample.iter().filter(|row| test(row)).count() / sample.len().max(1)
        };
        let is_lower = |row: &Row<'_>| marker::without(row.first).starts_with(char::is_lowercase);
        let (openers, others): (Vec<_>, Vec<_>) =
            (0..sample.len()).partition(|&index| index == 0 || sample[index].follows_gap);
        let is_capital = |&index: &usize| sample[index].first.starts_with(char::is_uppercase);
        let untitled = sample.iter().filter(|row| !shape::is_sure_title(row.raw));
        Self {
            list_styles: marker::list_styles(untitled.map(|row| row.first)),
            is_double_spaced: sample.len() > 2 && 3 * openers.len() > 2 * sample.len(),
            has_sentences: share(&|row| shape::is_sentence(row.raw)) >= 40,
            has_long_fronts: share(&|row| count_words(row.first) >= 4) >= 40,
            has_lower_case_fronts: share(&is_lower) >= 50,
            has_capital_headings: openers.len() >= 2
                && others.len() >= 2 * openers.len()
                && openers.iter().all(is_capital)
                && 5 * others.iter().filter(|index| is_capital(index)).count() <= others.len(),
            has_upper_case_headings: share(&is_lower) >= 60
                && is_upper_case(sample[0].first)
                && sample[1..].iter().any(|row| is_upper_case(row.first)),
            has_shared_lines: share(&|row| row.shares_line) >= 50,
            has_titled_fronts: share(&|row| shape::is_numbered_title(row.raw)) > 60,
        }
    }
}

#[derive(Clone)]
pub struct Sections<'a> {
    habits: &'a Habits,
    separator: &'a Separator,
    has_backs: bool,
    previous: Option<Part>,
    /// Of the list that the previous row was in.
    style: Option<Style>,
    has_headings: bool,
    /// The previous row broke off in the middle of a long back.
    is_unfinished: bool,
}

impl<'a> Sections<'a> {
    pub fn new(habits: &'a Habits, separator: &'a Separator, has_backs: bool) -> Self {
        Self {
            habits,
            separator,
            has_backs,
            previous: None,
            style: None,
            has_headings: false,
            is_unfinished: false,
        }
    }

    /// For a heading that was recognised elsewhere.
    pub fn pass_heading(&mut self) {
        (self.previous, self.style, self.has_headings) = (Some(Part::Heading), None, true);
    }

    pub fn is_at_start(&self, row: &Row<'_>) -> bool {
        !matches!(self.previous, Some(Part::Card | Part::Item | Part::Rest))
            || row.follows_gap && !self.habits.is_double_spaced
    }

    pub fn take(&mut self, row: &Row<'_>, next: Option<&Row<'_>>) -> Part {
        let marker = Marker::starting(row.first).filter(|m| self.is_in_list(m, row, next));
        let part = if row.cells.len() == 1 && shape::is_rule(row.raw) {
            Part::Rule
        } else if marker.is_none() && self.goes_on(row) {
            Part::Rest
        } else if self.is_heading(row, marker.as_ref(), next) {
            Part::Heading
        } else if marker.is_some() {
            Part::Item
        } else if self.is_prose(row, next) {
            Part::Prose
        } else {
            Part::Card
        };
        let back = row.filled().last().map_or("", |(_, cell)| cell.raw.trim_end());
        self.is_unfinished = (part == Part::Rest || !row.is_lone && count_words(back) >= 4)
            && !back.ends_with(['.', '!', '?']);
        self.previous = Some(part);
        self.style = marker.map(|marker| marker.style);
        self.has_headings |= part == Part::Heading;
        part
    }

    fn goes_on(&self, row: &Row<'_>) -> bool {
        let is_lower = row.first.starts_with(char::is_lowercase);
        let is_whole = row.is_lone
            || row.is_split_otherwise
                && count_words(row.raw) >= 3
                && !crate::separator::is_pair(row.raw);
        // A short line may be a word whose meaning is missing.
        let is_no_front = !self.habits.has_lower_case_fronts
            || count_words(row.raw) >= 3
            || row.raw.trim_end().ends_with('.');
        self.is_unfinished
            && is_whole
            && (is_lower && is_no_front
                || row.is_indented && !row.follows_gap && row.cells.len() == 1)
    }

    fn is_in_list(&self, marker: &Marker<'_>, row: &Row<'_>, next: Option<&Row<'_>>) -> bool {
        let starts_list = || {
            let next = next.and_then(|next| Marker::starting(next.first));
            marker.style != Style::Faint
                && (row.follows_gap || self.style.is_some() || self.is_at_start(row))
                && next.is_some_and(|next| marker.is_followed_by(&next))
        };
        self.habits.list_styles.contains(&marker.style)
            || self.style == Some(marker.style)
            || row.first.starts_with('•')
            || starts_list()
    }

    fn is_heading(
        &self,
        row: &Row<'_>,
        marker: Option<&Marker<'_>>,
        next: Option<&Row<'_>>,
    ) -> bool {
        let (habits, text) = (self.habits, row.first);
        let Some(next) = next else { return false };
        let is_lone = row.is_lone;
        let is_titled = !habits.has_titled_fronts && shape::is_numbered_title(text);
        let is_capital = || marker::without(text).starts_with(char::is_uppercase);
        let opens_list = || {
            !habits.list_styles.is_empty()
                && Marker::starting(next.first).is_some_and(|first| {
                    habits.list_styles.contains(&first.style)
                        && marker.is_none_or(|marker| marker.style != first.style)
                        && (is_lone
                            && (first.could_be_first()
                                || is_capital() && habits.has_lower_case_fronts)
                            || self.is_at_start(row))
                })
        };

        if !is_lone {
            // `Lesson 4: Around the house` has the separator by chance.
            let is_typed = !self.separator.makes_tables();
            // Unlike `Group A - grupo A`.
            let is_translated =
                || row.text(1).split_whitespace().last() == text.split_whitespace().last();
            let is_above_list =
                || !habits.list_styles.is_empty() && self.is_at_start(row) && next.is_lone;
            return marker.is_none()
                && (is_titled
                    && !is_translated()
                    && (self.is_at_start(row) && (is_typed || is_capital())
                        || is_typed && is_capital())
                    || is_typed
                        && (opens_list() || is_above_list())
                        && is_capital()
                        && !shape::is_sentence(row.raw));
        }
        if marker.is_some() {
            let tops_cards = self.has_backs && is_capital() && habits.has_lower_case_fronts;
            return (opens_list() && (is_capital() || self.has_backs) || tops_cards)
                && shape::fits_a_title(text);
        }
        let is_set_off = self.is_at_start(row) && !next.follows_gap;
        let is_underlined = || next.raw.starts_with("===") && shape::is_rule(next.raw);
        let stands_out = || match self.has_backs {
            true => {
                !next.is_lone && row.follows_gap && !habits.is_double_spaced
                    || !text.starts_with(char::is_lowercase)
                        && (habits.has_lower_case_fronts || self.has_headings)
            }
            false => {
                is_set_off && habits.has_capital_headings && is_capital()
                    || habits.has_upper_case_headings && is_upper_case(text)
                    || self.is_at_start(row) && !row.shares_line && habits.has_shared_lines
                    || self.is_at_start(row) && is_capital() && shape::has_title_word(text)
            }
        };
        (is_titled
            || shape::is_dressed_as_title(text)
            || opens_list()
            || is_underlined()
            || stands_out())
            && shape::fits_a_title(text)
            && !cloze::has_deletion(text)
    }

    fn is_prose(&self, row: &Row<'_>, next: Option<&Row<'_>>) -> bool {
        let habits = self.habits;
        let is_in_a_list = !habits.list_styles.is_empty();
        let text = if row.is_lone { row.first } else { row.raw };
        // `Name: ______` is a form's field.
        if text.ends_with("___") && text.contains(": _") && count_words(row.first) <= 4 {
            return true;
        }
        if !shape::is_sentence(text) || cloze::has_deletion(text) {
            return false;
        }
        if row.is_lone {
            return self.has_backs || is_in_a_list || !habits.has_sentences;
        }
        let front = row.first;
        let is_set_apart = (self.is_at_start(row) || row.follows_gap)
            && next.is_none_or(|next| next.follows_gap || next.origin != Origin::Text);
        let runs_on = count_words(front) >= 4 && !habits.has_long_fronts
            || row.text(1).starts_with(' ')
                && *self.separator == Separator::Comma
                && !habits.has_sentences;
        let is_remark =
            front.starts_with(char::is_uppercase) && is_among(REMARKS, &front.to_lowercase());
        let may_be_text =
            matches!(self.separator, Separator::Comma | Separator::Semicolon | Separator::Colon)
                && row.cells.iter().all(|cell| cell.quotes == Quotes::Absent)
                && !front.ends_with(['.', '?', '!']);
        is_in_a_list && (is_set_apart || self.is_at_start(row))
            || may_be_text && (is_remark && habits.has_lower_case_fronts || is_set_apart && runs_on)
    }
}

fn is_upper_case(text: &str) -> bool {
    !text.contains(char::is_lowercase) && text.matches(char::is_uppercase).count() >= 3
}
