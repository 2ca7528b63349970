//! What a script has left unresolved that its surroundings might supply.

use std::cell::LazyCell;
use std::collections::BTreeMap;

use beanshell::{ClassName, Doubt, MissingClass, Resolution, tested_against_void};
use smol_str::SmolStr;
use syntax::bsh::{ExprId, ExprKind};

use crate::report::AnalysedScript;

#[derive(Default)]
pub(super) struct Wants {
    pub names: BTreeMap<SmolStr, Want>,
    /// Whether it lacks a method, an import or a variable, any of which a library could have.
    pub code: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Want {
    Type,
    Definition,
}

impl Wants {
    pub fn undefined(names: &[&str]) -> Self {
        Self { names: names.iter().map(|&name| (name.into(), Want::Definition)).collect(), code: false }
    }

    pub fn of(analysed: &AnalysedScript<'_>) -> Self {
        let AnalysedScript { script, model, position, .. } = analysed;
        let (code, mut wants) = (analysed.code(), Self::default());
        let name_at = |id: ExprId| match &script[id].kind {
            ExprKind::Name(name) => Some(name.text.as_str()),
            _ => None,
        };
        let guarded = LazyCell::new(|| tested_against_void(script));
        for &id in model.undefined_names() {
            let is_used = |name: &&str| !guarded.contains(name) || code.calls_made_on(id).next().is_some();
            name_at(id).filter(is_used).into_iter().for_each(|name| wants.want(name, Want::Definition));
        }
        for used in model.class_uses() {
            if matches!(used.class, ClassName::Missing(MissingClass::NotImported)) {
                wants.code = true;
                // A variable with a capital letter is taken for a class until something defines it.
                if used.is_in_expression {
                    wants.want(&used.written, Want::Definition);
                }
            }
        }
        for id in script.expr_ids() {
            let Some(Resolution::Missed(miss)) = model.resolution(id) else { continue };
            match code.member(id).and_then(|(_, receiver)| receiver) {
                None => wants.code |= miss.owner.is_none(),
                Some(receiver) if miss.doubt == Some(Doubt::UntypedReceiver) => {
                    let given = code.sources(receiver).into_iter().filter(|&source| code.is_given(source));
                    let inputs = given.filter_map(name_at).filter(|&name| position.has(name));
                    inputs.for_each(|name| wants.want(name, Want::Type));
                }
                Some(_) => {}
            }
        }
        wants
    }

    pub fn is_empty(&self) -> bool {
        self.names.is_empty() && !self.code
    }

    pub fn add(&mut self, other: &Self) {
        self.code |= other.code;
        other.names.iter().for_each(|(name, &want)| self.want(name, want));
    }

    fn want(&mut self, name: &str, want: Want) {
        self.code |= want == Want::Definition;
        self.names.entry(name.into()).and_modify(|known| *known = want.max(*known)).or_insert(want);
    }
}
