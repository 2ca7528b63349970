//! A commit while the cursor of a search is still being read.

use crate::reviews::{Code, Findings, Review, Ruleset, Severity};

pub(super) const REVIEW: Review =
    Review::new("commit-during-search", Ruleset::BestPractices, Severity::High, check);

fn check(code: &Code<'_>, out: &mut Findings<'_>) {
    for search in code.context_calls(&["search"]) {
        let loops = code.loops_over(search.id);
        let mut commits = code.context_calls(&["commitTransaction"]);
        let commit = commits.find(|commit| {
            code.loop_repeating(commit).is_some() && loops.iter().any(|&it| code.is_within(commit, it))
        });
        if let Some(commit) = commit.filter(|_| code.has_option(&search, "setCloneResults") == Some(false)) {
            out.add(
                commit.name.span,
                "this commit can close the cursor that the loop is reading, and the next row then fails",
                "call `setCloneResults(true)` on the search's options, or collect the ids first",
            );
        }
    }
}
