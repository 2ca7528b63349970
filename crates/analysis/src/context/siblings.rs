//! What the other scripts of a workflow or form do with a name.

use std::cell::{OnceCell, RefCell};
use std::ptr;
use std::sync::Arc;

use beanshell::{Call, Write, Written};
use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;
use syntax::Verdict;
use syntax::bsh::{ExprId, ExprKind, Literal, Script};

use crate::report::AnalysedScript;
use crate::sites::Position;

/// The address of a workflow's or form's scope, and a name.
type Key = (usize, SmolStr);

#[derive(Default)]
pub(crate) struct Siblings<'a> {
    scripts: &'a [AnalysedScript<'a>],
    mentions: OnceCell<Index<'a>>,
    met: RefCell<FxHashSet<(Key, bool)>>,
}

#[derive(Default)]
struct Index<'a> {
    by_name: FxHashMap<Key, Mentions<'a>>,
    /// By the address of a scope.
    undefined: FxHashMap<usize, usize>,
}

#[derive(Default)]
struct Mentions<'a> {
    assigned_in: Vec<&'a Script>,
    undefined_in: Vec<&'a Script>,
    is_compared_with_text: bool,
}

impl<'a> Siblings<'a> {
    /// `scripts` are all those of one document.
    pub fn among(scripts: &'a [AnalysedScript<'a>]) -> Self {
        Self { scripts, ..Self::default() }
    }

    /// Whether the name is a local variable of some other script, which does not expect it from outside.
    pub fn is_local_elsewhere(&self, position: &Position, script: &Script, name: &str) -> bool {
        self.of(position, name).is_some_and(|it| {
            let expects_it = |owner: &Script| {
                ptr::eq(owner, script) || it.undefined_in.iter().any(|&it| ptr::eq(it, owner))
            };
            !it.assigned_in.is_empty() && !it.assigned_in.iter().copied().any(expects_it)
        })
    }

    pub fn is_undefined_elsewhere(&self, position: &Position, script: &Script, name: &str) -> bool {
        self.of(position, name).is_some_and(|it| it.undefined_in.iter().any(|&other| !ptr::eq(other, script)))
    }

    pub fn is_compared_with_text(&self, position: &Position, name: &str) -> bool {
        self.of(position, name).is_some_and(|it| it.is_compared_with_text)
    }

    /// How many names the scripts of the workflow or form read with no definition.
    pub fn undefined_names(&self, position: &Position) -> usize {
        let all = self.mentions.get_or_init(|| self.index());
        scope_of(position).and_then(|scope| all.undefined.get(&scope)).copied().unwrap_or_default()
    }

    /// True once for each name and verdict in a workflow or form, and always for a script with no siblings.
    pub fn is_first_to_meet(&self, position: &Position, name: &str, verdict: Verdict) -> bool {
        key(position, name)
            .is_none_or(|key| self.met.borrow_mut().insert((key, verdict == Verdict::Advisory)))
    }

    fn of(&self, position: &Position, name: &str) -> Option<&Mentions<'a>> {
        let key = key(position, name)?;
        self.mentions.get_or_init(|| self.index()).by_name.get(&key)
    }

    fn index(&self) -> Index<'a> {
        let mut all = Index::default();
        for analysed @ AnalysedScript { script, position, model, .. } in self.scripts {
            let code = analysed.code();
            for (receiver, name) in code.all_calls().filter_map(|call| compared(script, &call)) {
                if let (ExprKind::Literal(Literal::String(_)), Some(key)) =
                    (&script[receiver].kind, key(position, name))
                {
                    all.by_name.entry(key).or_default().is_compared_with_text = true;
                }
            }
            let locals = model.variables.iter().filter(|(_, variable)| {
                let is_own = |write: &Write| matches!(write.value, Written::Value(_) | Written::Default);
                variable.writes.first().is_some_and(is_own)
            });
            for key in locals.filter_map(|(_, variable)| key(position, &variable.name)) {
                all.by_name.entry(key).or_default().assigned_in.push(script);
            }
            for &id in model.undefined_names() {
                let ExprKind::Name(name) = &script[id].kind else { continue };
                let Some(key) = key(position, &name.text) else { continue };
                let count = all.undefined.entry(key.0).or_default();
                let scripts = &mut all.by_name.entry(key).or_default().undefined_in;
                *count += usize::from(scripts.is_empty());
                scripts.push(script);
            }
        }
        all
    }
}

/// The receiver and the name in `receiver.equals(name)`.
pub(super) fn compared<'s>(script: &'s Script, call: &Call<'_>) -> Option<(ExprId, &'s str)> {
    match call.args {
        &[argument] if call.is(&["equals", "equalsIgnoreCase"]) => match &script[argument].kind {
            ExprKind::Name(name) => Some((call.receiver?, name.text.as_str())),
            _ => None,
        },
        _ => None,
    }
}

fn scope_of(position: &Position) -> Option<usize> {
    Some(Arc::as_ptr(position.shared.last()?).addr())
}

fn key(position: &Position, name: &str) -> Option<Key> {
    Some((scope_of(position)?, name.into()))
}
