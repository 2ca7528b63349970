//! The workflow variables that a script sets, as in `workflow.put("name", value)`.

use beanshell::{Bindings, Call, Code, Environment};
use deployment::artifact::workflow::root_of;
use deployment::facts::WORKFLOWS;
use smol_str::SmolStr;
use syntax::bsh::{ExprId, Script};

const SETTERS: [&str; 2] = ["put", "setVariable"];

/// Each name or path, with the value that it gets.
pub(crate) fn variables_set<'c>(code: &'c Code<'_>) -> impl Iterator<Item = (String, ExprId)> + 'c {
    let holds_variables = |id: ExprId| {
        let name = code.last_name(id).or_else(|| code.call(id).map(|getter| getter.name.text.as_str()));
        name.is_some_and(|name| WORKFLOWS.variable_holders.iter().any(|holder| holder == name))
    };
    let setting = move |call: Call<'_>| {
        let (receiver, &[key, value]) = (call.receiver?, call.args) else { return None };
        let is_setter = !call.is(&["put"])
            || holds_variables(receiver)
            || code.sources(receiver).into_iter().any(holds_variables);
        is_setter.then(|| code.constants(key).map(move |name| (name.mapped.text, value)))
    };
    code.calls(&SETTERS).filter_map(setting).flatten()
}

/// A test of the text that spares most scripts their parsing.
pub(crate) fn may_publish(source: &str) -> bool {
    SETTERS.iter().any(|setter| source.contains(setter))
}

/// Every script of a workflow needs this of all the others, so it binds names and infers no types.
pub(crate) fn published_names<'s>(
    source: &str,
    script: &Script,
    environment: impl FnOnce() -> Environment<'s>,
) -> Vec<SmolStr> {
    if !script.expr_ids().any(|id| Call::at(script, id).is_some_and(|call| call.is(&SETTERS))) {
        return Vec::new();
    }
    let bindings = Bindings::of(script, &environment());
    variables_set(&Code::new(source, script, &bindings)).map(|(path, _)| root_of(&path).into()).collect()
}
