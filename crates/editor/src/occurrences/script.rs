//! The names in one script, by what the model resolves them to.

use analysis::{AnalysedScript, names_in_script};
use beanshell::{Resolution, Unknown, Variable, VariableId, Written};
use deployment::facts::NameKind;
use smol_str::SmolStr;
use syntax::Span;
use syntax::bsh::{ExprId, ExprKind, Ident, StmtKind};

use super::markup::Workflow;
use crate::reading::{Reading, extent_of};
use crate::symbol::{Home, Kind, Member, Occurrence, Role, Spelling, Symbol};

struct Search<'r, 'a> {
    reading: &'r Reading<'a>,
    index: usize,
    analysed: &'r AnalysedScript<'a>,
    workflow: Option<&'r Workflow>,
    found: &'r mut Vec<Occurrence>,
}

pub(super) fn find(reading: &Reading<'_>, index: usize, workflows: &[Workflow], found: &mut Vec<Occurrence>) {
    let analysed = &reading.analysis.scripts[index];
    let workflow = workflows.iter().rfind(|(extent, _)| extent.contains(extent_of(analysed)));
    let mut search = Search { reading, index, analysed, workflow, found };
    search.variables();
    search.methods();
    search.classes();
    analysed.script.expr_ids().for_each(|id| search.members(id));
    search.strings();
}

impl Search<'_, '_> {
    fn add(&mut self, span: Span, symbol: Symbol, role: Role, expression: Option<ExprId>) {
        let map = &self.analysed.source.map;
        let spelling = if map.to_input_exact(span).is_some() { Spelling::Plain } else { Spelling::Indirect };
        let expression = expression.map(|id| (self.index, id));
        if !span.is_empty() {
            self.found.push(Occurrence { span: map.to_input(span), symbol, role, spelling, expression });
        }
    }

    fn home(&self) -> Home {
        self.reading.home_of(self.index)
    }

    fn add_unresolved(&mut self, name: &str, span: Span, member: Member) {
        self.add(span, Symbol::new(name, Kind::Unresolved(self.home(), member)), Role::Possible, None);
    }

    /// A library may be loaded by its id.
    fn libraries_with(&self, name: &str, member: Member) -> Vec<Kind> {
        let defining = self.analysed.libraries.iter().filter(|library| match member {
            Member::Method => library.defines_method(name),
            Member::Variable => library.defines_variable(name),
        });
        let name_of = |key: &SmolStr| {
            self.reading
                .analyzer
                .objects()
                .get("Rule", key)
                .and_then(|it| it.name.clone())
                .unwrap_or(key.clone())
        };
        let mut kinds: Vec<_> =
            defining.map(|it| Kind::Declared(Home::Rule(name_of(&it.name)), member)).collect();
        kinds.dedup();
        kinds
    }

    /// With several kinds, each is only possible.
    fn add_one_of(&mut self, name: &str, span: Span, kinds: &[Kind], role: Role, expression: Option<ExprId>) {
        let role = if kinds.len() > 1 { Role::Possible } else { role };
        kinds.iter().for_each(|kind| self.add(span, Symbol::new(name, kind.clone()), role, expression));
    }

    fn kinds_of(&self, id: VariableId, variable: &Variable) -> Vec<Kind> {
        let AnalysedScript { position, .. } = self.analysed;
        let name = &variable.name;
        if !variable.writes.iter().any(|write| matches!(write.value, Written::Given(_))) {
            let is_top_level = !variable.is_block_local
                && variable
                    .writes
                    .iter()
                    .any(|it| it.place.function == variable.function && !it.place.is_in_method());
            return vec![if is_top_level {
                Kind::Declared(self.home(), Member::Variable)
            } else {
                Kind::Local(self.index, id)
            }];
        }
        match self.workflow {
            _ if position.inputs.iter().any(|input| input.name == *name) => vec![Kind::Input(self.index)],
            Some((extent, variables)) if variables.contains(name) => vec![Kind::WorkflowVariable(*extent)],
            _ if position.has(name) => vec![Kind::Input(self.index)],
            _ => self.libraries_with(name, Member::Variable),
        }
    }

