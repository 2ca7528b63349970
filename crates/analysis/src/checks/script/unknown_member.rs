//! A method, constructor or field that the model could not find, and how sure that is.

use beanshell::{Doubt, Miss, Problem, Resolution, VariableId};
use rustc_hash::FxHashMap;
use syntax::bsh::ExprId;
use syntax::text::listed;

use super::member_fixes::{CAST_IT, Mention, spread_over, with_fixes};
use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Diagnostic, Lack, Stage, Subject};

pub(super) const UNKNOWN_METHOD: Check =
    Check::new("unknown-method", Stage::Members).on(&[Hook::Script(check)]);
pub(super) const UNKNOWN_FIELD: Check = Check::new("unknown-field", Stage::Members);
pub(super) const WRONG_ARGUMENTS: Check = Check::new("wrong-arguments", Stage::Members);
pub(super) const INACCESSIBLE: Check =
    Check::new("inaccessible-member", Stage::Members).on(&[Hook::Script(super::static_context::check)]);
pub(super) const UNTYPED_RECEIVER: Check = Check::new("untyped-receiver", Stage::Members);
pub(super) const UNDOCUMENTED: Check = Check::new("undocumented-member", Stage::Members);

/// A receiver, as far as it takes to tell that two are the same value.
#[derive(PartialEq, Eq, Hash)]
enum Value<'a> {
    Variable(VariableId, &'a [usize]),
    Text(&'a str),
}

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    // Each with the number of later uses that it stands for.
    let mut findings: Vec<(Diagnostic, usize)> = Vec::new();
    let mut first_on = FxHashMap::default();
    for id in cx.script.expr_ids() {
        let Some(Resolution::Missed(miss)) = cx.model.resolution(id) else { continue };
        let Some((name, receiver)) = cx.member(id) else { continue };
        let args = cx.call(id).map(|call| call.args);
        let mention = Mention { name: &name.text, span: name.span, receiver, args };
        let found = finding(cx, &mention, miss).about(Subject::Member(mention.name.to_string()));
        let found = with_fixes(cx, found, &mention, miss);
        let is_unknown = matches!(miss.doubt, Some(Doubt::UntypedReceiver | Doubt::Unread(_)));
        let first = match receiver.filter(|_| is_unknown && !found.is_likely) {
            Some(receiver) => *first_on.entry(value_of(cx, receiver)).or_insert(findings.len()),
            None => findings.len(),
        };
        match findings.get_mut(first) {
            Some((_, later)) => *later += 1,
            None => findings.push((found, 0)),
        }
    }
    for (mut found, later) in findings {
        if later > 0 {
            found.message += &format!(" (and {later} more on the same value)");
        }
        out.push(found);
    }
}

fn value_of<'a>(cx: &ScriptContext<'a>, receiver: ExprId) -> Value<'a> {
    match cx.model.variables.read_by(receiver) {
        Some(read) => Value::Variable(read.variable, &read.reaching),
        None => Value::Text(&cx.source[cx.script[receiver].span.range()]),
    }
}

fn finding(cx: &ScriptContext<'_>, mention: &Mention<'_>, miss: &Miss<'_>) -> Diagnostic {
    let (check, claim) = claim(cx, mention, miss);
    let (span, name) = (mention.span, mention.name);
    let unverifiable = |reason: &str| check.unverifiable(span, format!("{claim}; {reason}"));
    match &miss.doubt {
        None if mention.receiver.is_none() && miss.owner.is_none() && may_borrow_it(cx, name, miss) => {
            unverifiable("it works only if a caller or another library defines it")
        }
        None => {
            let is_of_a_class = mention.receiver.is_some() || miss.owner.is_some();
            match is_of_a_class.then(|| cx.other_version_with(miss.owner.as_ref(), name)).flatten() {
                Some(reason) => unverifiable(&reason),
                None if mention
                    .receiver
                    .is_some_and(|it| !cx.model.arguments_for(cx.script, it).is_empty()) =>
                {
                    check.refuted(span, format!("{claim}, and a call of this method passes one"))
                }
                None => check.refuted(span, claim),
            }
        }
        Some(Doubt::UntypedReceiver) => {
            let hint = miss
                .owner
                .as_ref()
                .map(|ty| format!("; if it is a `{:#}`, it has no such member", ty.erasure()));
            let message = format!(
                "`{name}` was not checked: the type of its receiver is not known{}",
                hint.unwrap_or_default()
            );
            UNTYPED_RECEIVER.unverifiable(span, message)
        }
        Some(Doubt::ScriptedReceiver) => UNTYPED_RECEIVER.unverifiable(
            span,
            format!("`{name}` was not checked: its receiver may be an object that the script makes"),
        ),
        Some(Doubt::Undocumented) => UNDOCUMENTED
            .unverifiable(span, format!("{claim} in its Javadoc, which does not list every member"))
            .lacking(Lack::Classpath),
        Some(Doubt::Unread(reason)) => {
            let mut finding = check.unverifiable(span, format!("`{name}` was not checked: {reason}"));
            finding.lacks = cx.snapshot.classpath_completeness().err().map(|_| Lack::Classpath);
            finding
        }
        Some(Doubt::IncompleteClasspath) => {
            unverifiable("nor has any known subclass, but the classpath is not complete")
                .lacking(Lack::Classpath)
                .likely()
        }
        Some(Doubt::Subtypes) => unverifiable("a subclass could have it, and the classpath is not complete")
            .lacking(Lack::Classpath),
        Some(Doubt::SomeSubtypes(having)) => {
            let names = listed(having.iter().map(|class| class.replace('$', ".")), 3);
            unverifiable(&format!("only some subtypes do: {names}"))
        }
        Some(Doubt::NullArgument) => {
            unverifiable("the call works only while the mismatched argument is null").likely()
        }
        Some(Doubt::FarFetchedArgument) => {
            unverifiable("the call works only if the mismatched argument's class is an unusual one").likely()
        }
        Some(Doubt::DefinedAtRunTime) => unverifiable(
            "it may be inherited, made at run time, or come from a library that could not be read",
        ),
        Some(Doubt::OneCallersLoop) => {
            unverifiable("a call of this method passes one, and fails if the loop takes a turn").likely()
        }
        Some(Doubt::Conditional) => unverifiable("it fails unless the declaration has run before"),
    }
}

