//! What a template is given: its `Signature`, IdentityIQ's own argument, and what its senders pass.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use beanshell::Ty;
use deployment::Snapshot;
use deployment::artifact::children_named;
use deployment::facts::{TEXTS, TextKind, WORKFLOWS};
use deployment::model::{Argument, EmailTemplate, Model, Signature};
use java::{Classpath, Type};
use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;
use syntax::source_map::Mapped;
use syntax::xml::Element;

use super::value::Special;
use super::{AnalysedTemplate, Origin, Outcome, Trust, Value};
use crate::sites::value_type;

#[derive(Clone, Default)]
pub(crate) struct Inputs {
    pub values: BTreeMap<SmolStr, Value>,
    /// Whether the place has a list of what it is given.
    pub are_listed: bool,
    /// Whether a step or a script is seen to send it. Java passes more than a `Signature` says.
    pub has_a_sender: bool,
    /// Whether a workflow may send it. Elsewhere a name such as `plan` means another class.
    is_of_an_email: bool,
    /// What the other parts of the same message set. They may share one context.
    pub set_elsewhere: Vec<SmolStr>,
}

/// The templates of one owner, such as the subject and the body of an email. `sent` gives those of some
/// names that its senders pass, and is asked only when the `Signature` leaves a doubt.
pub(crate) fn models_of(
    snapshot: &Snapshot,
    owner: Element<'_>,
    texts: impl Iterator<Item = (TextKind, Mapped)>,
    sent: impl FnOnce(&[&str]) -> Option<FxHashMap<SmolStr, Ty>>,
) -> Vec<AnalysedTemplate> {
    let mut inputs = Inputs::listed_by(snapshot.classpath(), owner);
    let listed = Arc::new(inputs.clone());
    let mut templates: Vec<_> =
        texts.map(|(kind, text)| AnalysedTemplate::new(snapshot, text, kind, listed.clone())).collect();
    let mut wanted: Vec<&str> = templates.iter().flat_map(AnalysedTemplate::wants).collect();
    if wanted.is_empty() || templates.iter().any(|it| it.kind != TextKind::Message) {
        return templates;
    }
    wanted.sort_unstable();
    wanted.dedup();
    let sent = sent(&wanted);
    inputs.has_a_sender = sent.is_some();
    for (name, ty) in sent.into_iter().flatten() {
        let known = inputs.values.entry(name).or_default();
        *known = std::mem::take(known).with_account(&Value::of_script(&ty, Trust::Stated));
    }
    let declarations = templates.iter().flat_map(|it| &it.uses.declarations);
    inputs.set_elsewhere = declarations.filter(|it| it.is_assigned).map(|it| it.name.clone()).collect();
    inputs.set_elsewhere.sort_unstable();
    let inputs = Arc::new(inputs);
    templates.iter_mut().for_each(|template| template.infer(snapshot, inputs.clone()));
    templates
}

/// The names that a message prints as they stand unless its sender passes them, sorted. `is_sent` is asked about
/// each element of it.
pub(crate) fn needs_of(
    snapshot: &Snapshot,
    message: Element<'_>,
    is_sent: impl Fn(&str) -> bool,
) -> Vec<SmolStr> {
    let tools = [(TEXTS.tools.name.clone(), Value::special(Special::Tools))].into();
    let inputs = Arc::new(Inputs { values: tools, ..Inputs::default() });
    let texts =
        message.children().filter(|part| is_sent(part.name())).flat_map(|part| TEXTS.at(part, || message));
    let parts: Vec<_> =
        texts.map(|(kind, text)| AnalysedTemplate::new(snapshot, text, kind, inputs.clone())).collect();
    let declared: FxHashSet<_> =
        parts.iter().flat_map(|it| &it.uses.declarations).map(|it| &it.name).collect();
    let reads = parts.iter().filter(|it| !it.uses.loads_more).flat_map(AnalysedTemplate::missing_names);
    let needed =
        reads.filter(|read| !read.is_optional && !read.is_in_branch && !declared.contains(&read.name.text));
    needed.map(|read| read.name.text.clone()).collect::<BTreeSet<_>>().into_iter().collect()
}

impl AnalysedTemplate {
    /// The names that a sender might supply, or give a better type.
    fn wants(&self) -> impl Iterator<Item = &str> {
        let has_doubts = self.uses.members.iter().any(|it| !matches!(it.outcome, Outcome::Found));
        let roots = self.uses.members.iter().filter(move |_| has_doubts).map(|it| it.root.as_str());
        let missing = self.uses.reads.iter().filter(|it| it.origin == Origin::Missing);
        let inputs = roots.filter(|&name| name != TEXTS.tools.name && self.inputs.values.contains_key(name));
        missing.map(|it| it.name.text.as_str()).chain(inputs)
    }
}

impl Inputs {
    fn listed_by(classpath: &Classpath, owner: Element<'_>) -> Self {
        let arguments = Signature::of(owner).inputs;
        let mut values: BTreeMap<_, _> =
            arguments.iter().map(|it| (it.name.clone(), stated(classpath, it))).collect();
        let parameters = children_named(owner, "FilterParameters").flat_map(Element::children);
        values.extend(parameters.map(|name| (name.text().trim().into(), Value::default())));
        values.insert(TEXTS.tools.name.clone(), Value::special(Special::Tools));
        let is_of_an_email = owner.name() == EmailTemplate::CLASS;
        Self { values, are_listed: !arguments.is_empty(), is_of_an_email, ..Self::default() }
    }

    /// What a name that nobody is seen to supply is likely to be.
    pub fn guess(&self, name: &str) -> Value {
        let class = WORKFLOWS.conventional_types.get(name).filter(|_| self.is_of_an_email);
        class.map(|class| Value::of_class(class).at_most(Trust::Open)).unwrap_or_default()
    }
}

fn stated(classpath: &Classpath, argument: &Argument) -> Value {
    let Some(written) = argument.ty.as_deref() else { return Value::default() };
    let found = |name: &str| classpath.resolve(name).found().map(|class| Type::class(class.name.clone()));
    // The stock config has `Workitem`, so nothing can be reading these as class names.
    let in_any_case = || {
        let mut stored = classpath.classes_in("sailpoint.object").into_iter();
        stored.find(|name| java::simple_name_of(name).eq_ignore_ascii_case(written)).map(Type::class)
    };
    let item = value_type(written, false)
        .or_else(|| found(&format!("sailpoint.object.{written}")))
        .or_else(|| found(written))
        .or_else(in_any_case);
    let ty = match argument.is_multi {
        true => Some(Type::Class { name: "java.util.List".into(), args: Vec::from_iter(item) }),
        false => item,
    };
    ty.map(|ty| Value::declared(ty).at_most(Trust::Stated)).unwrap_or_default()
}
