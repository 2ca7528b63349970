//! What to write in place of a member that was not found, and whether that makes it a likely slip.

use beanshell::{Doubt, Miss, Problem};
use deployment::api::classes_named;
use deployment::artifact::workflow::library_with;
use java::{Class, Method, Type};
use syntax::bsh::ExprId;
use syntax::suggest::nearest;
use syntax::text::listed;
use syntax::{Edit, Fix, Span};

use super::unloaded_library::advice_to_load;
use crate::context::ScriptContext;
use crate::finding::{Diagnostic, Topic};

pub(super) const CAST_IT: &str = "cast the receiver, or store it in a variable of its class";

/// One member as the script names it.
pub(super) struct Mention<'a> {
    pub name: &'a str,
    pub span: Span,
    pub receiver: Option<ExprId>,
    /// None for a field.
    pub args: Option<&'a [ExprId]>,
}

pub(super) fn with_fixes(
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
    if let Some(fix) =
        spread_over(cx, mention, miss).and_then(|constructor| gathering(cx, mention, constructor))
    {
        return finding.with_fix(fix);
    }
    match &miss.problem {
        Problem::NoOverload(overloads) => {
            let mut overloads = overloads.clone();
            let count = mention.args.map_or(0, <[_]>::len);
            overloads.sort_by_key(|it| it.member.params.len().abs_diff(count));
            call_one_of(finding, overloads.iter().map(|it| call_form(it.member)).collect())
        }
        Problem::NoScriptOverload(forms) => call_one_of(finding, forms.clone()),
        Problem::TooEarly => finding.with_advice("move the declaration above this call"),
        Problem::AfterReturn(_) => finding.with_advice("move the declaration above the library's `return`"),
        Problem::NoBody => finding.with_advice("write its body in place of the `;`"),
        Problem::NotStatic => finding.with_advice("use it on an instance"),
        Problem::NotPublic
            if miss.owner.as_ref().and_then(|it| cx.model.classes.find(it.class_name()?)).is_none() =>
        {
            finding.with_advice("declare it `public`: BeanShell sees no other member from outside a class")
        }
        Problem::NotPublic => finding.with_advice("use a public method or factory of the class"),
        Problem::NotInstantiable { .. } => finding.with_advice("make a class that implements it"),
        Problem::NoSuchMember => for_missing_name(cx, finding, mention, miss),
    }
}

/// The varargs constructor that Java would have called.
pub(super) fn spread_over<'s>(
    cx: &ScriptContext<'_>,
    mention: &Mention<'_>,
    miss: &Miss<'s>,
) -> Option<&'s Method> {
    let Problem::NoOverload(overloads) = &miss.problem else { return None };
    let args: Vec<_> = mention.args?.iter().map(|&arg| cx.model.type_of(arg)).collect();
    overloads.iter().map(|it| it.member).find(|it| it.constructor && cx.model.classes.would_spread(it, &args))
}

