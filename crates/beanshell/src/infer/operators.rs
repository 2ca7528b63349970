//! The types of literals and of the results of operators.

use java::{Primitive, Type};
use syntax::bsh::{BinaryOp, Literal, UnaryOp};

use super::ty::{STRING, Ty};

pub(super) fn of_literal(literal: &Literal) -> Ty {
    Ty::primitive(match literal {
        Literal::String(_) => return Ty::string(),
        Literal::Null => return Ty::null(),
        Literal::Void => return Ty::untyped(),
        Literal::Char(_) => Primitive::Char,
        Literal::Int(_) => Primitive::Int,
        Literal::Long(_) => Primitive::Long,
        Literal::Float(_) => Primitive::Float,
        Literal::Double(_) => Primitive::Double,
        Literal::Bool(_) => Primitive::Boolean,
    })
}

pub(super) fn of_unary(op: UnaryOp, operand: &Ty) -> Ty {
    match op {
        UnaryOp::Not => boolean(&[operand]),
        _ if operand.is_nothing() => Ty::default(),
        _ => match sole_primitive(operand) {
            Some(primitive @ (Primitive::Int | Primitive::Long | Primitive::Double)) => {
                Ty::primitive(primitive)
            }
            _ => Ty::untyped(),
        },
    }
}

pub(super) fn of_binary(op: BinaryOp, left: &Ty, right: &Ty) -> Ty {
    use BinaryOp::{Add, And, Eq, Ge, Gt, Le, Lt, Ne, Or};
    let may_be_string = |ty: &Ty| ty.candidates.iter().any(|it| it.ty.class_name() == Some(STRING));
    match op {
        Eq | Ne | Lt | Le | Gt | Ge | And | Or => boolean(&[left, right]),
        Add if left.is_string() || right.is_string() => Ty::string(),
        Add if may_be_string(left) || may_be_string(right) => Ty::string().hinted(),
        _ if left.is_nothing() || right.is_nothing() => Ty::default(),
        _ if left.unknown.is_some() || right.unknown.is_some() => Ty::untyped(),
        _ => {
            let pairs =
                left.candidates.iter().flat_map(|one| right.candidates.iter().map(move |other| (one, other)));
            let results =
                pairs.map(|(one, other)| promoted(&one.ty, &other.ty).map_or_else(Ty::untyped, Ty::exact));
            results.fold(Ty::default(), |all, one| all.joined(&one))
        }
    }
}

/// Arithmetic gives a wrapper unless both sides are primitives.
fn promoted(left: &Type, right: &Type) -> Option<Type> {
    let are_primitives = matches!((left, right), (Type::Primitive(_), Type::Primitive(_)));
    match (left.unboxed()?, right.unboxed()?) {
        (Primitive::Boolean, Primitive::Boolean) if are_primitives => Some(left.clone()),
        (Primitive::Boolean, _) | (_, Primitive::Boolean) => None,
        (left, right) => {
            let wider = left.max(right).max(Primitive::Int);
            Some(if are_primitives { Type::Primitive(wider) } else { Type::class(wider.boxed()) })
        }
    }
}

/// An operator on wrappers alone may yield a wrapper.
fn boolean(operands: &[&Ty]) -> Ty {
    let result = Ty::primitive(Primitive::Boolean);
    if operands.iter().all(|operand| sole_primitive(operand).is_some()) {
        result
    } else {
        result.joined(&Ty::exact(Type::class(Primitive::Boolean.boxed())))
    }
}

fn sole_primitive(ty: &Ty) -> Option<Primitive> {
    match &ty.candidates[..] {
        [only] if ty.unknown.is_none() => match only.ty {
            Type::Primitive(primitive) => Some(primitive),
            _ => None,
        },
        _ => None,
    }
}
