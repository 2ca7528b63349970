//! The kinds that can be asked for.

use super::{Entry, Pages, applications, attributes, calls, connectors, inputs, keys, libraries, properties};
use crate::reference::View;

pub(super) struct Kind {
    pub word: &'static str,
    pub title: &'static str,
    /// What the page of one holds.
    pub gives: &'static str,
    pub entries: fn(&Pages<'_>) -> Vec<Entry>,
    /// None when it cannot be read.
    pub page: fn(&Pages<'_>, &str) -> Option<View>,
    /// The name without what people put before it.
    pub proper_name: fn(&str) -> &str,
}

pub(super) static KINDS: [Kind; 11] = [
    Kind {
        word: "applications",
        title: "Applications",
        gives: "its schemas, rules and provisioning policies",
        entries: |pages| pages.entries("Application"),
        page: applications::page,
        proper_name: as_written,
    },
    Kind {
        word: "attributes",
        title: "Classes with attributes",
        gives: "its attributes, their sources and the free columns",
        entries: |pages| pages.entries("ObjectConfig"),
        page: attributes::page,
        proper_name: java::simple_name_of,
    },
    Kind {
        word: "custom",
        title: "Custom objects",
        gives: "its keys",
        entries: |pages| pages.entries("Custom"),
        page: keys::page,
        proper_name: as_written,
    },
    Kind {
        word: "libraries",
        title: "Rule libraries",
        gives: "its methods and variables",
        entries: libraries::entries,
        page: libraries::page,
        proper_name: as_written,
    },
    Kind {
        word: "workflows",
        title: "Workflows",
        gives: "its inputs and outputs",
        entries: |pages| pages.entries("Workflow"),
        page: inputs::of_workflow,
        proper_name: as_written,
    },
    Kind {
        word: "templates",
        title: "Email templates",
        gives: "its arguments",
        entries: |pages| pages.entries("EmailTemplate"),
        page: inputs::of_template,
        proper_name: as_written,
    },
    Kind {
        word: "forms",
        title: "Forms",
        gives: "its fields",
        entries: |pages| pages.entries("Form"),
        page: inputs::of_form,
        proper_name: as_written,
    },
    Kind {
        word: "properties",
        title: "Classes that can be searched",
        gives: "what a filter or a report may name",
        entries: properties::entries,
        page: properties::page,
        proper_name: java::simple_name_of,
    },
    Kind {
        word: "connectors",
        title: "Connector types",
        gives: "its settings and their allowed values",
        entries: connectors::entries,
        page: connectors::page,
        proper_name: as_written,
    },
    Kind {
        word: "tasks",
        title: "Tasks and reports",
        gives: "its arguments",
        entries: |pages| pages.entries("TaskDefinition"),
        page: inputs::of_task,
        proper_name: as_written,
    },
    Kind {
        word: "calls",
        title: "Workflow calls",
        gives: "its library and arguments",
        entries: calls::entries,
        page: calls::page,
        proper_name: |name| name.trim_start_matches("call:"),
    },
];

fn as_written(name: &str) -> &str {
    name
}

impl Kind {
    /// In any letter case, and in the singular too.
    pub(super) fn called(written: &str) -> Result<&'static Self, String> {
        let lower = written.to_lowercase();
        let forms = [format!("{lower}s"), format!("{}ies", lower.trim_end_matches('y')), lower];
        KINDS
            .iter()
            .find(|kind| forms.iter().any(|it| it == kind.word))
            .ok_or_else(|| format!("must be one of {}", KINDS.each_ref().map(|kind| kind.word).join(", ")))
    }
}
