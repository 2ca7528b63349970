//! Where a value comes from and where it goes, through variables, casts and parentheses.

use rustc_hash::{FxHashMap, FxHashSet};
use syntax::bsh::{ExprId, ExprKind, Node, StmtId, StmtKind};

use super::{Call, Code};
use crate::infer::{Written, is_null_test_of, outermost_wrapping};

/// How many expressions one question follows. Real values pass through a handful.
pub(super) const MAX_FOLLOWED: usize = 256;

/// One thing that is done with a value.
#[derive(Clone, Copy)]
pub enum Use<'a> {
    Receiver(Call<'a>),
    Argument(Call<'a>),
    /// A for-each loop goes over it.
    Iterated(StmtId),
    NullTest,
    /// It is returned, or stored in a field or an array.
    Escapes,
    Other,
}

impl<'a> Code<'a> {
    pub fn unwrapped(&self, mut id: ExprId) -> ExprId {
        while let ExprKind::Paren(inner) | ExprKind::Cast { operand: inner, .. } = self.script[id].kind {
            id = inner;
        }
        id
    }

    /// The assigned values that a name may read.
    pub fn stored_values(&self, name: ExprId) -> impl Iterator<Item = ExprId> {
        self.bindings.writes_reaching(name).filter_map(|write| match write.value {
            Written::Value(value) => Some(value),
            _ => None,
        })
    }

    /// Whether a name may hold what the script did not assign: an input, a parameter, a loop's element.
    pub fn is_supplied(&self, name: ExprId) -> bool {
        let mut writes = self.bindings.writes_reaching(name).peekable();
        writes.peek().is_none()
            || writes.any(|write| !matches!(write.value, Written::Value(_) | Written::Default))
    }

    /// The expressions that may have made this value. A name is among them only if it is supplied.
    pub fn sources(&self, id: ExprId) -> Vec<ExprId> {
        files::stop::check();
        let (mut seen, mut sources, mut pending) = (FxHashSet::default(), Vec::new(), vec![id]);
        while let Some(id) = pending.pop().map(|id| self.unwrapped(id)).filter(|_| seen.len() < MAX_FOLLOWED)
        {
            if !seen.insert(id) {
                continue;
            }
            match self.script[id].kind {
                ExprKind::Conditional { then, otherwise, .. } => pending.extend([then, otherwise]),
                ExprKind::Name(_) => {
                    pending.extend(self.stored_values(id));
                    sources.extend(self.is_supplied(id).then_some(id));
                }
                _ => sources.push(id),
            }
        }
        sources
    }

    /// The expression that made a value, when it can have been no other.
    pub fn sole_source(&self, id: ExprId) -> Option<ExprId> {
        <[ExprId; 1]>::try_from(self.sources(id)).ok().map(|[only]| only)
    }

    /// Whether a name may read a value that the script was given, by its caller or by a library.
    pub fn is_given(&self, name: ExprId) -> bool {
        self.bindings.writes_reaching(name).any(|write| matches!(write.value, Written::Given(_)))
    }

    /// The places where an input may still have the value that it was given.
    pub fn input_reads(&self, input: &str) -> impl Iterator<Item = ExprId> {
        self.script.expr_ids().filter(move |&id| {
            matches!(&self.script[id].kind, ExprKind::Name(name) if name.text == input)
                && self.bindings.variables.target_of(id).is_none()
                && self.is_given(id)
        })
    }

    /// Whether the value is fixed in the source: literals, tokens and the constants of classes.
    pub fn is_constant(&self, id: ExprId) -> bool {
        self.sources(id).into_iter().all(|source| match self.script[source].kind {
            ExprKind::Literal(_) | ExprKind::Hole(_) | ExprKind::ClassLiteral(_) => true,
            ExprKind::Field { target, .. } => {
                self.last_name(target).is_some_and(|name| name.starts_with(char::is_uppercase))
            }
            ExprKind::Name(_) if self.lent_constant(source).is_some() => true,
            // By its spelling, a constant of a caller's or of a library that was not read.
            ExprKind::Name(ref name) => name.text.len() > 2 && !name.text.contains(char::is_lowercase),
            _ => false,
        })
    }

    /// The string that a library has stored in a variable, when the name can read nothing else.
    pub(super) fn lent_constant(&self, name: ExprId) -> Option<&'a str> {
        let mut writes = self.bindings.writes_reaching(name);
        match (writes.next()?.value, writes.next()) {
            (Written::Given(index), None) => self.bindings.given[index].constant.as_deref(),
            _ => None,
        }
    }

    pub fn source_calls(&self, id: ExprId) -> impl Iterator<Item = Call<'a>> {
        self.sources(id).into_iter().filter_map(|source| self.call(source))
    }

    /// What is done with a value, directly or through the variables that come to hold it.
    pub fn uses(&self, value: ExprId) -> Vec<Use<'a>> {
        files::stop::check();
        let (mut holders, mut uses, mut next) = (vec![value], Vec::new(), 0);
        while let Some(&holder) = holders.get(next) {
            next += 1;
            let holder = outermost_wrapping(self.script, holder);
            let readers = self.readers().get(&holder).into_iter().flatten();
            for &reader in readers.take(MAX_FOLLOWED) {
                if holders.len() < MAX_FOLLOWED && !holders.contains(&reader) {
                    holders.push(reader);
                }
            }
            uses.extend(self.direct_use(holder));
        }
        // What was not followed may do anything with it.
        uses.extend(
            (holders.len() == MAX_FOLLOWED).then_some([Use::Escapes, Use::NullTest]).into_iter().flatten(),
        );
        uses
    }

    /// The calls that are made on a value.
    pub fn calls_made_on(&self, value: ExprId) -> impl Iterator<Item = Call<'a>> {
        self.uses(value).into_iter().filter_map(|it| match it {
            Use::Receiver(call) => Some(call),
            _ => None,
        })
    }

    /// None when the value is only put in a variable, or dropped.
    fn direct_use(&self, id: ExprId) -> Option<Use<'a>> {
        // A helper such as `size(list)` takes null for empty.
        let is_measured = matches!(self.script.parent(id), Some(Node::Expr(parent))
            if self.call(parent).is_some_and(|call| call.is(&["size"]) && call.args == [id]));
        if is_measured || is_null_test_of(self.script, id) {
            return Some(Use::NullTest);
        }
        match self.script.parent(id)? {
            Node::Expr(parent) => match (&self.script[parent].kind, self.call(parent)) {
                (_, Some(call)) if call.receiver == Some(id) => Some(Use::Receiver(call)),
                (_, Some(call)) => Some(Use::Argument(call)),
                (ExprKind::Assign { target, .. }, _) => {
                    (!matches!(self.script[*target].kind, ExprKind::Name(_))).then_some(Use::Escapes)
                }
                (ExprKind::ArrayInit(_) | ExprKind::Conditional { .. }, _) => Some(Use::Escapes),
                _ => Some(Use::Other),
            },
            Node::Stmt(parent) => match self.script[parent].kind {
                StmtKind::ForEach { .. } => Some(Use::Iterated(parent)),
                StmtKind::Return(_) => Some(Use::Escapes),
                StmtKind::Expr(_) if self.script.body.last() == Some(&parent) => Some(Use::Escapes),
                StmtKind::Variables { .. } | StmtKind::Expr(_) => None,
                _ => Some(Use::Other),
            },
        }
    }

    fn readers(&self) -> &FxHashMap<ExprId, Vec<ExprId>> {
        self.readers.get_or_init(|| {
            let mut readers: FxHashMap<ExprId, Vec<ExprId>> = FxHashMap::default();
            for name in self.script.expr_ids().filter(|&id| self.bindings.variables.target_of(id).is_none()) {
                self.stored_values(name).for_each(|value| readers.entry(value).or_default().push(name));
            }
            readers
        })
    }

    /// Where a value that nothing tests for null is first needed as an object.
    pub fn unguarded_use(&self, value: ExprId) -> Option<syntax::Span> {
        let uses = self.uses(value);
        if uses.iter().any(|it| matches!(it, Use::NullTest)) {
            return None;
        }
        let needs = uses.iter().filter_map(|it| match *it {
            Use::Receiver(call) => Some(call.name.span),
            Use::Iterated(stmt) => Some(self.script[stmt].span),
            _ => None,
        });
        needs.min()
    }

    /// Whether a value, or a name that reads it, passes a test, and nothing tests the value for null.
    pub fn has_untested_use(&self, value: ExprId, test: impl Fn(ExprId) -> bool) -> bool {
        let readers = self.readers().get(&outermost_wrapping(self.script, value)).into_iter().flatten();
        readers.chain([&value]).any(|&it| test(it))
            && !self.uses(value).iter().any(|it| matches!(it, Use::NullTest))
    }

    /// Whether two expressions are the same variable, or are written alike.
    pub fn is_same(&self, one: ExprId, other: ExprId) -> bool {
        let text = |id| {
            self.source[self.script[self.unwrapped(id)].span.range()]
                .bytes()
                .filter(|it| !it.is_ascii_whitespace())
        };
        text(one).eq(text(other))
    }
}
