//! Whether a body yields a value.

use syntax::bsh::{ExprId, Method, Primitive, StmtId, StmtKind};

use super::ScriptContext;

impl ScriptContext<'_> {
    /// Whether these statements can run off their end with no value. A closing expression supplies one.
    pub fn can_end_without_value(&self, body: &[StmtId]) -> bool {
        self.lacks_closing_value(body) && body.iter().all(|&id| self.can_complete(id))
    }

    /// Whether a method declares a result, and can end without one though nothing in it throws.
    pub fn may_forget_its_result(&self, method: &Method) -> bool {
        let Some(StmtKind::Block(body)) = method.body.map(|id| &self.script[id].kind) else { return false };
        declares_a_result(method)
            && self.script.errors.is_empty()
            && self.lacks_closing_value(body)
            && body.iter().all(|&id| self.can_complete_unthrown(id))
    }

    /// The statement and the value with which a method that declares a result runs off its end.
    pub fn closing_expression(&self, method: &Method) -> Option<(StmtId, ExprId)> {
        let StmtKind::Block(body) = &self.script[method.body?].kind else { return None };
        let (&last, rest) = body.split_last()?;
        let StmtKind::Expr(value) = self.script[last].kind else { return None };
        (declares_a_result(method)
            && self.script.errors.is_empty()
            && rest.iter().all(|&id| self.can_complete_unthrown(id)))
        .then_some((last, value))
    }

    fn lacks_closing_value(&self, body: &[StmtId]) -> bool {
        let last = body.iter().rfind(|&&id| self.script[id].kind != StmtKind::Empty);
        let yields = last.is_some_and(|&id| match &self.script[id].kind {
            StmtKind::Expr(value) => !self.is_void(*value),
            StmtKind::Block(inner) => !self.lacks_closing_value(inner),
            StmtKind::Synchronized { body, .. } => !self.lacks_closing_value(&[*body]),
            _ => false,
        });
        !yields
    }

    /// Whether a method declares a result, and every call of it that does not throw ends without one.
    pub fn never_gives_its_result(&self, method: &Method) -> bool {
        let Some((block, StmtKind::Block(body))) = method.body.map(|id| (id, &self.script[id].kind)) else {
            return false;
        };
        let may_yield = |&last: &StmtId| match self.script[last].kind {
            StmtKind::Expr(value) => !self.model.type_of(value).is_surely(|ty| *ty == java::Type::Void),
            StmtKind::Block(_)
            | StmtKind::Synchronized { .. }
            | StmtKind::Labelled { .. }
            | StmtKind::Unknown => true,
            _ => false,
        };
        let returns = |id: StmtId| matches!(self.script[id].kind, StmtKind::Return(_) | StmtKind::Unknown);
        declares_a_result(method)
            && !body.iter().rfind(|&&id| self.script[id].kind != StmtKind::Empty).is_some_and(may_yield)
            && !self.statements_in(self.script[block].span).any(returns)
            && self.script.errors.is_empty()
            && self.can_complete(block)
    }

    /// With no install, a setter's name is all that there is to go by.
    fn is_void(&self, id: ExprId) -> bool {
        let ty = self.model.type_of(id);
        ty.is_surely(|ty| *ty == java::Type::Void)
            || ty.candidates.is_empty()
                && self
                    .call(id)
                    .is_some_and(|call| call.receiver.is_some() && call.name.text.starts_with("set"))
    }
}

fn declares_a_result(method: &Method) -> bool {
    method.return_type.as_ref().is_some_and(|ty| ty.primitive != Some(Primitive::Void))
}
