//! `iiq_check_project`: `check` for an assistant that works in the project's folder.

use std::cell::LazyCell;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::slice;

use analysis::run::{Planner, Run};
use deployment::{BareScript, Selection, Sources};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use syntax::text::LineIndex;
use views::Workspace;

use crate::output::{
    DelayedBar, Fault, Finding, Place, Repeats, placed, relative_path, remedies, shown_path, unchecked_notes,
    vendor_note,
};
use crate::settings::is_adopted_by;
use crate::tools::{ANSWER_CHARACTERS, Report, Tool, ToolError};

/// The rest of the budget is for the summary, the counts and the warnings.
const FINDING_CHARACTERS: usize = ANSWER_CHARACTERS / 2;

#[derive(Deserialize, JsonSchema)]
struct Arguments {
    /// A file, folder or plugin zip: absolute, or relative to the project. By default, the whole project.
    path: Option<String>,
    /// The SSB environment to check for. By default the configured one, or else all.
    target: Option<String>,
    /// List only the findings with this code, such as `unknown-method`, with each place apart.
    code: Option<String>,
    /// List the findings that the vendor's own objects also have, in place of the project's.
    #[serde(default)]
    vendor: bool,
    /// How many findings to pass over: the `next_offset` of the previous answer.
    #[serde(default)]
    offset: usize,
}

#[derive(Serialize)]
struct Listed<'r> {
    path: String,
    #[serde(flatten)]
    finding: Finding<'r>,
}

pub(super) fn tool() -> Tool {
    Tool::new(
        "iiq_check_project",
        "Checks the saved files of the project, or of one folder or file in it, as `iiq-ground check` does. \
         Call it after editing files and before an import. It counts all findings by verdict and code, and \
         lists them worst first, a page at a time, with one entry for a fault that repeats. \
         It applies no baseline and changes no file.",
        run,
    )
    .example(json!({ "path": "drafts/InventedMethod.xml" }))
    .stdio_only()
}

fn run(workspace: &Workspace, arguments: Arguments) -> Result<Report, ToolError> {
    let root = workspace.project().map(|project| project.root());
    let path = match (root, &arguments.path) {
        (Some(root), path) => root.join(path.as_deref().unwrap_or_default()),
        (None, Some(path)) => PathBuf::from(path),
        (None, None) => return Err(ToolError::argument("path", "is needed: the server runs in no project")),
    };
    let path = files::as_on_disk(&path);
    if matches!(path.try_exists(), Ok(false)) {
        return Err(ToolError::argument(
            "path",
            format_args!("names {}, which is not there", path.display()),
        ));
    }
    let belongs =
        |root: &&Path| workspace.project_of(&path).is_some() || is_adopted_by(root, slice::from_ref(&path));
    let around = root.filter(belongs).map(PathBuf::from);
    let sources = Sources {
        project: around.into_iter().chain([path.clone()]).collect(),
        target: arguments.target.clone().or_else(|| workspace.sources().target.clone()),
        ..workspace.sources().clone()
    };
    let target = if arguments.target.is_some() { sources.check_target_is_used() } else { Ok(()) };
    sources.validate().and(target).map_err(|error| ToolError::failed(error.problem))?;
    let plan =
        Planner::beside(&workspace.analyzer, sources, Selection { paths: vec![path], is_subset: false })
            .plan();
    let run = Run::of(&plan, &BareScript::default(), &DelayedBar::start()).map_err(ToolError::failed)?;
    let show =
        |path: &Path| shown_path(&root.map_or_else(|| path.to_owned(), |root| relative_path(path, root)));
    Ok(report(&run, show, &arguments))
}

fn report(run: &Run, show: impl Fn(&Path) -> String, arguments: &Arguments) -> Report {
    let (code, offset) = (arguments.code.as_deref(), arguments.offset);
    let mut counts: BTreeMap<&str, BTreeMap<&str, usize>> = BTreeMap::new();
    for finding in run.diagnostics() {
        *counts.entry(finding.verdict.as_str()).or_default().entry(finding.code).or_default() += 1;
    }
    let findings = placed(run, if arguments.vendor { |it| &it.vendor } else { |it| &it.diagnostics });
    let mut listed = match code {
        Some(code) => {
            let wanted = findings.filter(|(_, finding)| finding.code == code);
            wanted.map(|first| Fault { first, repeats: Vec::new() }).collect()
        }
        None => Fault::all(findings),
    };
    listed.sort_by_key(|fault| Reverse(fault.first.1.rank()));
    let indexes: Vec<_> =
        run.files.iter().map(|it| LazyCell::new(|| LineIndex::new(&it.document.text))).collect();
    let path = |file: usize| show(&run.files[file].document.path);
    let entry = |fault: &Fault<'_>| {
        let (file, first) = fault.first;
        let repeats = Repeats::of(fault, |file, repeat| Place::of(repeat, &indexes[file], Some(path(file))));
        json!(Listed {
            path: path(file),
            finding: Finding { repeats, ..Finding::new(first, &indexes[file]) }
        })
    };
    let (total, mut size) = (listed.len(), 0);
    let page = listed.iter().skip(offset).map(entry).take_while(|finding| {
        let has_room = size < FINDING_CHARACTERS;
        size += finding.to_string().len();
        has_room
    });
    let page: Vec<_> = page.collect();
    let next = Some(offset.saturating_add(page.len())).filter(|&next| next < total);
    let result = json!({ "summary": run.summary(), "counts": counts, "next_offset": next, "findings": page });
    let warnings = unchecked_notes(run, 10, show).into_iter().chain(remedies(run));
    let mut report = warnings.fold(Report::new(run.verdict(), result), Report::warning);
    if let (count @ 1.., false) = (run.summary().vendor, arguments.vendor) {
        report = report.limit("vendor", vendor_note(count, "`vendor`"));
    }
    match next {
        Some(next) => {
            report.limit("truncated", format!("{} more findings: pass `offset` {next}", total - next))
        }
        None => report,
    }
}
