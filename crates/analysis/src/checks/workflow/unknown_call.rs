//! A `call:` that neither the handler nor any of the `libraries` answers.

use deployment::artifact::workflow::Scriptlet;
use deployment::facts::Evaluation;
use syntax::suggest::nearest;
use syntax::text::listed;

use crate::checks::{Check, Findings, Hook};
use crate::context::ArtifactContext;
use crate::finding::{Diagnostic, Lack, Stage, Subject};
use crate::sites::Workflow;

pub(super) const UNKNOWN_CALL: Check =
    Check::new("unknown-call", Stage::Members).on(&[Hook::Workflow(check)]);

fn check(cx: &ArtifactContext<'_>, workflow: &Workflow<'_>, out: &mut Findings<'_>) {
    let calls = workflow.scriptlets.iter().filter(|it| it.evaluation == Evaluation::Call && !it.is_in_form());
    let unknown = calls.filter(|call| workflow.callables.find(call.text()).is_none());
    out.extend(unknown.map(|call| finding(cx, workflow, call)));
}

fn finding(cx: &ArtifactContext<'_>, workflow: &Workflow<'_>, call: &Scriptlet<'_>) -> Diagnostic {
    let (classpath, callables) = (cx.snapshot.classpath(), &workflow.callables);
    let (name, span) = (call.text(), call.span());
    let providers: Vec<_> = callables.providers().collect();
    let searched = listed(providers.iter().map(|it| java::simple_name_of(it.written)), 8);
    let claim = format!("no public method `{name}(WorkflowContext)` was found in {searched}");
    let unread: Vec<_> = providers.iter().filter(|it| it.class.is_none()).map(|it| it.written).collect();
    let mut classes = providers.iter().filter_map(|provider| provider.class);
    let mut finding = if !unread.is_empty() {
        UNKNOWN_CALL.unverifiable(span, format!("{claim}; the classpath lacks {}", listed(unread, 4)))
    } else if classes.all(|class| classpath.ancestors(class).proves_absence()) {
        UNKNOWN_CALL.refuted(span, claim)
    } else {
        UNKNOWN_CALL.unverifiable(span, format!("{claim}; Javadoc does not list every method"))
    };
    finding.lacks = cx.snapshot.classpath_completeness().err().map(|_| Lack::Classpath);

    let vendor_libraries = classpath.classes_in("sailpoint.workflow");
    let unlisted = vendor_libraries.iter().find_map(|class| {
        let library = java::simple_name_of(class).strip_suffix("Library")?;
        callables.find_in(classpath.class(class).found()?, name).map(|_| library)
    });
    match unlisted {
        Some(library) => finding.with_advice(format!("add `{library}` to the workflow's `libraries`")),
        None => finding
            .with_nearest(span, nearest(name, callables.method_names(), 3))
            .with_advice("add the class that has it to `libraries`, or write `script:` to run BeanShell"),
    }
    .about(Subject::Member(name.to_string()))
}
