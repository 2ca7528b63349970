//! Follows a template from top to bottom, with the value that each name has there.

use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;
use syntax::Span;
use syntax::velocity::{Block, Directive, Expr, ExprKind, Name, Node, Reference, Step, Version};

use super::value::Special;
use super::{
    Declaration, Inputs, MemberUse, Members, Origin, Read, Reading, Trust, Uses, Value, simple_names,
};

pub(super) fn follow(members: Members<'_>, text: &str, reading: &Reading, inputs: &Inputs) -> Uses {
    let mut flow = Flow {
        members,
        text,
        reading,
        inputs,
        uses: Uses::default(),
        values: FxHashMap::default(),
        trail: Vec::new(),
        assigned: FxHashSet::default(),
        shifting: FxHashSet::default(),
        locals: Vec::new(),
        tested: FxHashSet::default(),
        passed: FxHashMap::default(),
        deferred: Vec::new(),
        in_condition: false,
        depth: 0,
    };
    if reading.is_simple {
        simple_names(text).for_each(|name| drop(flow.read(&name, false)));
        return flow.uses;
    }
    flow.assigned = assigned_in(&reading.template.body, false).into_iter().collect();
    flow.shifting = assigned_in(&reading.template.body, true).into_iter().collect();
    flow.nodes(&reading.template.body);
    flow.deferred_bodies();
    flow.finish()
}

struct Flow<'a> {
    members: Members<'a>,
    text: &'a str,
    reading: &'a Reading,
    inputs: &'a Inputs,
    uses: Uses,
    values: FxHashMap<&'a str, Value>,
    /// Each assignment in the open blocks, with the value that the name had before it.
    trail: Vec<(&'a str, Option<Value>)>,
    /// The names that the template sets anywhere.
    assigned: FxHashSet<&'a str>,
    /// Those that a macro sets, at a time that is not followed.
    shifting: FxHashSet<&'a str>,
    /// The variables of the loops so far.
    locals: Vec<&'a str>,
    tested: FxHashSet<SmolStr>,
    /// By macro, what its calls pass.
    passed: FxHashMap<&'a str, Vec<Value>>,
    /// The macros and the `#define`s, whose bodies run later.
    deferred: Vec<&'a Directive>,
    in_condition: bool,
    /// How many blocks are open.
    depth: usize,
}

impl<'a> Flow<'a> {
    fn finish(mut self) -> Uses {
        self.uses.reads.iter_mut().for_each(|read| read.is_optional |= self.tested.contains(&read.name.text));
        self.uses.macros.sort_unstable();
        let macros = &self.uses.macros;
        self.uses.strangers.retain(|name| macros.binary_search(&name.text).is_err());
        self.uses
    }

    fn nodes(&mut self, nodes: &'a [Node]) {
        for node in nodes {
            match node {
                Node::Print(reference) => drop(self.reference(reference, &reference.steps)),
                Node::Set { target, value } => {
                    let (end, value) = (value.span.end, self.expr(value));
                    match target.steps.split_last() {
                        // The last step is a setter, or a key.
                        Some((_, owner)) => drop(self.reference(target, owner)),
                        None => self.assign(&target.name.text, value, end),
                    }
                }
                Node::If(branches) => {
                    for branch in branches {
                        let outer = std::mem::replace(&mut self.in_condition, true);
                        branch.condition.iter().for_each(|condition| drop(self.expr(condition)));
                        self.in_condition = outer;
                        self.uses.else_bodies.extend(branch.condition.is_none().then_some(branch.body.span));
                        self.block(&branch.body, Vec::new());
                    }
                }
                Node::Directive(directive) => self.directive(directive),
            }
        }
    }

