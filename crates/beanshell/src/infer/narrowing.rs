//! What the script's casts, `instanceof` tests and typed uses say of a value.

use java::Type;
use rustc_hash::FxHashMap;
use syntax::Span;
use syntax::bsh::{ExprId, ExprKind, Node, StmtKind};

use super::conversion::Fit;
use super::guards::code_run_only_if;
use super::resolution::Resolution;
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
    guarded: FxHashMap<Tested<'a>, Vec<(Span, Type, Ty)>>,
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
            if let (ExprKind::InstanceOf { .. }, Some(class)) = (kind, self.names.wanted_type(ty)) {
                let guarded = code_run_only_if(self.script, id).into_iter();
                let guarded = guarded.map(|code| (code, class.clone(), self.names.declared(ty)));
                found.guarded.entry(self.subject(*operand)).or_default().extend(guarded);
            }
        }
        found.guarded.values_mut().for_each(|guarded| guarded.sort_by_key(|(code, ..)| code.start));
        found
    }

    /// A value that is stored in a typed variable, or passed where one type is taken, is as good as cast.
    /// Notes that of each receiver of unknown type, and gives the members to look up again.
    pub(super) fn narrow_by_use(&mut self) -> Vec<ExprId> {
        let receiver_of = |id: ExprId| match self.script[id].kind {
            _ if self.state.resolutions[id.index()].as_ref().is_none_or(Resolution::is_resolved) => None,
            ExprKind::Call { receiver, .. } => receiver,
            ExprKind::Field { target, .. } => Some(target),
            _ => None,
        };
        let is_open = |&id: &ExprId| {
            matches!(self.script[id].kind, ExprKind::Name(_)) && self.type_of(id).unknown.is_some()
        };
        let mut waiting = FxHashMap::<Tested<'a>, Vec<ExprId>>::default();
        for (id, receiver) in self.script.expr_ids().filter_map(|id| Some((id, receiver_of(id)?))) {
            if is_open(&receiver) {
                waiting.entry(self.subject(receiver)).or_default().push(id);
            }
        }
        if waiting.is_empty() {
            return Vec::new();
        }
        let names =
            self.script.expr_ids().filter(is_open).filter(|&id| waiting.contains_key(&self.subject(id)));
        let uses: Vec<_> = names.filter_map(|id| Some((self.subject(id), self.required_of(id)?))).collect();
        let mut retried = Vec::new();
        for (subject, required) in uses.into_iter().filter(|(_, required)| !required.candidates.is_empty()) {
            retried.extend(waiting.remove(&subject).into_iter().flatten());
            let known = self.state.narrowings.anywhere.entry(subject).or_default();
            if !known.contains(&required) {
                known.push(required);
            }
        }
        retried
    }

    /// The class that a value must have where it stands, or the statement fails.
    fn required_of(&self, value: ExprId) -> Option<Ty> {
        let required = match self.script.parent(value)? {
            Node::Stmt(stmt) => match &self.script[stmt].kind {
                StmtKind::Variables { ty, .. } => self.names.java_type(ty)?,
                _ => return None,
            },
            Node::Expr(parent) => match &self.script[parent].kind {
                ExprKind::Assign { op: None, target, .. } if *target != value => {
                    let variable = self.variables.get(self.variables.target_of(*target)?);
                    let declared = variable.writes.iter().find_map(|write| write.declaration)?;
                    self.names.java_type(declared.type_ref(self.script)?)?
                }
                ExprKind::Call { args, .. } | ExprKind::New { args, .. } => {
                    let index = args.iter().position(|&arg| arg == value)?;
                    let mut taken = self.parameter_types(parent, index, args.len()).into_iter();
                    let first = taken.next()??;
                    taken.all(|other| other.is_some_and(|it| it.same_erasure(&first))).then_some(first)?
                }
                _ => return None,
            },
        };
        matches!(required, Type::Class { .. } | Type::Array(_)).then(|| Ty::declared(required))
    }

    /// For each method that the call may reach, what it declares at that position.
    pub(super) fn parameter_types(&self, call: ExprId, index: usize, count: usize) -> Vec<Option<Type>> {
        match (&self.state.resolutions[call.index()], &self.script[call].kind) {
            (Some(Resolution::Methods(methods)), _) => {
                let fixed = methods.iter().map(|it| it.member.params.get(index).filter(|_| !it.varargs));
                fixed.map(|param| param.map(|it| it.ty.erasure())).collect()
            }
            (Some(Resolution::Scripted), ExprKind::Call { name, .. }) => {
                let own = self.methods.named(&name.text).iter().filter_map(|&id| self.signature(id));
                let all = own.chain(self.library_methods(&name.text).cloned());
                all.filter(|it| it.params.len() == count).map(|it| it.params[index].clone()).collect()
            }
            _ => Vec::new(),
        }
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
        let above = &guarded[..guarded.partition_point(|(code, ..)| code.start <= span.start)];
        let (code, class, tested) =
            above.iter().rev().take(NEARBY_TESTS).find(|(code, ..)| code.contains(span))?;
        let is_reassigned = self.variables.read_by(id).is_some_and(|read| {
            let writes = &self.variables.get(read.variable).writes;
            read.reaching.iter().any(|&index| code.contains(writes[index].span))
        });
        let fails =
            self.classes.fit(inferred, class) < Fit::Maybe || self.classes.is_far_fetched(inferred, class);
        (!is_reassigned && fails).then(|| tested.clone())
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
