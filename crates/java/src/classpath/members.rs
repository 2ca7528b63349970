//! Methods and fields over a whole hierarchy, of every visibility: callers filter by modifiers.
//!
//! A public member counts even when a package-private class declares it, as `StringBuilder.length`
//! does. Static methods of interfaces count for their subtypes, because reflective callers find them.

use std::ops::Deref;
use std::ptr;

use rustc_hash::FxHashMap;

use super::generics::bind;
use super::{Ancestry, Classpath};
use crate::{Class, Field, Lookup, Method, Type};

/// A method or field, which it derefs to, with the class that declares it.
#[derive(Debug)]
pub struct Member<'c, T> {
    pub class: &'c Class,
    pub member: &'c T,
}

impl<T> Clone for Member<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Member<'_, T> {}

impl<T> Deref for Member<'_, T> {
    type Target = T;
    fn deref(&self) -> &T {
        self.member
    }
}

/// The methods of one name, nearest class first.
#[derive(Clone, Debug, Default)]
pub struct Overloads<'c> {
    /// Without those that are overridden.
    pub methods: Vec<Member<'c, Method>>,
    /// Bridges and other methods that the compiler made.
    pub generated: Vec<Member<'c, Method>>,
    /// Whether no other overload can exist.
    pub complete: bool,
}

impl<'c> Overloads<'c> {
    pub fn public(&self) -> impl Iterator<Item = Member<'c, Method>> {
        self.methods.iter().copied().filter(|method| method.modifiers.is_public())
    }

    fn add(&mut self, method: Member<'c, Method>, ancestry: &Ancestry) {
        if method.is_generated() {
            self.generated.push(method);
        } else if !self.methods.iter().any(|nearer| overrides(*nearer, method, ancestry)) {
            self.methods.push(method);
        }
    }
}

/// `compareTo(String)` overrides `compareTo(T)` where the ancestry makes `T` a `String`.
fn overrides(nearer: Member<'_, Method>, farther: Member<'_, Method>, ancestry: &Ancestry) -> bool {
    let as_inherited = |method: Member<'_, Method>, index: usize| -> Type {
        let view = ancestry.ancestors.iter().find(|(class, _)| ptr::eq(&**class, method.class));
        let args = view.map_or(&[][..], |(_, view)| view.args());
        bind(&method.params[index].ty, method.class, args, &method.type_params).erasure()
    };
    let is_alike = |index| as_inherited(nearer, index) == as_inherited(farther, index);
    let is_generic = !(nearer.class.type_params.is_empty() && farther.class.type_params.is_empty());
    !ptr::eq(nearer.class, farther.class)
        && nearer.params.len() == farther.params.len()
        && (nearer.modifiers.is_public() || !farther.modifiers.is_public())
        && (nearer.same_params(&farther) || is_generic && (0..nearer.params.len()).all(is_alike))
}

impl Classpath {
    /// The methods of this name that a class declares or inherits.
    pub fn methods(&self, class: &Class, name: &str) -> Lookup<Overloads<'_>> {
        let ancestry = self.ancestors(class);
        let mut overloads = Overloads { complete: ancestry.proves_absence(), ..Overloads::default() };
        ancestry.methods_named(name).for_each(|method| overloads.add(method, ancestry));
        // A bridge to a class that is missing leaves the method's declaration unknown.
        let found = !overloads.methods.is_empty() || overloads.complete && !overloads.generated.is_empty();
        if found { Lookup::Found(overloads) } else { ancestry.miss() }
    }

    /// Every method that is neither overridden nor generated, sorted by name.
    pub fn all_methods(&self, class: &Class) -> Vec<Member<'_, Method>> {
        let ancestry = self.ancestors(class);
        let mut by_name = FxHashMap::<&str, Overloads<'_>>::default();
        for class in ancestry.classes() {
            for member in &class.methods {
                by_name.entry(&member.name).or_default().add(Member { class, member }, ancestry);
            }
        }
        let mut methods: Vec<_> = by_name.into_values().flat_map(|overloads| overloads.methods).collect();
        methods.sort_by_key(|method| &method.member.name);
        methods
    }

    /// The nearest public field of this name, else the nearest of any visibility.
    pub fn field(&self, class: &Class, name: &str) -> Lookup<Member<'_, Field>> {
        let named = self.all_fields(class).filter(|field| field.name == name);
        named
            .min_by_key(|field| !field.modifiers.is_public())
            .map_or_else(|| self.ancestors(class).miss(), Lookup::Found)
    }

    /// Declared and inherited, nearest first, hidden ones included.
    pub fn all_fields<'c>(&'c self, class: &Class) -> impl Iterator<Item = Member<'c, Field>> + use<'c> {
        self.ancestors(class)
            .classes()
            .flat_map(|class| class.fields.iter().map(move |member| Member { class, member }))
    }
}
