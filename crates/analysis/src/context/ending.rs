//! Whether a body yields a value.

use syntax::bsh::{ExprId, StmtId, StmtKind};

use super::ScriptContext;

impl ScriptContext<'_> {
    /// Whether these statements can run off their end with no value. A closing expression supplies one.
    pub fn can_end_without_value(&self, body: &[StmtId]) -> bool {
        let last = body.iter().rfind(|&&id| self.script[id].kind != StmtKind::Empty);
        let yields = last.is_some_and(|&id| match &self.script[id].kind {
            StmtKind::Expr(value) => !self.is_void(*value),
            StmtKind::Block(inner) => !self.can_end_without_value(inner),
            _ => false,
        });
        !yields && body.iter().all(|&id| self.can_complete(id))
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
