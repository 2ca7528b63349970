//! What class a value has. With no install, the name that the author wrote has to do.

use beanshell::{Call, Resolution};
use syntax::bsh::{ExprId, ExprKind, TypeRef};

use super::ScriptContext;

const CONTEXT: &str = "sailpoint.api.SailPointContext";
const LOG_LEVELS: [&str; 6] = ["trace", "debug", "info", "warn", "error", "fatal"];

impl<'a> ScriptContext<'a> {
    /// Whether the expression is an instance of the class, or names the class.
    pub fn is_a(&self, id: ExprId, class: &str) -> bool {
        let id = self.script.without_parentheses(id);
        let is_it = |name: &str| name == class || self.model.is_subtype(name, class);
        if let Some(named) = self.model.class_named_by(id) {
            return is_it(&named.name);
        }
        match &self.model.type_of(id).candidates[..] {
            [] => self.written_class(id) == Some(java::simple_name_of(class)),
            candidates => candidates.iter().any(|candidate| candidate.ty.class_name().is_some_and(is_it)),
        }
    }

    /// Whether the model or the script says anything of the value's class.
    pub fn has_class(&self, id: ExprId) -> bool {
        !self.model.type_of(id).candidates.is_empty()
            || self.written_class(id).is_some_and(|name| name != "Object")
    }

    /// The simple name in a cast, a `new`, a declaration or a lookup, or of a class that is named outright.
    fn written_class(&self, id: ExprId) -> Option<&'a str> {
        let script = self.script;
        let made = |id: ExprId| match &script[id].kind {
            ExprKind::Cast { ty, .. } | ExprKind::New { ty, .. } => simple_name(ty),
            _ => {
                self.call(id).filter(|call| call.is(super::LOADS)).and_then(|call| self.class_argument(&call))
            }
        };
        let Some(variable) = self.model.variable_of(id) else {
            return made(id)
                .or_else(|| self.last_name(id).filter(|name| name.starts_with(char::is_uppercase)));
        };
        let variable = self.model.variables.get(variable);
        let declared = variable.declaration_at(variable.writes.len().checked_sub(1)?);
        let declared = declared.and_then(|it| it.type_ref(script)).and_then(simple_name);
        declared.or_else(|| self.stored_values(id).find_map(made))
    }

    /// The `Identity` of `search(Identity.class, …)`.
    pub fn class_argument(&self, call: &Call<'_>) -> Option<&'a str> {
        match &self.script[*call.args.first()?].kind {
            ExprKind::ClassLiteral(ty) => simple_name(ty),
            _ => None,
        }
    }

    /// Whether a bare call is one of BeanShell's commands, and not a method of the script.
    pub fn is_builtin(&self, call: &Call<'_>) -> bool {
        matches!(self.model.resolution(call.id), Some(Resolution::Builtin))
    }

    /// Calls on an instance of the class, or on the class itself.
    pub fn calls_on(&self, class: &str, names: &[&str]) -> impl Iterator<Item = Call<'a>> {
        self.calls(names).filter(move |call| call.receiver.is_some_and(|receiver| self.is_a(receiver, class)))
    }

    pub fn context_calls(&self, names: &[&str]) -> impl Iterator<Item = Call<'a>> {
        self.calls(names).filter(|call| self.is_on_context(call))
    }

    pub fn is_on_context(&self, call: &Call<'_>) -> bool {
        call.receiver.is_some_and(|receiver| self.is_context(receiver))
    }

    pub fn is_context(&self, id: ExprId) -> bool {
        let yields_one =
            |source| self.call(source).is_some_and(|it| it.is(&["getCurrentContext", "getSailPointContext"]));
        self.is_a(id, CONTEXT)
            || !self.has_class(id)
                && (self.last_name(id) == Some("context") || self.sources(id).into_iter().any(yields_one))
    }

    /// Calls such as `log.debug(…)`, on any of the logging libraries.
    pub fn log_calls(&self) -> impl Iterator<Item = Call<'a>> {
        self.calls(&LOG_LEVELS).filter(|call| call.receiver.is_some_and(|receiver| self.is_logger(receiver)))
    }

    fn is_logger(&self, id: ExprId) -> bool {
        let candidates = self.model.type_of(id).candidates.iter();
        let classes = candidates.filter_map(|candidate| candidate.ty.class_name()).map(java::simple_name_of);
        let mut names =
            classes.chain(self.written_class(id)).chain(self.last_name(id).filter(|_| !self.has_class(id)));
        names.any(|name| name.contains("Log") || name.contains("log") || name.contains("LOG"))
    }

    /// Calls that print to `System.out` or `System.err`.
    pub fn console_calls(&self) -> impl Iterator<Item = Call<'a>> {
        self.calls(&["println", "print", "printf"]).filter(|call| {
            matches!(call.receiver.map(|receiver| &self.script[receiver].kind), Some(ExprKind::Field { target, name })
                if matches!(name.text.as_str(), "out" | "err") && self.is_a(*target, "java.lang.System"))
        })
    }
}

fn simple_name(ty: &TypeRef) -> Option<&str> {
    ty.name.parts.last().map(|part| part.text.as_str()).filter(|_| ty.dims == 0)
}
