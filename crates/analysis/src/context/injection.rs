//! Values that can change the meaning of the query that they are pasted into.

use beanshell::Part;
use java::Type;
use syntax::bsh::ExprId;

use super::ScriptContext;

impl ScriptContext<'_> {
    /// Whether a value could carry syntax into the text that it joins.
    pub fn can_inject(&self, id: ExprId) -> bool {
        let is_plain = |ty: &Type| {
            matches!(ty, Type::Primitive(_))
                || ty.class_name().and_then(java::Primitive::from_boxed).is_some()
        };
        let is_cleaned = self.call(id).is_some_and(|call| {
            let name = call.name.text.to_lowercase();
            // An id is hexadecimal, `format` here gives a date, and `replace` is how quotes get doubled.
            ["escape", "encode", "sanitiz", "replace"].iter().any(|word| name.contains(word))
                || call.is(&["getId", "format"])
        });
        !is_cleaned && !self.is_constant(id) && !self.model.type_of(id).is_surely(is_plain)
    }

    /// Whether a query has a run-time value pasted where a parameter could stand. A pasted table name does not count.
    pub fn pastes_value(&self, query: ExprId) -> bool {
        let mut wants_value = false;
        self.parts(query).any(|part| match part {
            Part::Text(text, _) => {
                wants_value = text.trim_end().ends_with(['\'', '"', '=', '<', '>', '%', '*', '(']);
                false
            }
            Part::Value(id) => wants_value && self.can_inject(id),
            Part::Substituted(id) => self.can_inject(id),
        })
    }
}
