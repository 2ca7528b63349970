//! The kinds of example: each class of object that the install has, and its reports.

use std::collections::BTreeSet;

use deployment::Definition;

use super::Examples;

/// Reports are the TaskDefinitions of this type.
pub(super) const REPORT: &str = "LiveReport";
const TASK: &str = "TaskDefinition";
/// The words that people use, beside a class's own name and its plural.
const WORDS: [(&str, &str); 5] = [
    ("scoring", "ScoreConfig"),
    ("report", REPORT),
    ("task", TASK),
    ("template", "EmailTemplate"),
    ("trigger", "IdentityTrigger"),
];
/// A rule type and a kind, which alone of those means the kind.
const WORKFLOW: &str = "Workflow";

pub(super) fn kind_of(example: &Definition) -> &str {
    if example.class == TASK && example.kind.as_deref() == Some(REPORT) { REPORT } else { &example.class }
}

/// `Workflow` is a rule type and a kind, and means the kind.
pub(super) fn key_of_type(rule_type: &str) -> String {
    if rule_type == WORKFLOW { format!("type/{rule_type}") } else { rule_type.to_owned() }
}

impl<'s> Examples<'s> {
    pub(super) fn kinds(&self) -> BTreeSet<&'s str> {
        self.all.iter().map(|it| kind_of(it)).collect()
    }

    pub(super) fn kind_called(&self, key: &str) -> Option<&'s str> {
        let key = key.strip_prefix("kind/").unwrap_or(key).replace([' ', '-', '_'], "").to_lowercase();
        let is_meant = |word: &str| {
            let word = word.to_lowercase();
            [format!("{word}s"), format!("{}ies", word.trim_end_matches('y')), word].contains(&key)
        };
        let by_word = WORDS.into_iter().find(|(word, _)| is_meant(word)).map(|(_, kind)| kind);
        self.kinds().into_iter().find(|&kind| is_meant(kind) || by_word == Some(kind))
    }

    /// `Policy` is a rule type and a kind, and means the rule type.
    pub(super) fn means_rule_type(&self, key: &str) -> bool {
        !key.eq_ignore_ascii_case(WORKFLOW) && self.rule_types().iter().any(|it| it.eq_ignore_ascii_case(key))
    }

    pub(super) fn key_of_kind(&self, kind: &str) -> String {
        if self.means_rule_type(kind) { format!("kind/{kind}") } else { kind.to_owned() }
    }
}
