//! A value that does not fit the variable, field, property or element that it is stored in.

use beanshell::{Certainty, Resolution, Variable, Written};
use java::Type;
use syntax::bsh::{ExprId, ExprKind, Modifier, Node};

use super::incompatible_type::INCOMPATIBLE;
use super::mismatch::{Conversion, mismatch, unfit_item};
use super::operands::unfit_operand;
use crate::checks::Findings;
use crate::context::ScriptContext;
use crate::finding::Diagnostic;

pub(super) fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    cx.model.variables.iter().for_each(|(_, variable)| in_variable(cx, variable, out));
    for id in cx.script.expr_ids() {
        if cx.model.names_a_class(id) {
            out.extend(as_argument(cx, id));
        }
        if let ExprKind::Assign { op, target, value, .. } = cx.script[id].kind
            && !matches!(cx.script[target].kind, ExprKind::Name(_))
            && unfit_operand(cx, id).is_none()
        {
            out.extend(in_member(cx, target, if op.is_some() { id } else { value }));
        }
    }
}

/// For the name of a class, which only a parameter of type `Object` takes.
fn as_argument(cx: &ScriptContext<'_>, name: ExprId) -> Option<Diagnostic> {
    let Node::Expr(parent) = cx.script.parent(name)? else { return None };
    let index = cx.call(parent)?.args.iter().position(|&arg| arg == name)?;
    let methods = cx.model.resolution(parent)?.methods();
    let mut findings = methods.iter().map(|method| {
        let wanted = match method.params.last().map(|it| &it.ty) {
            Some(Type::Array(item)) if method.varargs && index + 1 >= method.params.len() => item,
            _ => &method.params.get(index)?.ty,
        };
        method.class.origin.proves_absence().then_some(())?;
        mismatch(cx, name, wanted, Conversion::Assignment, format_args!("passed as"))
    });
    findings.next()?.filter(|_| findings.all(|other| other.is_some()))
}

fn in_variable(cx: &ScriptContext<'_>, variable: &Variable, out: &mut Findings<'_>) {
    let is_field = cx.model.places.is_class_body(variable.function);
    let is_public_field = is_field && variable.modifiers(cx.script).has(Modifier::Public);
    // Until the outer variable exists, a method's write makes one of its own.
    let declaration = variable.writes.iter().find(|write| write.declaration.is_some());
    let is_declared_by = |span| {
        is_field || declaration.is_some_and(|it| it.is_certain_before(span)) && !cx.model.may_remove_names()
    };
    for (index, write) in variable.writes.iter().enumerate() {
        let declared = variable.declaration_at(index).and_then(|it| it.type_ref(cx.script));
        let declared =
            declared.filter(|_| write.place.function == variable.function || is_declared_by(write.span));
        let Some(ty) = declared.and_then(|ty| cx.model.wanted_type(ty)) else { continue };
        let role = format_args!("stored in `{}`, which is", variable.name);
        let conversion = match write.declaration {
            _ if is_public_field => Conversion::Store,
            Some(_) => Conversion::Cast,
            None => Conversion::Assignment,
        };
        match write.value {
            Written::Value(value) if unfit_operand(cx, value).is_none() => {
                out.extend(mismatch(cx, value, &ty, conversion, role));
                unfit_elements(cx, value, &ty, out);
            }
            Written::ElementOf(iterable) if write.declaration.is_some() => {
                out.extend(unfit_item(cx, iterable, &ty, conversion, role));
            }
            _ => {}
        }
    }
}

fn in_member(cx: &ScriptContext<'_>, target: ExprId, value: ExprId) -> Option<Diagnostic> {
    let declared = || match &cx.model.type_of(target).candidates[..] {
        [only] if only.certainty != Certainty::Hinted && cx.model.type_of(target).unknown.is_none() => {
            Some(&only.ty)
        }
        _ => None,
    };
    match (&cx.script[target].kind, cx.model.resolution(target)) {
        (ExprKind::Index { .. }, _) => {
            mismatch(cx, value, declared()?, Conversion::Store, format_args!("stored in an array of"))
        }
        (ExprKind::Field { name, .. }, Some(Resolution::Field(_) | Resolution::Scripted)) => mismatch(
            cx,
            value,
            declared()?,
            Conversion::Store,
            format_args!("stored in `{}`, which is", name.text),
        ),
        (ExprKind::Field { name, target: owner }, Some(Resolution::Methods(setters))) => {
            // Javadoc may leave out a setter, and a subclass may add one.
            let is_known = cx.model.type_of(*owner).is_surely(|_| true)
                && setters.iter().all(|it| it.class.origin.proves_absence());
            let taken = setters.iter().filter_map(|setter| Some(setter.params.first()?.ty.erasure()));
            let best = taken
                .max_by_key(|ty| cx.model.classes.fit(cx.model.type_of(value), ty))
                .filter(|_| is_known)?;
            let role = format_args!("stored in `{}`, whose setter takes", name.text);
            mismatch(cx, value, &best, Conversion::Assignment, role)
        }
        _ => None,
    }
}

pub(super) fn unfit_elements(cx: &ScriptContext<'_>, value: ExprId, array: &Type, out: &mut Findings<'_>) {
    let ExprKind::ArrayInit(elements) = &cx.script[value].kind else { return };
    let Type::Array(wanted) = array else {
        let message = format!("values in braces make an array, and `{:#}` is not one", array.erasure());
        let finding = INCOMPATIBLE.refuted(cx.script[value].span, message);
        return out.push(finding.with_advice("declare an array, or use `Arrays.asList(…)`"));
    };
    for &element in elements {
        out.extend(mismatch(cx, element, wanted, Conversion::Cast, format_args!("stored in an array of")));
        unfit_elements(cx, element, wanted, out);
    }
}
