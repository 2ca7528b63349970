//! Variables that can only be null where they are read, and those that cannot be.

use syntax::bsh::{ExprId, ExprKind, Literal, Script};

use super::bindings::Bindings;
use super::guards::{is_dereferenced, is_null_test_of, outermost_wrapping};
use super::resolution::{Doubt, Resolution};
use super::typing::Typing;
use super::variables::{Read, Write, Written};

/// A variable that is read more often is not followed, as each read would go through all the others.
const MAX_READS: usize = 256;

impl Bindings {
    /// Whether the value is null whenever it is reached, and nothing on the way can have tested for that.
    pub fn is_only_null(&self, script: &Script, id: ExprId) -> bool {
        match script[script.without_parentheses(id)].kind {
            ExprKind::Assign { op: None, value, .. } => is_null(script, value),
            ExprKind::Name(_) => self.holds_only_null(script, script.without_parentheses(id)),
            _ => is_null(script, id),
        }
    }

    fn holds_only_null(&self, script: &Script, name: ExprId) -> bool {
        let Some(read) = self.variables.read_by(name).filter(|read| read.is_assigned) else { return false };
        let variable = self.variables.get(read.variable);
        // A write further down a loop has not run the first time round.
        let comes_after = |write: &Write| {
            let place = self.places.get(name);
            write.at > script[name].span.start
                && write.place.function == place.function
                && place.has_run_by(write.span)
        };
        let stores_null = |&index: &usize| match variable.writes[index].value {
            _ if comes_after(&variable.writes[index]) => true,
            Written::Value(value) => is_null(script, value),
            Written::Default => variable
                .declaration_at(index)
                .and_then(|it| it.type_ref(script))
                .is_some_and(|ty| ty.primitive.is_none() || ty.dims > 0),
            _ => false,
        };
        // Any earlier look at it may be what keeps this code from running.
        read.reaching.iter().all(stores_null)
            && !self.has_unseen_writes(read)
            && self.fellow_reads(script, read).is_some_and(|reads| {
                reads
                    .iter()
                    .all(|&other| other >= name && self.places.get(other).function == variable.function)
            })
    }

    /// Whether a name is also used in a way that fails on null, whenever it is read here.
    pub fn fails_elsewhere_if_null(&self, script: &Script, name: ExprId) -> bool {
        let name = script.without_parentheses(name);
        let Some(read) = self.variables.read_by(name).filter(|read| !self.has_unseen_writes(read)) else {
            return false;
        };
        let Some(reads) = self.fellow_reads(script, read) else { return false };
        let is_tested = reads.iter().any(|&it| is_null_test_of(script, outermost_wrapping(script, it)));
        reads.iter().any(|&other| {
            self.variables.read_by(other).is_some_and(|it| it.reaching == read.reaching)
                && is_dereferenced(script, other)
                && self.places.get(other).function == self.places.get(name).function
                && self.places.get(other).has_run_by(script[name].span)
                && (other < name || !is_tested)
        })
    }

    fn fellow_reads(&self, script: &Script, read: &Read) -> Option<&[ExprId]> {
        Some(self.variables.readers_of(script, read.variable)).filter(|reads| reads.len() <= MAX_READS)
    }
}

impl Typing<'_, '_> {
    /// Looks again at the calls that would work with a null argument, where the script cannot have one.
    pub(super) fn rule_out_nulls(&mut self) {
        for id in self.script.expr_ids() {
            let Some(Resolution::Missed(miss)) = &self.state.resolutions[id.index()] else { continue };
            let (Some(Doubt::NullArgument), ExprKind::Call { args, .. } | ExprKind::New { args, .. }) =
                (&miss.doubt, &self.script[id].kind)
            else {
                continue;
            };
            for &arg in args.iter().filter(|&&arg| self.bindings.fails_elsewhere_if_null(self.script, arg)) {
                let ty = &mut self.state.types[arg.index()];
                ty.nullable &= ty.is_nothing();
            }
            self.state.resolutions[id.index()] = self.resolve(id).map(|(resolution, _)| resolution);
        }
    }
}

fn is_null(script: &Script, mut id: ExprId) -> bool {
    while let ExprKind::Paren(inner) | ExprKind::Cast { operand: inner, .. } = script[id].kind {
        id = inner;
    }
    script[id].kind == ExprKind::Literal(Literal::Null)
}
