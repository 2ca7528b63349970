//! `iiq_best_practices`, `iiq_security_review` and `iiq_performance_review`: one shape, three rulesets.

use std::cmp::Reverse;

use analysis::{Analysis, Overrides, Ruleset, Stage, analyze, checks, score};
use deployment::{BareScript, Document, Layer};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};
use syntax::Verdict;
use syntax::suggest::Budget;
use syntax::text::LineIndex;
use views::Workspace;

use super::gate::counting_vendor;
use crate::output::{Fault, Repeats};
use crate::tools::{Report, Tool, ToolError};

const MAX_FINDINGS: usize = 60;

#[derive(Deserialize, JsonSchema)]
struct Arguments {
    /// Drafted BeanShell, or a whole XML artifact. It needs no export.
    source: Option<String>,
    /// With `name`: the class of the object to review, such as `Rule` (the default) or `Workflow`.
    artifact_type: Option<String>,
    /// In place of `source`: the name of an object in the export or the project.
    name: Option<String>,
}

pub(super) fn best_practices() -> Tool {
    let summary = "Reviews a script for mistakes that fail on some data. It finds untested nulls, `==` on strings, \
        swallowed exceptions, broken return contracts, and commits in the caller's transaction.";
    tool("iiq_best_practices", Ruleset::BestPractices, summary)
        .example(json!({ "source": "if (status == \"Active\") {\n  log.debug(status);\n}" }))
}

pub(super) fn security() -> Tool {
    let summary = "Reviews a script for security faults. It finds SQL, HQL, LDAP and filter injection, literal and \
        logged secrets, `exec` and `eval`, disabled TLS checks and weak cryptography.";
    tool("iiq_security_review", Ruleset::Security, summary)
        .example(json!({ "source": "return context.search(\"from Link where displayName = '\" + name + \"'\", null, null);" }))
}

pub(super) fn performance() -> Tool {
    let summary = "Reviews a script for what slows or exhausts the server. It finds unflushed iterators, \
        unbounded loads and unclosed resources.";
    tool("iiq_performance_review", Ruleset::Performance, summary).example(
        json!({ "source": "import sailpoint.object.Identity;\nreturn context.getObjects(Identity.class);" }),
    )
}

fn tool(name: &str, ruleset: Ruleset, summary: &str) -> Tool {
    let description = format!(
        "{summary} Pass `source`, or `artifact_type` and `name` for an object in the export. It gives a score out \
         of 100, findings with severity, message, suggestion and line, and the ruleset's provenance. The verdict \
         is advisory: findings are judgment and never gate. With nothing to review it is unverifiable."
    );
    Tool::new(name, description, move |workspace: &Workspace, arguments| run(workspace, ruleset, arguments))
}

fn run(workspace: &Workspace, ruleset: Ruleset, arguments: Arguments) -> Result<Report, ToolError> {
    let overrides = workspace.overrides().map_err(ToolError::failed)?;
    let given = |text: Option<String>| text.filter(|text| !text.trim().is_empty());
    let (document, subject) = match (given(arguments.source), given(arguments.name)) {
        (Some(_), Some(_)) => {
            return Err(ToolError::argument("name", "cannot be given together with `source`"));
        }
        (Some(source), None) => (inline(source), json!({ "mode": "inline" })),
        (None, Some(name)) => {
            let class = given(arguments.artifact_type).unwrap_or_else(|| "Rule".to_owned());
            match exported(workspace, &class, &name) {
                Ok(found) => found,
                Err(reason) => {
                    let near = workspace.nearest_objects(&class, &name, [], &Budget::default());
                    return Ok(nothing_to_review(&reason, &near));
                }
            }
        }
        (None, None) => return Ok(nothing_to_review("pass `source`, or `artifact_type` and `name`", &[])),
    };
    let analysis = analyze(workspace, &document);
    let (mut result, left_out) = annex(&analysis, ruleset, &LineIndex::new(&document.text), MAX_FINDINGS);
    result["subject"] = subject;
    result["provenance"] = provenance(ruleset, overrides);

    let mut report = counting_vendor(Report::new(Verdict::Advisory, result), &analysis);
    report = workspace.idle_bans().iter().fold(report, Report::warning);
    if let Some(reason) = analysis.skip_reason(Stage::Reviews) {
        let detail = format!(
            "{reason}, so it was not reviewed and there is no score; `iiq_verify_beanshell` and `iiq_verify_xml` show why"
        );
        report = report.limit("not_reviewed", detail);
    }
    if left_out > 0 {
        report = report.limit(
            "truncated",
            format!("{left_out} lesser findings are left out; `iiq-ground check` lists all"),
        );
    }
    Ok(report)
}

