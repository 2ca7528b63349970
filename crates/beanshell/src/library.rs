//! What a script leaves in the interpreter for those that load it as a library.

use rustc_hash::FxHashMap;
use smol_str::SmolStr;
use syntax::bsh::{Node, Script, StmtKind};

use crate::code::{Code, Reach};
use crate::infer::{Environment, Library, Written, outline};

/// `may_lend` says which string constants callers may learn of, and so repeat in their findings.
pub fn library_of(
    name: &str,
    source: &str,
    script: &Script,
    environment: &Environment<'_>,
    may_lend: impl Fn(&str) -> bool,
) -> Library {
    let (mut library, model) = outline(name, source, script, environment);
    let code = Code::new(source, script, &model);
    for variable in &mut library.variables {
        variable.constant = constant_in(&code, &variable.name).filter(|text| may_lend(text));
    }
    library.calls = bare_calls(&code);
    library
}

/// The string in a top-level variable that is set once, on every run.
fn constant_in(code: &Code<'_>, name: &str) -> Option<SmolStr> {
    let mut namesakes = code.bindings.variables.named(name);
    let global = namesakes.find(|it| {
        it.writes.first().is_some_and(|first| first.place.is_unconditional()) && !it.is_block_local
    })?;
    let [write] = &global.writes[..] else { return None };
    let Written::Value(value) = write.value else { return None };
    code.constants(value)
        .find(|constant| constant.reach == Reach::Only)
        .map(|constant| constant.mapped.text.into())
}

fn bare_calls(code: &Code<'_>) -> FxHashMap<SmolStr, Vec<SmolStr>> {
    let mut calls: FxHashMap<SmolStr, Vec<SmolStr>> = FxHashMap::default();
    for call in code.all_calls().filter(|call| call.is_bare()) {
        if let Some(Node::Stmt(outermost)) = code.script.ancestors(call.id).last()
            && let StmtKind::Method(method) = &code.script[outermost].kind
        {
            calls.entry(method.name.text.clone()).or_default().push(call.name.text.clone());
        }
    }
    calls
}
