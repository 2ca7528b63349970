//! Rule libraries: each is parsed and typed once, however many scripts load it.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use beanshell::{Library, library_of};
use deployment::Snapshot;
use deployment::artifact::libraries_in;
use smol_str::SmolStr;
use syntax::bsh::{ErrorKind, Script, StmtKind};
use syntax::xml::Element;

use crate::scripts::{open_environment, parse, published_names, universal_inputs};

pub(crate) struct RuleLibrary {
    pub lent: Arc<Library>,
    /// The libraries that it references itself, which IdentityIQ does not load with it.
    pub needs: Vec<SmolStr>,
    /// The workflow variables that it sets by name.
    pub published: Vec<SmolStr>,
    /// Equal for two copies that differ only in layout, comments and the bodies of their methods.
    pub(super) outline: u64,
}

#[derive(Clone, Default)]
pub(super) enum Loaded {
    Usable(Arc<RuleLibrary>),
    /// BeanShell certainly cannot parse it.
    Broken,
    #[default]
    Unknown,
}

/// `saved` is the rule's XML before its tokens got their values, when it has any. A constant that is not
/// written there may hold such a value, and stays with the library.
pub(super) fn load(snapshot: &Snapshot, name: &str, rule: Element<'_>, saved: Option<&str>) -> Loaded {
    let source = rule.child("Source").map(Element::text).unwrap_or_default();
    let script = parse(&source);
    if !script.errors.is_empty() {
        // A token without a value may be what breaks it.
        let is_certain = rule.attribute("language").is_none_or(|it| it.eq_ignore_ascii_case("beanshell"))
            && !script.has_holes()
            && script.errors.iter().any(|error| error.kind != ErrorKind::TooDeep);
        return if is_certain { Loaded::Broken } else { Loaded::Unknown };
    }
    let environment = || open_environment(snapshot, universal_inputs(), Vec::new());
    let may_lend = |constant: &str| saved.is_none_or(|saved| saved.contains(constant));
    Loaded::Usable(Arc::new(RuleLibrary {
        lent: Arc::new(library_of(name, &source, &script, &environment(), may_lend)),
        needs: libraries_in(rule),
        published: published_names(&source, &script, environment),
        outline: outline(&source, &script),
    }))
}

fn outline(source: &str, script: &Script) -> u64 {
    let mut hasher = DefaultHasher::new();
    for statement in script.body.iter().map(|&id| &script[id]) {
        let body = match &statement.kind {
            StmtKind::Method(method) => method.body,
            _ => None,
        };
        let end = body.map_or(statement.span.end, |body| script[body].span.start);
        source[statement.span.start as usize..end as usize]
            .split_whitespace()
            .for_each(|word| word.hash(&mut hasher));
    }
    hasher.finish()
}
