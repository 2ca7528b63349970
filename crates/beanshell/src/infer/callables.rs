//! What a call with no receiver means: a method of the script or a library, a static import, a command.

use std::sync::OnceLock;

use java::Type;
use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;
use syntax::Span;
use syntax::bsh::{ExprId, ExprKind, Ident, Method, Script, StmtId, StmtKind};
use syntax::suggest::Lexicon;

use super::builtins::command_arities;
use super::conversion::Fit;
use super::environment::{Environment, Signature};
use super::members::{Outcome, Query, failed, unchecked};
use super::places::{FunctionId, Place, Places};
use super::resolution::{Doubt, Problem, Resolution};
use super::ty::{Ty, Unknown};
use super::typing::Typing;

/// Call sites from which a loose parameter takes a hint.
pub(super) const MAX_CALLERS: usize = 16;
/// Calls of a name that has more methods than this are not checked, as each would try them all.
pub const MAX_OVERLOADS: usize = 64;
/// Each call reads them, so the result of a method with more `return`s than this is a hint from the first.
pub(super) const MAX_RETURNS: usize = 256;

#[derive(Default)]
pub(super) struct ScriptMethods {
    by_name: FxHashMap<SmolStr, Vec<StmtId>>,
    names: OnceLock<Lexicon>,
    callers: FxHashMap<SmolStr, Vec<ExprId>>,
    also_lent: FxHashSet<SmolStr>,
    /// The body of each method, and where its first `return` or `throw` ends.
    openings: FxHashMap<FunctionId, (Span, u32)>,
    /// Where each function's first `break` or `continue` ends.
    first_jumps: FxHashMap<FunctionId, u32>,
    returned: FxHashMap<FunctionId, Vec<ExprId>>,
}

impl ScriptMethods {
    pub fn of(script: &Script, places: &Places, environment: &Environment<'_>) -> Self {
        let mut methods = Self::default();
        let mut exits = FxHashMap::default();
        for id in script.stmt_ids() {
            let function = places.get(id).function;
            match &script[id].kind {
                StmtKind::Method(method) => {
                    methods.by_name.entry(method.name.text.clone()).or_default().push(id);
                    if let Some(body) = method.body {
                        let (function, body) = (places.get(body).function, script[body].span);
                        methods
                            .openings
                            .insert(function, (body, exits.remove(&function).unwrap_or(body.end)));
                    }
                }
                kind @ (StmtKind::Return(_) | StmtKind::Throw(_)) => {
                    exits.entry(function).or_insert(script[id].span.end);
                    if let StmtKind::Return(Some(value)) = kind {
                        methods.returned.entry(function).or_default().push(*value);
                    }
                }
                StmtKind::Break(_) | StmtKind::Continue(_) => {
                    methods.first_jumps.entry(function).or_insert(script[id].span.end);
                }
                _ => {}
            }
        }
        for id in script.expr_ids() {
            if let ExprKind::Call { receiver: None, name, .. } = &script[id].kind
                && methods.by_name.contains_key(&name.text)
            {
                methods.callers.entry(name.text.clone()).or_default().push(id);
            }
        }
        let is_lent = |name: &&SmolStr| environment.libraries.iter().any(|it| it.defines_method(name));
        methods.also_lent = methods.by_name.keys().filter(is_lent).cloned().collect();
        methods
    }

    pub fn overloads_a_library(&self, name: &str) -> bool {
        self.also_lent.contains(name)
    }

    pub fn named(&self, name: &str) -> &[StmtId] {
        self.by_name.get(name).map_or(&[], Vec::as_slice)
    }

    /// The calls with no receiver.
    pub fn callers(&self, name: &str) -> &[ExprId] {
        self.callers.get(name).map_or(&[], Vec::as_slice)
    }

    /// What the first of those calls pass for a parameter.
    pub fn arguments<'m>(
        &'m self,
        script: &'m Script,
        method: StmtId,
        index: usize,
    ) -> impl Iterator<Item = ExprId> + Clone + use<'m> {
        let method = method_at(script, method);
        let callers = method.map_or(&[][..], |it| self.callers(&it.name.text));
        callers.iter().take(MAX_CALLERS).filter_map(move |&call| match &script[call].kind {
            ExprKind::Call { args, .. } if args.len() == method?.params.len() => Some(args[index]),
            _ => None,
        })
    }

    pub fn all_callers(&self) -> impl Iterator<Item = &ExprId> {
        self.callers.values().flatten()
    }

    /// Whether code in a method runs on every call of it.
    pub fn always_runs(&self, place: Place, span: Span) -> bool {
        self.openings
            .get(&place.function)
            .is_some_and(|&(body, exit)| place.branch == body && span.end <= exit)
    }

    /// The same, or on every turn of its loops. A loop is not there to tell one kind of argument from another.
    pub fn runs_for_any_caller(&self, place: Place, span: Span) -> bool {
        let precedes = |end: u32| span.end <= end;
        self.always_runs(place, span)
            || place.is_unchosen
                && self.openings.get(&place.function).is_some_and(|&(_, exit)| precedes(exit))
                && self.first_jumps.get(&place.function).is_none_or(|&jump| precedes(jump))
    }

    pub fn names(&self) -> &Lexicon {
        self.names.get_or_init(|| self.by_name.keys().cloned().collect())
    }
}

