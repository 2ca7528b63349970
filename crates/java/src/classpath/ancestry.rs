//! Everything that a class inherits from, and how much of that is known.

use std::hash::BuildHasher;
use std::sync::{Arc, LazyLock, OnceLock};

use rustc_hash::FxBuildHasher;
use smol_str::{SmolStr, format_smolstr};

use super::generics::bind;
use super::{Classpath, Member};
use crate::{Bound, Class, Lookup, Method, OBJECT, Type};

/// Real classes have under 100 ancestors.
const MAX_ANCESTORS: usize = 1000;
/// A corrupt hierarchy can double a type's size at each level; real ones have under 30 parts.
const MAX_TYPE_PARTS: usize = 200;

#[derive(Debug, Default)]
pub struct Ancestry {
    /// Each with its type arguments as the first class passes them.
    pub(super) ancestors: Vec<(Arc<Class>, Type)>,
    missing: Vec<SmolStr>,
    gap: Option<SmolStr>,
    /// The hash of each method's name, with the index of its ancestor and its own, sorted.
    methods: OnceLock<Vec<[u32; 3]>>,
}

impl Ancestry {
    /// The class itself, its superclasses, then its interfaces, each before those it extends. An
    /// interface ends with `Object`, whose public methods it answers.
    pub fn classes(&self) -> impl Iterator<Item = &Class> {
        self.ancestors.iter().map(|(class, _)| &**class)
    }

    /// The binary names of the ancestors that could not be loaded.
    pub fn missing(&self) -> &[SmolStr] {
        &self.missing
    }

    /// Whether every ancestor is bytecode or the JDK's, so that a member missing here does not exist.
    pub fn proves_absence(&self) -> bool {
        self.gap.is_none()
    }

    /// Whether this is the class or one of its ancestors, loaded or not.
    pub(crate) fn contains(&self, binary_name: &str) -> bool {
        self.classes().any(|class| class.name == binary_name)
            || self.missing.iter().any(|name| name == binary_name)
    }

    /// Nearest class first, overridden ones too.
    pub(super) fn methods_named<'a>(&'a self, name: &str) -> impl Iterator<Item = Member<'a, Method>> {
        let hash = |name: &str| FxBuildHasher.hash_one(name) as u32;
        let all = self.methods.get_or_init(|| {
            let mut all = Vec::with_capacity(self.classes().map(|class| class.methods.len()).sum());
            for (ancestor, class) in (0..).zip(self.classes()) {
                all.extend((0..).zip(&class.methods).map(|(index, it)| [hash(&it.name), ancestor, index]));
            }
            all.sort_unstable();
            all
        });
        let wanted = hash(name);
        let alike =
            all[all.partition_point(|it| it[0] < wanted)..].iter().take_while(move |it| it[0] == wanted);
        let member = |&[_, ancestor, index]: &[u32; 3]| {
            let class = &*self.ancestors[ancestor as usize].0;
            Member { class, member: &class.methods[index as usize] }
        };
        alike.map(member).filter(move |method| method.name == name)
    }

    /// The answer for something that no ancestor has.
    pub(super) fn miss<T>(&self) -> Lookup<T> {
        self.gap.clone().map_or(Lookup::Absent, Lookup::Unknown)
    }
}

impl Classpath {
    /// Cached. For a class that is not from this classpath it is empty, and proves nothing.
    pub fn ancestors(&self, class: &Class) -> &Ancestry {
        static FOREIGN: LazyLock<Ancestry> = LazyLock::new(|| Ancestry {
            gap: Some("the class is not on the classpath".into()),
            ..Ancestry::default()
        });
        self.ancestry_of(&class.name).found().unwrap_or(&FOREIGN)
    }

    /// `Found` when the first class is the second or inherits from it; `Absent` when it certainly does not.
    pub fn is_subtype(&self, binary_name: &str, of: &str) -> Lookup<()> {
        if binary_name == of || of == OBJECT {
            return Lookup::Found(());
        }
        match self.ancestry_of(binary_name) {
            Lookup::Found(ancestry) if ancestry.contains(of) => Lookup::Found(()),
            Lookup::Found(ancestry) if ancestry.proves_absence() => Lookup::Absent,
            _ if self.is_final(of) => Lookup::Absent,
            Lookup::Found(ancestry) => ancestry.miss(),
            Lookup::Absent => Lookup::Unknown(format_smolstr!("{binary_name} is not on the classpath")),
            Lookup::Unknown(reason) => Lookup::Unknown(reason),
        }
    }

    pub(super) fn is_final(&self, binary_name: &str) -> bool {
        self.class(binary_name).found().is_some_and(|class| class.modifiers.is_final())
    }

    pub(super) fn ancestry_of(&self, binary_name: &str) -> Lookup<&Ancestry> {
        self.find(binary_name).map(|loaded| loaded.ancestry.get_or_init(|| self.trace(&loaded.class)))
    }

    fn trace(&self, class: &Arc<Class>) -> Ancestry {
        let object = Type::object();
        let mut ancestry = Ancestry::default();
        let mut seen = vec![class.name.clone()];
        // Depth first, so that a class is finished after all that it extends. Cycles end at `seen`.
        let mut path = vec![(class, own_type(class), 0)];
        while let Some(&mut (current, ref view, ref mut next)) = path.last_mut() {
            let Some(supertype) = current.supertypes().chain([&object]).nth(*next) else {
                ancestry.ancestors.extend(path.pop().map(|(class, view, _)| (class.clone(), view)));
                continue;
            };
            *next += 1;
            let Some(name) = supertype.class_name().filter(|name| !seen.iter().any(|seen| seen == name))
            else {
                continue;
            };
            seen.push(name.into());
            match self.find(name).found().filter(|_| seen.len() <= MAX_ANCESTORS) {
                Some(parent) => {
                    let bound = bind(supertype, current, view.args(), &[]);
                    let view = if parts(&bound) > MAX_TYPE_PARTS { bound.erasure() } else { bound };
                    path.push((&parent.class, view, 0));
                }
                None => ancestry.missing.push(name.into()),
            }
        }
        ancestry.ancestors.reverse();
        ancestry.ancestors.sort_by_key(|(ancestor, _)| ancestor.is_interface() != class.is_interface());

        let missing =
            ancestry.missing.first().map(|name| format_smolstr!("its supertype {name} could not be loaded"));
        let documented = ancestry.classes().find(|class| !class.origin.proves_absence());
        ancestry.gap = documented
            .map(|class| format_smolstr!("{} is known only from Javadoc", class.source_name()))
            .or(missing);
        ancestry
    }
}

/// `List<E>` for `List`.
fn own_type(class: &Class) -> Type {
    let variables = class.type_params.iter().map(|param| {
        let erasure = param.bounds.first().and_then(Type::class_name).unwrap_or(OBJECT);
        Type::Variable { name: param.name.clone(), erasure: erasure.into() }
    });
    Type::Class { name: class.name.clone(), args: variables.collect() }
}

fn parts(ty: &Type) -> usize {
    match ty {
        Type::Array(inner) | Type::Wildcard(Bound::Extends(inner) | Bound::Super(inner)) => 1 + parts(inner),
        _ => 1 + ty.args().iter().map(parts).sum::<usize>(),
    }
}
