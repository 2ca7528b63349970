//! The names and values that a script expects to be missing at times.

use rustc_hash::FxHashSet;
use syntax::Span;
use syntax::bsh::{BinaryOp, ExprId, ExprKind, Literal, Node, Script, StmtKind, UnaryOp};

/// Some scripts compare with this name, which is void because nothing defines it.
const UNBOUND: &str = "unbound";

/// The names in `x != void` and `void == x`, and both in `x == unbound`.
pub fn tested_against_void(script: &Script) -> FxHashSet<&str> {
    let unwrapped = |id: ExprId| &script[script.without_parentheses(id)].kind;
    let tested = script.exprs.iter().filter_map(|expr| match expr.kind {
        ExprKind::Binary { op: BinaryOp::Eq | BinaryOp::Ne, left, right, .. } => {
            match (unwrapped(left), unwrapped(right)) {
                (ExprKind::Name(name), ExprKind::Literal(Literal::Void))
                | (ExprKind::Literal(Literal::Void), ExprKind::Name(name)) => Some([name.text.as_str(); 2]),
                (ExprKind::Name(name), ExprKind::Name(other)) if other.text == UNBOUND => {
                    Some([name.text.as_str(), UNBOUND])
                }
                _ => None,
            }
        }
        _ => None,
    });
    tested.flatten().collect()
}

/// The names in `name instanceof T`. That is false for an undefined name, and so can guard one.
pub fn tested_by_instanceof(script: &Script) -> FxHashSet<&str> {
    let tested = script.exprs.iter().filter_map(|expr| match expr.kind {
        ExprKind::InstanceOf { operand, .. } => match &script[script.without_parentheses(operand)].kind {
            ExprKind::Name(name) => Some(name.text.as_str()),
            _ => None,
        },
        _ => None,
    });
    tested.collect()
}

/// The branches and operands that run only when a test has come out true.
pub(super) fn code_run_only_if(script: &Script, test: ExprId) -> Vec<Span> {
    /// A longer condition is not followed to its end, which would take quadratic time.
    const MAX_OPERATORS: usize = 32;
    // Whenever `inner` has the value `outcome`, the test was true.
    let (mut code, mut inner, mut outcome) = (Vec::new(), test, true);
    for _ in 0..MAX_OPERATORS {
        let parent = match script.parent(inner) {
            Some(Node::Expr(parent)) => parent,
            Some(Node::Stmt(parent)) => {
                let branch = match script[parent].kind {
                    StmtKind::If { then: body, .. } | StmtKind::While { body, .. } if outcome => Some(body),
                    StmtKind::If { otherwise, .. } => otherwise,
                    _ => None,
                };
                code.extend(branch.map(|branch| script[branch].span));
                break;
            }
            None => break,
        };
        match script[parent].kind {
            ExprKind::Paren(_) => {}
            ExprKind::Unary { op: UnaryOp::Not, .. } => outcome = !outcome,
            ExprKind::Binary { op, right, .. }
                if op == if outcome { BinaryOp::And } else { BinaryOp::Or } =>
            {
                code.extend((right != inner).then_some(script[right].span));
            }
            ExprKind::Conditional { condition, then, otherwise } if condition == inner => {
                code.push(script[if outcome { then } else { otherwise }].span);
                break;
            }
            _ => break,
        }
        inner = parent;
    }
    code
}

/// The expression with the casts and parentheses around it.
pub fn outermost_wrapping(script: &Script, mut id: ExprId) -> ExprId {
    while let Some(Node::Expr(parent)) = script.parent(id)
        && matches!(script[parent].kind, ExprKind::Paren(_) | ExprKind::Cast { .. })
    {
        id = parent;
    }
    id
}

/// Whether the expression is what a test for null, or for emptiness, is about.
pub fn is_null_test_of(script: &Script, operand: ExprId) -> bool {
    let Some(Node::Expr(parent)) = script.parent(operand) else { return false };
    match &script[parent].kind {
        ExprKind::Binary { op: BinaryOp::Eq | BinaryOp::Ne, left, right, .. } => {
            [left, right].iter().any(|&&side| script[side].kind == ExprKind::Literal(Literal::Null))
        }
        ExprKind::InstanceOf { .. } => true,
        ExprKind::Assign { value, .. } if *value == operand => {
            is_null_test_of(script, outermost_wrapping(script, parent))
        }
        ExprKind::Call { name, args, .. } => {
            args.contains(&operand)
                && ["null", "Null", "Empty", "Blank"].iter().any(|word| name.text.contains(word))
        }
        _ => false,
    }
}

/// Whether a member or an element is taken from the expression, so that it fails on null.
pub fn is_dereferenced(script: &Script, id: ExprId) -> bool {
    let id = outermost_wrapping(script, id);
    match script.parent(id) {
        Some(Node::Expr(parent)) => matches!(script[parent].kind,
            ExprKind::Field { target, .. } | ExprKind::Index { target, .. } | ExprKind::Call { receiver: Some(target), .. }
                if target == id),
        Some(Node::Stmt(parent)) => matches!(script[parent].kind, StmtKind::ForEach { .. }),
        None => false,
    }
}

/// Whether BeanShell fails where the expression is `void`. It can be compared, returned and joined to text.
pub fn needs_a_value(script: &Script, id: ExprId) -> bool {
    match script.parent(id) {
        Some(Node::Expr(parent)) => match &script[parent].kind {
            // The result of a call is itself an object, with the few methods of a primitive.
            ExprKind::Call { receiver, name, .. } if *receiver == Some(id) => {
                matches!(script[id].kind, ExprKind::Name(_))
                    || !matches!(name.text.as_str(), "toString" | "hashCode" | "equals" | "getClass")
            }
            ExprKind::Assign { op: None, target, .. } => *target != id,
            ExprKind::Binary { op: BinaryOp::Add, left, right, .. } => [left, right].iter().any(|&&side| {
                matches!(script[side].kind, ExprKind::Literal(Literal::Int(_) | Literal::Long(_)))
            }),
            ExprKind::Binary { op, .. } => !matches!(op, BinaryOp::Eq | BinaryOp::Ne),
            ExprKind::Conditional { condition, .. } => *condition == id,
            ExprKind::Paren(_) => needs_a_value(script, parent),
            ExprKind::InstanceOf { .. } | ExprKind::Property { .. } => false,
            _ => true,
        },
        Some(Node::Stmt(parent)) => matches!(
            script[parent].kind,
            StmtKind::Variables { .. }
                | StmtKind::If { .. }
                | StmtKind::While { .. }
                | StmtKind::ForEach { .. }
        ),
        None => false,
    }
}
