//! Which variable each name means, and which assignments may reach each read.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use smol_str::SmolStr;
use syntax::Span;
use syntax::bsh::{ExprId, ExprKind, Ident, Modifiers, Script, StmtId, StmtKind, TypeRef};
use syntax::suggest::Lexicon;

use super::environment::Library;
use super::guards::needs_a_value;
use super::places::{FunctionId, Place, Places, ScopeId};

/// Writes looked at on each side of a read. More would make huge scripts quadratic.
const NEARBY_WRITES: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct VariableId(usize);

pub struct Variable {
    pub name: SmolStr,
    pub function: FunctionId,
    /// Whether it lives in a block, and so ends before its function does.
    pub is_block_local: bool,
    /// In source order.
    pub writes: SmallVec<[Write; 1]>,
    /// The indexes of the writes that declare a type.
    declarations: SmallVec<[usize; 2]>,
}

impl Variable {
    /// Those of its first declaration.
    pub fn modifiers(&self, script: &Script) -> Modifiers {
        match self.declared_by().map(|declaration| &script[declaration.stmt].kind) {
            Some(StmtKind::Variables { modifiers, .. }) => *modifiers,
            _ => Modifiers::default(),
        }
    }

    pub fn declared_by(&self) -> Option<Declaration> {
        self.writes[*self.declarations.first()?].declaration
    }

