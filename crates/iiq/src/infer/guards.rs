//! The names that a script expects to be missing at times.

use rustc_hash::FxHashSet;
use syntax::bsh::{BinaryOp, ExprId, ExprKind, Literal, Script};

/// The names in `x != void` and `void == x`.
pub(crate) fn tested_against_void(script: &Script) -> FxHashSet<&str> {
    let unwrapped = |mut id: ExprId| {
        while let ExprKind::Paren(inner) = script[id].kind {
            id = inner;
        }
        &script[id].kind
    };
    let tested = script.exprs.iter().filter_map(|expr| match expr.kind {
        ExprKind::Binary { op: BinaryOp::Eq | BinaryOp::Ne, left, right, .. } => {
            match (unwrapped(left), unwrapped(right)) {
                (ExprKind::Name(name), ExprKind::Literal(Literal::Void))
                | (ExprKind::Literal(Literal::Void), ExprKind::Name(name)) => Some(name.text.as_str()),
                _ => None,
            }
        }
        _ => None,
    });
    tested.collect()
}
