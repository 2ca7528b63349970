//! A name that is read where nothing has given it a value.

use beanshell::{Written, is_tested_by_instanceof, tested_against_void};
use rustc_hash::FxHashSet;
use syntax::Verdict;
use syntax::bsh::{ExprId, ExprKind, Ident, Node, Script, StmtKind};
use syntax::suggest::nearest;
use syntax::text::listed;

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Diagnostic, Stage, Subject};

pub const UNDEFINED_VARIABLE: Check =
    Check::new("undefined-variable", Stage::Scope).on(&[Hook::Script(check)]);
pub(super) const UNPASSED_INPUT: Check = Check::new("unpassed-input", Stage::Signature);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    let guarded = tested_against_void(cx.script);
    let mut seen = FxHashSet::default();
    for &id in cx.model.undefined_names() {
        let ExprKind::Name(name) = &cx.script[id].kind else { continue };
        // In an open scope one caller supplies the name for the whole script, or none does.
        let function = cx.position.is_closed.then(|| cx.model.places.get(id).function);
        if !guarded.contains(name.text.as_str()) && seen.insert((&name.text, function)) {
            out.extend(weighed(cx, undefined(cx, id, name), name));
        }
    }
    if cx.position.is_closed {
        out.extend(unpassed_inputs(cx, &guarded));
    }
}

/// Advice is weighed against the other scripts of the workflow or form, and given once for them all.
fn weighed(
    cx: &ScriptContext<'_>,
    finding: Diagnostic,
    Ident { text: name, span }: &Ident,
) -> Option<Diagnostic> {
    let (position, siblings) = (cx.position, cx.siblings);
    let finding = if finding.verdict != Verdict::Advisory {
        return Some(finding);
    } else if siblings.is_local_elsewhere(position, cx.script, name) {
        UNDEFINED_VARIABLE
            .advisory(
                *span,
                format!("`{name}` is a local variable of another script, and scripts share none"),
            )
            .about(Subject::Variable(name.to_string()))
            .with_advice("compute it here too, or keep it in a field or workflow variable")
    } else {
        // A name that several scripts agree on is an argument from the caller, and no slip.
        let is_an_argument = match position.shared.is_empty() {
            true => finding.alternatives.is_empty(),
            false => siblings.is_read_elsewhere(position, cx.script, name),
        };
        Some(finding).filter(|_| !(position.has_unknown_caller && is_an_argument))?
    };
    siblings.is_first_to_meet(position, name).then_some(finding)
}

fn undefined(cx: &ScriptContext<'_>, id: ExprId, name: &Ident) -> Diagnostic {
    let (model, text) = (cx.model, name.text.as_str());
    let place = model.places.get(id);
    if model.has_unseen_names || model.places.is_within_class(place.function) {
        let message = format!(
            "`{text}` is not defined in this script; it may be inherited, made at run time, or come from a \
             library that could not be read"
        );
        return UNDEFINED_VARIABLE
            .unverifiable(name.span, message)
            .about(Subject::Variable(text.to_string()));
    }
    let is_early = model.variables.read_by(id).is_some();
    // IdentityIQ reuses a rule's interpreter, so a read that may be skipped can see an earlier run's value.
    let is_certain = cx.position.is_closed
        && (!is_early || place.is_unconditional())
        && !is_tested_by_instanceof(cx.script, text);
    let verdict = if is_certain { Verdict::Refuted } else { Verdict::Advisory };
    let namesakes = model.variables.named(text);
    let elsewhere = namesakes.max_by_key(|it| it.function == place.function).filter(|it| {
        it.function == place.function
            || cx.position.is_closed && !matches!(it.writes[0].value, Written::Parameter { .. })
    });
    let visible = || model.variables.visible_at(place, &model.places);
    // Authors often name an input after its class, as in `resourceObject` for `account`.
    let is_namesake = |ty: &java::Type| {
        ty.class_name().is_some_and(|class| java::simple_name_of(class).eq_ignore_ascii_case(text))
    };
    let of_that_class = cx.position.inputs.iter().filter(|input| input.ty.is_surely(is_namesake));
    let mut near: Vec<&str> = of_that_class.map(|input| input.name.as_str()).collect();
    if near.is_empty() {
        let shared = cx.position.shared.iter().flat_map(|scope| scope.names());
        near = cx.references.budget.nearest(text, || visible().into_iter().chain(shared), 3);
    }

    let (message, advice) = match elsewhere {
        _ if is_early => (format!("`{text}` is read before it is assigned"), "assign it first".to_owned()),
        Some(variable) => {
            let home =
                if variable.function == place.function { "a block that has ended" } else { "another method" };
            (
                format!("`{text}` exists only inside {home}"),
                "declare it where both places can see it".to_owned(),
            )
        }
        None if is_case_label(cx.script, id) => (
            format!("`{text}` is not defined: BeanShell does not look a case label up in the enum"),
            format!("qualify it with its enum class, as in `TheEnum.{text}`"),
        ),
        // A library's methods read the variables of whichever script loads them.
        None if cx.position.is_library && place.is_in_method() => {
            let message = format!("`{text}` is not defined in this library, so each caller must define it");
            (message, "pass it as a parameter".to_owned())
        }
        None => {
            let receives = if cx.position.is_closed { "receives only" } else { "is known to receive" };
            let inputs = listed(cx.position.inputs.iter().map(|input| &input.name), 12);
            (
                format!("`{text}` is not defined; {} {receives} {inputs}", cx.position.label),
                format!("define it, or test `{text} != void` first if only some callers pass it"),
            )
        }
    };
    let finding =
        UNDEFINED_VARIABLE.finding(verdict, name.span, message).about(Subject::Variable(text.to_string()));
    let near = if elsewhere.is_some() { Vec::new() } else { near };
    finding.with_nearest(name.span, near).with_advice(advice)
}

/// Listing a name under `<Inputs>` does not make IdentityIQ pass it.
fn unpassed_inputs<'a>(
    cx: &'a ScriptContext<'_>,
    guarded: &'a FxHashSet<&str>,
) -> impl Iterator<Item = Diagnostic> + 'a {
    let unpassed = cx.position.declared_only.iter().filter(|name| !guarded.contains(name.as_str()));
    unpassed.filter_map(|input| {
        let span = cx.script[cx.input_reads(input).next()?].span;
        let passed = cx.position.inputs.iter().map(|passed| passed.name.as_str());
        let message = format!(
            "`{input}` is declared as an input, but IdentityIQ passes {} only {}",
            cx.position.label,
            listed(passed.clone(), 12)
        );
        let finding = UNPASSED_INPUT.unverifiable(span, message).about(Subject::Variable(input.to_string()));
        Some(
            finding
                .with_nearest(span, nearest(input, passed, 3))
                .with_advice(format!("test `{input} != void` first")),
        )
    })
}

fn is_case_label(script: &Script, id: ExprId) -> bool {
    matches!(script.parent(id), Some(Node::Stmt(parent))
        if matches!(script[parent].kind, StmtKind::Switch { value, .. } if value != id))
}
