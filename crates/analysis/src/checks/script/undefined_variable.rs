//! A name that is read where nothing has given it a value.

use std::cell::LazyCell;

use beanshell::{Fit, STRING, Variable, needs_a_value, tested_against_void, tested_by_instanceof};
use java::Type;
use rustc_hash::{FxHashMap, FxHashSet};
use syntax::bsh::{BinaryOp, ExprId, ExprKind, Ident, Node};
use syntax::suggest::nearest;
use syntax::text::listed;
use syntax::{Fix, Verdict};

use crate::checks::{Check, Findings, Hook};
use crate::context::{ScriptContext, Slip};
use crate::finding::{Diagnostic, Stage, Subject};
use crate::report::DefinedObject;

pub const UNDEFINED_VARIABLE: Check =
    Check::new("undefined-variable", Stage::Scope).on(&[Hook::Script(check)]);
pub(super) const UNPASSED_INPUT: Check = Check::new("unpassed-input", Stage::Signature);

const WIDEN_IT: &str = "declare it where both places can see it";
const NO_CALLER: &str = "is not defined here, and no caller that could be read passes it";

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    let guarded = tested_against_void(cx.script);
    let tested = LazyCell::new(|| tested_by_instanceof(cx.script));
    let mut seen = FxHashSet::default();
    let (joined, others): (Vec<_>, Vec<_>) =
        cx.model.undefined_names().iter().partition(|&&id| is_joined_to_text(cx, id));
    for &id in others.into_iter().chain(joined) {
        let ExprKind::Name(name) = &cx.script[id].kind else { continue };
        // In an open scope one caller supplies the name for the whole script, or none does.
        let function = cx.position.is_closed.then(|| cx.model.places.get(id).function);
        if !guarded.contains(name.text.as_str()) && seen.insert((&name.text, function)) {
            let mut finding = undefined(cx, id, name, tested.contains(name.text.as_str()))
                .about(Subject::Variable(name.text.to_string()));
            if finding.verdict == Verdict::Refuted && is_joined_to_text(cx, id) {
                finding.verdict = Verdict::Unverifiable;
                finding.message += "; the script runs on, with `void` in the text";
                finding = finding.likely();
            }
            // One finding stands for all the scripts of a workflow or form.
            if cx.siblings.is_first_to_meet(cx.position, &name.text, finding.verdict) {
                out.push(finding);
            }
        }
    }
    if cx.position.is_closed {
        out.extend(unpassed_inputs(cx, &guarded));
    }
}

fn is_joined_to_text(cx: &ScriptContext<'_>, id: ExprId) -> bool {
    let Some(Node::Expr(parent)) = cx.script.parent(id) else { return false };
    let ExprKind::Binary { op: BinaryOp::Add, left, right, .. } = cx.script[parent].kind else {
        return false;
    };
    let other = cx.model.type_of(if left == id { right } else { left });
    cx.model.classes.fit(other, &Type::class(STRING)) >= Fit::Maybe
}

/// `is_tested` says that an `instanceof` may guard the name.
fn undefined(cx: &ScriptContext<'_>, id: ExprId, name: &Ident, is_tested: bool) -> Diagnostic {
    let (model, position, text) = (cx.model, cx.position, name.text.as_str());
    let place = model.places.get(id);
    // An object may see the variables of the method that makes it.
    let is_outside = |variable: &Variable| !model.places.is_within_class(variable.function);
    let may_be_lent =
        model.places.is_within_class(place.function) && model.variables.named(text).any(is_outside);
    if model.has_unseen_names || may_be_lent || model.may_inherit(place, text) {
        let message = format!(
            "`{text}` is not defined in this script; it may be inherited, made at run time, or come from a \
             library that could not be read"
        );
        return UNDEFINED_VARIABLE.unverifiable(name.span, message);
    }
    let is_early = model.variables.read_by(id).is_some();
    // IdentityIQ reuses a rule's interpreter, so a read that may be skipped can see an earlier run's value.
    let is_certain = position.is_closed
        && (!is_early || place.is_unconditional() || model.variables.starves(cx.script, &model.places, id))
        && !is_tested;
    let needs_an_earlier_run = position.is_closed && is_early && needs_a_value(cx.script, id) && !is_tested;
    let verdict = match () {
        () if is_certain => Verdict::Refuted,
        () if needs_an_earlier_run => Verdict::Unverifiable,
        () => Verdict::Advisory,
    };
    if cx.lacks_its_quotes(id, text) {
        let message =
            format!("`{text}` is not defined, and other scripts compare the same variable with a string");
        let fix = Fix::guess(format!("write `\"{text}\"`"), name.span, format!("\"{text}\""));
        return UNDEFINED_VARIABLE.unverifiable(name.span, message).likely().with_fix(fix);
    }
    if let Some((message, advice)) = cx.slip_at(id, name).map(|slip| explained(slip, text)) {
        return UNDEFINED_VARIABLE.finding(verdict, name.span, message).likely().with_advice(advice);
    }
    let near = cx.names_meant_by(id, text);
    let is_probable = position.is_closed || !near.is_empty() || cx.is_unlikely_to_be_passed(text);
    let (message, advice) = if is_early {
        (format!("`{text}` is read before it is assigned"), "assign it first".to_owned())
    } else if position.is_library && place.is_in_method() {
        // A library's methods read the variables of whichever script loads them.
        let message = format!("`{text}` is not defined in this library, so each caller must define it");
        (message, "pass it as a parameter".to_owned())
    } else {
        let receives = if position.is_closed { "receives only" } else { "is known to receive" };
        let inputs = listed(position.inputs.iter().map(|input| &input.name), 12);
        (
            format!("`{text}` is not defined; {} {receives} {inputs}", position.label),
            format!("define it, or test `{text} != void` first if only some callers pass it"),
        )
    };
    if !is_probable {
        return UNDEFINED_VARIABLE
            .unverifiable(name.span, format!("`{text}` {NO_CALLER}"))
            .with_advice(advice);
    }
    UNDEFINED_VARIABLE.finding(verdict, name.span, message).with_nearest(name.span, near).with_advice(advice)
}

