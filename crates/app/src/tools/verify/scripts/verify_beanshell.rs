//! `iiq_verify_beanshell`.

use analysis::Stage;
use serde_json::json;
use views::Workspace;

use super::Source;
use crate::tools::verify::view::View;
use crate::tools::{Report, Tool, ToolError};

pub(super) fn tool() -> Tool {
    Tool::new(
        "iiq_verify_beanshell",
        "Checks that a script parses in the BeanShell that IdentityIQ ships, without running it. Modern Java \
         such as `Map<K,V>`, `<>` and lambdas is named, with the rewrite. confirmed: it parses. refuted: \
         `errors` gives each fault's line and column. unverifiable: a `%%TOKEN%%` stands for some of the code.",
        run,
    )
    .example(json!({ "source": "List names = new ArrayList<>();" }))
}

fn run(workspace: &Workspace, arguments: Source) -> Result<Report, ToolError> {
    let document = arguments.into_document();
    let view = View::of(workspace, &document);
    let (errors, stages) = (view.syntax_errors(), [Stage::BshParse]);
    let result = json!({ "errors": view.shown_with("kind", &errors) });
    Ok(view.report(view.analysis.verdict_of(&errors, &stages), result, &errors, &stages))
}
