//! Folds the per-release class files of `ct.sym` into one class each, with the releases of every member.
//!
//! An entry is named `RELEASES/module/path/Name.sig`, with one base-36 digit for each release it serves.

use std::collections::{BTreeMap, BTreeSet};

use files::{Error, Folder, Result};
use smol_str::SmolStr;

use crate::{Class, Method, OBJECT, Origin, Releases, bytecode};

struct ClassVersion {
    releases: Vec<u8>,
    class: Class,
}

/// The versions of each class, newest first.
struct History(BTreeMap<SmolStr, Vec<ClassVersion>>);

pub(super) fn all_releases(ct_sym: &Folder) -> Result<Vec<Class>> {
    let history = History::read(ct_sym)?;
    let covered: BTreeSet<_> = history.0.values().flatten().flat_map(|version| &version.releases).collect();
    let Releases { first, last } = Releases::ALL;
    if !covered.into_iter().copied().eq(first..=last) {
        return Err(Error::new(ct_sym, format_args!("it does not cover exactly Java {first} to {last}")));
    }
    let mut classes: Vec<_> = history.wanted().into_iter().map(|name| history.merge(name)).collect();
    classes.sort_by(|left, right| (left.package(), &left.name).cmp(&(right.package(), &right.name)));
    Ok(classes)
}

impl History {
    fn read(ct_sym: &Folder) -> Result<Self> {
        let mut history = BTreeMap::<SmolStr, Vec<ClassVersion>>::new();
        for (path, file) in ct_sym.walk()? {
            if file.has_extension("sig") && !file.name().contains('-') {
                let releases =
                    path.chars().map_while(|digit| digit.to_digit(36)).map(|digit| digit as u8).collect();
                let class =
                    bytecode::parse(&file.read()?, Origin::Jdk).map_err(|error| Error::new(&file, error))?;
                history.entry(class.name.clone()).or_default().push(ClassVersion { releases, class });
            }
        }
        for versions in history.values_mut() {
            versions.sort_by_key(|version| std::cmp::Reverse(version.releases.last().copied()));
        }
        Ok(Self(history))
    }

    /// The API, and the hidden classes that it inherits from.
    fn wanted(&self) -> BTreeSet<&str> {
        let is_api = |ClassVersion { class, .. }: &ClassVersion| {
            class.modifiers.is_api() && !class.name.starts_with("jdk.internal.")
        };
        let mut pending: Vec<&str> = self
            .0
            .iter()
            .filter(|(_, versions)| versions.iter().any(is_api))
            .map(|(name, _)| name.as_str())
            .collect();
        let mut wanted = BTreeSet::new();
        while let Some(name) = pending.pop() {
            if let Some(versions) = self.0.get(name)
                && wanted.insert(name)
            {
                let supertypes = versions.iter().flat_map(|version| version.class.supertypes());
                pending.extend(supertypes.filter_map(|supertype| supertype.class_name()));
            }
        }
        wanted
    }

    /// The newest declaration of everything that any release has.
    fn merge(&self, name: &str) -> Class {
        let versions = &self.0[name];
        let mut merged = versions[0].class.clone();
        for ClassVersion { class: older, .. } in &versions[1..] {
            add_missing(&mut merged.interfaces, &older.interfaces, |new, old| new.same_erasure(old));
            add_missing(&mut merged.nested, &older.nested, |new, old| new == old);
            add_missing(&mut merged.fields, &older.fields, |new, old| new.name == old.name);
            add_missing(&mut merged.constructors, &older.constructors, Method::same_params);
            add_missing(&mut merged.methods, &older.methods, |new, old| {
                same_method(new, old) && (old.bridge || !new.bridge)
            });
        }
        merged.fields.retain(|field| field.modifiers.is_api());
        merged.constructors.retain(|constructor| constructor.modifiers.is_api());
        merged.methods.retain(|method| method.modifiers.is_api());
        merged.nested.retain(|nested| {
            self.0.get(nested).is_some_and(|all| all.iter().any(|one| one.class.modifiers.is_api()))
        });

        // A member counts for a release that inherits it, or every new override would look like new API.
        merged.releases = self.releases(name, false, &|_| true);
        for field in &mut merged.fields {
            field.releases =
                self.releases(name, true, &|class| class.fields.iter().any(|own| own.name == field.name));
        }
        for constructor in &mut merged.constructors {
            constructor.releases = self.releases(name, false, &|class| {
                class.constructors.iter().any(|own| own.same_params(constructor))
            });
        }
        for method in &mut merged.methods {
            let stands_in = |own: &Method| {
                same_method(own, method) && (own.modifiers.is_public() || !method.modifiers.is_public())
            };
            method.releases = self.releases(name, true, &|class| class.methods.iter().any(stands_in));
        }
        merged
    }

    fn releases(&self, name: &str, inherited: bool, test: &dyn Fn(&Class) -> bool) -> Option<Releases> {
        let holds = |release: &u8| self.holds(name, *release, inherited, test);
        let mut all = Releases::ALL.first..=Releases::ALL.last;
        let first = all.find(holds)?;
        Some(Releases { first, last: all.rfind(holds).unwrap_or(first) })
    }

    fn holds(&self, name: &str, release: u8, inherited: bool, test: &dyn Fn(&Class) -> bool) -> bool {
        let mut versions = self.0.get(name).into_iter().flatten();
        versions.find(|version| version.releases.contains(&release)).is_some_and(
            |ClassVersion { class, .. }| {
                let supertypes = class.supertypes().filter_map(|supertype| supertype.class_name());
                let mut parents = supertypes.chain(class.is_interface().then_some(OBJECT));
                test(class) || inherited && parents.any(|parent| self.holds(parent, release, true, test))
            },
        )
    }
}

fn same_method(left: &Method, right: &Method) -> bool {
    left.name == right.name && left.same_params(right)
}

fn add_missing<T: Clone>(newer: &mut Vec<T>, older: &[T], same: impl Fn(&T, &T) -> bool) {
    for old in older {
        if !newer.iter().any(|new| same(new, old)) {
            newer.push(old.clone());
        }
    }
}
