//! The types of a workflow's variables and of its steps' arguments, from the places that give them values.

use std::rc::Rc;
use std::slice;

use beanshell::{STRING, Ty};
use deployment::artifact::workflow::{scriptlets_of, subprocess_of};
use deployment::artifact::{children_named, form_named_by};
use deployment::facts::Evaluation;
use java::Type;
use rustc_hash::FxHashMap;
use smol_str::SmolStr;
use syntax::Span;
use syntax::xml::{Element, ElementId};

use super::wants::{Want, Wants};
use crate::references::{Found, References};
use crate::report::AnalysedScript;
use crate::scripts::{Models, Outcome, hint_of};
use crate::sites::{Anchor, Language, Positions, Producer, Site, Workflow, field_type};

/// How many variables and scripts one value is followed through, in subprocesses too.
const MAX_DEPTH: usize = 6;
/// A variable that is set in more places than this takes its type from the first of them.
const MAX_PRODUCERS: usize = 6;

/// For the elements of one XML tree.
pub(super) struct Values<'c, 't> {
    references: &'c References<'t>,
    workflows: &'c [Workflow<'t>],
    pub positions: Positions<'c, 't>,
    /// By the span of a workflow, and a name.
    variables: FxHashMap<(Span, SmolStr), Ty>,
    /// By step or approval, then by name.
    arguments: FxHashMap<ElementId, FxHashMap<&'t str, Element<'t>>>,
    /// By the span of a script.
    outcomes: FxHashMap<Span, Rc<Outcome>>,
    depth: usize,
}