fn inline(source: String) -> Document {
    // No script starts with `<`.
    if source.trim_start_matches('\u{feff}').trim_start().starts_with('<') {
        Document::new("", source.trim_start())
    } else {
        Document::script(source, BareScript::default())
    }
}

/// The object's XML and where it came from, or why there is none.
fn exported(workspace: &Workspace, class: &str, name: &str) -> Result<(Document, Value), String> {
    let objects = workspace.objects();
    let deployed = objects.definitions(Layer::Export, class, name).into_iter().rfind(|it| !it.merge);
    let Some(definition) = deployed.or_else(|| objects.get(class, name)) else {
        let reason = if workspace.sources().export.is_empty() {
            "no export is configured, and the project has no such object; pass `source`, or set IIQ_EXPORT"
                .to_owned()
        } else {
            format!("neither the export nor the project has a {class} named `{name}`")
        };
        return Err(reason);
    };
    let text = definition.text().map_err(|error| error.to_string())?;
    let subject = json!({
        "mode": "export",
        "artifact_type": definition.class.as_str(),
        "name": definition.name.as_deref(),
        "layer": definition.layer,
        "file": definition.file().name(),
    });
    // Blank lines in front make each finding's line the line in the file.
    let placed = "\n".repeat(definition.line.saturating_sub(1) as usize) + &text;
    Ok((Document::new("", placed), subject))
}

fn nothing_to_review(reason: &str, suggestions: &[String]) -> Report {
    Report::new(Verdict::Unverifiable, json!({ "reason": reason, "suggestions": suggestions }))
}

/// One ruleset's score and findings, worst first, and how many findings were past the limit.
pub(super) fn annex(
    analysis: &Analysis<'_>,
    ruleset: Ruleset,
    lines: &LineIndex<'_>,
    limit: usize,
) -> (Value, usize) {
    let rated = analysis
        .diagnostics
        .iter()
        .filter_map(|it| Some((it.rating.filter(|rating| rating.ruleset == ruleset)?.severity, it)));
    let mut rated: Vec<_> = rated.collect();
    rated.sort_by_key(|&(severity, _)| Reverse(severity));
    let faults = Fault::in_document(rated.iter().map(|&(_, finding)| finding));
    let findings = faults.iter().take(limit).map(|fault| {
        let finding = fault.first.1;
        let position = lines.position(finding.span.start);
        let entry = json!({
            "code": finding.code,
            "severity": finding.rating.map(|rating| rating.severity),
            "message": finding.message,
            "suggestion": finding.fixes.first().map(|fix| &fix.title),
            "line": position.line,
            "column": position.column,
        });
        Repeats::added_to(entry, fault, lines)
    });
    // Code that was not read must not score as clean.
    let is_whole = analysis.skip_reason(Stage::Reviews).is_none();
    let score = is_whole.then(|| score(rated.iter().map(|&(severity, _)| severity)));
    (json!({ "score": score, "findings": findings.collect::<Vec<_>>() }), faults.len().saturating_sub(limit))
}

fn provenance(ruleset: Ruleset, overrides: &Overrides) -> Value {
    let reviews =
        || checks::all().filter(|check| check.rating.is_some_and(|rating| rating.ruleset == ruleset));
    let changed = reviews().filter_map(|review| {
        let level = overrides.checks.get(review.code)?.map_or("off", |severity| severity.as_str());
        Some((review.code, level))
    });
    json!({
        "ruleset": ruleset,
        "source": if overrides.file.is_some() { "bundled+overrides" } else { "bundled" },
        "bundled_checks": reviews().count(),
        "override_files": overrides.file.iter().map(|file| file.to_string_lossy()).collect::<Vec<_>>(),
        "off": Value::from_iter(reviews().filter(|review| !review.is_on(overrides)).map(|review| review.code)),
        "overridden": Value::from_iter(changed),
        "bans": overrides.bans.iter().filter(|ban| ban.ruleset.unwrap_or(Ruleset::BestPractices) == ruleset).count(),
    })
}
