//! What the script's casts and `instanceof` tests say of a value.

use java::Type;
use rustc_hash::FxHashMap;
use syntax::Span;
use syntax::bsh::{ExprId, ExprKind};

use super::conversion::Fit;
use super::guards::code_run_only_if;
use super::ty::Ty;
use super::typing::Typing;
use super::variables::VariableId;

/// Tests of one subject that are looked at above each use. More would make huge scripts quadratic.
const NEARBY_TESTS: usize = 16;

/// What a cast or `instanceof` is about: a variable, or an expression that is spelt the same elsewhere.
#[derive(PartialEq, Eq, Hash)]
enum Tested<'a> {
    Variable(VariableId),
    Text(&'a str),
}

#[derive(Default)]
pub(super) struct Narrowings<'a> {
    anywhere: FxHashMap<Tested<'a>, Vec<Ty>>,
    /// The code that runs only when the subject is of a class, in source order.
    guarded: FxHashMap<Tested<'a>, Vec<(Span, Type)>>,
}

impl<'a> Typing<'a, '_> {
    pub(super) fn find_narrowings(&self) -> Narrowings<'a> {
        let mut found = Narrowings::default();
        for id in self.script.expr_ids() {
            let kind = &self.script[id].kind;
            let (ExprKind::Cast { ty, operand } | ExprKind::InstanceOf { ty, operand }) = kind else {
                continue;
            };
            let tested = self.names.declared(ty);
            if tested.is_surely(|ty| matches!(ty, Type::Primitive(_))) || tested == Ty::untyped() {
                continue;
            }
            let known = found.anywhere.entry(self.subject(*operand)).or_default();
            if !known.contains(&tested) {
                known.push(tested);
            }
            if let (ExprKind::InstanceOf { .. }, Some(class)) = (kind, self.names.java_type(ty)) {
                let guarded = code_run_only_if(self.script, id).into_iter().map(|code| (code, class.clone()));
                found.guarded.entry(self.subject(*operand)).or_default().extend(guarded);
            }
        }
        found.guarded.values_mut().for_each(|guarded| guarded.sort_by_key(|(code, _)| code.start));
        found
    }

    /// The types to which the script casts a value, or for which it tests it.
    pub(super) fn narrowed(&self, value: ExprId) -> &[Ty] {
        let anywhere = &self.state.narrowings.anywhere;
        if anywhere.is_empty() {
            return &[];
        }
        anywhere.get(&self.subject(value)).map_or(&[], Vec::as_slice)
    }

    /// Behind a test that a value cannot pass, its own type would refute code that never runs with it.
    pub(super) fn type_behind_failed_test(&self, id: ExprId, inferred: &Ty) -> Option<Ty> {
        let guarded = &self.state.narrowings.guarded;
        if guarded.is_empty() || inferred.unknown.is_some() {
            return None;
        }
        let (guarded, span) = (guarded.get(&self.subject(id))?, self.script[id].span);
        let above = &guarded[..guarded.partition_point(|(code, _)| code.start <= span.start)];
        let (code, class) = above.iter().rev().take(NEARBY_TESTS).find(|(code, _)| code.contains(span))?;
        let is_reassigned = self.variables.read_by(id).is_some_and(|read| {
            let writes = &self.variables.get(read.variable).writes;
            read.reaching.iter().any(|&index| code.contains(writes[index].span))
        });
        (!is_reassigned && self.classes.fit(inferred, class) < Fit::Maybe)
            .then(|| Ty::declared(class.clone()))
    }

    fn subject(&self, id: ExprId) -> Tested<'a> {
        /// Hashing each prefix of a very long call chain would be quadratic.
        const MAX_TEXT: usize = 200;
        let text = &self.source[self.script[id].span.range()];
        match self.variables.read_by(id) {
            Some(read) => Tested::Variable(read.variable),
            None => Tested::Text(&text[text.ceil_char_boundary(text.len().saturating_sub(MAX_TEXT))..]),
        }
    }
}
