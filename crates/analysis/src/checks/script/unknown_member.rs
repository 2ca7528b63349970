//! A method, constructor or field that the model could not find, and how sure that is.

use beanshell::{Doubt, Miss, Problem, Resolution};
use deployment::artifact::workflow::library_with;
use java::Type;
use syntax::bsh::ExprId;
use syntax::suggest::nearest;
use syntax::text::listed;
use syntax::{Fix, Span, Verdict};

use super::unloaded_library::advice_to_load;
use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Diagnostic, Lack, Stage, Subject, Topic};

pub(super) const UNKNOWN_METHOD: Check =
    Check::new("unknown-method", Stage::Members).on(&[Hook::Script(check)]);
pub(super) const UNKNOWN_FIELD: Check = Check::new("unknown-field", Stage::Members);
pub(super) const WRONG_ARGUMENTS: Check = Check::new("wrong-arguments", Stage::Members);
pub(super) const INACCESSIBLE: Check = Check::new("inaccessible-member", Stage::Members);
pub(super) const UNTYPED_RECEIVER: Check = Check::new("untyped-receiver", Stage::Members);
pub(super) const UNDOCUMENTED: Check = Check::new("undocumented-member", Stage::Members);

const CAST_IT: &str = "cast the receiver, or store it in a variable of its class";

/// One member as the script names it.
struct Mention<'a> {
    name: &'a str,
    span: Span,
    receiver: Option<ExprId>,
    /// None for a field.
    args: Option<&'a [ExprId]>,
}

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for id in cx.script.expr_ids() {
        let Some(Resolution::Missed(miss)) = cx.model.resolution(id) else { continue };
        let Some((name, receiver)) = cx.member(id) else { continue };
        let args = cx.call(id).map(|call| call.args);
        let mention = Mention { name: &name.text, span: name.span, receiver, args };
        out.push(with_fixes(
            cx,
            finding(cx, &mention, miss).about(Subject::Member(mention.name.to_string())),
            &mention,
            miss,
        ));
    }
}

fn finding(cx: &ScriptContext<'_>, mention: &Mention<'_>, miss: &Miss<'_>) -> Diagnostic {
    let (check, claim) = claim(cx, mention, miss);
    let (span, name) = (mention.span, mention.name);
    let unverifiable = |reason: &str| check.unverifiable(span, format!("{claim}; {reason}"));
    match &miss.doubt {
        None if mention.receiver.is_none() && miss.owner.is_none() && may_borrow_it(cx, miss) => {
            unverifiable("it works only if a caller or another library defines it")
        }
        None => check.refuted(span, claim),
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
        Some(Doubt::IncompleteClasspath | Doubt::Subtypes) => {
            unverifiable("a subclass could have it, and the classpath is not complete")
                .lacking(Lack::Classpath)
        }
        Some(Doubt::SomeSubtypes(having)) => {
            let names = listed(having.iter().map(|class| class.replace('$', ".")), 3);
            unverifiable(&format!("only some subtypes do: {names}"))
        }
        Some(Doubt::NullArgument) => {
            unverifiable("the call works only while the mismatched argument is null")
        }
        Some(Doubt::DefinedAtRunTime) => unverifiable(
            "it may be inherited, made at run time, or come from a library that could not be read",
        ),
        Some(Doubt::Conditional) => unverifiable("it fails unless the declaration has run before"),
    }
}

/// The vendor's own untyped rules call methods of the libraries of the workflow that runs them.
fn may_borrow_it(cx: &ScriptContext<'_>, miss: &Miss<'_>) -> bool {
    let is_missing = matches!(miss.problem, Problem::NoSuchMember);
    !matches!(miss.problem, Problem::TooEarly) && cx.position.borrows_code
        || is_missing && cx.position.has_no_type
}

fn claim(cx: &ScriptContext<'_>, mention: &Mention<'_>, miss: &Miss<'_>) -> (Check, String) {
    let name = mention.name;
    let owner = miss.owner.as_ref().map(|ty| ty.erasure().to_string()).unwrap_or_default();
    let passed = || {
        let types = mention.args.into_iter().flatten().map(|&arg| cx.model.type_of(arg).to_string());
        format!("{name}({})", types.collect::<Vec<_>>().join(", "))
    };
    match (&miss.problem, mention.args, &miss.owner) {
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
        (Problem::NoOverload(_), ..) => {
            let kind = if mention.receiver.is_some() { "method" } else { "constructor" };
            (WRONG_ARGUMENTS, format!("`{owner}` has no {kind} `{}`", passed()))
        }
        (Problem::NoScriptOverload(_), ..) => (WRONG_ARGUMENTS, format!("there is no method `{}`", passed())),
        (Problem::NotStatic, ..) => (INACCESSIBLE, format!("`{owner}` has no static `{name}`")),
        (Problem::NotPublic, ..) => (INACCESSIBLE, format!("`{owner}` has no public `{name}`")),
        (Problem::NotInstantiable(class), ..) => {
            let kind = if class.is_interface() { "an interface" } else { "abstract" };
            (INACCESSIBLE, format!("`{owner}` is {kind}, so it cannot be made with `new`"))
        }
    }
}