    /// The declaration whose type the given write must satisfy.
    pub fn declaration_at(&self, index: usize) -> Option<Declaration> {
        let earlier = self.declarations.partition_point(|&declared| declared <= index);
        let is_foreign = self.writes[index].place.function != self.function;
        let governing = earlier.checked_sub(1).or(is_foreign.then_some(0))?;
        self.writes[*self.declarations.get(governing)?].declaration
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Write {
    pub value: Written,
    /// The name where it is written; empty for a value that the script is given.
    pub span: Span,
    /// Present on a typed declaration: the statement, and which of its types.
    pub declaration: Option<Declaration>,
    /// The offset from which the value is visible.
    pub(super) at: u32,
    pub place: Place,
}

impl Write {
    /// Whether this write has happened whenever the code at `span`, further down, runs.
    pub fn is_certain_before(&self, span: Span) -> bool {
        self.at <= span.start && self.place.has_run_by(span)
    }
}

/// Locates the type of a declared variable, parameter, loop variable or catch parameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Declaration {
    pub stmt: StmtId,
    index: usize,
}

impl Declaration {
    pub fn type_ref(self, script: &Script) -> Option<&TypeRef> {
        match &script[self.stmt].kind {
            StmtKind::Variables { ty, .. } => Some(ty),
            StmtKind::ForEach { ty, .. } => ty.as_deref(),
            StmtKind::Method(method) => method.params[self.index].ty.as_ref(),
            StmtKind::Try { catches, .. } => catches[self.index].param.ty.as_ref(),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    /// An input or a library's variable, by its index among the given names.
    Given(usize),
    Value(ExprId),
    /// Declared without an initializer.
    Default,
    ElementOf(ExprId),
    Parameter {
        method: StmtId,
        index: usize,
    },
    Caught,
    /// `undefined.field = 1` creates `undefined`.
    Implicit,
}

#[derive(Clone, Debug)]
pub struct Read {
    pub variable: VariableId,
    /// Indexes into the variable's writes. Empty when the read precedes them all.
    pub reaching: SmallVec<[usize; 2]>,
    /// Whether some write has surely happened by then.
    pub is_assigned: bool,
    /// Whether writes were left out for being too many.
    pub partial: bool,
}

pub struct Variables {
    all: Vec<Variable>,
    by_name: FxHashMap<(ScopeId, SmolStr), VariableId>,
    namesakes: OnceLock<FxHashMap<SmolStr, Vec<VariableId>>>,
    names: OnceLock<Lexicon>,
    reads: Vec<Option<Read>>,
    readers: OnceLock<FxHashMap<VariableId, Vec<ExprId>>>,
    targets: FxHashMap<ExprId, VariableId>,
    /// Their variables are in sight, and only those that the script mentions are bound.
    pub(super) libraries: Vec<Arc<Library>>,
}

impl Variables {
    pub(super) fn bind<'n>(
        script: &Script,
        places: &Places,
        given: impl ExactSizeIterator<Item = &'n SmolStr>,
        libraries: &[Arc<Library>],
    ) -> Self {
        let mut variables = Self {
            all: Vec::with_capacity(given.len()),
            by_name: FxHashMap::with_capacity_and_hasher(given.len(), Default::default()),
            namesakes: OnceLock::new(),
            names: OnceLock::new(),
            reads: vec![None; script.exprs.len()],
            readers: OnceLock::new(),
            targets: FxHashMap::default(),
            libraries: libraries.to_vec(),
        };
        for (index, name) in given.enumerate() {
            let (value, span) = (Written::Given(index), Span::default());
            let id = variables.in_scope(name, Places::TOP.scope, FunctionId::TOP, places);
            variables.all[id.0].writes.push(Write {
                value,
                span,
                declaration: None,
                at: 0,
                place: Places::TOP,
            });
        }
        script.stmt_ids().for_each(|id| variables.declare(script, places, id));
        variables.assign_all(script, places);
        for Variable { writes, declarations, .. } in &mut variables.all {
            writes.sort_by_key(|write| write.at);
            declarations.extend((0..writes.len()).filter(|&index| writes[index].declaration.is_some()));
        }
        for id in script.expr_ids().filter(|&id| places.is_wanted(id)) {
            if let ExprKind::Name(name) = &script[id].kind {
                variables.reads[id.index()] = variables.read(name, places.get(id), places);
            }
        }
        variables
    }

    pub fn get(&self, id: VariableId) -> &Variable {
        &self.all[id.0]
    }

    pub fn iter(&self) -> impl Iterator<Item = (VariableId, &Variable)> {
        self.all.iter().enumerate().map(|(index, variable)| (VariableId(index), variable))
    }

    /// Every variable of this name, in any scope.
    pub fn named(&self, name: &str) -> impl Iterator<Item = &Variable> {
        let namesakes = self.namesakes.get_or_init(|| {
            let mut namesakes = FxHashMap::<_, Vec<_>>::default();
            self.iter()
                .for_each(|(id, variable)| namesakes.entry(variable.name.clone()).or_default().push(id));
            namesakes
        });
        namesakes.get(name).into_iter().flatten().map(|&id| self.get(id))
    }

    /// Whether the script or a library has a variable of this name.
    pub fn has(&self, name: &str) -> bool {
        self.named(name).next().is_some() || self.libraries.iter().any(|it| it.defines_variable(name))
    }

    /// A variable of the function itself, and not of one of its blocks.
    pub(super) fn in_function(&self, name: &str, function: FunctionId, places: &Places) -> Option<&Variable> {
        self.by_name.get(&(places.scope_of(function), name.into())).map(|&id| self.get(id))
    }

    pub(super) fn declared_at(&self, name: &Ident, place: Place) -> Option<VariableId> {
        self.by_name.get(&(place.scope, name.text.clone())).copied()
    }

    pub fn read_by(&self, name: ExprId) -> Option<&Read> {
        self.reads[name.index()].as_ref()
    }

    /// The names that read a variable, in evaluation order.
    pub(super) fn readers_of(&self, script: &Script, variable: VariableId) -> &[ExprId] {
        let readers = self.readers.get_or_init(|| {
            let mut readers = FxHashMap::<_, Vec<_>>::default();
            for id in
                script.expr_ids().filter(|&id| self.target_of(id).is_none() || needs_a_value(script, id))
            {
                self.read_by(id)
                    .into_iter()
                    .for_each(|read| readers.entry(read.variable).or_default().push(id));
            }
            readers
        });
        readers.get(&variable).map_or(&[], Vec::as_slice)
    }

    /// Whether a name fails for want of a value before any write can run, on this run and on every other.
    pub fn starves(&self, script: &Script, places: &Places, name: ExprId) -> bool {
        let Some(read) = self.read_by(name).filter(|read| !read.is_assigned && !read.partial) else {
            return false;
        };
        let (variable, place, span) = (self.get(read.variable), places.get(name), script[name].span);
        let comes_later = |write: &Write| write.at > span.start && write.place.function == place.function;
        let is_first = match variable.writes.first() {
            // A block's variables are made anew on each turn of a loop.
            Some(first) if variable.is_block_local => comes_later(first) && first.place.has_run_by(span),
            _ => variable.writes.iter().all(|write| comes_later(write) && place.has_run_by(write.span)),
        };
        is_first && needs_a_value(script, name)
    }

    /// The variable that a name on the left of `=` stores into.
    pub fn target_of(&self, name: ExprId) -> Option<VariableId> {
        self.targets.get(&name).copied()
    }

    /// The names that code at `place` can see.
    pub fn visible_at<'v>(&'v self, place: Place, places: &Places) -> Vec<&'v str> {
        let scopes: Vec<ScopeId> = places.enclosing_scopes(place.scope).collect();
        let visible = self.by_name.keys().filter(|(scope, _)| scopes.contains(scope));
        let lent = self.libraries.iter().flat_map(|library| library.variable_names.iter());
        let mut names: Vec<&str> = visible.map(|(_, name)| name.as_str()).chain(lent).collect();
        names.sort_unstable();
        names.dedup();
        names
    }

