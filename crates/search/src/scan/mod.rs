//! Finds a query's lines in text and keeps the best of them. Every source feeds this one scanner.

mod kind;
mod snippet;

use std::collections::BinaryHeap;
use std::sync::LazyLock;

use memchr::{memchr, memchr_iter, memmem, memrchr};
use rayon::prelude::*;
use regex_automata::Input;
use syntax::secrets::MASK;

pub use kind::Kind;
pub(crate) use snippet::{MAX_LINE_BYTES, Snippet};

use crate::failure::Failure;
use crate::query::Plan;

/// Fewer files than this are not worth handing to another core.
const FILES_PER_TASK: usize = 32;

static MASKS: LazyLock<memmem::Finder<'_>> = LazyLock::new(|| memmem::Finder::new(MASK));

/// Lower is better. A file's second line of a kind follows every other file's first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank {
    pub kind: Kind,
    inside_word: bool,
    nth_in_file: usize,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Match {
    pub rank: Rank,
    pub path: String,
    pub line: usize,
    pub snippet: Snippet,
}

/// How many matches one file has had, by kind and by whether they lie inside a word.
pub(crate) type Seen = [[usize; 2]; Kind::COUNT];

/// The best matches of one project, and how many there were.
#[derive(Default)]
pub(crate) struct Matches {
    /// The worst is on top, ready to be displaced.
    best: BinaryHeap<Match>,
    pub total: usize,
    /// Whether some text was masked. It is looked for only until the first match.
    pub met_mask: bool,
}

impl Matches {
    pub(crate) fn scan(&mut self, plan: &Plan, path: &str, text: &str) {
        self.scan_stretch(plan, path, text, 1, &mut Seen::default());
        self.met_mask = self.met_mask || self.total == 0 && MASKS.find(text.as_bytes()).is_some();
    }

    /// Scans `text`, which starts at line `first_line` of the file at `path`.
    pub(crate) fn scan_stretch(
        &mut self,
        plan: &Plan,
        path: &str,
        text: &str,
        first_line: usize,
        seen: &mut Seen,
    ) {
        let bytes = text.as_bytes();
        let (mut line_number, mut numbered_to) = (first_line, 0);
        let mut from = 0;
        while from < text.len()
            && let Some(found) = plan.pattern.search(&Input::new(text).range(from..))
        {
            let start = memrchr(b'\n', &bytes[..found.start()]).map_or(0, |at| at + 1);
            if start == text.len() {
                break;
            }
            let end = memchr(b'\n', &bytes[found.end()..]).map_or(text.len(), |at| found.end() + at);
            from = end + 1;
            self.total += 1;

            let (line, within) = (&text[start..end], found.start() - start..found.end() - start);
            let (kind, inside_word) =
                (Kind::of(path, line, within.clone()), kind::inside_word(line, &within));
            let count = &mut seen[kind as usize][usize::from(inside_word)];
            let mut rank = Rank { kind, inside_word, nth_in_file: *count };
            *count += 1;
            if !self.has_place(plan, rank, path) {
                continue;
            }
            // Looking backwards is slow, so only lines that would be kept pay for it.
            if kind::in_block_comment(&bytes[..start]) {
                rank.kind = Kind::Comment;
            }
            line_number += memchr_iter(b'\n', &bytes[numbered_to..start]).count();
            numbered_to = start;
            let snippet = Snippet::new(text, start..end, within.start);
            self.keep(plan, Match { rank, path: path.to_owned(), line: line_number, snippet });
        }
    }

    /// Calls `scan` for each file, on all cores, until the deadline.
    pub(crate) fn of_files<F: Sync>(
        plan: &Plan,
        files: &[F],
        scan: impl Fn(&mut Self, &F) + Sync,
    ) -> Result<Self, Failure> {
        files
            .par_iter()
            .with_min_len(FILES_PER_TASK)
            .try_fold(Self::default, |mut matches, file| {
                if plan.is_overdue() {
                    return Err(Failure::Timeout);
                }
                scan(&mut matches, file);
                Ok(matches)
            })
            .try_reduce(Self::default, |mut all, more| {
                all.total += more.total;
                all.met_mask |= more.met_mask;
                more.best.into_iter().for_each(|found| all.keep(plan, found));
                Ok(all)
            })
    }

    /// The matches kept, best first.
    pub(crate) fn into_sorted(self) -> Vec<Match> {
        self.best.into_sorted_vec()
    }

    fn has_place(&self, plan: &Plan, rank: Rank, path: &str) -> bool {
        self.best.len() < plan.query.max_hits
            || self.best.peek().is_some_and(|worst| (rank, path) <= (worst.rank, worst.path.as_str()))
    }

    fn keep(&mut self, plan: &Plan, found: Match) {
        self.best.push(found);
        if self.best.len() > plan.query.max_hits {
            self.best.pop();
        }
    }
}