fn with_fixes(
    cx: &ScriptContext<'_>,
    finding: Diagnostic,
    mention: &Mention<'_>,
    miss: &Miss<'_>,
) -> Diagnostic {
    let call_one_of = |mut finding: Diagnostic, forms: Vec<String>| {
        finding.alternatives = forms;
        let advice = format!("call {}", listed(&finding.alternatives, 6).replace("` and `", "` or `"));
        finding.with_advice(advice)
    };
    match &miss.problem {
        Problem::NoOverload(overloads) => {
            let mut overloads = overloads.clone();
            let count = mention.args.map_or(0, <[_]>::len);
            overloads.sort_by_key(|it| it.member.params.len().abs_diff(count));
            call_one_of(finding, overloads.iter().map(|it| call_form(it.member)).collect())
        }
        Problem::NoScriptOverload(forms) => call_one_of(finding, forms.clone()),
        Problem::TooEarly => finding.with_advice("move the declaration above this call"),
        Problem::NotStatic => finding.with_advice("use it on an instance"),
        Problem::NotPublic => finding.with_advice("use a public method or factory of the class"),
        Problem::NotInstantiable(_) => finding.with_advice("make a class that implements it"),
        Problem::NoSuchMember => for_missing_name(cx, finding, mention, miss),
    }
}

fn for_missing_name(
    cx: &ScriptContext<'_>,
    finding: Diagnostic,
    mention: &Mention<'_>,
    miss: &Miss<'_>,
) -> Diagnostic {
    let Mention { name, span, .. } = *mention;
    let unloaded = if mention.receiver.is_none() { cx.unloaded_libraries() } else { Vec::new() };
    let supplier = unloaded.iter().find(|library| library.lent.defines_method(name));
    let mut finding =
        supplier.into_iter().fold(finding, |it, library| it.with_advice(advice_to_load(library)));
    let is_in_workflow = mention.receiver.is_none() && cx.position.names().any(|it| it == "wfcontext");
    if let Some(library) = is_in_workflow.then(|| library_with(cx.snapshot.classpath(), name)).flatten() {
        return finding.with_advice(format!(
            "it is in the `{library}` library: write `call:{name}` in place of a script"
        ));
    }
    if let Some(Type::Primitive(primitive)) = miss.owner {
        let boxed = java::simple_name_of(primitive.boxed());
        return finding.with_advice(format!("wrap the value first, with `{boxed}.valueOf(…)`"));
    }
    let owner =
        miss.owner.as_ref().and_then(|ty| cx.model.classes.find(ty.class_name().unwrap_or(java::OBJECT)));
    let is_static = mention.receiver.is_some_and(|receiver| cx.model.class_named_by(receiver).is_some());
    let near: Vec<&str> = match (owner, mention.args) {
        (Some(class), Some(args)) => {
            let is_reachable = |method: &java::Method| method.modifiers.is_static() || !is_static;
            let takes_them = |method: &java::Method| {
                method.params.len() == args.len() || method.varargs && method.params.len() <= args.len() + 1
            };
            let near = nearest(name, cx.model.classes.method_names(class, is_reachable), 3);
            let callable = cx.model.classes.method_names(class, |it| is_reachable(it) && takes_them(it));
            match near.first() {
                // Changing the name alone would leave the call broken.
                Some(first) if !callable.contains(first) => {
                    let mut finding =
                        finding.with_advice(format!("use `{first}`, which takes other arguments"));
                    finding.alternatives = near.into_iter().map(str::to_owned).collect();
                    return finding;
                }
                _ => near.into_iter().filter(|name| callable.contains(name)).collect(),
            }
        }
        (Some(class), None) if cx.model.classes.has_method(class, name) => {
            return finding.with_fix(Fix::guess(
                format!("call the method: `{name}()`"),
                span,
                format!("{name}()"),
            ));
        }
        (Some(class), None) => nearest(name, cx.model.classes.field_names(class, is_static), 3),
        (None, _) if mention.receiver.is_none() => {
            cx.references.budget.nearest(name, || cx.model.method_names(), 3)
        }
        (None, _) => Vec::new(),
    };
    let advice = match (&miss.doubt, &miss.owner) {
        (Some(Doubt::UntypedReceiver | Doubt::SomeSubtypes(_)), _) => CAST_IT.to_owned(),
        (_, Some(Type::Array(_))) => "an array has only `length`, with no parentheses".to_owned(),
        (_, Some(owner)) => {
            finding = finding.seeing(Topic::Members(owner.erasure().to_string()));
            format!("look up the real members of `{}`", owner.erasure())
        }
        (_, None) if mention.receiver.is_none() => "define it, or reference the library that does".to_owned(),
        (_, None) => "cast the receiver to its class, to be shown the nearest real names".to_owned(),
    };
    let is_doubtful_guess =
        finding.verdict != Verdict::Refuted && matches!(miss.doubt, Some(Doubt::SomeSubtypes(_)));
    finding.with_nearest(span, if is_doubtful_guess { Vec::new() } else { near }).with_advice(advice)
}

fn call_form(method: &java::Method) -> String {
    let params = method.params.iter().map(|param| format!("{:#}", param.ty.erasure()));
    format!("{}({})", method.name, params.collect::<Vec<_>>().join(", "))
}

/// For a member whose receiver hangs on a name that got only advice.
pub(crate) fn unchecked_member(cx: &ScriptContext<'_>, id: ExprId) -> Diagnostic {
    let span = cx.member(id).map_or(cx.script[id].span, |(name, _)| name.span);
    let name = &cx.source[span.range()];
    let message = format!("`{name}` was not checked: it depends on a name whose type is not known");
    UNTYPED_RECEIVER.unverifiable(span, message).about(Subject::Member(name.to_string())).with_advice(CAST_IT)
}
