//! Decides which of a table's columns hold the sides, by scoring each pair of them.

use crate::header::{self, Role};
use crate::preamble::Preamble;
use crate::quiz::{self, Quiz};
use crate::rows::{MAX_COLUMNS, Row};
use crate::separator::Separator;
use crate::{Overrides, cloze, html, marker, score, side};

/// What it costs to pass over a column that would do. Choices that are closer are worth asking about.
const PASSING_OVER: f32 = 0.3;

/// A front's column and a back's.
pub type Sides = (usize, Option<usize>);

#[derive(Clone, Default)]
pub struct Columns {
    pub front: usize,
    pub back: Option<usize>,
    pub group: Option<usize>,
    /// Those that hold a card's wrong options.
    pub wrong: Vec<usize>,
    /// The side that takes the rest of its row, as in `cat,small, furry`.
    pub open_ended: Option<usize>,
    /// Columns that the file itself says are no sides, so leaving them out needs no warning.
    pub extras: Vec<usize>,
    pub labels: Vec<String>,
    /// The labels are headings, and one says which side is which.
    pub is_headed: bool,
    pub is_named: bool,
    /// The back is the option that its column points to.
    pub quiz: Option<Quiz>,
    /// What this choice costs each card, and another that came close.
    pub cost: f32,
    pub rival: Option<Sides>,
}

impl Columns {
    pub fn choose(
        headings: Option<&Row<'_>>,
        cards: &[Row<'_>],
        separator: &Separator,
        preamble: &Preamble<'_>,
        chosen: &Overrides,
    ) -> Self {
        let widest = cards.iter().chain(headings).map(|row| row.cells.len()).max().unwrap_or(0);
        let columns = (0..widest).map(|at| Column::survey(at, headings, cards, preamble));
        let columns = Vec::from_iter(columns);
        let quiz = headings.and_then(|row| Quiz::find(row, cards));
        let (mut front, mut back) = (chosen.front, chosen.back);
        if let Some(Quiz { question, key, .. }) = quiz {
            front = front.or(Some(question).filter(|&it| back != Some(Some(it))));
            back = back.or(Some(Some(key)).filter(|&it| front != it));
        }
        let ranked = rank(&columns, front, back);
        let unscored = (front.unwrap_or((back == Some(Some(0))).into()), back.flatten());
        let (cost, (front, mut back)) = ranked.first().copied().unwrap_or((0.0, unscored));
        // Cloze notes make backs of their own, so a deck with them is no bare list.
        let has_cloze = !preamble.is_download && cards.iter().any(|it| cloze::has_deletion(it.raw));
        if has_cloze && chosen.back.is_none() {
            back = back.or(Some((front + 1) % MAX_COLUMNS));
        }

        let last_side = back.map_or(front, |back| back.max(front));
        let is_open_ended = back.is_some()
            && quiz.is_none()
            && !columns.iter().any(|it| it.index > last_side && it.role.is_some())
            && !(preamble.is_from_program() && separator.makes_tables() || preamble.is_export())
            && width(separator, headings, cards).is_some_and(|width| last_side + 1 >= width);
        let others = |test: fn(&Column) -> bool| {
            let is_other = |it: &&Column| it.index != front && Some(it.index) != back && test(it);
            Vec::from_iter(columns.iter().filter(is_other).map(|it| it.index))
        };
        let is_close = |it: &&(f32, _)| it.0 < cost + PASSING_OVER && !preamble.is_export();
        Self {
            front,
            back,
            group: others(|it| it.role == Some(Role::Group)).first().copied(),
            wrong: others(|it| it.is_wrong),
            open_ended: is_open_ended.then_some(last_side),
            extras: others(|it| it.is_extra),
            is_headed: headings.is_some(),
            is_named: columns.iter().any(Column::is_named),
            labels: columns.into_iter().map(|column| column.label).collect(),
            quiz: quiz.filter(|quiz| back == Some(quiz.key)),
            cost: cost.max(0.0),
            rival: ranked.get(1).filter(is_close).map(|it| it.1),
        }
    }

    /// The plainest choice, from the column `front` on, for rows that these columns are not about.
    pub fn plain(&self, front: usize) -> Self {
        let back = self.back.and(Some(front + 1));
        Self { front, back, open_ended: back.filter(|_| front == 0), ..Self::default() }
    }

    /// For the rows under a later header, if it has the first one's headings or says which side is which.
    pub fn under(&self, row: &Row<'_>) -> Option<Self> {
        let same = |column: usize| {
            let label = self.labels.get(column).filter(|it| self.is_headed && !it.is_empty())?;
            row.cells.iter().position(|cell| cell.raw.trim().eq_ignore_ascii_case(label))
        };
        let (front, back) =
            same(self.front).zip(same(self.back?)).or_else(|| header::sides(row))?;
        if (front, Some(back)) == (self.front, self.back) {
            return Some(self.clone());
        }
        let (group, extras) = (self.group.and_then(same), Vec::from_iter(0..row.cells.len()));
        Some(Self { front, back: Some(back), group, extras, ..Self::default() })
    }

    /// The whole of an open-ended side, if separators in its text split it into several cells.
    pub fn overflow<'r>(&self, row: &Row<'r>, separator: &Separator) -> Option<&'r str> {
        let column = self.open_ended.filter(|column| row.cells.len() > column + 1)?;
        let rest = row.rest_from(column)?.trim_end();
        // Spreadsheets pad rows with empty cells; people don't.
        let is_padding = separator.makes_tables() && row.filled().all(|it| it.0 <= column);
        (!is_padding && rest.len() > row.cells[column].raw.len()).then_some(rest)
    }
}

