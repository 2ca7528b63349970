//! Where to look up what a finding lacks: a tool for an assistant, or the same tool from the shell.

use std::collections::BTreeMap;

use analysis::{Diagnostic, Topic};
use serde::Serialize;

#[derive(Serialize)]
pub(crate) struct Pointer<'a> {
    tool: &'static str,
    arguments: BTreeMap<&'static str, &'a str>,
}

impl<'a> Pointer<'a> {
    /// None when the finding already offers an edit.
    pub(crate) fn of(finding: &'a Diagnostic) -> Option<Self> {
        let topic =
            finding.see.as_ref().filter(|_| finding.fixes.first().is_none_or(|fix| fix.edits.is_empty()))?;
        let (tool, argument) = match topic {
            Topic::Element(name) => ("get_iiq_dtd", Some(("element", name.as_str()))),
            Topic::Members(class) => ("iiq_class_lookup", Some(("class_fqn", class.as_str()))),
            Topic::RuleTypes => ("iiq_rule_catalog", None),
        };
        Some(Self { tool, arguments: argument.into_iter().collect() })
    }

    pub(crate) fn command(&self) -> String {
        let arguments: String =
            self.arguments.iter().map(|(name, value)| format!(" {name}={value}")).collect();
        format!("iiq-ground call {}{arguments}", self.tool)
    }
}
