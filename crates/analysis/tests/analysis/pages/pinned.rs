//! The detail that would crowd a page: each finding's span, message and fixes, kept in a snapshot.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, panic};

use analysis::Diagnostic;
use similar::{ChangeTag, TextDiff};
use syntax::text::LineIndex;
use syntax::{Fix, apply_edits};

use super::block::Block;
use crate::demo;

/// Lines count from the start of the example, so that an edit elsewhere on the page moves nothing.
pub fn entry(block: &Block, findings: &[Diagnostic], project: &Path) -> Option<String> {
    let index = LineIndex::new(&block.text);
    let mut lines = vec![format!("== {}", block.info())];
    for Diagnostic { verdict, code, span, message, fixes, is_likely, .. } in findings {
        let (start, end) = (index.position(span.start), index.position(span.end));
        let under = &block.text[span.start as usize..span.end as usize];
        lines.push(format!(
            "{verdict}{}: {code} at {}:{}-{}:{} «{}»",
            if *is_likely { ", likely" } else { "" },
            start.line,
            start.column,
            end.line,
            end.column,
            under.replace('\n', "\\n")
        ));
        lines.push(format!("  {}", portable(message, project)));
        for fix in fixes {
            lines.push(format!("  {}: {}", grade(fix), portable(&fix.title, project)));
            lines.extend(changed_lines(&block.text, fix));
        }
    }
    (!findings.is_empty()).then(|| lines.join("\n") + "\n")
}

fn grade(fix: &Fix) -> &'static str {
    match (fix.edits.is_empty(), fix.safe) {
        (true, _) => "advice",
        (false, true) => "safe fix",
        (false, false) => "fix",
    }
}

/// A line that the fix removes is given by its number, and one that it writes in full.
fn changed_lines(text: &str, fix: &Fix) -> Vec<String> {
    let fixed = apply_edits(text, &fix.edits);
    let diff = TextDiff::from_lines(text, &fixed);
    let changes = diff.iter_all_changes().filter_map(|change| match change.tag() {
        ChangeTag::Equal => None,
        ChangeTag::Delete => Some(format!("    -{}", change.old_index()? + 1)),
        ChangeTag::Insert => {
            Some(format!("    +{} «{}»", change.new_index()? + 1, change.value().trim_end_matches('\n')))
        }
    });
    changes.collect()
}

fn portable(text: &str, project: &Path) -> String {
    let roots = [(files::absolute(project), "<project>"), (demo::repository(), "<repository>")];
    roots.iter().fold(text.to_owned(), |text, (root, name)| text.replace(&*files::with_slashes(root), name))
}

/// Compares the detail of each page, by its name, with its snapshot. Returns what differs.
pub fn compare(group: &str, details: &BTreeMap<String, String>) -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pinned").join(group);
    let holds = |name: &str, detail: &str| {
        insta::with_settings!({ snapshot_path => &folder, prepend_module_to_snapshot => false, omit_expression => true }, {
            // Going on after a difference shows every page's in one run.
            panic::catch_unwind(|| insta::assert_snapshot!(name, detail)).is_ok()
        })
    };
    let changed = details.iter().filter(|(name, detail)| !holds(name, detail));
    let mut problems: Vec<_> =
        changed.map(|(name, _)| format!("{name}.md differs from its snapshot")).collect();
    for file in fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap())
    {
        if file.strip_suffix(".snap").is_some_and(|name| !details.contains_key(name)) {
            problems.push(format!("{group}/{file} has no page: delete it"));
        }
    }
    problems
}