    /// Those of the same that are worth comparing with a name that none has.
    pub fn visible_around<'v>(&'v self, name: &str, place: Place, places: &Places) -> Vec<&'v str> {
        let mut names =
            self.names.get_or_init(|| self.all.iter().map(|it| it.name.clone()).collect()).around(name);
        names.retain(|&own| {
            places.enclosing_scopes(place.scope).any(|scope| self.by_name.contains_key(&(scope, own.into())))
        });
        names.extend(self.libraries.iter().flat_map(|library| library.variable_names.around(name)));
        names
    }

    fn in_scope(
        &mut self,
        name: &SmolStr,
        scope: ScopeId,
        function: FunctionId,
        places: &Places,
    ) -> VariableId {
        *self.by_name.entry((scope, name.clone())).or_insert_with(|| {
            let is_block_local = scope != places.scope_of(function);
            self.all.push(Variable {
                name: name.clone(),
                function,
                is_block_local,
                writes: SmallVec::new(),
                declarations: SmallVec::new(),
            });
            VariableId(self.all.len() - 1)
        })
    }

    fn declare(&mut self, script: &Script, places: &Places, stmt: StmtId) {
        let mut declare = |name: &Ident, index, value, at, place: Place| {
            let declaration = Some(Declaration { stmt, index }).filter(|it| it.type_ref(script).is_some());
            let id = self.in_scope(&name.text, place.scope, place.function, places);
            self.all[id.0].writes.push(Write { value, span: name.span, declaration, at, place });
        };
        match &script[stmt].kind {
            StmtKind::Variables { declarators, .. } => {
                for declarator in declarators {
                    let at = declarator.init.map_or(declarator.name.span, |init| script[init].span).end;
                    let value = declarator.init.map_or(Written::Default, Written::Value);
                    declare(&declarator.name, 0, value, at, places.get(stmt));
                }
            }
            StmtKind::Method(method) => {
                let Some(body) = method.body else { return };
                for (index, param) in method.params.iter().enumerate() {
                    let value = Written::Parameter { method: stmt, index };
                    declare(&param.name, index, value, script[body].span.start, places.get(body));
                }
            }
            StmtKind::ForEach { ty: Some(_), name, iterable, body } => {
                declare(name, 0, Written::ElementOf(*iterable), script[*body].span.start, places.get(*body));
            }
            StmtKind::Try { catches, .. } => {
                for (index, catch) in catches.iter().enumerate() {
                    let at = script[catch.body].span.start;
                    declare(&catch.param.name, index, Written::Caught, at, places.get(catch.body));
                }
            }
            _ => {}
        }
    }

    /// An untyped assignment updates the nearest variable of that name, else creates one in its method.
    fn assign_all(&mut self, script: &Script, places: &Places) {
        let mut assignments = untyped_assignments(script, places);
        // Outer functions first: a method body runs after the code around it has made its variables.
        assignments.sort_by_key(|assignment| (assignment.write.place.function, assignment.write.at));
        for Assignment { name, target, owner, write } in assignments {
            let existing = match owner {
                Some(_) => None,
                None => self.lookup(name, write.place, places).filter(|&id| {
                    let variable = self.get(id);
                    !variable.is_block_local || exists_at(variable, name.span.start, write.place)
                }),
            };
            if write.value == Written::Implicit && existing.is_some() {
                continue;
            }
            let function = owner.unwrap_or(write.place.function);
            let id = existing
                .unwrap_or_else(|| self.in_scope(&name.text, places.scope_of(function), function, places));
            self.all[id.0].writes.push(write);
            self.targets.extend(target.map(|target| (target, id)));
        }
    }

    /// The nearest variable that exists by then; failing that, one that is only made later.
    fn lookup(&self, name: &Ident, place: Place, places: &Places) -> Option<VariableId> {
        files::stop::check();
        let mut too_late = None;
        for scope in places.enclosing_scopes(place.scope) {
            let Some(&id) = self.by_name.get(&(scope, name.text.clone())) else { continue };
            let variable = self.get(id);
            if exists_at(variable, name.span.start, place) {
                return Some(id);
            }
            if too_late.is_none() || !variable.is_block_local {
                too_late = Some(id);
            }
        }
        too_late
    }

    fn read(&self, name: &Ident, place: Place, places: &Places) -> Option<Read> {
        let id = self.lookup(name, place, places)?;
        let variable = self.get(id);
        let writes = &variable.writes;
        let next = writes.partition_point(|write| write.at <= name.span.start);
        let nearby = next.saturating_sub(NEARBY_WRITES)..writes.len().min(next + NEARBY_WRITES);

        let is_local = |write: &Write| write.place.function == place.function;
        let certain = (nearby.start..next)
            .rfind(|&index| is_local(&writes[index]) && writes[index].is_certain_before(name.span));
        let from = certain.map_or(0, |index| writes[index].at);
        // A later write comes round again in a loop, unless the certain write is in that loop too.
        let repeated = places.enclosing_loops(place).filter(|span| certain.is_none() || from < span.start);
        let until = repeated.last().map_or(name.span.start, |span| span.end);

        let reaches = |&index: &usize| {
            let write = &writes[index];
            if is_local(write) {
                // A method's own write to an outer variable outlives the call.
                let outlives = certain.is_none() && variable.function != place.function;
                outlives || (from..=until).contains(&write.at)
            } else {
                certain.is_none() || write.place.function != variable.function
            }
        };
        let partial = nearby.len() < writes.len();
        Some(Read {
            variable: id,
            reaching: nearby.filter(reaches).collect(),
            is_assigned: certain.is_some(),
            partial,
        })
    }
}

