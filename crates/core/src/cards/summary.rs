//! One list of a saved deck's index, in a few numbers, as it stood at each revision.
//!
//! A list only grows, and an entry keeps its place in it for good. So a puzzle that was dealt from an
//! earlier revision is dealt the same after any edit.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{CardId, Revision};

/// In a recent outline, the length of entries that were dropped before its horizon. No word is as long.
pub(super) const GONE: usize = 99;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ListSummary {
    /// The entries in order, as runs of a length and how many have it.
    pub lengths: Vec<(usize, usize)>,
    /// The bytes in the longest answer and in the longest clue.
    pub widths: [usize; 2],
    /// If there are too few entries to play now, how many different answers there are.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub too_few: Option<usize>,
    /// While the list is being made in steps, the place of the first card that it has yet to look at.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pending: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub amendments: Vec<Amendment>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pins: Vec<Pin>,
    /// The entries whose cards have been removed, in that order. No revision can deal them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub erased: Vec<usize>,
}

/// What one revision did to a list. Entries are named by their places.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Amendment {
    pub revision: Revision,
    /// The list's size before it. It may have added entries after these.
    pub size: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub dropped: Vec<usize>,
    /// Dropped because a correction left them unfit, so even earlier revisions can't deal them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub spoiled: Vec<usize>,
    /// Those that a correction gave another length, with it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub moved: Vec<(usize, usize)>,
}

/// The card that the owner chose for a date's daily.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pin {
    pub epoch_days: i32,
    pub place: usize,
    pub card: CardId,
}

impl ListSummary {
    pub fn size(&self) -> usize {
        self.lengths.iter().map(|(_, count)| count).sum()
    }

    pub fn push(&mut self, length: usize) {
        self.push_run(length, 1);
    }

    pub(super) fn push_run(&mut self, length: usize, more: usize) {
        match self.lengths.last_mut() {
            Some((last, count)) if *last == length => *count += more,
            _ => self.lengths.extend((more > 0).then_some((length, more))),
        }
    }

    /// Every entry as it was first listed.
    pub(super) fn runs_unamended(&self) -> impl Iterator<Item = (usize, Range<usize>)> {
        self.lengths.iter().scan(0, |end, &(length, count)| {
            *end += count;
            Some((length, *end - count..*end))
        })
    }

    /// The places of the entries at `revision`: those of one length, or else all.
    pub fn places(&self, length: Option<usize>, revision: Revision) -> Vec<usize> {
        let mut places = Vec::new();
        self.ranges(length, revision).for_each(|range| places.extend(range));
        places
    }

    /// How many `places` there are.
    pub fn count(&self, length: Option<usize>, revision: Revision) -> usize {
        self.ranges(length, revision).map(|range| range.len()).sum()
    }

    fn ranges(
        &self,
        length: Option<usize>,
        revision: Revision,
    ) -> impl Iterator<Item = Range<usize>> {
        let runs = self.runs_at(revision).into_iter();
        runs.filter(move |(own, _)| length.is_none_or(|only| *own == only)).map(|(_, range)| range)
    }

    /// The entries that stand at `revision`, in order, as runs of places that have one length.
    pub fn runs_at(&self, revision: Revision) -> Vec<(usize, Range<usize>)> {
        let (mut size, mut changes) = (usize::MAX, BTreeMap::new());
        for amendment in &self.amendments {
            if amendment.revision > revision {
                size = amendment.size;
                break;
            }
            let gone = amendment.dropped.iter().chain(&amendment.spoiled);
            changes.extend(amendment.moved.iter().map(|&(place, to)| (place, Some(to))));
            changes.extend(gone.map(|&place| (place, None)));
        }
        let (mut runs, mut start) = (Vec::new(), 0);
        for &(length, count) in &self.lengths {
            let end = size.min(start + count);
            for (&place, &changed) in changes.range(start..end) {
                runs.push((length, start..place));
                start = place + 1;
                runs.extend(changed.map(|length| (length, place..start)));
            }
            runs.push((length, start..end));
            start = end;
        }
        runs.retain(|(length, _)| *length != GONE);
        runs
    }

    /// Whether it has been amended since `revision`.
    pub fn is_past(&self, revision: Revision) -> bool {
        self.amendments.last().is_some_and(|last| last.revision > revision)
    }

    /// `places`, with the next entry of the pool standing in for any that has since become unfit.
    /// `None` if there is no such entry.
    pub fn with_stand_ins(
        &self,
        places: &[usize],
        length: Option<usize>,
        revision: Revision,
    ) -> Option<Vec<usize>> {
        let is_unfit = |place: &usize| {
            self.amendments.iter().filter(|later| later.revision > revision).any(|later| {
                later.spoiled.contains(place)
                    || length.is_some() && later.moved.iter().any(|(moved, _)| moved == place)
            })
        };
        let stand_in = |&place: &usize| {
            if !is_unfit(&place) {
                return Some(place);
            }
            let pool = self.survivors(length, revision);
            let (before, after) = pool.split_at(pool.partition_point(|&other| other < place));
            let mut fit = after.iter().chain(before).copied().filter(|other| !is_unfit(other));
            fit.clone().find(|other| !places.contains(other)).or(fit.next())
        };
        places.iter().map(stand_in).collect()
    }

    /// The pool's entries that still have their cards.
    pub fn survivors(&self, length: Option<usize>, revision: Revision) -> Vec<usize> {
        let erased = BTreeSet::from_iter(&self.erased);
        let mut places = self.places(length, revision);
        places.retain(|place| !erased.contains(place));
        places
    }

    /// Gives each erased entry's place in a whole hand to the next entry of the pool that is spare.
    /// If there are no `survivors`, today's cards will do.
    pub fn replace_erased(&self, hand: &mut [usize], length: Option<usize>, survivors: Vec<usize>) {
        let mut spares = BTreeSet::from_iter(survivors);
        if spares.is_empty() {
            spares.extend(self.places(length, Revision::MAX));
        }
        let held = BTreeMap::from_iter(hand.iter().copied().zip(0..));
        spares.retain(|spare| !held.contains_key(spare));
        for (gone, &turn) in self.erased.iter().filter_map(|gone| held.get_key_value(gone)) {
            let Some(&spare) = spares.range(gone..).next().or(spares.first()) else { return };
            spares.remove(&spare);
            hand[turn] = spare;
        }
    }
}