/// The vendor's own untyped rules call methods of the libraries of the workflow that runs them. A script that
/// names the method's library itself does not count on a caller for another overload.
fn may_borrow_it(cx: &ScriptContext<'_>, name: &str, miss: &Miss<'_>) -> bool {
    let position = cx.position;
    match miss.problem {
        Problem::TooEarly | Problem::NoBody => false,
        Problem::NoSuchMember | Problem::AfterReturn(_) => position.borrows_code || position.has_no_type,
        _ => position.borrows_code && !cx.loaded_libraries().iter().any(|it| it.lent.defines_method(name)),
    }
}

fn claim(cx: &ScriptContext<'_>, mention: &Mention<'_>, miss: &Miss<'_>) -> (Check, String) {
    let name = mention.name;
    let owner = miss.owner.as_ref().map(|ty| ty.erasure().to_string()).unwrap_or_default();
    let passed = || {
        let types = mention.args.into_iter().flatten().map(|&arg| cx.model.type_of(arg).to_string());
        format!("{name}({})", types.collect::<Vec<_>>().join(", "))
    };
    match (&miss.problem, mention.args, &miss.owner) {
        (Problem::NoSuchMember, None, None) => {
            (UNKNOWN_FIELD, format!("no class on the classpath has a field or property `{name}`"))
        }
        (Problem::NoSuchMember, None, _) => {
            (UNKNOWN_FIELD, format!("`{owner}` has no field or property `{name}`"))
        }
        (Problem::NoSuchMember, _, Some(_)) => (UNKNOWN_METHOD, format!("`{owner}` has no method `{name}`")),
        (Problem::NoSuchMember, _, None) if mention.receiver.is_some() => {
            (UNKNOWN_METHOD, format!("no class on the classpath has a method `{name}`"))
        }
        (Problem::NoSuchMember, _, None) => {
            (UNKNOWN_METHOD, format!("neither this script nor its libraries define a method `{name}`"))
        }
        (Problem::TooEarly, ..) => (
            UNKNOWN_METHOD,
            format!("`{name}` is called above its declaration, which BeanShell has not read yet"),
        ),
        (Problem::AfterReturn(library), ..) => {
            (UNKNOWN_METHOD, format!("the library `{library}` returns before it declares `{name}`"))
        }
        (Problem::NoBody, ..) => (UNKNOWN_METHOD, format!("`{name}` is declared without a body")),
        (Problem::NoOverload(_), ..) if spread_over(cx, mention, miss).is_some() => (
            WRONG_ARGUMENTS,
            format!("BeanShell cannot spread arguments over the varargs constructor of `{owner}`"),
        ),
        (Problem::NoOverload(_), ..) | (Problem::NoScriptOverload(_), _, Some(_)) => {
            let kind = if mention.receiver.is_some() { "method" } else { "constructor" };
            (WRONG_ARGUMENTS, format!("`{owner}` has no {kind} `{}`", passed()))
        }
        (Problem::NoScriptOverload(_), _, None) => {
            (WRONG_ARGUMENTS, format!("there is no method `{}`", passed()))
        }
        (Problem::NotStatic, ..) => (INACCESSIBLE, format!("`{owner}` has no static `{name}`")),
        (Problem::NotPublic, ..) => (INACCESSIBLE, format!("`{owner}` has no public `{name}`")),
        (Problem::NotInstantiable { is_interface }, ..) => {
            let kind = if *is_interface { "an interface" } else { "abstract" };
            (INACCESSIBLE, format!("`{owner}` is {kind}, so it cannot be made with `new`"))
        }
    }
}

/// For a member whose receiver hangs on a name that got only advice.
pub(crate) fn unchecked_member(cx: &ScriptContext<'_>, id: ExprId) -> Diagnostic {
    let span = cx.member(id).map_or(cx.script[id].span, |(name, _)| name.span);
    let name = &cx.source[span.range()];
    let message = format!("`{name}` was not checked: it depends on a name whose type is not known");
    UNTYPED_RECEIVER.unverifiable(span, message).about(Subject::Member(name.to_string())).with_advice(CAST_IT)
}
