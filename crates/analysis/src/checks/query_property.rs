//! A class or a property that a query cannot name, wherever the query stands and however it is written.

use deployment::stored::{PACKAGE, Storage};
use syntax::source_map::{Mapped, SourceMap};
use syntax::suggest::is_misspelling;
use syntax::{Fix, Span, Verdict};

use super::{Check, Findings, Hook};
use crate::context::{ArtifactContext, ScriptContext};
use crate::finding::{Diagnostic, Lack, Stage, Subject};
use crate::references::{Certainty, Fault, Obstacle, Reader, Reason, References};
use crate::sites::{Query, Strictness, queries_at};

pub(super) const QUERY_PROPERTY: Check = Check::new("unknown-query-property", Stage::References)
    .on(&[Hook::Artifact(in_markup), Hook::Script(in_script)]);
pub(super) const QUERY_CLASS: Check = Check::new("unknown-query-class", Stage::References);
pub(super) const UNREAD_QUERY: Check = Check::new("unread-query", Stage::References);

fn in_markup(cx: &ArtifactContext<'_>, out: &mut Findings<'_>) {
    let queries = cx.artifact.elements.iter().flat_map(|&element| queries_at(element));
    queries.for_each(|query| judge(cx.references, &query, relocated, out));
}

fn in_script(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    cx.queries().iter().for_each(|query| judge(cx.references, query, Diagnostic::out_of_string, out));
}

fn judge(
    references: &References<'_>,
    query: &Query,
    way_out: fn(Diagnostic, &SourceMap) -> Diagnostic,
    out: &mut Findings<'_>,
) {
    out.extend(query.unread.iter().map(|(span, message)| UNREAD_QUERY.unverifiable(*span, message)));
    if query.terms.is_empty() {
        return;
    }
    if let Some(first) =
        query.terms[0].texts().first().filter(|_| !query.classes.is_empty() && !has_classes(references))
    {
        let finding = UNREAD_QUERY.unverifiable(
            whole(first),
            "the properties were not checked: IdentityIQ's classes are not at hand",
        );
        return out.push(way_out(finding.lacking(Lack::Classpath), &first.map));
    }
    for fault in references.least_faults(&query.classes, &query.terms, query.reader) {
        let (finding, text) = match fault {
            Fault::Path { path, obstacle, .. } if is_excused(query, path, &obstacle) => continue,
            Fault::Path { path, obstacle, is_operand } => {
                (of_path(references, query, path, &obstacle, is_operand), path)
            }
            // The query's other half has the same class, and reports it.
            Fault::Class(_) if query.strictness == Strictness::Loose => continue,
            Fault::Class(name) => (of_class(references, query, name), name),
            Fault::NoPath(text) => (
                UNREAD_QUERY
                    .unverifiable(whole(text), "this is not a path of properties, and was not checked"),
                text,
            ),
        };
        out.push(way_out(finding, &text.map));
    }
}

fn has_classes(references: &References<'_>) -> bool {
    references.snapshot.classpath().has_package(PACKAGE)
}

fn is_excused(query: &Query, path: &Mapped, obstacle: &Obstacle) -> bool {
    let may_call_getters = query.strictness <= Strictness::Readable && query.reader == Reader::Filter;
    may_call_getters && matches!(obstacle.reason, Reason::Kept(Storage::Computed | Storage::Unsure))
        || query.other_names.iter().any(|it| *it == path.text)
}

fn relocated(mut finding: Diagnostic, map: &SourceMap) -> Diagnostic {
    finding.relocate(map);
    finding
}

fn whole(text: &Mapped) -> Span {
    Span::new(0, text.text.len())
}

