//! One list of a saved deck's index, in a few numbers, as it stood at each revision.
//!
//! A list only grows, and an entry keeps its place in it for good. So a puzzle that was dealt from an
//! earlier revision is dealt the same after any edit.

use std::iter::repeat_n;

use serde::{Deserialize, Serialize};

use super::{CardId, Revision};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Summary {
    /// The entries in order, as runs of a length and how many have it.
    pub lengths: Vec<(usize, usize)>,
    /// The bytes in the longest answer and in the longest clue.
    pub widths: [usize; 2],
    /// Why there are too few entries to play now, if there are.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lack: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub amendments: Vec<Amendment>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pins: Vec<Pin>,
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

impl Summary {
    pub fn size(&self) -> usize {
        self.lengths.iter().map(|(_, count)| count).sum()
    }

    pub fn push(&mut self, length: usize) {
        match self.lengths.last_mut() {
            Some((last, count)) if *last == length => *count += 1,
            _ => self.lengths.push((length, 1)),
        }
    }

    /// Each entry's length at `revision`, or `None` if it had been dropped.
    pub fn lengths_at(&self, revision: Revision) -> Vec<Option<usize>> {
        let runs = self.lengths.iter().flat_map(|&(length, count)| repeat_n(Some(length), count));
        let mut lengths = Vec::from_iter(runs);
        for amendment in &self.amendments {
            if amendment.revision > revision {
                lengths.truncate(amendment.size);
                break;
            }
            let gone =
                amendment.dropped.iter().chain(&amendment.spoiled).map(|&place| (place, None));
            for (place, length) in
                amendment.moved.iter().map(|&(place, to)| (place, Some(to))).chain(gone)
            {
                lengths.get_mut(place).into_iter().for_each(|own| *own = length);
            }
        }
        lengths
    }

    /// The places of the entries at `revision`: those of one length, or else all.
    pub fn places(&self, length: Option<usize>, revision: Revision) -> Vec<usize> {
        if self.amendments.is_empty() && length.is_none() {
            return (0..self.size()).collect();
        }
        let fits = |own: &Option<usize>| own.is_some() && (length.is_none() || *own == length);
        let lengths = self.lengths_at(revision).into_iter().enumerate();
        lengths.filter(|(_, own)| fits(own)).map(|(place, _)| place).collect()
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
            let pool = self.places(length, revision);
            let (before, after) = pool.split_at(pool.partition_point(|&other| other < place));
            let mut fit = after.iter().chain(before).copied().filter(|other| !is_unfit(other));
            fit.clone().find(|other| !places.contains(other)).or(fit.next())
        };
        places.iter().map(stand_in).collect()
    }
}