/// What the sample shows of one column.
struct Column {
    index: usize,
    label: String,
    role: Option<Role>,
    is_wrong: bool,
    /// The file says that it is no side.
    is_extra: bool,
    is_usable: bool,
    /// Each card's, without pictures and sounds.
    texts: Vec<String>,
    /// What it costs a card as a side, and to leave out of a list with no backs.
    cost: f32,
    worth: f32,
}

impl Column {
    fn survey(index: usize, top: Option<&Row<'_>>, cards: &[Row<'_>], file: &Preamble<'_>) -> Self {
        let heading = top.map(|row| row.text(index)).unwrap_or_default();
        let plain = |row: &Row<'_>| side::shorten(&html::to_text(&row.text(index)), 100);
        let texts = Vec::from_iter(cards.iter().map(plain));
        let filled = Vec::from_iter(texts.iter().map(|it| &**it).filter(|it| !it.is_empty()));
        // `+`, `-` and `*` are fronts, while a list keeps to one bullet.
        let is_marker = |it: &&str| marker::is_marker(it) && (it.len() > 1 || *it == filled[0]);
        let is_list = filled.len() > 1 && filled.iter().all(is_marker) && !file.is_download;
        let written = cards.iter().filter(|row| !row.text(index).trim().is_empty()).count();
        let (role, is_wrong) = (header::role(&heading), quiz::is_wrong_heading(&heading));
        let (cost, worth) = match role {
            _ if file.is_download => (index as f32, 99.0),
            _ => score::of_column(&filled, cards.len(), index, role),
        };
        let is_own = file.bookkeeping_columns.contains(&index) || index > 1 && heading == "group";
        let is_usable = !(is_own || is_wrong || is_list) && 4 * written >= cards.len().max(1);
        let is_extra = is_own || is_wrong || is_list || role >= Some(Role::Group);
        let label = filled.first().filter(|_| heading.trim().is_empty());
        let label = side::excerpt(label.copied().unwrap_or(&heading));
        Self { index, label, role, is_wrong, is_extra, is_usable, texts, cost, worth }
    }

    fn is_named(&self) -> bool {
        matches!(self.role, Some(Role::Front | Role::Back))
    }

    /// What it costs as the side that `own` names. A heading outweighs the look of the cells.
    fn cost_as(&self, own: Role, among: &[&Column]) -> f32 {
        let would_do = |it: &&&Column| it.index < self.index && it.cost < PASSING_OVER;
        match self.role == Some(own) {
            true => -2.0,
            false => self.cost + PASSING_OVER * among.iter().filter(would_do).count() as f32,
        }
    }
}

/// Each choice of sides that keeps to those that are given, with its cost. The best is first.
fn rank(all: &[Column], front: Option<usize>, back: Option<Option<usize>>) -> Vec<(f32, Sides)> {
    let free = Vec::from_iter(all.iter().filter(|it| it.is_usable).take(8));
    let may_be = |given| Option::map_or(given, free.clone(), |it| Vec::from_iter(all.get(it)));
    let is_open = front.is_none() && back.is_none();
    let mut ranked = Vec::new();
    for first in may_be(front).into_iter().filter(|it| back != Some(Some(it.index))) {
        let others = Vec::from_iter(free.iter().copied().filter(|it| it.index != first.index));
        let own = first.cost_as(Role::Front, &others);
        if back.flatten().is_none() {
            let lost = others.iter().map(|it| it.worth).fold(0.0, f32::max);
            ranked.push((own + lost, (first.index, None)));
        }
        let seconds = may_be(back.flatten()).into_iter().filter(|_| back != Some(None));
        for second in seconds.filter(|it| it.index != first.index) {
            if first.index < second.index || !is_open || first.is_named() || second.is_named() {
                let is_doubtful = free.len() > 2 && !second.is_named();
                let repeats = is_doubtful && score::are_repeats(&first.texts, &second.texts);
                let cost = own + second.cost_as(Role::Back, &others) + 0.8 * f32::from(repeats);
                ranked.push((cost, (first.index, Some(second.index))));
            }
        }
    }
    ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
    ranked
}

/// How many columns the table is meant to have, if its separator can also occur in a side.
fn width(separator: &Separator, headings: Option<&Row<'_>>, cards: &[Row<'_>]) -> Option<usize> {
    // In `cat,small, furry`, the space marks the second comma as prose.
    let meant = |row: &Row<'_>| {
        let first_prose = row.cells.iter().skip(1).position(|cell| cell.raw.starts_with(' '));
        first_prose.filter(|&index| index > 0).map_or(row.cells.len(), |index| index + 1)
    };
    match separator {
        Separator::Tab | Separator::Pipe | Separator::None => None,
        Separator::Comma | Separator::Semicolon => (headings.map(|row| row.cells.len()))
            .or_else(|| cards.iter().map(meant).filter(|&width| width > 1).min()),
        _ => Some(2),
    }
}
