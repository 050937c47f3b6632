//! Telling when two answers mean the same.

use std::hash::{DefaultHasher, Hash, Hasher};

/// A part longer than this is a clause of a sentence, not one of several senses.
pub(super) const WORDS_IN_A_SENSE: usize = 3;

/// The senses that an answer lists, such as the two of `top, peak`, without case or final stops.
pub struct Meaning {
    first: u64,
    others: Vec<u64>,
}

impl Meaning {
    pub fn of(answer: &str) -> Meaning {
        let parts = || {
            answer.split(", ").flat_map(|part| part.split("; ")).flat_map(|part| part.split(" / "))
        };
        let is_list = answer.contains([',', ';', '/'])
            && parts().all(|part| part.split(' ').count() <= WORDS_IN_A_SENSE);
        Meaning {
            first: sense(answer),
            others: if is_list { parts().map(sense).collect() } else { Vec::new() },
        }
    }

    pub fn overlaps(&self, other: &Meaning) -> bool {
        self.senses().any(|own| other.senses().any(|theirs| theirs == own))
    }

    /// Those of `options` that mean neither this nor what an earlier one does.
    pub fn unlike<'a, T>(
        &self,
        options: impl Iterator<Item = (T, &'a Meaning)>,
    ) -> impl Iterator<Item = T> {
        let mut taken: Vec<&Meaning> = Vec::new();
        options.filter_map(move |(option, meaning)| {
            let is_new =
                !self.overlaps(meaning) && !taken.iter().any(|other| other.overlaps(meaning));
            is_new.then(|| taken.push(meaning)).map(|()| option)
        })
    }

    fn senses(&self) -> impl Iterator<Item = u64> {
        [self.first].into_iter().chain(self.others.iter().copied())
    }
}

fn sense(text: &str) -> u64 {
    let bare = Some(text.trim_end_matches(['.', '!', '。'])).filter(|bare| !bare.is_empty());
    let mut hasher = DefaultHasher::new();
    bare.unwrap_or(text).to_lowercase().replace('’', "'").hash(&mut hasher);
    hasher.finish()
}
