//! The places where null fails.

use beanshell::{Fit, STRING, is_dereferenced};
use java::Type;
use syntax::bsh::{BinaryOp, ExprId, ExprKind, Literal, Node, StmtKind};

use super::ScriptContext;

impl ScriptContext<'_> {
    /// Why the expression fails where it stands if it is null.
    pub fn need_for(&self, id: ExprId) -> Option<String> {
        const CONDITION: &str = "a condition must be true or false";
        let may_be_text = |other: ExprId| {
            self.script[other].kind != ExprKind::Literal(Literal::Null)
                && self.model.classes.fit(self.model.type_of(other), &Type::class(STRING)) >= Fit::Maybe
        };
        let need = match self.script.parent(id)? {
            Node::Expr(parent) if matches!(self.script[parent].kind, ExprKind::Paren(_)) => return None,
            _ if is_dereferenced(self.script, id) => "an object is needed",
            Node::Stmt(parent) => match &self.script[parent].kind {
                StmtKind::If { .. } | StmtKind::While { .. } | StmtKind::Do { .. } => CONDITION,
                StmtKind::Switch { value, cases } if *value == id && cases.first()?.label.is_some() => {
                    "a `switch` cannot compare it"
                }
                _ => return None,
            },
            Node::Expr(parent) => match self.script[parent].kind {
                ExprKind::Conditional { condition, .. } if condition == id => CONDITION,
                ExprKind::Binary { op: BinaryOp::Eq | BinaryOp::Ne, .. } => return None,
                ExprKind::Binary { op: BinaryOp::Add, left, right, .. }
                    if may_be_text(if left == id { right } else { left }) =>
                {
                    return None;
                }
                ExprKind::Binary { .. } | ExprKind::Unary { .. } => "the operator needs a value",
                _ => return self.rejecting_call(parent, id),
            },
        };
        Some(need.to_owned())
    }

    fn rejecting_call(&self, call: ExprId, null: ExprId) -> Option<String> {
        let call = self.call(call)?;
        let index = call.args.iter().position(|&arg| arg == null)?;
        let methods = self.model.resolution(call.id)?.methods();
        // A variable that is declared as a wrapper still finds the method that takes a primitive.
        if !methods.is_empty()
            && methods
                .iter()
                .all(|it| it.params.get(index).is_some_and(|it| matches!(it.ty, Type::Primitive(_))))
        {
            return Some(format!("`{}` takes a primitive", call.name.text));
        }
        self.model
            .is_rejected_if_null(self.script, null)
            .then(|| format!("`{}` throws on null", call.name.text))
    }

    /// Whether null would only move a failure to another place, where the script needs an object.
    pub fn cannot_stay_null(&self, value: ExprId) -> bool {
        // Null may find another overload than the one that takes a primitive.
        let is_an_argument =
            |id| matches!(self.script.parent(id), Some(Node::Expr(it)) if self.call(it).is_some());
        let fails = |id| {
            is_dereferenced(self.script, id)
                || self.model.is_rejected_if_null(self.script, id)
                || !is_an_argument(id) && self.need_for(id).is_some()
        };
        self.has_untested_use(value, fails) || self.model.fails_elsewhere_if_null(self.script, value)
    }
}
