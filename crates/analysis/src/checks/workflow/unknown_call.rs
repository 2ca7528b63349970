//! A `call:` that neither the handler nor any of the `libraries` answers.

use deployment::api::{Testimony, is_called_by_vendor, testimony_on_call, testimony_on_class};
use deployment::artifact::workflow::{Provider, Scriptlet, library_with};
use deployment::facts::Evaluation;
use syntax::suggest::nearest;
use syntax::text::listed;

use crate::checks::{Check, Findings, Hook};
use crate::context::ProjectContext;
use crate::finding::{Diagnostic, Lack, Stage, Subject};
use crate::sites::Workflow;

pub(super) const UNKNOWN_CALL: Check = Check::new("unknown-call", Stage::Members).on(&[Hook::Project(check)]);

fn check(cx: &ProjectContext<'_>, out: &mut Findings<'_>) {
    for workflow in cx.workflows {
        let calls = cx
            .scriptlets_of(workflow)
            .iter()
            .filter(|it| it.evaluation == Evaluation::Call && !it.is_in_form());
        let unknown = calls.filter(|call| workflow.callables.find(call.text()).is_none());
        out.extend(unknown.filter_map(|call| finding(cx, workflow, call)));
    }
}

fn finding(cx: &ProjectContext<'_>, workflow: &Workflow<'_>, call: &Scriptlet<'_>) -> Option<Diagnostic> {
    let (classpath, callables) = (cx.snapshot.classpath(), &workflow.callables);
    let (name, span) = (call.text(), call.span());
    let testimony = testimony_on_call(cx.snapshot, cx.path, workflow.element, name);
    if testimony == Testimony::Vouched {
        return None;
    }
    let providers: Vec<_> = callables.providers().filter(|it| !is_an_alias(cx, workflow, it)).collect();
    let searched = listed(providers.iter().map(|it| java::simple_name_of(&it.name)), 8);
    let claim = format!("no public method `{name}(WorkflowContext)` was found in {searched}");
    let unread: Vec<_> =
        providers.iter().filter(|it| it.class.is_none()).map(|it| it.name.as_str()).collect();
    let mut classes = providers.iter().filter_map(|provider| provider.class);
    let unlisted = library_with(classpath, name);
    let mut finding = if !unread.is_empty() {
        UNKNOWN_CALL.unverifiable(span, format!("{claim}; the classpath lacks {}", listed(unread, 4)))
    } else if !classes.all(|class| classpath.ancestors(class).proves_absence()) {
        let finding = UNKNOWN_CALL.unverifiable(span, format!("{claim}; Javadoc does not list every method"));
        // A call of the vendor's that no Javadoc lists exists, in a library that nothing here can name.
        let is_undocumented = unlisted.is_none() && is_called_by_vendor(cx.snapshot, name);
        if is_undocumented { finding } else { finding.likely() }
    } else if testimony == Testimony::OnlyItself {
        UNKNOWN_CALL.unverifiable(span, format!("{claim}; no other file of the install makes this call"))
    } else {
        UNKNOWN_CALL.refuted(span, claim)
    };
    finding.lacks = cx.snapshot.classpath_completeness().err().map(|_| Lack::Classpath);

    let finding = finding.about(Subject::Member(name.to_string()));
    if let Some(library) = unlisted {
        return Some(finding.with_advice(format!("add `{library}` to the workflow's `libraries`")));
    }
    let meant = nearest(name, callables.method_names(), 3);
    let advice = "add the class that has it to `libraries`, or write `script:` to run BeanShell";
    Some(finding.with_nearest(span, meant).with_advice(advice))
}

/// Whether it is a name that the engine takes for the standard handler, which is searched in any case.
fn is_an_alias(cx: &ProjectContext<'_>, workflow: &Workflow<'_>, provider: &Provider<'_>) -> bool {
    let is_vouched_for = || {
        let handler = workflow.element.find_attribute("handler");
        handler.is_some_and(|it| {
            testimony_on_class(cx.snapshot, cx.path, workflow.element, &it) != Testimony::Silent
        })
    };
    provider.class.is_none() && provider.is_named_like_standard_handler() && is_vouched_for()
}