fn exists_at(variable: &Variable, offset: u32, place: Place) -> bool {
    variable.function != place.function || variable.writes.iter().any(|write| write.at <= offset)
}

struct Assignment<'s> {
    name: &'s Ident,
    target: Option<ExprId>,
    /// The namespace that `this.x`, `super.x` or `global.x` names.
    owner: Option<FunctionId>,
    write: Write,
}

fn untyped_assignments<'s>(script: &'s Script, places: &Places) -> Vec<Assignment<'s>> {
    let write =
        |name: &Ident, value, at, place| Write { value, span: name.span, declaration: None, at, place };
    let mut found = Vec::new();
    for id in script.expr_ids() {
        let ExprKind::Assign { op, target, value, .. } = &script[id].kind else { continue };
        let (place, at) = (places.get(id), script[id].span.end);
        let value = Written::Value(if op.is_some() { id } else { *value });
        match &script[*target].kind {
            ExprKind::Name(name) => {
                let write = write(name, value, at, place);
                found.push(Assignment { name, target: Some(*target), owner: None, write });
            }
            ExprKind::Field { target: holder, name } => {
                let ExprKind::Name(holder) = &script[*holder].kind else { continue };
                if let Some(owner) = namespace_named(&holder.text, place.function, places) {
                    let write = write(name, value, at, place);
                    found.push(Assignment { name, target: None, owner: Some(owner), write });
                } else if op.is_none() && holder.text.starts_with(char::is_lowercase) {
                    let write = write(holder, Written::Implicit, holder.span.start, place);
                    found.push(Assignment { name: holder, target: None, owner: None, write });
                }
            }
            _ => {}
        }
    }
    for id in script.stmt_ids() {
        if let StmtKind::ForEach { ty: None, name, iterable, body } = &script[id].kind {
            let write =
                write(name, Written::ElementOf(*iterable), script[*body].span.start, places.get(*body));
            found.push(Assignment { name, target: None, owner: None, write });
        }
    }
    found
}

fn namespace_named(name: &str, function: FunctionId, places: &Places) -> Option<FunctionId> {
    let mut around = places.enclosing_functions(function);
    match name {
        "this" if places.is_within_class(function) => around.find(|&id| places.is_class_body(id)),
        "this" => Some(function),
        "super" => around.nth(1).or(Some(FunctionId::TOP)),
        "global" => Some(FunctionId::TOP),
        _ => None,
    }
}
