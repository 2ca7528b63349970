//! `iiq_verify_beanshell_members`.

use analysis::Stage;
use analysis::checks::{UNKNOWN_CLASS, UNKNOWN_IMPORT};
use serde_json::json;
use syntax::Verdict;
use views::Workspace;

use super::PlacedSource;
use crate::tools::verify::view::View;
use crate::tools::{Report, Tool, ToolError};

pub(super) fn tool() -> Tool {
    Tool::new(
        "iiq_verify_beanshell_members",
        "Checks that the classes, methods, constructors and fields that a script names exist in this install. \
         Pass `rule_type` so that calls on its inputs can be checked too. refuted: `unresolved` lists each \
         miss, with `valid_alternatives`. unverifiable: the script does not parse, or `unverified` lists calls \
         that could not be decided. confirmed: everything resolves.",
        run,
    )
    .example(json!({ "source": "import sailpoint.object.Filter;\nreturn Filter.MatchMode.STARTS;" }))
}

fn run(workspace: &Workspace, arguments: PlacedSource) -> Result<Report, ToolError> {
    let document = arguments.into_document(workspace)?;
    let view = View::of(workspace, &document);
    let findings =
        view.findings(|it| it.stage == Stage::Members || UNKNOWN_CLASS.made(it) || UNKNOWN_IMPORT.made(it));
    let with = |verdict| {
        let kept: Vec<_> = findings.iter().copied().filter(|it| it.verdict == verdict).collect();
        view.shown_with("name", &kept)
    };
    let result = json!({
        "unresolved": with(Verdict::Refuted),
        "unverified": with(Verdict::Unverifiable),
        "advisories": with(Verdict::Advisory),
        "counts": view.analysis.counts,
        "errors": view.shown_with("kind", &view.syntax_errors()),
    });
    Ok(view.report(
        view.analysis.verdict_of(&findings, &[Stage::Members]),
        result,
        &findings,
        &[Stage::Members],
    ))
}
