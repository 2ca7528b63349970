//! Properties, methods and elements, found as Velocity finds them.
//!
//! Unlike BeanShell it reads no field, converts arguments freely, and takes a property for a key wherever there
//! is a `get(String)`.

use beanshell::{Classes, STRING};
use deployment::Snapshot;
use deployment::facts::TEXTS;
use java::{Class, Classpath, Member, MemberKind, Method, OBJECT, Primitive, Type};

use super::value::Special;
use super::{Trust, Value};

const CLASS: &str = "java.lang.Class";
const MAP: &str = "java.util.Map";
const LOOP_PROPERTIES: [&str; 9] =
    ["count", "first", "hasNext", "index", "info", "last", "parent", "replaced", "topmost"];

#[derive(Clone, Copy)]
pub struct Members<'s> {
    snapshot: &'s Snapshot,
    classpath: &'s Classpath,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Outcome {
    Found,
    /// No getter has the name, so the object's `get(String)` is asked for it.
    Key,
    /// The same, though this `is…` method has the name: Velocity tries it last.
    HiddenByKey(String),
    /// Methods of that name take these numbers of arguments.
    OtherCount(Vec<usize>),
    Missing,
    /// The receiver's type is not known.
    Untyped,
    /// The receiver depends on something that has a finding.
    Unchecked,
}

/// Why a member that was not found may be there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Doubt {
    Undocumented,
    SomeSubtypes,
    /// The value may be of another class.
    OtherClass,
}

impl<'s> Members<'s> {
    pub fn of(snapshot: &'s Snapshot) -> Self {
        Self { snapshot, classpath: snapshot.classpath() }
    }

    /// Sorted, and as a template writes them: `displayName` for `getDisplayName()`.
    pub fn property_names(self, receiver: &Value) -> Vec<String> {
        if receiver.special == Some(Special::Loop) {
            return LOOP_PROPERTIES.map(str::to_owned).into();
        }
        let getters = self.names_where(receiver, |method| method.params.is_empty()).into_iter();
        let names = getters.filter_map(|name| name.strip_prefix("get").or(name.strip_prefix("is")));
        let mut names: Vec<_> =
            names.filter(|name| name.starts_with(char::is_uppercase)).map(flipped).collect();
        names.sort_unstable();
        names.dedup();
        names
    }