/// Makes one finding of the names that an object expects from a caller that cannot be seen. They have one cause, and
/// one list of inputs cures them. `findings` are those that are left to report, in file order.
pub(crate) fn join_expected_inputs(objects: &[DefinedObject], findings: &mut Vec<Diagnostic>) {
    // By the object, and by what follows the message, such as the targets: the first finding, and all the names.
    let mut joined = FxHashMap::<(usize, String), (usize, Vec<String>)>::default();
    let mut kept = 0;
    findings.retain(|finding| {
        let object = objects.partition_point(|it| it.extent.end <= finding.span.start);
        let is_kept = match (&finding.subject, finding.message.split_once(NO_CALLER)) {
            (Some(Subject::Variable(name)), Some((_, rest)))
                if UNDEFINED_VARIABLE.made(finding) && !finding.is_likely && object < objects.len() =>
            {
                let (_, names) = joined.entry((object, rest.to_owned())).or_insert((kept, Vec::new()));
                names.push(name.clone());
                names.len() == 1
            }
            _ => true,
        };
        kept += usize::from(is_kept);
        is_kept
    });
    for ((_, rest), (first, mut names)) in joined {
        let mut seen = FxHashSet::default();
        names.retain(|name| seen.insert(name.clone()));
        if names.len() > 1 {
            let (finding, all) = (&mut findings[first], listed(&names, usize::MAX));
            finding.message =
                format!("{all} are not defined here, and no caller that could be read passes them{rest}");
            // A baseline that accepts these names must not accept one more.
            finding.subject = Some(Subject::Variable(names.join(", ")));
            finding.fixes = vec![Fix::advice(
                "list those that a caller passes, under a rule's `<Inputs>` or as a workflow's `<Variable>`, and define the rest",
            )];
        }
    }
}

/// The message, and the advice.
fn explained(slip: Slip, name: &str) -> (String, String) {
    let (fault, advice) = match slip {
        Slip::BeforeItsDeclaration => ("is read before it is assigned", "assign it first".to_owned()),
        Slip::InAnEndedBlock => ("exists only inside a block that has ended", WIDEN_IT.to_owned()),
        Slip::InAnotherMethod => ("exists only inside another method", WIDEN_IT.to_owned()),
        Slip::BareCaseLabel => (
            "is not defined: BeanShell does not look a case label up in the enum",
            format!("qualify it with its enum class, as in `TheEnum.{name}`"),
        ),
        Slip::UnnamedException => (
            "is not defined: the `catch` around it names a class and no variable",
            format!("write `{name}` after the class in the `catch`"),
        ),
        Slip::InAnotherScript => (
            "is a local variable of another script, and scripts share none",
            "compute it here too, or keep it in a field or workflow variable".to_owned(),
        ),
        Slip::InAnotherStep => (
            "is an argument of another step, and no other sees it",
            "pass it to this step too, or declare it as a `<Variable>`".to_owned(),
        ),
    };
    (format!("`{name}` {fault}"), advice)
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