pub(super) fn method_at(script: &Script, id: StmtId) -> Option<&Method> {
    match &script[id].kind {
        StmtKind::Method(method) => Some(method),
        _ => None,
    }
}

impl<'s> Typing<'_, 's> {
    pub(super) fn bare_call(&self, name: &Ident, args: &[&Ty], place: Place) -> Outcome<'s> {
        if self.methods.named(&name.text).len() > MAX_OVERLOADS {
            return unchecked();
        }
        let in_reach = |&&id: &&StmtId| {
            let owner = self.places.get(id).function;
            self.places.enclosing_functions(place.function).any(|function| function == owner)
        };
        let is_declared = |&id: &StmtId| {
            self.places.get(id).function != place.function
                || self.script[id].span.start < name.span.start
                || self.places.is_class_body(place.function)
        };
        let (declared, later): (Vec<StmtId>, Vec<StmtId>) =
            self.methods.named(&name.text).iter().filter(in_reach).partition(|id| is_declared(id));
        let lacks_a_body = |&id: &StmtId| {
            method_at(self.script, id).is_some_and(|it| it.body.is_none() && it.params.len() == args.len())
                && !self.places.is_within_class(self.places.get(id).function)
        };
        if !declared.is_empty()
            && declared.iter().all(lacks_a_body)
            && !self.methods.overloads_a_library(&name.text)
        {
            return failed(
                None,
                Problem::NoBody,
                self.bindings.has_unseen_names.then_some(Doubt::DefinedAtRunTime),
            );
        }
        let own: Vec<Signature> = declared.iter().filter_map(|&id| self.signature(id)).collect();
        let known: Vec<&Signature> = own.iter().chain(self.library_methods(&name.text)).collect();

        let unfit = match self.call_any(&known, args) {
            Ok(result) => return (Resolution::Scripted, result),
            Err(doubt) => doubt,
        };
        if let Some(result) = self.inherited_own(place.function, &name.text, args) {
            return (Resolution::Scripted, result);
        }
        let mut statics_missed = None;
        for class in self.imports.static_sources(place) {
            match class.map(|class| self.classes.on_static(class, Query::Call(&name.text, args))) {
                None => return unchecked(),
                Some((Resolution::Missed(miss), _)) => statics_missed = statics_missed.or(miss.doubt),
                Some(found) => return found,
            }
        }
        let arities = command_arities(&name.text);
        if arities.is_some_and(|arities| arities.contains(&args.len())) {
            let is_object = matches!(name.text.as_str(), "object" | "extend" | "run");
            return (
                Resolution::Builtin,
                Ty::unknown(if is_object { Unknown::Scripted } else { Unknown::Untyped }),
            );
        }
        let is_open = self.traits.defines_names
            || self.environment.lacks_a_library
            || self.names.own.may_inherit(self.places, self.classes, place.function, &name.text)
            || self.takes_any_call();
        let doubt = statics_missed.or(is_open.then_some(Doubt::DefinedAtRunTime)).or(unfit);
        if !later.is_empty() {
            let may_be_skipped = !place.is_unconditional() || place.is_in_loop();
            return failed(None, Problem::TooEarly, doubt.or(may_be_skipped.then_some(Doubt::Conditional)));
        }
        let mut libraries = self.environment.libraries.iter().filter(|_| known.is_empty());
        if let Some(library) = libraries.find(|it| it.unreached.contains(&name.text)) {
            return failed(None, Problem::AfterReturn(library.name.clone()), doubt);
        }
        let command = arities.into_iter().flatten().map(|&count| vec![None; count]);
        let forms: Vec<String> = known
            .iter()
            .map(|it| it.params.clone())
            .chain(command)
            .map(|params| shown(&name.text, &params))
            .collect();
        failed(
            None,
            if forms.is_empty() { Problem::NoSuchMember } else { Problem::NoScriptOverload(forms) },
            doubt,
        )
    }

    /// A method called on `this`, or on an object of the script's own class.
    pub(super) fn scripted_call(&self, name: &Ident, args: &[&Ty]) -> Option<Outcome<'s>> {
        if self.methods.named(&name.text).len() > MAX_OVERLOADS {
            return None;
        }
        let is_reachable = |id: &&StmtId| {
            !self.places.is_class_body(self.places.get(**id).function)
                || method_at(self.script, **id)
                    .is_some_and(|it| it.modifiers.has(syntax::bsh::Modifier::Public))
        };
        let own =
            self.methods.named(&name.text).iter().filter(is_reachable).filter_map(|&id| self.signature(id));
        let own: Vec<Signature> = own.collect();
        let known: Vec<&Signature> = own.iter().chain(self.library_methods(&name.text)).collect();
        Some((Resolution::Scripted, self.call_any(&known, args).ok()?.hinted()))
    }

    pub(super) fn signature(&self, id: StmtId) -> Option<Signature> {
        let method = method_at(self.script, id)?;
        let param_type = |param: &syntax::bsh::Param| self.names.wanted_type(param.ty.as_ref()?);
        let params = method.params.iter().map(param_type).collect();
        Some(Signature { name: method.name.text.clone(), params, returns: self.result_of(id, method) })
    }

    /// What the script's own calls pass for a parameter. Other callers may pass anything.
    pub(super) fn passed_to(&self, method: StmtId, index: usize) -> Ty {
        let mut passed = Ty::default();
        for argument in self.methods.arguments(self.script, method, index) {
            self.type_of(argument).candidates.iter().for_each(|candidate| passed.add(candidate));
        }
        passed.hinted()
    }

    pub(super) fn returned_by(&self, method: StmtId) -> &[ExprId] {
        let body = method_at(self.script, method).and_then(|method| method.body);
        body.and_then(|body| self.methods.returned.get(&self.places.get(body).function))
            .map_or(&[], Vec::as_slice)
    }

    fn result_of(&self, id: StmtId, method: &Method) -> Ty {
        let Some(body) = method.body else { return Ty::untyped() };
        let returned = self.returned_by(id);
        let values = returned.iter().take(MAX_RETURNS);
        let mut result = values.fold(Ty::default(), |all, &value| all.joined(self.type_of(value)));
        if returned.len() > MAX_RETURNS {
            result = result.hinted();
        }
        // A method that runs off its end yields its last expression.
        let last = match &self.script[body].kind {
            StmtKind::Block(statements) => statements.last().map(|&id| &self.script[id].kind),
            _ => None,
        };
        if method.return_type.is_none() && returned.is_empty() && last.is_none_or(yields_nothing) {
            return Ty::exact(Type::Void);
        } else if returned.is_empty() || matches!(last, Some(StmtKind::Expr(_))) {
            result.join(&Ty::untyped());
        }
        match &method.return_type {
            Some(ty) => {
                let declared = self.names.declared(ty);
                if result.is_nothing() { declared } else { self.classes.narrow(&declared, &result) }
            }
            None if result.is_surely(|ty| *ty == Type::Void) => Ty::untyped(),
            None => result,
        }
    }

    pub(super) fn library_methods(&self, name: &str) -> impl Iterator<Item = &Signature> {
        self.environment.libraries.iter().flat_map(move |library| library.methods_named(name))
    }

    /// BeanShell hands every call that it cannot match to a method named `invoke`.
    fn takes_any_call(&self) -> bool {
        !self.methods.named("invoke").is_empty() || self.library_methods("invoke").next().is_some()
    }

    /// The result of those that take the arguments, or else why one might all the same.
    pub(super) fn call_any(&self, methods: &[&Signature], args: &[&Ty]) -> Result<Ty, Option<Doubt>> {
        let anything = Type::object();
        let (mut result, mut doubt) = (None::<Ty>, None);
        for method in methods.iter().filter(|method| method.params.len() == args.len()) {
            let wanted = || method.params.iter().map(|ty| ty.as_ref().unwrap_or(&anything));
            match self.classes.worst_fit(args, wanted()) {
                Fit::Maybe if self.classes.has_far_fetched(args, wanted()) => {
                    doubt = Some(Doubt::FarFetchedArgument)
                }
                Fit::Maybe | Fit::Always => result.get_or_insert_default().join(&method.returns),
                Fit::OnlyIfNull => doubt = doubt.or(Some(Doubt::NullArgument)),
                Fit::Never => {}
            }
        }
        result.ok_or(doubt)
    }
}

/// Whether a method that ends with this statement gives `void`.
fn yields_nothing(last: &StmtKind) -> bool {
    use StmtKind::{For, ForEach, If, Return, Switch, Try, Variables, While};
    matches!(
        last,
        Variables { .. }
            | If { .. }
            | For { .. }
            | ForEach { .. }
            | While { .. }
            | Switch { .. }
            | Try { .. }
            | Return(None)
    )
}

pub(super) fn shown(name: &str, params: &[Option<Type>]) -> String {
    let params = params.iter().map(|ty| ty.as_ref().map_or_else(|| "any".to_owned(), |ty| format!("{ty:#}")));
    format!("{name}({})", params.collect::<Vec<_>>().join(", "))
}
