//! Searching for the grids that a year needs, so that words seldom return.
//!
//! Each theme's first daily is in lot 1, its second in lot 2, and so on. No word is in a lot twice,
//! or in two lots that are neighbours, the last being next to the first. Dealing a lot at a time
//! therefore keeps repeats apart, whatever the order within a lot.

use std::collections::{BTreeSet, HashMap, HashSet};

use rand::seq::{IndexedRandom, index};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::check::grid_faults;
use super::{Lexicon, Mini, Pattern, search};
use crate::{Sets, labelled};

/// With 24 themes, a grid then rests for at least 385 days.
pub const LOTS: usize = 17;
const FREE_MINIS: usize = 100;
const MOST_USES: usize = 4;
const STEPS: usize = 4000;
/// Each time that this many tries fail, a grid may have one more block.
const PATIENCE: usize = 60;

/// Finds each grid that is missing, or breaks a rule. Its clues are empty.
/// Returns the themes that changed.
pub fn complete(sets: &mut Sets<Mini>, lexicon: &Lexicon) -> Result<BTreeSet<String>, String> {
    let themes = Vec::from_iter(lexicon.themes.keys());
    let dailies = (0..LOTS).flat_map(|lot| themes.iter().map(move |theme| (theme, true, lot)));
    let free = (0..FREE_MINIS).map(|n| (&themes[n % themes.len()], false, n / themes.len()));
    let (patterns, mut changed) = (Pattern::symmetrical(), BTreeSet::new());
    for (seed, (&theme, is_daily, place)) in (0..).zip(dailies.chain(free)) {
        let is_sound = |mini: &Mini| grid_faults(mini, theme, lexicon).is_empty();
        if list(sets, theme, is_daily).get(place).is_some_and(is_sound) {
            continue;
        }
        let words = allowed(sets, lexicon, is_daily.then_some(place));
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mini = find(&words, &lexicon.themes[theme], &patterns, &mut rng).ok_or(format!(
            "No grid was found for {theme}. Add short words to it, or to the fill."
        ))?;
        let list = list(sets, theme, is_daily);
        match list.get_mut(place) {
            Some(old) => *old = mini,
            None => list.push(mini),
        }
        changed.insert(theme.clone());
    }
    Ok(changed)
}

fn list<'a>(sets: &'a mut Sets<Mini>, theme: &str, is_daily: bool) -> &'a mut Vec<Mini> {
    let set = sets.entry(theme.into()).or_default();
    if is_daily { &mut set.daily } else { &mut set.free }
}

pub(super) fn are_near(lot: usize, other: usize) -> bool {
    [0, 1, LOTS - 1].contains(&lot.abs_diff(other))
}

/// The words that a new grid may use, with how often each has been used. Free play has no lot.
fn allowed<'a>(
    sets: &Sets<Mini>,
    lexicon: &'a Lexicon,
    lot: Option<usize>,
) -> Vec<(&'a str, usize)> {
    let mut uses: HashMap<String, usize> = HashMap::new();
    for word in labelled(sets).flat_map(|(_, mini)| mini.entries()) {
        *uses.entry(word).or_default() += 1;
    }
    let dailies = sets.values().flat_map(|set| set.daily.iter().enumerate());
    let near = dailies.filter(|&(other, _)| lot.is_some_and(|lot| are_near(lot, other)));
    let resting: HashSet<String> = near.flat_map(|(_, mini)| mini.entries()).collect();
    let most = MOST_USES + usize::from(lot.is_none());
    let words = lexicon.fill.iter().filter(|word| !resting.contains(*word));
    let counted = words.map(|word| (word.as_str(), uses.get(word).copied().unwrap_or(0)));
    counted.filter(|&(_, uses)| uses < most).collect()
}

fn find(
    words: &[(&str, usize)],
    on_theme: &BTreeSet<String>,
    patterns: &[Pattern],
    rng: &mut ChaCha8Rng,
) -> Option<Mini> {
    let fewest_blocks = rng.random_range(2..=4);
    (0..PATIENCE * 40).find_map(|attempt| {
        let most_blocks = (fewest_blocks + attempt / PATIENCE).min(6) as u32;
        let sized = patterns.iter().filter(|p| (most_blocks - 2..=most_blocks).contains(&p.blocks));
        let pattern = *Vec::from_iter(sized).choose(rng)?;
        let mut ranked = words.to_vec();
        ranked.sort_by_cached_key(|&(_, uses)| (uses, rng.random::<u32>()));
        let themed = index::sample(rng, pattern.slots.len(), 2).into_vec();
        let candidates = pattern.slots.iter().enumerate().map(|(slot, squares)| {
            let fitting = ranked.iter().map(|&(word, _)| word).filter(|w| w.len() == squares.len());
            fitting.filter(|&word| !themed.contains(&slot) || on_theme.contains(word)).collect()
        });
        let grid = search::fill(pattern, candidates.collect(), STEPS)?;
        let mut mini = Mini { since: None, grid, clues: Default::default() };
        mini.clues = mini.entries().into_iter().map(|word| (word, String::new())).collect();
        Some(mini)
    })
}