fn of_path(
    references: &References<'_>,
    query: &Query,
    path: &Mapped,
    obstacle: &Obstacle,
    is_operand: bool,
) -> Diagnostic {
    let Obstacle { span, class, reason, certainty } = obstacle;
    let name = &path.text[span.range()];
    let others = if span.start == 0 { &query.other_names[..] } else { &[] };
    let is_replaceable =
        matches!(reason, Reason::Unknown | Reason::Kept(Storage::Computed) | Reason::Numbered(_));
    let near = if is_replaceable { references.properties_like(name, obstacle, others) } else { Vec::new() };
    let is_a_slip = near.first().is_some_and(|it| is_misspelling(name, it) || it.contains('.'));
    let is_likely = match (reason, query.strictness) {
        (Reason::Kept(Storage::Unsure) | Reason::UnknownClass, _) => false,
        (Reason::Unknown, Strictness::Loose) => is_a_slip || *certainty > Certainty::Open && !near.is_empty(),
        (_, Strictness::Loose) => matches!(reason, Reason::Numbered(_) | Reason::PastScalar),
        (Reason::Kept(Storage::Unsearchable), Strictness::Readable) => false,
        _ => *certainty > Certainty::Open || is_a_slip || is_operand,
    };
    let is_refuted =
        *certainty == Certainty::Mapped && query.strictness == Strictness::Certain && !is_operand;
    let (message, advice) = explain(name, class, reason, *certainty);
    let verdict = if is_refuted { Verdict::Refuted } else { Verdict::Unverifiable };
    let mut finding =
        QUERY_PROPERTY.finding(verdict, *span, message).about(Subject::Property(name.to_owned()));
    if is_operand {
        finding = finding.with_fix(Fix::guess(
            "put it in double quotes, if it is a value",
            *span,
            format!("\"{name}\""),
        ));
    }
    let near =
        near.into_iter().filter(|_| (is_likely || is_refuted) && references.snapshot.sources().suggestions);
    finding = finding.with_nearest(*span, near);
    finding.fixes.extend(advice.map(Fix::advice));
    if is_likely { finding.likely() } else { finding }
}

fn explain(name: &str, class: &str, reason: &Reason, certainty: Certainty) -> (String, Option<&'static str>) {
    match reason {
        Reason::Unknown => (
            format!("`{name}` is no known property or searchable attribute of {class}"),
            (certainty == Certainty::Open)
                .then_some("if it is an attribute, export the class ObjectConfig and pass it with --export"),
        ),
        Reason::Kept(Storage::Unsearchable) => (
            format!("`{name}` is an attribute of {class} that is not searchable"),
            Some(
                "give it an `extendedNumber` or a `namedColumn` in the ObjectConfig, or test it in a script",
            ),
        ),
        Reason::Kept(Storage::Computed) => (
            format!(
                "{class} has a getter for `{name}`, but does not store it as a property that can be searched"
            ),
            None,
        ),
        Reason::Kept(Storage::Unsure | Storage::Stored) => {
            (format!("it is not known whether {class} can be searched by `{name}`"), None)
        }
        Reason::PastScalar => {
            (format!("the property of {class} before `{name}` is a plain value, with no properties"), None)
        }
        Reason::Numbered(column) => {
            (format!("HQL knows the attribute `{name}` of {class} only as `{column}`"), None)
        }
        Reason::UnknownClass => (format!("`{name}` was not checked: the class {class} is not at hand"), None),
    }
}

fn of_class(references: &References<'_>, query: &Query, name: &Mapped) -> Diagnostic {
    let (snapshot, simple) = (references.snapshot, java::simple_name_of(&name.text));
    let classpath = snapshot.classpath();
    let is_elsewhere = ![PACKAGE, ""].contains(&java::package_of(&name.text))
        || classpath
            .packages()
            .iter()
            .any(|it| it.starts_with(PACKAGE) && classpath.class(&format!("{it}.{simple}")).is_found());
    let subject = Subject::Class(name.text.clone());
    if is_elsewhere || !has_classes(references) {
        let finding =
            QUERY_CLASS.unverifiable(whole(name), format!("the properties of `{}` are not known", name.text));
        return if is_elsewhere { finding } else { finding.lacking(Lack::Classpath) }.about(subject);
    }
    let (message, span) = (
        format!("IdentityIQ stores no class `{simple}`"),
        Span::new(name.text.len() - simple.len(), name.text.len()),
    );
    let known = snapshot.stored_class_names();
    let near = references.budget.nearest(simple, || known.iter().map(|it| it.as_str()), 3);
    let finding = match snapshot.classpath_completeness().is_ok() && query.strictness == Strictness::Certain {
        true => QUERY_CLASS.refuted(span, message),
        false => QUERY_CLASS.unverifiable(span, message + ", as far as its Javadoc shows").likely(),
    };
    finding.about(subject).with_nearest(span, near.into_iter().filter(|_| snapshot.sources().suggestions))
}
