//! The finding for an object that is named and cannot be found, wherever it is named.

use deployment::{Ignorance, ObjectLookup};
use syntax::Span;

use super::DANGLING_REFERENCE;
use crate::finding::{Diagnostic, Lack, Subject};
use crate::references::References;

/// `span` is the name's own text.
pub(crate) fn judge(references: &References<'_>, class: &str, key: &str, span: Span) -> Option<Diagnostic> {
    let class = java::simple_name_of(class);
    let finding = match references.outside(class, key)? {
        ObjectLookup::Found(_) => return None,
        ObjectLookup::Doubtful(definition, doubt) => DANGLING_REFERENCE
            .unverifiable(span, format!("the {class} `{key}` is defined at {definition}, but {doubt}")),
        ObjectLookup::Absent => DANGLING_REFERENCE
            .refuted(
                span,
                format!("there is no {class} named `{key}` in the project, the export or the install"),
            )
            .with_nearest(span, references.suggestions(class, key))
            .with_advice(format!("add the {class} to the project, or refresh the export")),
        ObjectLookup::Unknown(ignorance) => {
            let message =
                format!("the {class} `{key}` is not in the project or the install, and {ignorance}");
            let mut finding = DANGLING_REFERENCE
                .unverifiable(span, message)
                .with_nearest(span, references.suggestions(class, key));
            finding.lacks =
                matches!(ignorance, Ignorance::NoExport | Ignorance::Unreadable(_)).then_some(Lack::Export);
            finding.with_advice(format!("export the class with `export -clean FILE {class}` in `iiq console`, and pass it with --export"))
        }
    };
    Some(finding.about(Subject::object(class, key)))
}
