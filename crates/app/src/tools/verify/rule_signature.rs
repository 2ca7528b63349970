//! `iiq_rule_signature`.

use analysis::Diagnostic;
use analysis::checks::unknown_rule_type;
use deployment::contracts::{Contract, Invoker, Registry, Source};
use deployment::facts::{SLOTS, Slot};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};
use syntax::{Span, Verdict};
use views::Workspace;
use views::reference::Section;

use crate::output::remedy;
use crate::team;
use crate::tools::{Report, Tool, ToolError};

#[derive(Deserialize, JsonSchema)]
struct Arguments {
    /// The value of a Rule's `type` attribute, such as `Correlation`. Letter case matters.
    rule_type: String,
}

pub(super) fn tool() -> Tool {
    Tool::new(
        "iiq_rule_signature",
        "Gives one rule type's contract: the variables that IdentityIQ passes in, with their Java types, and \
         what the rule must return. `inputs` is all that is in scope, and `inputs_complete` says whether any \
         other variable is certain to fail. Test an input that has `may_be_void` against `void` first. Each \
         fact names its source: bundled, the install's registry or the export's. Refuted: there is no such \
         type. Unverifiable: the type is unknown, and there is no DTD to rule it out.",
        run,
    )
    .example(json!({ "rule_type": "BuildMap" }))
}

fn run(workspace: &Workspace, Arguments { rule_type }: Arguments) -> Result<Report, ToolError> {
    if rule_type.trim().is_empty() {
        return Err(ToolError::argument("rule_type", "must not be empty"));
    }
    let contracts = workspace.contracts();
    let report = match (unknown_rule_type(workspace, &rule_type, Span::default()), contracts.get(&rule_type))
    {
        (Some(finding), _) => missing(workspace, &rule_type, finding),
        (None, Some(contract)) => found(workspace, contract),
        (None, None) => found(workspace, &Contract::undocumented(&rule_type)),
    };
    Ok(contracts.registries().iter().filter_map(Registry::problem).fold(report, Report::warning))
}

fn missing(workspace: &Workspace, rule_type: &str, finding: Diagnostic) -> Report {
    let result =
        json!({ "rule_type": rule_type, "reason": finding.message, "suggestions": finding.alternatives });
    finding
        .lacks
        .into_iter()
        .map(|lack| remedy(lack, workspace))
        .fold(Report::new(finding.verdict, result), Report::warning)
}

fn found(workspace: &Workspace, contract: &Contract) -> Report {
    let mut description = describe(contract);
    if let Some(notes) = team::notes_on(workspace, Section::Examples, &contract.rule_type) {
        description["team_notes"] = json!(notes);
    }
    let mut report = Report::new(Verdict::Confirmed, description);
    if !contract.is_beanshell() {
        report = report.warning("The body of this type is PowerShell or batch, not BeanShell.");
    } else if !contract.doc_covered {
        report = report.warning("The type exists, but nothing describes its own inputs or its return value.");
    } else if !contract.closed {
        report = report.limit("inputs_open", "These inputs are a lower bound: some callers pass more.");
    }
    if workspace.dtd_rule_types().is_none() && contract.source == Source::Bundled {
        report = report.limit("no_dtd", "Neither a DTD nor a registry shows that this install has the type.");
    }
    report
}

fn describe(contract: &Contract) -> Value {
    let run_rule_defaults =
        if contract.invoker == Invoker::RunRule { contract.invoker.default_inputs() } else { &[] };
    let inputs = contract.injected().map(|input| json!({ "name": input.name, "type": input.java_type }));
    let is_home = |slot: &Slot<'_>| slot.lists(&contract.rule_type);
    let elements = SLOTS.elements().filter(is_home).map(|slot| format!("{}/{}", slot.owner, slot.name));
    let attributes =
        SLOTS.entries().filter(is_home).map(|slot| format!("{} attribute {}", slot.owner, slot.name));
    json!({
        "rule_type": contract.rule_type,
        "family": contract.family,
        "purpose": contract.purpose,
        "fires_when": contract.fires_when,
        "executor": contract.executor,
        "doc_covered": contract.doc_covered,
        "invoked_by": contract.invoker,
        "inputs": inputs.collect::<Vec<_>>(),
        "inputs_complete": contract.closed,
        "signature_inputs": contract.inputs,
        "runrule_default_args": run_rule_defaults,
        "returns": contract.returns,
        "in_callers_transaction": contract.in_transaction,
        "configured_in": elements.chain(attributes).collect::<Vec<_>>(),
        "provenance": {
            "signature_inputs": contract.inputs.iter().map(|input| input.source).max().unwrap_or(contract.source),
            "runrule_default_args": Source::Bundled,
            "returns": contract.returns.source,
            "purpose": contract.purpose_source,
            "fires_when": Source::Bundled,
            "executor": Source::Bundled,
        },
    })
}