    pub fn method_names(self, receiver: &Value) -> Vec<&'s str> {
        match receiver.special {
            Some(Special::Tools) => TEXTS.tools.methods.iter().map(|name| name.as_str()).collect(),
            _ => self.names_where(receiver, |_| true),
        }
    }

    fn names_where(self, receiver: &Value, is_wanted: impl Fn(&Method) -> bool) -> Vec<&'s str> {
        let classes = receiver.types.iter().filter_map(|ty| self.class_of(ty));
        classes.flat_map(|class| Classes::new(self.classpath).method_names(class, &is_wanted)).collect()
    }

    pub(super) fn property(self, receiver: &Value, name: &str) -> (Outcome, Value) {
        if receiver.special == Some(Special::Loop) && LOOP_PROPERTIES.contains(&name) {
            let is_a_loop = matches!(name, "parent" | "topmost");
            return (Outcome::Found, if is_a_loop { receiver.clone() } else { Value::default() });
        }
        self.on_each_type(receiver, |ty, class| {
            let getter = |prefix| {
                let mut names =
                    [name.to_owned(), flipped(name)].into_iter().map(|name| format!("{prefix}{name}"));
                names.find_map(|name| self.callable(class, &name, 0).next())
            };
            if let Some(getter) = getter("get") {
                return (Outcome::Found, self.result(ty, getter, &[]));
            }
            let is_test = |it: &Member<'_, Method>| {
                it.returns == Type::Primitive(Primitive::Boolean)
                    || it.returns == Type::class("java.lang.Boolean")
            };
            let takes_a_key = |it: &Member<'_, Method>| {
                it.params.iter().all(|key| matches!(key.ty.erasure().class_name(), Some(STRING | OBJECT)))
            };
            match (self.callable(class, "get", 1).find(takes_a_key), getter("is").filter(is_test)) {
                (Some(get), _) if self.classpath.is_subtype(&class.name, MAP).is_found() => {
                    (Outcome::Found, self.result(ty, get, &[]))
                }
                (Some(_), Some(test)) => (Outcome::HiddenByKey(test.name.to_string()), Value::reported()),
                (Some(get), None) => (Outcome::Key, self.result(ty, get, &[])),
                (None, Some(test)) => (Outcome::Found, self.result(ty, test, &[])),
                (None, None) => (Outcome::Missing, Value::reported()),
            }
        })
    }

    pub(super) fn call(self, receiver: &Value, name: &str, arguments: &[Value]) -> (Outcome, Value) {
        if let Some(value) = self.special_call(receiver, name, arguments) {
            return (Outcome::Found, value);
        }
        let (outcome, value) = self.on_each_type(receiver, |ty, class| {
            let results =
                self.callable(class, name, arguments.len()).map(|it| self.result(ty, it, arguments));
            if let Some(value) = results.reduce(|all, one| all.joined(&one)) {
                return (Outcome::Found, value);
            }
            let mut counts: Vec<_> = self.named(class, name).map(|it| it.params.len()).collect();
            counts.sort_unstable();
            counts.dedup();
            (
                if counts.is_empty() { Outcome::Missing } else { Outcome::OtherCount(counts) },
                Value::reported(),
            )
        });
        // Velocity 2 takes a method that `Class` lacks for a static one of the class that it stands for.
        match receiver.types.iter().find(|ty| ty.class_name() == Some(CLASS)) {
            Some(class) if outcome != Outcome::Found => self.call(&instance_of(class), name, arguments),
            _ => (outcome, value),
        }
    }

    /// IdentityIQ's tools, and the reflection with which templates reach the rest of it.
    fn special_call(self, receiver: &Value, name: &str, arguments: &[Value]) -> Option<Value> {
        let class = receiver.types.iter().find(|ty| ty.class_name() == Some(CLASS));
        match (&receiver.special, name, arguments.first().and_then(|first| first.special.as_ref())) {
            (Some(Special::Tools), ..) => TEXTS.tools.methods.iter().any(|it| it == name).then(Value::string),
            (Some(Special::Loop), ..) => Some(Value::default()),
            (Some(Special::Method(result)), "invoke", _) => Some(*result.clone()),
            (_, "forName", Some(Special::Literal(named))) if class.is_some() => {
                Some(Value::declared(Type::Class {
                    name: CLASS.into(),
                    args: vec![Type::class(named.clone())],
                }))
            }
            (_, "getMethod", Some(Special::Literal(named))) => {
                let owner = instance_of(class?).types.into_iter().next()?;
                let results =
                    self.named(self.class_of(&owner)?, named).map(|it| self.result(&owner, it, &[]));
                // One that is not documented is most often a factory of its own class.
                let factory = || Value::declared(owner.clone()).at_most(Trust::Open);
                let result = results.reduce(|all, one| all.joined(&one)).unwrap_or_else(factory);
                let special = Some(Special::Method(Box::new(result)));
                Some(Value { special, ..Value::of_class("java.lang.reflect.Method") })
            }
            _ => None,
        }
    }

    /// What `#foreach` or an index takes out of it. Of a map, that is the values.
    pub(super) fn elements(self, container: &Value) -> Value {
        let element = |ty: &Type| {
            let kinds = [MAP, "java.lang.Iterable", "java.util.Iterator", "java.util.Enumeration"];
            let kind = kinds.into_iter().find_map(|kind| self.classpath.as_supertype(&as_list(ty), kind))?;
            kind.args().last().cloned().map(Value::declared)
        };
        let elements = container.types.iter().filter_map(element).filter(|it| !it.types.is_empty());
        // Nothing enforces a type argument.
        elements
            .reduce(|all, one| all.joined(&one))
            .unwrap_or_default()
            .at_most(container.trust.min(Trust::Stated))
    }

    /// None when the member is certainly not there.
    pub(crate) fn doubt(self, receiver: &Value, name: &str, is_call: bool) -> Option<Doubt> {
        let classes: Vec<_> = receiver.types.iter().filter_map(|ty| self.class_of(ty)).collect();
        let open = || classes.iter().filter(|class| !class.modifiers.is_final());
        let in_a_subtype = |method: &str| {
            open().any(|it| {
                !self.classpath.subtypes_with(&it.name, MemberKind::Method, method).items.is_empty()
            })
        };
        let capitalised = if name.starts_with(char::is_lowercase) { flipped(name) } else { name.to_owned() };
        let spellings = if is_call {
            vec![name.to_owned()]
        } else {
            ["get", "is"].map(|it| it.to_owned() + &capitalised).into()
        };
        if spellings.iter().any(|method| in_a_subtype(method)) {
            Some(Doubt::SomeSubtypes)
        } else if classes.is_empty()
            || classes.iter().any(|class| !self.classpath.ancestors(class).proves_absence())
        {
            Some(Doubt::Undocumented)
        } else {
            let knows_subtypes = open().next().is_none() || self.snapshot.classpath_completeness().is_ok();
            let may_be_static = classes.iter().any(|class| class.name == CLASS);
            let is_certain = receiver.trust == Trust::Declared
                && !may_be_static
                && knows_subtypes
                && (is_call || !in_a_subtype("get"));
            (!is_certain).then_some(Doubt::OtherClass)
        }
    }

    /// A member that any of the receiver's types has is found.
    fn on_each_type(
        self,
        receiver: &Value,
        find: impl Fn(&Type, &'s Class) -> (Outcome, Value),
    ) -> (Outcome, Value) {
        let object = [Type::object()];
        let types = if receiver.types.is_empty() { &object[..] } else { &receiver.types };
        let outcomes: Vec<_> =
            types.iter().map(|ty| self.class_of(ty).map(|class| find(&as_list(ty), class))).collect();
        let all_are_read = outcomes.iter().all(Option::is_some);
        let (found, missed): (Vec<_>, Vec<_>) = outcomes
            .into_iter()
            .flatten()
            .partition(|(outcome, _)| matches!(outcome, Outcome::Found | Outcome::Key));
        let either = |(first, all): (Outcome, Value), (next, one): (Outcome, Value)| {
            (if first == Outcome::Key { next } else { first }, all.joined(&one))
        };
        match (found.into_iter().reduce(either), missed.into_iter().next(), receiver.trust) {
            // What every object has is the same whatever the receiver.
            (Some(found), ..) if receiver.types.is_empty() => found,
            (Some((outcome, value)), _, trust) => (outcome, value.at_most(trust)),
            (None, _, Trust::Reported) => (Outcome::Unchecked, Value::reported()),
            (None, Some(miss), Trust::Stated | Trust::Declared) if all_are_read => miss,
            (None, ..) => (Outcome::Untyped, Value::reported()),
        }
    }

    fn class_of(self, ty: &Type) -> Option<&'s Class> {
        self.classpath.class(as_list(ty).class_name()?).found()
    }

    fn named(self, class: &Class, name: &str) -> impl Iterator<Item = Member<'s, Method>> + use<'s> {
        let overloads = self.classpath.methods(class, name).found();
        let all = overloads
            .into_iter()
            .flat_map(|it| if it.methods.is_empty() { it.generated } else { it.methods });
        all.filter(|method| method.modifiers.is_public())
    }

    fn callable(
        self,
        class: &Class,
        name: &str,
        count: usize,
    ) -> impl Iterator<Item = Member<'s, Method>> + use<'s> {
        self.named(class, name).filter(move |method| {
            let ends_in_an_array = method.params.last().is_some_and(|last| matches!(last.ty, Type::Array(_)));
            method.params.len() == count || ends_in_an_array && method.params.len() <= count + 1
        })
    }

    /// With the type arguments of the receiver, and of each `Class<T>` that is passed.
    fn result(self, receiver: &Type, called: Member<'s, Method>, arguments: &[Value]) -> Value {
        let from_arguments = |variable: &str| {
            let mut passed = called.member.params.iter().zip(arguments);
            let (_, class) = passed.find(|(param, _)| {
                param.ty.class_name() == Some(CLASS)
                    && matches!(param.ty.args(), [Type::Variable { name, .. }] if name == variable)
            })?;
            instance_of(class.types.first()?).types.into_iter().next()
        };
        let from_receiver = |variable: &str| {
            let position = called.class.type_params.iter().position(|param| param.name == variable)?;
            self.classpath.as_supertype(receiver, &called.class.name)?.args().get(position).cloned()
        };
        let binding = |variable: &str| match called.member.type_params.iter().any(|own| own.name == variable)
        {
            true => from_arguments(variable),
            false => from_receiver(variable),
        };
        let is_generic = matches!(called.returns, Type::Variable { .. });
        let value = Value::declared(called.returns.substitute(&binding));
        if is_generic { value.at_most(Trust::Stated) } else { value }
    }
}

/// Velocity 2 gives an array the methods of a list.
fn as_list(ty: &Type) -> Type {
    match ty {
        Type::Array(element) => Type::Class { name: "java.util.List".into(), args: vec![*element.clone()] },
        other => other.clone(),
    }
}

fn instance_of(class: &Type) -> Value {
    let named = class.args().first().filter(|named| named.class_name().is_some_and(|name| name != CLASS));
    named.cloned().map(Value::declared).unwrap_or_default()
}

/// With the first letter in the other case.
fn flipped(name: &str) -> String {
    let mut letters = name.chars();
    let first = letters
        .next()
        .map(|it| if it.is_lowercase() { it.to_ascii_uppercase() } else { it.to_ascii_lowercase() });
    first.into_iter().chain(letters).collect()
}
