//! A report whose parameters, form and `Signature` do not fit together.

use std::collections::BTreeSet;

use deployment::artifact::{key_of, object_around};
use deployment::model::{Form, Signature};
use deployment::ssb::has_token;
use smol_str::SmolStr;
use syntax::suggest::is_misspelling;
use syntax::xml::Element;

use crate::checks::{Check, Findings, Hook};
use crate::context::ArtifactContext;
use crate::finding::{Diagnostic, Stage, Subject};
use crate::sites::parameters_of;

pub(super) const REPORT_MISMATCH: Check =
    Check::new("report-mismatch", Stage::References).on(&[Hook::Artifact(check)]);

const OPERATIONS: &str = "sailpoint.object.Filter$LogicalOperation";

type Names = BTreeSet<SmolStr>;

fn check(cx: &ArtifactContext<'_>, out: &mut Findings<'_>) {
    for report in cx.artifact.named("LiveReport") {
        let parameters: Vec<_> = report.child("DataSource").into_iter().flat_map(parameters_of).collect();
        out.extend(parameters.iter().filter_map(|&it| operation(cx, it)));

        let task = object_around(report);
        let inherited = task.attribute("name").map(|name| cx.references.ask(|it| it.task_signature(name)));
        let signatures = [Signature::of(task)].into_iter().chain(inherited);
        let inputs: Names = signatures.flat_map(|it| it.inputs).map(|it| it.name).collect();
        let settings =
            task.child("Attributes").and_then(|it| it.child("Map")).into_iter().flat_map(Element::children);
        let saved: Names = settings.filter_map(|it| it.attribute("key")).map(SmolStr::from).collect();
        let read: Names =
            parameters.iter().filter_map(|it| it.attribute("argument")).map(SmolStr::from).collect();
        let form = report.child("ReportForm").and_then(|it| it.child("Reference")).and_then(key_of);
        let fields = form.and_then(|key| cx.references.ask(|it| Some(it.get::<Form>(key.value)?.model)));
        let fields: Names = fields.iter().flat_map(|it| &it.fields).map(|it| it.name.clone()).collect();

        for argument in parameters.iter().filter_map(|it| it.find_attribute("argument")) {
            let (name, span) = (argument.value, argument.value_span);
            if inputs.contains(name) || saved.contains(name) || fields.contains(name) {
                continue;
            }
            let Some(meant) = slip_for(cx, name, &inputs, &read) else { continue };
            let message = format!("the report has no input `{name}`, so this parameter never gets a value");
            out.push(
                REPORT_MISMATCH
                    .advisory(span, message)
                    .about(Subject::Variable(name.into()))
                    .with_nearest(span, [meant]),
            );
        }
        for field in fields.iter().filter(|it| !inputs.contains(*it) && !read.contains(*it)) {
            let Some((form, meant)) = form.zip(slip_for(cx, field, &inputs, &fields)) else { continue };
            let message = format!("this form has a field `{field}`, and the report's input is `{meant}`");
            out.add(form.value_span, message, "give the field the input's name").subject =
                Some(Subject::Variable(field.to_string()));
        }
    }
}

/// The input that `name` looks like a misspelling of, unless it is among those that are `taken` already.
/// Scripts and subclasses supply arguments too, so any other name may be right.
fn slip_for<'n>(
    cx: &ArtifactContext<'_>,
    name: &str,
    inputs: &'n Names,
    taken: &'n Names,
) -> Option<&'n str> {
    let free = || inputs.difference(taken).map(SmolStr::as_str);
    cx.references.budget.nearest(name, free, 1).into_iter().find(|it| is_misspelling(name, it))
}

fn operation(cx: &ArtifactContext<'_>, parameter: Element<'_>) -> Option<Diagnostic> {
    let operation =
        parameter.find_attribute("operation").filter(|it| !it.value.is_empty() && !has_token(it.value))?;
    let constants =
        cx.snapshot.classpath().class(OPERATIONS).found()?.fields.iter().filter(|it| it.enum_constant);
    let known: Vec<_> = constants.map(|it| it.name.as_str()).collect();
    let (name, span) = (operation.value, operation.value_span);
    (!known.contains(&name)).then(|| {
        REPORT_MISMATCH
            .advisory(span, format!("`{name}` is not an operation of a filter"))
            .about(Subject::Markup(name.into()))
            .with_nearest(span, cx.references.budget.nearest(name, || known.iter().copied(), 2))
            .with_advice(format!("use one of {}", known.join(", ")))
    })
}
