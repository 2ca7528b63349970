//! The classpath as a script sees it: public members only, and ignorance as a [`Doubt`].

use java::{Class, Classpath, Field, Lookup, Member, Method, Type};
use smol_str::format_smolstr;

use super::resolution::{Doubt, Overloads};

#[derive(Clone, Copy)]
pub struct Classes<'s> {
    pub(super) classpath: &'s Classpath,
    /// Whether to read every class before saying that one may be of two unrelated types.
    pub(super) searches: bool,
}

impl<'s> Classes<'s> {
    pub fn new(classpath: &'s Classpath) -> Self {
        Self { classpath, searches: false }
    }

    pub(super) fn searching(self, searches: bool) -> Self {
        Self { searches, ..self }
    }

    pub fn find(self, binary_name: &str) -> Option<&'s Class> {
        self.classpath.class(binary_name).found()
    }

    pub(super) fn inspect(self, binary_name: &str) -> Result<&'s Class, Doubt> {
        let unread =
            || Doubt::Unread(format_smolstr!("its class `{binary_name}` could not be found or read"));
        self.find(binary_name).ok_or_else(unread)
    }

    /// None when it cannot be decided.
    pub fn is_subtype(self, class: &str, ancestor: &str) -> Option<bool> {
        match self.classpath.is_subtype(class, ancestor) {
            Lookup::Found(()) => Some(true),
            Lookup::Absent => Some(false),
            Lookup::Unknown(_) => None,
        }
    }

    /// The class itself comes first.
    pub fn ancestors(self, class: &Class) -> impl Iterator<Item = &'s Class> + use<'s> {
        self.classpath.ancestors(class).classes()
    }

    /// Why a member that the class seems to lack may be there all the same.
    pub(super) fn ancestry_doubt(self, class: &Class) -> Option<Doubt> {
        let ancestry = self.classpath.ancestors(class);
        if ancestry.proves_absence() {
            return None;
        }
        Some(match ancestry.missing().first() {
            Some(missing) if ancestry.classes().all(|class| class.origin.proves_absence()) => {
                Doubt::Unread(format_smolstr!("the supertype `{missing}` could not be found or read"))
            }
            _ => Doubt::Undocumented,
        })
    }

    pub(super) fn viewed_as(self, ty: &Type, ancestor: &str) -> Option<Type> {
        self.classpath.as_supertype(ty, ancestor)
    }

    /// Bridges count, as they do for reflection, but only where nothing else has the name.
    pub(super) fn public_methods(self, class: &Class, name: &str) -> Overloads<'s> {
        let Some(overloads) = self.classpath.methods(class, name).found() else { return Overloads::new() };
        let all = if overloads.methods.is_empty() { overloads.generated } else { overloads.methods };
        all.into_iter().filter(|method| method.modifiers.is_public()).collect()
    }

    pub(super) fn constructors(self, class: &'s Class, for_subclass: bool) -> Overloads<'s> {
        let callable = class.constructors.iter().filter(|constructor| {
            constructor.modifiers.is_public() || for_subclass && constructor.modifiers.is_protected()
        });
        callable.map(|member| Member { class, member }).collect()
    }

    pub(super) fn public_field(self, class: &Class, name: &str) -> Option<Member<'s, Field>> {
        self.classpath.field(class, name).found().filter(|field| field.modifiers.is_public())
    }

    pub fn has_method(self, class: &Class, name: &str) -> bool {
        self.classpath.methods(class, name).is_found()
    }

    pub(super) fn has_field(self, class: &Class, name: &str) -> bool {
        self.classpath.field(class, name).is_found()
    }

    /// Of the public methods that pass a test. Sorted, with the deprecated left out.
    pub fn method_names(self, class: &Class, is_wanted: impl Fn(&Method) -> bool) -> Vec<&'s str> {
        let methods = self.ancestors(class).flat_map(|class| &class.methods);
        let usable =
            methods.filter(|method| method.modifiers.is_public() && !method.deprecated && is_wanted(method));
        let mut names: Vec<&str> = usable.map(|method| method.name.as_str()).collect();
        names.sort_unstable();
        names.dedup();
        names
    }

    /// With the nested classes, which are written the same way.
    pub fn field_names(self, class: &'s Class, only_static: bool) -> Vec<&'s str> {
        let fields = self.classpath.all_fields(class).map(|field| field.member);
        let usable = fields
            .filter(|field| field.modifiers.is_public() && (field.modifiers.is_static() || !only_static));
        let nested = class.nested.iter().map(|nested| java::simple_name_of(nested));
        usable.map(|field| field.name.as_str()).chain(nested).collect()
    }
}
