//! `iiq_verify_xml`.

use analysis::checks::{MISSING_DOCTYPE, STORAGE_LIMIT};
use analysis::{Diagnostic, Stage, Subject};
use deployment::Document;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;
use views::Workspace;

use crate::tools::verify::view::View;
use crate::tools::{Report, Tool, ToolError};

#[derive(Deserialize, JsonSchema)]
struct Arguments {
    /// Any IdentityIQ artifact, or a `<sailpoint>` bundle.
    xml: String,
}

pub(super) fn tool() -> Tool {
    Tool::new(
        "iiq_verify_xml",
        "Validates any artifact against this install's DTD, and reports every violation with what is legal in \
         its place. A missing DOCTYPE is assumed and named in `limits`; the importer needs one. confirmed: no \
         violation. refuted: `errors` gives each line and column. unverifiable: there is no DTD.",
        run,
    )
    .example(json!({ "xml": "<Rule name=\"Draft\" langauge=\"beanshell\"/>" }))
}

fn run(workspace: &Workspace, arguments: Arguments) -> Result<Report, ToolError> {
    let document = Document::new("", arguments.xml);
    let view = View::of(workspace, &document);
    let lacks_doctype = |it: &Diagnostic| MISSING_DOCTYPE.made(it) && it.subject.is_some();
    let is_about_storage = |it: &Diagnostic| STORAGE_LIMIT.made(it);
    let errors = view.findings(|it| it.stage == Stage::XmlDtd && !lacks_doctype(it) && !is_about_storage(it));
    let mut report = view.report(
        view.analysis.verdict_of(&errors, &[Stage::XmlDtd]),
        json!({ "errors": view.shown(&errors) }),
        &errors,
        &[],
    );
    for fix in view.findings(lacks_doctype).iter().flat_map(|finding| &finding.fixes) {
        let detail = format!(
            "The document has no DOCTYPE, so one was assumed. The importer rejects it until you {}.",
            fix.title
        );
        report = report.limit("doctype_injected", detail);
    }
    if errors.iter().any(|error| error.subject == Some(Subject::RawScript)) {
        report = report
            .warning("A `<Source>` holds `&` or `<` outside CDATA: wrap the script in `<![CDATA[ … ]]>`.");
    }
    Ok(view.findings(is_about_storage).iter().map(|finding| &finding.message).fold(report, Report::warning))
}