    fn variables(&mut self) {
        let AnalysedScript { script, model, position, .. } = self.analysed;
        for (id, variable) in model.variables.iter() {
            let kinds = self.kinds_of(id, variable);
            for (nth, write) in variable.writes.iter().enumerate() {
                let role = if nth == 0 { Role::Definition } else { Role::Use };
                self.add_one_of(&variable.name, write.span, &kinds, role, None);
                // With no type, a library's method assigns its caller's variable if there is one.
                let is_loose = write.declaration.is_none() && matches!(write.value, Written::Value(_));
                if nth == 0 && is_loose && position.is_library && write.place.is_in_method() {
                    self.add_unresolved(&variable.name, write.span, Member::Variable);
                }
            }
        }
        for id in script.expr_ids() {
            let ExprKind::Name(name) = &script[id].kind else { continue };
            match model.variable_of(id) {
                Some(variable) => {
                    let kinds = self.kinds_of(variable, model.variables.get(variable));
                    self.add_one_of(&name.text, name.span, &kinds, Role::Use, Some(id));
                }
                None if model.class_named_by(id).is_none() => {
                    self.add_unresolved(&name.text, name.span, Member::Variable)
                }
                None => {}
            }
        }
    }

    fn methods(&mut self) {
        let script = &self.analysed.script;
        let declarations = script.stmt_ids().filter_map(|id| match &script[id].kind {
            StmtKind::Method(method) => Some((&method.name, script.parent(id).is_none())),
            _ => None,
        });
        let declarations: Vec<_> = declarations.collect();
        let own = Kind::Declared(self.home(), Member::Method);
        for &(name, is_top_level) in &declarations {
            // One inside a class or a method may be called through an object.
            let role = if is_top_level { Role::Definition } else { Role::Possible };
            self.add(name.span, Symbol::new(&name.text, own.clone()), role, None);
        }
        for call in self.analysed.code().all_calls().filter(|call| call.is_bare()) {
            let Ident { text, span } = call.name;
            let mut kinds = self.libraries_with(text, Member::Method);
            if !kinds.contains(&own) && declarations.iter().any(|(name, _)| name.text == *text) {
                kinds.push(own.clone());
            }
            self.add_one_of(text, *span, &kinds, Role::Use, Some(call.id));
            if kinds.is_empty()
                && !self.analysed.model.resolution(call.id).is_some_and(Resolution::is_resolved)
            {
                self.add_unresolved(text, *span, Member::Method);
            }
        }
    }

    fn classes(&mut self) {
        let AnalysedScript { script, model, .. } = self.analysed;
        for used in model.class_uses() {
            if let Some(class) = used.class.class() {
                self.add(used.last_part, Symbol::new(&class.name, Kind::Class), Role::Use, None);
            }
        }
        for stmt in &script.stmts {
            if let StmtKind::Import { name: Some(name), wildcard: false, .. } = &stmt.kind
                && let Some(class) = self.reading.analyzer.classpath().resolve(&name.dotted()).found()
                && let Some(last) = name.parts.last()
            {
                self.add(last.span, Symbol::new(&class.name, Kind::Class), Role::Use, None);
            }
        }
    }

    fn members(&mut self, id: ExprId) {
        let AnalysedScript { script, model, .. } = self.analysed;
        let (name, receiver, member) = match &script[id].kind {
            ExprKind::Call { name, receiver, .. } => (name, *receiver, Member::Method),
            ExprKind::Field { name, target } => (name, Some(*target), Member::Variable),
            _ => return,
        };
        let class = match model.resolution(id) {
            Some(Resolution::Methods(methods)) => methods.first().map(|method| method.class),
            Some(Resolution::Field(field)) => Some(field.class),
            _ => None,
        };
        if let Some(class) = class {
            self.add(
                name.span,
                Symbol::new(&name.text, Kind::Java(class.name.clone(), member)),
                Role::Use,
                Some(id),
            );
        } else if receiver.is_some_and(|it| model.type_of(it).unknown == Some(Unknown::Scripted)) {
            self.add_unresolved(&name.text, name.span, member);
        }
    }

    fn strings(&mut self) {
        for include in self.analysed.script.includes.iter().chain(&self.analysed.script.ignored_includes) {
            self.add(include.span, Symbol::object("Rule", &include.name), Role::Use, None);
        }
        for (name, span) in names_in_script(self.reading.analyzer, self.analysed) {
            let written = self.reading.text(span);
            let is_written_out =
                written == name.text || written.contains(['&', '\\']) && !written.contains('"');
            let spelling = if is_written_out { Spelling::InJavaString } else { Spelling::Indirect };
            let kind =
                if name.kind == NameKind::Class { Kind::Class } else { Kind::Named(name.kind, name.scope) };
            let symbol = Symbol::new(&name.text, kind);
            self.found.push(Occurrence { span, symbol, role: Role::Use, spelling, expression: None });
        }
    }
}
