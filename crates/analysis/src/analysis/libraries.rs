//! Rule libraries: each is parsed and typed once, however many scripts load it.

use std::sync::Arc;

use beanshell::{Environment, Library, library_of};
use deployment::artifact::libraries_in;
use rustc_hash::FxHashMap;
use smol_str::SmolStr;
use syntax::bsh::{ErrorKind, ExprKind, Node, Script, StmtKind};
use syntax::xml::Element;

use super::of_script::{host, parse};
use crate::Analyzer;
use crate::positions::universal_inputs;
use crate::workflow::published_names;

/// None when the library cannot be read or does not parse.
pub(super) type Loaded = Option<Arc<Library>>;

/// A library's own references are not followed, as IdentityIQ does not follow them.
pub(super) fn load(snapshot: &Analyzer, name: &str, rule: Element<'_>) -> Loaded {
    let source = rule.child("Source").map(Element::text).unwrap_or_default();
    let script = parse(&source);
    let environment = Environment {
        host: host(),
        classpath: snapshot.classpath(),
        classpath_is_complete: snapshot.classpath_completeness().is_ok(),
        inputs: universal_inputs(),
        inputs_are_complete: false,
        libraries: Vec::new(),
        lacks_a_library: false,
    };
    script.errors.is_empty().then(|| {
        let mut library = library_of(name, &source, &script, &environment);
        library.needs = libraries_in(rule);
        library.published = published_names(&source).collect();
        library.calls = bare_calls(&script);
        Arc::new(library)
    })
}

/// A token without a value may be what breaks it, and BeanShell stops reading at a `return`.
pub(super) fn is_broken(rule: Element<'_>) -> bool {
    let source = rule.child("Source").map(Element::text).unwrap_or_default();
    let is_beanshell = rule.attribute("language").is_none_or(|it| it.eq_ignore_ascii_case("beanshell"));
    let script = parse(&source);
    is_beanshell
        && !script.has_holes()
        && script.errors.iter().any(|error| error.kind != ErrorKind::TooDeep && !error.after_return)
}

fn bare_calls(script: &Script) -> FxHashMap<SmolStr, Vec<SmolStr>> {
    let mut calls: FxHashMap<SmolStr, Vec<SmolStr>> = FxHashMap::default();
    for id in script.expr_ids() {
        let ExprKind::Call { receiver: None, name, .. } = &script[id].kind else { continue };
        if let Some(Node::Stmt(outermost)) = script.ancestors(id).last()
            && let StmtKind::Method(method) = &script[outermost].kind
        {
            calls.entry(method.name.text.clone()).or_default().push(name.text.clone());
        }
    }
    calls
}
