//! A commit while the cursor of a search is still being read.

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check =
    Check::review("commit-during-search", Ruleset::BestPractices, Severity::High).on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for search in cx.context_calls(&["search"]) {
        let loops = cx.loops_over(search.id);
        let mut commits = cx.context_calls(&["commitTransaction"]);
        let commit = commits.find(|commit| {
            cx.loop_repeating(commit).is_some() && loops.iter().any(|&it| cx.is_within(commit, it))
        });
        if let Some(commit) = commit.filter(|_| cx.has_option(&search, "setCloneResults") == Some(false)) {
            out.add(
                commit.name.span,
                "this commit can close the cursor that the loop is reading, and the next row then fails",
                "call `setCloneResults(true)` on the search's options, or collect the ids first",
            );
        }
    }
}
