//! A script as the reviews question it: one index of its calls, and what is built on that.

mod classes;
mod flow;
mod queries;
mod resources;
mod strings;
mod values;

use std::cell::OnceCell;
use std::ops::Deref;

use beanshell::Written;
use deployment::contracts::{Contract, RuleInput};
use rustc_hash::FxHashMap;
use syntax::bsh::{ExprId, ExprKind, Ident, Literal, TypeRef};

use crate::checks::ScriptContext;

pub(super) use queries::LOADS;
pub(super) use resources::Leak;
pub(super) use strings::Part;
pub(super) use values::Use;

/// A rule this short may need no input to do its job.
const SHORT_RULE_STATEMENTS: usize = 12;

pub(super) struct Code<'a> {
    cx: &'a ScriptContext<'a>,
    /// By the method's name, or for `new` by the class's simple name. Each list is in evaluation order.
    calls: FxHashMap<&'a str, Vec<Call<'a>>>,
    /// For a value that is stored in a variable, the names that may read it.
    readers: OnceCell<FxHashMap<ExprId, Vec<ExprId>>>,
}

/// A method call, or a `new`.
#[derive(Clone, Copy)]
pub(super) struct Call<'a> {
    pub id: ExprId,
    pub receiver: Option<ExprId>,
    pub name: &'a Ident,
    pub args: &'a [ExprId],
    pub is_new: bool,
}

impl Call<'_> {
    pub fn is(&self, names: &[&str]) -> bool {
        names.contains(&self.name.text.as_str())
    }
}

impl<'a> Deref for Code<'a> {
    type Target = ScriptContext<'a>;

    fn deref(&self) -> &Self::Target {
        self.cx
    }
}

impl<'a> Code<'a> {
    pub fn new(cx: &'a ScriptContext<'a>) -> Self {
        let mut code = Self { cx, calls: FxHashMap::default(), readers: OnceCell::new() };
        for id in cx.script.expr_ids() {
            if let Some(call) = code.call(id) {
                code.calls.entry(&call.name.text).or_default().push(call);
            }
        }
        code
    }

    pub fn call(&self, id: ExprId) -> Option<Call<'a>> {
        match &self.cx.script[id].kind {
            ExprKind::Call { receiver, name, args } => {
                Some(Call { id, receiver: *receiver, name, args, is_new: false })
            }
            ExprKind::New { ty, args, .. } => {
                Some(Call { id, receiver: None, name: ty.name.parts.last()?, args, is_new: true })
            }
            _ => None,
        }
    }

    pub fn all_calls(&self) -> impl Iterator<Item = Call<'a>> {
        self.cx.script.expr_ids().filter_map(|id| self.call(id))
    }

    pub fn calls(&self, names: &[&str]) -> impl Iterator<Item = Call<'a>> {
        names.iter().filter_map(|&name| self.calls.get(name)).flatten().copied()
    }

    /// The calls whose name passes a test, which runs once for each name.
    pub fn calls_where(&self, test: impl Fn(&str) -> bool) -> impl Iterator<Item = Call<'a>> {
        self.calls.iter().filter(move |(name, _)| test(name)).flat_map(|(_, calls)| calls).copied()
    }

    /// Calls on an instance of the class, or on the class itself.
    pub fn calls_on(&self, class: &str, names: &[&str]) -> impl Iterator<Item = Call<'a>> {
        self.calls(names).filter(move |call| call.receiver.is_some_and(|receiver| self.is_a(receiver, class)))
    }

    pub fn context_calls(&self, names: &[&str]) -> impl Iterator<Item = Call<'a>> {
        self.calls(names).filter(|call| self.is_on_context(call))
    }

    /// None for a long rule that reads none of its type's inputs: the type is then only a label.
    pub fn contract(&self) -> Option<&'a Contract> {
        let contract = self.cx.snapshot.contracts().get(self.position.rule_type.as_ref()?)?;
        let is_short = self.script.stmts.len() <= SHORT_RULE_STATEMENTS;
        let reads = |input: &RuleInput| self.input_reads(&input.name).next().is_some();
        (is_short || contract.inputs.is_empty() || contract.inputs.iter().any(reads)).then_some(contract)
    }

    /// The places where an input may still have the value that it was given.
    pub fn input_reads(&self, input: &str) -> impl Iterator<Item = ExprId> {
        self.script.expr_ids().filter(move |&id| {
            matches!(&self.script[id].kind, ExprKind::Name(name) if name.text == input)
                && self.model.variables.target_of(id).is_none()
                && self.model.writes_reaching(id).any(|write| matches!(write.value, Written::Given(_)))
        })
    }

    pub fn string(&self, id: ExprId) -> Option<&'a str> {
        match &self.cx.script[self.unwrapped(id)].kind {
            ExprKind::Literal(Literal::String(text)) => Some(text),
            _ => None,
        }
    }

    /// The name of a variable, or the last of a dotted name.
    pub fn last_name(&self, id: ExprId) -> Option<&'a str> {
        match &self.cx.script[self.unwrapped(id)].kind {
            ExprKind::Name(name) | ExprKind::Field { name, .. } => Some(&name.text),
            _ => None,
        }
    }
}

fn simple_name(ty: &TypeRef) -> Option<&str> {
    ty.name.parts.last().map(|part| part.text.as_str()).filter(|_| ty.dims == 0)
}
