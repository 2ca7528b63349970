//! A script as it is questioned: its calls, its control flow, and the flow of its values.

mod builders;
mod control;
mod rendering;
mod strings;
mod values;

use std::cell::{OnceCell, RefCell};

use rustc_hash::FxHashMap;
use syntax::bsh::{Class, ExprId, ExprKind, Ident, Literal, Method, Script, StmtKind};

pub use rendering::StringConstant;
pub use strings::{Part, Reach, Text};
pub use values::Use;

use crate::infer::Bindings;

pub struct Code<'a> {
    pub source: &'a str,
    pub script: &'a Script,
    pub bindings: &'a Bindings,
    /// By the method's name, or for `new` by the class's simple name. Each list is in evaluation order.
    calls: OnceCell<FxHashMap<&'a str, Vec<Call<'a>>>>,
    /// For a value that is stored in a variable, the names that may read it.
    readers: OnceCell<FxHashMap<ExprId, Vec<ExprId>>>,
    /// For the expressions asked about so far, the `new` of the builder that each is.
    builders: RefCell<FxHashMap<ExprId, Option<Call<'a>>>>,
}

/// The one view of a method call, or of a `new`.
#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub id: ExprId,
    pub receiver: Option<ExprId>,
    pub name: &'a Ident,
    pub args: &'a [ExprId],
    pub is_new: bool,
}

impl<'a> Call<'a> {
    pub fn at(script: &'a Script, id: ExprId) -> Option<Self> {
        match &script[id].kind {
            ExprKind::Call { receiver, name, args } => {
                Some(Self { id, receiver: *receiver, name, args, is_new: false })
            }
            ExprKind::New { ty, args, .. } => {
                Some(Self { id, receiver: None, name: ty.name.parts.last()?, args, is_new: true })
            }
            _ => None,
        }
    }

    pub fn is(&self, names: &[&str]) -> bool {
        names.contains(&self.name.text.as_str())
    }

    /// Whether it calls a method by its name alone.
    pub fn is_bare(&self) -> bool {
        self.receiver.is_none() && !self.is_new
    }
}

impl<'a> Code<'a> {
    pub fn new(source: &'a str, script: &'a Script, bindings: &'a Bindings) -> Self {
        Self {
            source,
            script,
            bindings,
            calls: OnceCell::new(),
            readers: OnceCell::new(),
            builders: RefCell::default(),
        }
    }

    pub fn call(&self, id: ExprId) -> Option<Call<'a>> {
        Call::at(self.script, id)
    }

    /// The name of the member that a call, a `new` or a field access is of, and its receiver.
    pub fn member(&self, id: ExprId) -> Option<(&'a Ident, Option<ExprId>)> {
        match &self.script[id].kind {
            ExprKind::Field { target, name } => Some((name, Some(*target))),
            _ => self.call(id).map(|call| (call.name, call.receiver)),
        }
    }

    /// In evaluation order.
    pub fn all_calls(&self) -> impl Iterator<Item = Call<'a>> {
        self.script.expr_ids().filter_map(|id| self.call(id))
    }

    pub fn calls(&self, names: &[&str]) -> impl Iterator<Item = Call<'a>> {
        names.iter().filter_map(|&name| self.calls_by_name().get(name)).flatten().copied()
    }

    /// The calls whose name passes a test, which runs once for each name.
    pub fn calls_where(&self, test: impl Fn(&str) -> bool) -> impl Iterator<Item = Call<'a>> {
        self.calls_by_name().iter().filter(move |(name, _)| test(name)).flat_map(|(_, calls)| calls).copied()
    }

    fn calls_by_name(&self) -> &FxHashMap<&'a str, Vec<Call<'a>>> {
        self.calls.get_or_init(|| {
            let mut by_name: FxHashMap<&str, Vec<_>> = FxHashMap::default();
            self.all_calls().for_each(|call| by_name.entry(&call.name.text).or_default().push(call));
            by_name
        })
    }

    /// With its constructors.
    pub fn methods_of(&self, class: &Class) -> impl Iterator<Item = &'a Method> + use<'a> {
        let script = self.script;
        let members =
            if let StmtKind::Block(members) = &script[class.body].kind { &members[..] } else { &[] };
        members.iter().filter_map(|&member| match &script[member].kind {
            StmtKind::Method(method) => Some(&**method),
            _ => None,
        })
    }

    /// The text of a string literal.
    pub fn string(&self, id: ExprId) -> Option<&'a str> {
        match &self.script[self.unwrapped(id)].kind {
            ExprKind::Literal(Literal::String(text)) => Some(text),
            _ => None,
        }
    }

    /// The name of a variable, or the last of a dotted name.
    pub fn last_name(&self, id: ExprId) -> Option<&'a str> {
        match &self.script[self.unwrapped(id)].kind {
            ExprKind::Name(name) | ExprKind::Field { name, .. } => Some(&name.text),
            _ => None,
        }
    }
}
