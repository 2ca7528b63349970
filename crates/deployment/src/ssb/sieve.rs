//! Which of many patterns are worth trying on a text, going by the parts that they spell out.

use aho_corasick::{AhoCorasick, AhoCorasickKind};
use rustc_hash::FxHashMap;

use super::tokens::outside_tokens;

#[derive(Default)]
pub struct Sieve {
    /// Finds the one part by which each pattern is known.
    finder: Option<AhoCorasick>,
    /// The positions of the patterns, for each part that the finder has.
    known_by: Vec<Vec<usize>>,
    /// Those that spell out nothing.
    others: Vec<usize>,
}

impl Sieve {
    /// For names with tokens, which are then tried with [`could_become`](super::could_become).
    pub fn of_templates<'t>(templates: impl Iterator<Item = &'t str>) -> Self {
        Self::new(&templates.map(outside_tokens).collect::<Vec<_>>())
    }

    /// Each pattern is given as the parts that any match of it contains.
    pub(super) fn new(patterns: &[Vec<&str>]) -> Self {
        let mut counts = FxHashMap::<&str, usize>::default();
        patterns.iter().flatten().for_each(|part| *counts.entry(part).or_default() += 1);
        let (mut by_part, mut others) = (FxHashMap::<&str, Vec<usize>>::default(), Vec::new());
        for (position, parts) in patterns.iter().enumerate() {
            let parts = parts.iter().filter(|part| !part.is_empty());
            match parts.min_by_key(|&part| (counts[part], usize::MAX - part.len())) {
                Some(rarest) => by_part.entry(rarest).or_default().push(position),
                None => others.push(position),
            }
        }
        let (parts, known_by): (Vec<_>, Vec<_>) = by_part.into_iter().unzip();
        let build =
            || AhoCorasick::builder().kind(Some(AhoCorasickKind::NoncontiguousNFA)).build(&parts).ok();
        match (!parts.is_empty()).then(build).flatten() {
            None => Self { others: (0..patterns.len()).collect(), ..Self::default() },
            finder => Self { finder, known_by, others },
        }
    }

    /// The positions of the patterns that may match, in order.
    pub fn pass(&self, text: &str) -> impl Iterator<Item = usize> + use<> {
        let found = self.finder.iter().flat_map(|finder| finder.find_overlapping_iter(text));
        let mut passed: Vec<_> = found
            .flat_map(|it| &self.known_by[it.pattern().as_usize()])
            .chain(&self.others)
            .copied()
            .collect();
        passed.sort_unstable();
        passed.dedup();
        passed.into_iter()
    }
}
