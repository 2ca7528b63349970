//! The attributes and keys that scripts give a value, as in `identity.setAttribute("badge", …)`.
//!
//! Nothing is typed here. A name that may be written is taken to be, since that only spares a finding.

use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;
use syntax::bsh::{self, ExprKind, Literal, Script, StmtKind};
use syntax::xml::Element;

/// How a team's own helper for setting attributes is likely to be named: `updateAttribute`.
const VERBS: [&str; 5] = ["set", "put", "add", "update", "save"];

/// What a name is written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Store {
    Attribute,
    /// In any map.
    Key,
}

#[derive(Default)]
pub struct Writes {
    names: FxHashSet<(Store, SmolStr)>,
    /// Those that the writing script does not assign, and a library may.
    variables: FxHashSet<(Store, SmolStr)>,
    /// By a string, the variables that are assigned it.
    holders: FxHashMap<SmolStr, FxHashSet<SmolStr>>,
}

impl Writes {
    pub fn add_object(&mut self, object: Element<'_>) {
        object.descendants().filter(|it| it.name() == "Source").for_each(|source| self.add_source(source));
    }

    pub(crate) fn add_source(&mut self, source: Element<'_>) {
        self.add_script(&bsh::parse_with(
            &source.text(),
            bsh::Options { token_holes: true, ..Default::default() },
        ));
    }

    pub fn add_script(&mut self, script: &Script) {
        let constants = constants_of(script);
        let calls = script.exprs.iter().filter_map(|expr| match &expr.kind {
            ExprKind::Call { name, args, .. } => Some((name.text.as_str(), args)),
            _ => None,
        });
        let holds_attributes =
            calls.clone().any(|(name, _)| matches!(name, "getAttributes" | "setAttributes"));
        for (method, args) in calls {
            let is_setter = VERBS.iter().any(|verb| method.starts_with(verb)) && method.contains("Attr");
            let stores: &[Store] = match method {
                "put" if holds_attributes => &[Store::Key, Store::Attribute],
                "put" => &[Store::Key],
                _ if is_setter => &[Store::Key, Store::Attribute],
                _ => continue,
            };
            // The last argument is the value.
            for &key in args.iter().rev().skip(1) {
                stores.iter().for_each(|&store| self.add_key(store, &script[key].kind, &constants));
            }
        }
        for (variable, texts) in constants {
            for text in texts {
                self.holders.entry(text.into()).or_default().insert(variable.into());
            }
        }
    }

    fn add_key(&mut self, store: Store, key: &ExprKind, constants: &FxHashMap<&str, Vec<&str>>) {
        match key {
            ExprKind::Literal(Literal::String(text)) => self.names.extend([(store, SmolStr::new(text))]),
            ExprKind::Name(variable) => match constants.get(variable.text.as_str()) {
                Some(texts) => self.names.extend(texts.iter().map(|&text| (store, text.into()))),
                None => self.variables.extend([(store, variable.text.clone())]),
            },
            _ => {}
        }
    }

    pub(crate) fn add_all(&mut self, other: &Self) {
        self.names.extend(other.names.iter().cloned());
        self.variables.extend(other.variables.iter().cloned());
        for (text, variables) in &other.holders {
            self.holders.entry(text.clone()).or_default().extend(variables.iter().cloned());
        }
    }

    pub(crate) fn has(&self, store: Store, name: &str) -> bool {
        self.names.contains(&(store, name.into()))
    }

    /// Whether whatever name this variable holds is written.
    pub(crate) fn has_variable(&self, store: Store, variable: &str) -> bool {
        self.variables.contains(&(store, variable.into()))
    }

    pub(crate) fn holders_of(&self, name: &str) -> impl Iterator<Item = &str> {
        self.holders.get(name).into_iter().flatten().map(SmolStr::as_str)
    }
}

/// The strings that are assigned to each variable.
fn constants_of(script: &Script) -> FxHashMap<&str, Vec<&str>> {
    let declared = script.stmts.iter().flat_map(|stmt| match &stmt.kind {
        StmtKind::Variables { declarators, .. } => &declarators[..],
        _ => &[],
    });
    let declared = declared.filter_map(|it| Some((&it.name, it.init?)));
    let assigned = script.exprs.iter().filter_map(|expr| match expr.kind {
        ExprKind::Assign { target, value, .. } => match &script[target].kind {
            ExprKind::Name(name) => Some((name, value)),
            _ => None,
        },
        _ => None,
    });
    let mut constants = FxHashMap::<_, Vec<&str>>::default();
    for (variable, value) in declared.chain(assigned) {
        if let ExprKind::Literal(Literal::String(text)) = &script[value].kind {
            constants.entry(variable.text.as_str()).or_default().push(text);
        }
    }
    constants
}
