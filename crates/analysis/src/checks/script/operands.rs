//! An operator that is given something it cannot work on.

use beanshell::{Candidate, Fit, STRING, Ty};
use java::{Primitive, Type};
use syntax::bsh::{BinaryOp, ExprId, ExprKind, UnaryOp};

use super::incompatible_type::INCOMPATIBLE;
use super::mismatch::described;
use crate::checks::Findings;
use crate::context::ScriptContext;

const WIDE: [Primitive; 3] = [Primitive::Long, Primitive::Float, Primitive::Double];

pub(super) fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for operand in cx.script.expr_ids().filter_map(|id| unfit_operand(cx, id)) {
        let ty = cx.model.type_of(operand);
        let what =
            if cx.model.names_a_class(operand) { "the name of a class".to_owned() } else { described(ty) };
        let message = format!("a number is needed here, and {what} is not one");
        let advice = if ty.is_string() {
            "parse it, or use `compareTo`"
        } else {
            "call a method instead, such as `compareTo`, `add` or `append`"
        };
        out.push(INCOMPATIBLE.refuted(cx.script[operand].span, message).with_advice(advice));
    }
    for expr in &cx.script.exprs {
        use UnaryOp::{PostDecrement, PostIncrement, PreDecrement, PreIncrement};
        if let ExprKind::Unary { op: PreIncrement | PreDecrement | PostIncrement | PostDecrement, operand } =
            expr.kind
            && cx.model.type_of(operand).is_surely(|ty| ty.unboxed() > Some(Primitive::Long))
        {
            let message = "BeanShell has no `++` or `--` for a `float` or a `double`";
            out.push(INCOMPATIBLE.refuted(expr.span, message).with_advice("write `+= 1` or `-= 1`"));
        }
    }
}

/// The first operand of the expression that must be a number and cannot be one.
pub(super) fn unfit_operand(cx: &ScriptContext<'_>, id: ExprId) -> Option<ExprId> {
    let may_be = |operand: ExprId, wanted: &Type| {
        let ty = cx.model.type_of(operand);
        !cx.model.names_a_class(operand)
            && (ty.is_nothing() || cx.model.classes.fit(ty, wanted) >= Fit::Maybe)
    };
    let may_be_string = |operand| may_be(operand, &Type::class(STRING));
    let may_be_boolean = |operand| may_be(operand, &Type::Primitive(Primitive::Boolean));
    let unfit = |operands: &[ExprId]| {
        operands.iter().copied().find(|&operand| !may_be(operand, &Type::Primitive(Primitive::Double)))
    };
    let (op, left, right, is_assignment) = match &cx.script[id].kind {
        ExprKind::Binary { op, left, right, .. } => (*op, *left, *right, false),
        ExprKind::Assign { op: Some(op), target, value, .. } => (*op, *target, *value, true),
        ExprKind::Unary { op, operand } if *op != UnaryOp::Not => return unfit(&[*operand]),
        ExprKind::Index { index, .. } => return unfit(&[*index]),
        ExprKind::NewArray { lengths, .. } => return unfit(lengths),
        _ => return None,
    };
    let takes_others = match op {
        BinaryOp::Eq | BinaryOp::Ne | BinaryOp::And | BinaryOp::Or => true,
        // Unlike `+`, `+=` joins text only to a string.
        BinaryOp::Add => may_be_string(left) || !is_assignment && may_be_string(right),
        BinaryOp::BitAnd | BinaryOp::BitOr | BinaryOp::BitXor => {
            may_be_boolean(left) && may_be_boolean(right)
        }
        _ => false,
    };
    // BeanShell converts any `Number` to the type of a `long`, `float` or `double` on the other side.
    let is_converted = |operand, other| {
        let is_wide = |wide: &Primitive| may_be_exactly(cx, cx.model.type_of(other), *wide);
        may_be(operand, &Type::class("java.lang.Number")) && WIDE.iter().any(is_wide)
    };
    let takes_others = takes_others || is_converted(left, right) || is_converted(right, left);
    if takes_others { None } else { unfit(&[left, right]) }
}

/// Unlike a fit, this does not count what widens to the primitive.
fn may_be_exactly(cx: &ScriptContext<'_>, ty: &Ty, primitive: Primitive) -> bool {
    let may_be_it = |it: &Candidate| match it.ty.class_name() {
        Some(class) => cx.model.is_subtype(primitive.boxed(), class),
        None => it.ty == Type::Primitive(primitive),
    };
    ty.unknown.is_some() || ty.is_nothing() || ty.candidates.iter().any(may_be_it)
}