    /// A block may not run, so afterwards each name that it sets has either value. `locals` end with it.
    fn block(&mut self, block: &'a Block, locals: Vec<(&'a str, Value)>) {
        let (start, mut hidden) = (self.trail.len(), Vec::new());
        for (name, value) in locals {
            let declared = Declaration {
                name: name.into(),
                value: value.clone(),
                visible: block.span,
                is_assigned: false,
            };
            self.uses.declarations.push(declared);
            self.locals.push(name);
            hidden.push((name, self.values.insert(name, value)));
        }
        self.depth += 1;
        self.nodes(&block.nodes);
        self.depth -= 1;
        for (name, earlier) in &self.trail[start..] {
            if let Some((value, earlier)) = self.values.get_mut(name).zip(earlier.as_ref()) {
                *value = std::mem::take(value).joined(earlier);
            }
        }
        for (name, earlier) in hidden.into_iter().rev() {
            match earlier {
                Some(earlier) => self.values.insert(name, earlier),
                None => self.values.remove(name),
            };
        }
    }

    fn assign(&mut self, name: &'a str, value: Value, from: u32) {
        let visible = Span::new(from as usize, self.text.len());
        self.uses.declarations.push(Declaration {
            name: name.into(),
            value: value.clone(),
            visible,
            is_assigned: true,
        });
        let earlier = self.values.insert(name, value).or_else(|| self.inputs.values.get(name).cloned());
        self.trail.push((name, earlier));
    }

    fn directive(&mut self, directive: &'a Directive) {
        let Directive { name, arguments, body, otherwise } = directive;
        match (name.text.as_str(), &arguments[..]) {
            ("foreach", _) => {
                self.each(arguments, body);
                self.block(otherwise, Vec::new());
            }
            ("macro", [Expr { kind: ExprKind::Word(name), .. }, ..]) => {
                self.uses.macros.push(name.clone());
                self.deferred.push(directive);
            }
            ("define", [target]) => {
                name_in(target)
                    .into_iter()
                    .for_each(|name| self.assign(name, Value::default(), target.span.end));
                self.deferred.push(directive);
            }
            ("literal", _) if self.reading.version == Version::V1_5 => {}
            (called, _) => {
                let values: Vec<_> = arguments.iter().map(|argument| self.expr(argument)).collect();
                self.uses.loads_more |= matches!(called, "parse" | "evaluate");
                if !matches!(called, "parse" | "evaluate" | "include" | "break" | "stop" | "macro") {
                    self.pass(name, values);
                }
                self.block(body, Vec::new());
            }
        }
    }

    fn each(&mut self, arguments: &'a [Expr], body: &'a Block) {
        let items = arguments.get(2).map_or_else(Value::reported, |items| self.expr(items));
        let item = arguments.first().and_then(name_in).map(|name| (name, self.members.elements(&items)));
        let mut locals = Vec::from_iter(item);
        if let Some(Expr { kind: ExprKind::Reference(variable), .. }) = arguments.first() {
            self.uses.loops.push((variable.name.clone(), body.span));
        }
        if self.reading.version == Version::V1_5 || !self.reading.is_certain {
            locals.push(("velocityCount", Value::of_class("java.lang.Integer")));
        }
        if self.reading.version != Version::V1_5 || !self.reading.is_certain {
            locals.push(("foreach", Value::special(Special::Loop)));
        }
        // From the second round on, a name can have what the first gave it.
        for name in assigned_in(&body.nodes, false) {
            self.values.entry(name).and_modify(|value| value.trust = value.trust.min(Trust::Open));
        }
        self.block(body, locals);
    }

    fn pass(&mut self, called: &'a Name, values: Vec<Value>) {
        let name = called.text.trim_start_matches('@');
        self.uses.strangers.push(Name { text: name.into(), span: called.span });
        let passed = self.passed.entry(name).or_default();
        for (index, value) in values.into_iter().enumerate() {
            match passed.get_mut(index) {
                Some(earlier) => *earlier = value.joined(earlier),
                None => passed.push(value),
            }
        }
    }

    /// Such a body sees the names of whoever runs it. A macro that a later one calls gets more than is known yet.
    fn deferred_bodies(&mut self) {
        self.assigned.extend(["foreach", "velocityCount", "bodyContent"]);
        self.assigned.extend(self.locals.iter().chain(&parameters_of(&self.deferred)));
        self.shifting.extend(self.values.keys());
        let trust = if self.deferred.len() == 1 { Trust::Stated } else { Trust::Open };
        while let Some(Directive { arguments, body, .. }) = self.deferred.pop() {
            let passed = match arguments.first() {
                Some(Expr { kind: ExprKind::Word(name), .. }) => {
                    self.passed.get(name.as_str()).map(Vec::as_slice)
                }
                _ => None,
            };
            let value = |index: usize| {
                passed
                    .and_then(|passed: &[Value]| passed.get(index))
                    .cloned()
                    .unwrap_or_default()
                    .at_most(trust)
            };
            let parameters = arguments.iter().skip(1).enumerate();
            let locals = parameters.filter_map(|(index, it)| Some((name_in(it)?, value(index)))).collect();
            self.block(body, locals);
        }
    }

    fn expr(&mut self, expr: &'a Expr) -> Value {
        let mut all = |parts: &'a [Expr]| parts.iter().map(|part| self.expr(part)).collect::<Vec<_>>();
        let container = |class: &str, contents: &[&[Value]]| {
            let common = |values: &&[Value]| match values.iter().cloned().reduce(|all, one| all.joined(&one))
            {
                Some(Value { types, trust, .. }) if types.len() == 1 && trust > Trust::Open => {
                    types[0].clone()
                }
                _ => java::Type::object(),
            };
            Value::declared(java::Type::Class {
                name: class.into(),
                args: contents.iter().map(common).collect(),
            })
        };
        match &expr.kind {
            ExprKind::Reference(reference) => self.reference(reference, &reference.steps),
            ExprKind::String(nodes) => {
                self.nodes(nodes);
                let literal = self.text[expr.span.range()].trim_matches(['"', '\'']);
                Value {
                    special: nodes.is_empty().then(|| Special::Literal(literal.into())),
                    ..Value::string()
                }
            }
            // A longer number is a `Long` or a `BigInteger`.
            ExprKind::Integer => Value::of_class("java.lang.Integer").at_most(Trust::Stated),
            ExprKind::Float => Value::of_class("java.lang.Double").at_most(Trust::Stated),
            ExprKind::Boolean => Value::of_class("java.lang.Boolean"),
            ExprKind::List(parts) | ExprKind::Range(parts) => {
                container("java.util.ArrayList", &[&all(parts)])
            }
            ExprKind::Map(parts) => {
                all(parts);
                container("java.util.LinkedHashMap", &[])
            }
            ExprKind::Test(parts) => {
                all(parts);
                Value::of_class("java.lang.Boolean")
            }
            ExprKind::Arithmetic(parts) => {
                let is_text = all(parts)
                    .iter()
                    .any(|part| part.types == Value::string().types && part.trust == Trust::Declared);
                if is_text { Value::string().at_most(Trust::Stated) } else { Value::default() }
            }
            ExprKind::Word(_) => Value::default(),
            ExprKind::Broken => Value::reported(),
        }
    }

    fn reference(&mut self, reference: &'a Reference, steps: &'a [Step]) -> Value {
        let is_optional = self.in_condition || reference.quiet || reference.fallback.is_some();
        if self.in_condition {
            self.tested.insert(reference.name.text.clone());
        }
        let mut receiver = self.read(&reference.name, is_optional);
        for step in steps {
            let (name, arguments, (outcome, value)) = match step {
                Step::Property(name) => (name, None, self.members.property(&receiver, &name.text)),
                Step::Call(name, arguments) => {
                    let values: Vec<_> = arguments.iter().map(|argument| self.expr(argument)).collect();
                    (name, Some(values.len()), self.members.call(&receiver, &name.text, &values))
                }
                Step::Index(index) => {
                    self.expr(index);
                    receiver = self.members.elements(&receiver);
                    continue;
                }
            };
            let (name, root) = (name.clone(), reference.name.text.clone());
            let receiver = std::mem::replace(&mut receiver, value.clone());
            self.uses.members.push(MemberUse {
                name,
                arguments,
                root,
                receiver,
                outcome,
                is_optional,
                value,
            });
        }
        match &reference.fallback {
            Some(fallback) => receiver.joined(&self.expr(fallback)),
            None => receiver,
        }
    }

    fn read(&mut self, name: &Name, is_optional: bool) -> Value {
        let text = name.text.as_str();
        // `$null` is the custom for a value that is absent.
        let is_known = text == "null"
            || self.assigned.contains(text)
            || self.inputs.set_elsewhere.binary_search(&name.text).is_ok();
        let (origin, value) = match (self.values.get(text), self.inputs.values.get(text)) {
            (Some(value), _) => (Origin::Template, value.clone()),
            (None, Some(value)) => (Origin::Input, value.clone()),
            (None, None) if is_known => (Origin::Template, self.inputs.guess(text)),
            (None, None) => (Origin::Missing, self.inputs.guess(text)),
        };
        let value = if self.shifting.contains(text) { value.at_most(Trust::Open) } else { value };
        self.uses.reads.push(Read {
            name: name.clone(),
            origin,
            is_optional,
            is_in_branch: self.depth > 0,
            value: value.clone(),
        });
        value
    }
}