fn gathering(cx: &ScriptContext<'_>, mention: &Mention<'_>, constructor: &Method) -> Option<Fix> {
    let (last, fixed) = constructor.params.split_last()?;
    let array = last.ty.erasure().to_string();
    let array = array.strip_prefix("java.lang.").filter(|name| !name.contains('.')).unwrap_or(&array);
    let title = format!("pass them as `new {array} {{…}}`");
    let spread = mention.args?.get(fixed.len()..)?;
    let Some((&first, &last)) = spread.first().zip(spread.last()) else { return Some(Fix::advice(title)) };
    let (start, end) = (cx.script[first].span.range().start, cx.script[last].span.range().end);
    let mut fix = Fix::guess(title, Span::empty_at(start), format!("new {array} {{"));
    fix.edits.push(Edit::new(Span::empty_at(end), "}"));
    Some(fix)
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
    let is_in_workflow = mention.receiver.is_none() && cx.position.has("wfcontext");
    if let Some(library) = is_in_workflow.then(|| library_with(cx.snapshot.classpath(), name)).flatten() {
        return finding.with_advice(format!(
            "it is in the `{library}` library: write `call:{name}` in place of a script"
        ));
    }
    if let Some(Type::Primitive(primitive)) = miss.owner {
        let boxed = java::simple_name_of(primitive.boxed());
        return finding.with_advice(format!("wrap the value first, with `{boxed}.valueOf(…)`"));
    }
    let hinted = || cx.model.type_of(mention.receiver?).candidates.first().map(|candidate| &candidate.ty);
    let owner = miss.owner.as_ref().or_else(hinted);
    let owner = owner.and_then(|ty| cx.model.classes.find(ty.class_name().unwrap_or(java::OBJECT)));
    let is_static = mention.receiver.is_some_and(|receiver| cx.model.class_named_by(receiver).is_some());
    let near: Vec<&str> = match (owner, mention.args) {
        // The name is right for some objects, so a near one would be a poor guess.
        _ if matches!(miss.doubt, Some(Doubt::SomeSubtypes(_))) => Vec::new(),
        (Some(class), Some(args)) => {
            let is_reachable = |method: &Method| method.modifiers.is_static() || !is_static;
            let takes_them = |method: &Method| {
                method.params.len() == args.len() || method.varargs && method.params.len() <= args.len() + 1
            };
            let mut near = nearest(name, cx.model.classes.method_names(class, is_reachable), 3);
            if near.is_empty() {
                if let Some(namesake) = namesake_with(cx, class, name, miss) {
                    return finding
                        .with_advice(format!("import `{namesake}` instead, which has it"))
                        .likely();
                }
                near.extend(general_finder(cx, class, name));
            }
            let callable = cx.model.classes.method_names(class, |it| is_reachable(it) && takes_them(it));
            match near.first() {
                // Changing the name alone would leave the call broken.
                Some(first) if !callable.contains(first) => {
                    finding = finding.with_advice(format!("use `{first}`, which takes other arguments"));
                    finding.alternatives = near.into_iter().map(str::to_owned).collect();
                    return as_near_miss(finding, miss);
                }
                _ => near.into_iter().filter(|name| callable.contains(name)).collect(),
            }
        }
        (Some(class), None) if cx.model.classes.has_method(class, name) => {
            let fix = Fix::guess(format!("call the method: `{name}()`"), span, format!("{name}()"));
            return finding.with_fix(fix).likely();
        }
        (Some(class), None) => nearest(name, cx.model.classes.field_names(class, is_static), 3),
        (None, args)
            if mention.receiver.is_none()
                || args.is_some() && miss.owner.is_some() && miss.doubt.is_none() =>
        {
            cx.references.budget.nearest(name, || cx.model.method_names_around(name), 3)
        }
        (None, _) => Vec::new(),
    };
    let advice = match (&miss.doubt, &miss.owner) {
        (Some(Doubt::UntypedReceiver | Doubt::SomeSubtypes(_)), _) => CAST_IT.to_owned(),
        (_, Some(Type::Array(_))) => "an array has only `length`, with no parentheses".to_owned(),
        (None, Some(_)) if owner.is_none() => "declare it in the class, as `public`".to_owned(),
        (_, Some(owner)) => {
            finding = finding.seeing(Topic::Members(owner.erasure().to_string()));
            format!("look up the real members of `{}`", owner.erasure())
        }
        (_, None) if mention.receiver.is_none() => "define it, or reference the library that does".to_owned(),
        (_, None) if owner.is_some() => CAST_IT.to_owned(),
        (_, None) => "cast the receiver to its class, to be shown the nearest real names".to_owned(),
    };
    let finding = finding.with_nearest(span, near).with_advice(advice);
    if finding.alternatives.is_empty() { finding } else { as_near_miss(finding, miss) }
}

/// A name that is nearly a real one is likely a slip, unless the place where it would be was not read.
fn as_near_miss(finding: Diagnostic, miss: &Miss<'_>) -> Diagnostic {
    match miss.doubt {
        Some(Doubt::Unread(_) | Doubt::ScriptedReceiver | Doubt::DefinedAtRunTime) => finding,
        _ => finding.likely(),
    }
}

/// Another class of the same simple name that has the method, as `lang3` has for Commons Lang.
fn namesake_with(cx: &ScriptContext<'_>, class: &Class, method: &str, miss: &Miss<'_>) -> Option<String> {
    let classpath = cx.snapshot.classpath();
    let has_it = |name: &String| {
        let other = classpath.resolve(name).found();
        let overloads = other.and_then(|other| classpath.methods(other, method).found());
        overloads.is_some_and(|overloads| overloads.public().next().is_some())
    };
    let is_sure = matches!(miss.doubt, None | Some(Doubt::IncompleteClasspath));
    is_sure.then(|| classes_named(classpath, class.simple_name()).into_iter().find(has_it))?
}

/// `getObjectByName(Identity.class, …)` is what `getIdentityByName(…)` would be.
fn general_finder<'c>(cx: &ScriptContext<'c>, class: &Class, name: &str) -> Option<&'c str> {
    let takes_a_class = |method: &Method| {
        method.params.first().is_some_and(|it| it.ty.class_name() == Some("java.lang.Class"))
    };
    let is_stored = |kind: &str| cx.model.classes.find(&format!("sailpoint.object.{kind}")).is_some();
    cx.model.classes.method_names(class, takes_a_class).into_iter().find(|finder| {
        let kind =
            finder.split_once("Object").and_then(|(verb, rest)| name.strip_prefix(verb)?.strip_suffix(rest));
        kind.is_some_and(is_stored)
    })
}

fn call_form(method: &java::Method) -> String {
    let params = method.params.iter().map(|param| format!("{:#}", param.ty.erasure()));
    format!("{}({})", method.name, params.collect::<Vec<_>>().join(", "))
}
