//! An outline without its older history. Every edit lengthens the whole one, and a deal of today's
//! should not pay for years of them.

use super::summary::GONE;
use super::{ListSummary, Outline, Revision};
use crate::day::Day;

impl Outline {
    /// One that deals as this does from `horizon` on, and from that date's revision on. It is only for
    /// reading.
    pub fn recent(&self, horizon: Day) -> Outline {
        let (date, (_, revision)) = (horizon.epoch_days(), self.turn_on(horizon));
        let past_turns = self.turns.partition_point(|(start, _)| *start <= date);
        let lists =
            self.lists.iter().map(|(name, list)| (name.clone(), fold(list, revision, date)));
        Outline {
            lists: lists.collect(),
            turns: self.turns[past_turns.saturating_sub(1)..].into(),
            horizon: Some((date, revision)),
            language: self.language.clone(),
            ..*self
        }
    }

    /// Whether it can deal `day`, and `revision` if one is named.
    pub fn reaches(&self, day: Day, revision: Option<Revision>) -> bool {
        self.horizon.is_none_or(|(date, oldest)| {
            day.epoch_days() >= date && revision.is_none_or(|revision| revision >= oldest)
        })
    }
}

/// The list with the amendments up to `revision` worked into its runs.
fn fold(list: &ListSummary, revision: Revision, date: i32) -> ListSummary {
    let later = list.amendments.iter().position(|it| it.revision > revision);
    let amendments = later.map_or(&[][..], |first| &list.amendments[first..]);
    let size = amendments.first().map_or(usize::MAX, |it| it.size);
    let added = list.runs_unamended().map(|(length, run)| (length, run.start.max(size)..run.end));
    let runs = list.runs_at(revision).into_iter().chain(added);
    let runs = Vec::from_iter(runs.filter(|(_, run)| !run.is_empty()));

    let mut folded = ListSummary::default();
    let mut end = 0;
    for (length, run) in &runs {
        folded.push_run(GONE, run.start - end);
        folded.push_run(*length, run.len());
        end = run.end;
    }
    let stands = |place: &&usize| runs.iter().any(|(_, run)| run.contains(place));
    ListSummary {
        lengths: folded.lengths,
        amendments: amendments.into(),
        pins: list.pins.iter().filter(|pin| pin.epoch_days >= date).copied().collect(),
        erased: list.erased.iter().filter(stands).copied().collect(),
        ..*list
    }
}