fn name_in(expr: &Expr) -> Option<&str> {
    match &expr.kind {
        ExprKind::Reference(reference) => Some(&reference.name.text),
        _ => None,
    }
}

fn parameters_of<'a>(macros: &[&'a Directive]) -> Vec<&'a str> {
    macros.iter().flat_map(|it| &it.arguments).filter_map(name_in).collect()
}

/// The targets of `#set` and `#define`, or only those in the bodies of macros.
fn assigned_in<'a>(nodes: &'a [Node], only_in_macros: bool) -> Vec<&'a str> {
    let of_node = |node: &'a Node| -> Vec<&'a str> {
        match node {
            Node::Set { target, .. } if target.steps.is_empty() && !only_in_macros => vec![&target.name.text],
            Node::If(branches) => {
                branches.iter().flat_map(|it| assigned_in(&it.body.nodes, only_in_macros)).collect()
            }
            Node::Directive(Directive { name, arguments, body, otherwise }) => {
                let only_in_macros = only_in_macros && name.text != "macro";
                let defined =
                    arguments.first().filter(|_| name.text == "define" && !only_in_macros).and_then(name_in);
                let inner =
                    [body, otherwise].into_iter().flat_map(|block| assigned_in(&block.nodes, only_in_macros));
                inner.chain(defined).collect()
            }
            Node::Set { .. } | Node::Print(_) => Vec::new(),
        }
    };
    nodes.iter().flat_map(of_node).collect()
}