impl<'c, 't> Values<'c, 't> {
    pub fn new(references: &'c References<'t>, workflows: &'c [Workflow<'t>], within: Found<'t>) -> Self {
        let positions = Positions::new(workflows, references, within);
        Self {
            references,
            workflows,
            positions,
            variables: FxHashMap::default(),
            arguments: FxHashMap::default(),
            outcomes: FxHashMap::default(),
            depth: 0,
        }
    }

    /// Gives the script the types that its workflow shows, and says what it still wants.
    pub fn refine<'s>(
        &mut self,
        models: &Models<'s>,
        script: &mut AnalysedScript<'s>,
        place: Element<'t>,
    ) -> Wants {
        let wants = Wants::of(script);
        let mut has_learnt = false;
        for (name, _) in wants.names.iter().filter(|&(_, &want)| want == Want::Type) {
            let hint = self.at(place, name);
            has_learnt |= !hint.candidates.is_empty() && script.position.learn(name, &hint);
        }
        if !has_learnt {
            return wants;
        }
        script.infer_again(models, self.references);
        Wants::of(script)
    }

    /// The BeanShell script at an anchor, with the types that its workflow shows.
    pub fn script_at(&mut self, anchor: Anchor<'t>) -> Option<AnalysedScript<'t>> {
        let snapshot = self.references.snapshot;
        let site = Site::at(snapshot, anchor).filter(|site| site.language == Language::BeanShell)?;
        let (models, position) = (Models::new(snapshot), self.positions.of(anchor));
        let mut script = AnalysedScript::new(&models, self.references, site.text, position);
        self.refine(&models, &mut script, anchor.element()?);
        Some(script)
    }

    /// What a name holds for a script at this place: an argument of its approval or step, else a variable.
    pub fn at(&mut self, place: Element<'t>, name: &str) -> Ty {
        let Some(workflow) = Workflow::around(self.workflows, place) else { return Ty::untyped() };
        let owners = std::iter::once(place).chain(place.ancestors());
        let outside = |argument: &Element<'_>| !argument.span().contains(place.span());
        let argument = owners.filter_map(|owner| self.argument_of(owner, name)).find(outside);
        match argument {
            Some(argument) => self.value_of(workflow, argument, "value"),
            None => self.variable(workflow, name),
        }
    }

    /// The `<Arg>` of this name, on a step or an approval.
    pub fn argument_of(&mut self, owner: Element<'t>, name: &str) -> Option<Element<'t>> {
        let owner = Some(owner).filter(|it| matches!(it.name(), "Step" | "Approval"))?;
        let by_name = self.arguments.entry(owner.id()).or_insert_with(|| {
            let mut by_name = FxHashMap::default();
            for argument in children_named(owner, "Arg") {
                by_name.entry(argument.attribute("name").unwrap_or_default()).or_insert(argument);
            }
            by_name
        });
        by_name.get(name).copied()
    }

    fn variable(&mut self, workflow: &Workflow<'t>, name: &str) -> Ty {
        let key = (workflow.element.span(), SmolStr::from(name));
        let mut ty = workflow.variables.given(name).map_or_else(Ty::untyped, |given| given.ty);
        if let Some(known) = self.variables.get(&key).or((self.depth >= MAX_DEPTH).then_some(&ty)) {
            return known.clone();
        }
        // A value that depends on itself finds this.
        self.variables.insert(key.clone(), ty.clone());
        self.depth += 1;
        let at = |id| workflow.element.other(id);
        for producer in workflow.producers_of(name).iter().take(MAX_PRODUCERS) {
            let stored = match *producer {
                Producer::Declaration(variable) => self.value_of(workflow, at(variable), "initializer"),
                Producer::Markup(place) => match at(place).name() {
                    "Step" => self.value_of(workflow, at(place), "action"),
                    "Approval" => self.field_in(workflow, at(place), name),
                    _ => self.returned(workflow, at(place)),
                },
                Producer::Source(source) => self.outcome(Anchor::Source(at(source))).stored_in(name),
                Producer::Scriptlet(holder, span) => {
                    let scriptlet = scriptlets_of(at(holder)).into_iter().find(|it| it.span() == span);
                    scriptlet
                        .map(|it| self.outcome(Anchor::Scriptlet(it)))
                        .unwrap_or_default()
                        .stored_in(name)
                }
                Producer::Rule(ref key) => self.references.outcome_of(key).stored_in(name),
            };
            ty = ty.joined(&stored);
        }
        self.depth -= 1;
        self.variables.insert(key, ty.clone());
        ty
    }

    /// Of the holder's `<Script>`, or else of the scriptlet in its attribute.
    fn value_of(&mut self, workflow: &Workflow<'t>, holder: Element<'t>, attribute: &str) -> Ty {
        if let Some(source) = holder.child("Script").and_then(|script| script.child("Source")) {
            return self.outcome(Anchor::Source(source)).result.clone();
        }
        let mut scriptlets = scriptlets_of(holder).into_iter();
        let Some(scriptlet) = scriptlets.find(|it| it.attribute.name == attribute && !it.is_interpolated)
        else {
            return holder.attribute(attribute).map_or_else(Ty::untyped, |_| hint_of(Type::class(STRING)));
        };
        let text = scriptlet.text();
        match scriptlet.evaluation {
            Evaluation::String => hint_of(Type::class(STRING)),
            Evaluation::Script => self.outcome(Anchor::Scriptlet(scriptlet)).result.clone(),
            Evaluation::Ref => self.variable(workflow, text),
            Evaluation::Rule => self.references.outcome_of(text).result.clone(),
            Evaluation::Call => workflow
                .callables
                .find(text)
                .map_or_else(Ty::untyped, |it| hint_of(it.member.returns.clone())),
        }
    }

    /// Of what a `<Return>` copies out of a subprocess or an approval.
    fn returned(&mut self, workflow: &Workflow<'t>, returned: Element<'t>) -> Ty {
        let (Some(owner), Some(name)) = (returned.parent(), returned.attribute("name")) else {
            return Ty::untyped();
        };
        let Some(subprocess) = subprocess_of(owner) else { return self.field_in(workflow, owner, name) };
        let (references, depth) = (self.references, self.depth);
        let inside = references.with_object("Workflow", subprocess, |found| {
            let subprocess = Workflow::read_alone(references, found);
            Values { depth, ..Values::new(references, slice::from_ref(&subprocess), found) }
                .variable(&subprocess, name)
        });
        inside.unwrap_or_default()
    }

    /// Of a field in the form that an approval holds or names.
    fn field_in(&mut self, workflow: &Workflow<'t>, approval: Element<'t>, name: &str) -> Ty {
        let type_in = |form: Element<'_>| {
            field_type(
                form.descendants().find(|it| it.name() == "Field" && it.attribute("name") == Some(name))?,
            )
        };
        let argument = self.argument_of(approval, "workItemForm");
        let named = || {
            let argument = argument?;
            let declaration =
                || match workflow.producers_of(scriptlets_of(argument).first()?.text()).first()? {
                    Producer::Declaration(variable) => form_named_by(workflow.element.other(*variable)),
                    _ => None,
                };
            self.references.with_object("Form", form_named_by(argument).or_else(declaration)?, |it| {
                type_in(it.element)
            })?
        };
        type_in(approval).or_else(named).map_or_else(Ty::untyped, hint_of)
    }

    fn outcome(&mut self, anchor: Anchor<'t>) -> Rc<Outcome> {
        let span = match anchor {
            Anchor::Scriptlet(scriptlet) => scriptlet.span(),
            _ => anchor.element().map(Element::span).unwrap_or_default(),
        };
        if let Some(known) = self.outcomes.get(&span) {
            return known.clone();
        }
        if self.depth > MAX_DEPTH {
            return Rc::default();
        }
        self.outcomes.insert(span, Rc::default());
        self.depth += 1;
        let outcome =
            Rc::new(self.script_at(anchor).map(|it| Outcome::of(&it.code(), &it.model)).unwrap_or_default());
        self.depth -= 1;
        self.outcomes.insert(span, outcome.clone());
        outcome
    }
}
