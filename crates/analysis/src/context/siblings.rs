//! What the other scripts of a workflow or form do with a name.

use std::cell::{OnceCell, RefCell};
use std::ptr;
use std::sync::Arc;

use beanshell::Written;
use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;
use syntax::bsh::{ExprKind, Script};

use crate::report::AnalysedScript;
use crate::sites::Position;

/// The address of a workflow's or form's scope, and a name.
type Key = (usize, SmolStr);

#[derive(Default)]
pub(crate) struct Siblings<'a> {
    scripts: &'a [AnalysedScript<'a>],
    mentions: OnceCell<FxHashMap<Key, Mentions<'a>>>,
    met: RefCell<FxHashSet<Key>>,
}

#[derive(Default)]
struct Mentions<'a> {
    assigned_in: Vec<&'a Script>,
    read_in: Vec<&'a Script>,
}

impl<'a> Siblings<'a> {
    /// `scripts` are all those of one document.
    pub fn among(scripts: &'a [AnalysedScript<'a>]) -> Self {
        Self { scripts, ..Self::default() }
    }

    /// Whether the name is a local variable of some other script, and not of this one.
    pub fn is_local_elsewhere(&self, position: &Position, script: &Script, name: &str) -> bool {
        self.of(position, name).is_some_and(|it| {
            !it.assigned_in.is_empty() && !it.assigned_in.iter().any(|&other| ptr::eq(other, script))
        })
    }

    pub fn is_read_elsewhere(&self, position: &Position, script: &Script, name: &str) -> bool {
        self.of(position, name).is_some_and(|it| it.read_in.iter().any(|&other| !ptr::eq(other, script)))
    }

    /// True once for each name of a workflow or form, and always for a script that has no siblings.
    pub fn is_first_to_meet(&self, position: &Position, name: &str) -> bool {
        key(position, name).is_none_or(|key| self.met.borrow_mut().insert(key))
    }

    fn of(&self, position: &Position, name: &str) -> Option<&Mentions<'a>> {
        let key = key(position, name)?;
        self.mentions.get_or_init(|| self.index()).get(&key)
    }

    fn index(&self) -> FxHashMap<Key, Mentions<'a>> {
        let mut all = FxHashMap::<Key, Mentions<'a>>::default();
        for AnalysedScript { script, position, model, .. } in self.scripts {
            let locals = model.variables.iter().filter(|(_, variable)| {
                variable
                    .writes
                    .iter()
                    .any(|write| matches!(write.value, Written::Value(_) | Written::Default))
            });
            for key in locals.filter_map(|(_, variable)| key(position, &variable.name)) {
                all.entry(key).or_default().assigned_in.push(script);
            }
            for expr in &script.exprs {
                let ExprKind::Name(name) = &expr.kind else { continue };
                key(position, &name.text)
                    .into_iter()
                    .for_each(|key| all.entry(key).or_default().read_in.push(script));
            }
        }
        all
    }
}

fn key(position: &Position, name: &str) -> Option<Key> {
    Some((Arc::as_ptr(position.shared.last()?).addr(), name.into()))
}
