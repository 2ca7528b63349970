//! Which sources hold each package, and a slot for each of its classes.
//!
//! Every level is filled once and never changed, so lookups take no lock and references stay valid.
//! A miss stores nothing.

use std::hash::BuildHasher;
use std::sync::{Arc, OnceLock};

use files::{DiskMemo, Error, Result, parallel};
use rustc_hash::{FxBuildHasher, FxHashMap};
use smol_str::{SmolStr, format_smolstr};

use super::builder::{ClasspathBuilder, ClasspathEntry};
use super::jar::{PACKAGE_END, Survey};
use super::{Ancestry, Jar};
use crate::Class;
use crate::javadoc::Javadoc;
use crate::jdk::{self, JdkClass, JdkPackage};

pub(super) struct ClasspathContents {
    pub(super) jars: Vec<Jar>,
    pub(super) unreadable: Vec<Error>,
    pub(super) packages: Packages,
}

/// An install has thousands and a script uses ten, so each is put together when it is first asked for.
#[derive(Default)]
pub(super) struct Packages {
    /// The rows' names, each followed by [`PACKAGE_END`].
    names: String,
    /// By hash, then in classpath order.
    rows: Vec<Row>,
    /// One for each row. A package uses that of its first.
    built: Vec<OnceLock<Box<Package>>>,
}

struct Row {
    hash: u32,
    name_start: u32,
    holder: Holder,
}

#[derive(Clone, Copy)]
enum Holder {
    /// With the package's place among the JDK's.
    Jdk(u32),
    Jar(u32),
    Javadoc(u32),
}

#[derive(Default)]
pub(super) struct Package {
    jdk: JdkPackage,
    pub(super) jars: Vec<usize>,
    pub(super) javadocs: Vec<usize>,
    compiled: OnceLock<Box<Result<ClassSlots>>>,
    documented: OnceLock<Box<Result<ClassSlots>>>,
}

/// By name without the package.
pub(super) type ClassSlots = FxHashMap<SmolStr, ClassSlot>;

pub(super) struct ClassSlot {
    pub(super) source: ClassSource,
    pub(super) loaded: OnceLock<Box<Result<Loaded>>>,
}

#[derive(Clone, Copy)]
pub(super) enum ClassSource {
    Jdk(JdkClass),
    Jar(usize),
    Javadoc(usize),
}

pub(super) struct Loaded {
    pub(super) class: Arc<Class>,
    pub(super) ancestry: OnceLock<Ancestry>,
}

impl ClasspathContents {
    pub(super) fn open(sources: &ClasspathBuilder) -> Self {
        let (mut jars, mut unreadable) = (Vec::new(), Vec::new());
        for jar in open_jars(sources).into_iter().flatten() {
            match jar {
                Ok(jar) => jars.push(jar),
                Err(error) => unreadable.push(error),
            }
        }
        Self { packages: Packages::of(&jars, &sources.javadocs), jars, unreadable }
    }
}

impl Packages {
    fn of(jars: &[Jar], javadocs: &[Javadoc]) -> Self {
        let mut all = Self::default();
        all.names.reserve(jars.iter().map(|jar| jar.survey.packages.len()).sum::<usize>() * 2);
        let mut add = |name: &str, holder| {
            all.rows.push(Row { hash: hash_of(name), name_start: all.names.len() as u32, holder });
            all.names.push_str(name);
            all.names.push(PACKAGE_END);
        };
        (0..).zip(jdk::packages()).for_each(|(index, (name, _))| add(name, Holder::Jdk(index)));
        for (index, jar) in (0..).zip(jars) {
            jar.packages().for_each(|name| add(name, Holder::Jar(index)));
        }
        for (index, javadoc) in (0..).zip(javadocs) {
            javadoc.packages().for_each(|name| add(name, Holder::Javadoc(index)));
        }
        all.rows.sort_unstable_by_key(|row| (row.hash, row.name_start));
        all.built.resize_with(all.rows.len(), OnceLock::new);
        all
    }

    pub(super) fn get(&self, name: &str) -> Option<&Package> {
        let first = self.rows_of(name).next()?;
        Some(self.built[first].get_or_init(|| {
            let mut package = Box::<Package>::default();
            for row in self.rows_of(name) {
                match self.rows[row].holder {
                    Holder::Jdk(at) => package.jdk = jdk::packages().nth(at as usize).unwrap_or_default().1,
                    Holder::Jar(index) => package.jars.push(index as usize),
                    Holder::Javadoc(index) => package.javadocs.push(index as usize),
                }
            }
            package.jars.dedup();
            package
        }))
    }

    /// Each once, in no useful order.
    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        let names = self.rows.iter().map(|row| self.name_of(row)).enumerate();
        names.filter(|&(at, name)| self.rows_of(name).next() == Some(at)).map(|(_, name)| name)
    }

    fn rows_of(&self, name: &str) -> impl Iterator<Item = usize> {
        let hash = hash_of(name);
        let alike = self.rows.partition_point(|row| row.hash < hash)..self.rows.len();
        alike.take_while(move |&at| self.rows[at].hash == hash).filter(move |&at| {
            let rest = self.names[self.rows[at].name_start as usize..].strip_prefix(name);
            rest.is_some_and(|rest| rest.starts_with(PACKAGE_END))
        })
    }

    fn name_of(&self, row: &Row) -> &str {
        self.names[row.name_start as usize..].split(PACKAGE_END).next().unwrap_or_default()
    }
}

fn hash_of(package: &str) -> u32 {
    FxBuildHasher.hash_one(package) as u32
}

/// Reading the directory of every jar would be half of a short run, so the surveys are kept.
fn open_jars(sources: &ClasspathBuilder) -> Vec<Vec<Result<Jar>>> {
    const TOPIC: &str = "surveys";
    let plain: Vec<_> = sources.inputs.iter().filter_map(|(input, _)| input.plain_jar()).collect();
    let memo = DiskMemo::of_files(sources.cache_folder.as_deref(), &plain);
    if let Some(kept) = memo.get::<Vec<Option<Survey>>>(TOPIC) {
        let mut kept = kept.into_iter();
        let open = |(input, group): &(ClasspathEntry, _)| {
            Jar::open_all(input, group, input.plain_jar().and_then(|_| kept.next()?))
        };
        return sources.inputs.iter().map(open).collect();
    }
    let opened = parallel::map(&sources.inputs, |(input, group)| Jar::open_all(input, group, None));
    let plain = sources.inputs.iter().zip(&opened).filter(|((input, _), _)| input.plain_jar().is_some());
    memo.put(TOPIC, &Vec::from_iter(plain.map(|(_, jars)| Some(&jars.first()?.as_ref().ok()?.survey))));
    opened
}

impl Package {
    pub(super) fn has_bytecode(&self) -> bool {
        !self.jars.is_empty() || self.jdk.classes().len() > 0
    }

    /// The JDK comes before the jars, except for classes that some release lacks: an install ships its
    /// own `javax.xml.bind` because Java 11 dropped it.
    pub(super) fn compiled(&self, name: &str, jars: &[Jar]) -> &Result<ClassSlots> {
        let from_jdk = |slots: &mut ClassSlots, in_every_release| {
            for class in self.jdk.classes().filter(|class| class.in_every_release() == in_every_release) {
                offer(slots, SmolStr::new_static(split_name(class.name()).1), ClassSource::Jdk(class));
            }
        };
        let fill = || {
            let mut slots = ClassSlots::default();
            from_jdk(&mut slots, true);
            for &index in &self.jars {
                let locals = jars[index].local_names(name)?;
                slots.reserve(locals.len());
                locals.into_iter().for_each(|local| offer(&mut slots, local.into(), ClassSource::Jar(index)));
            }
            from_jdk(&mut slots, false);
            Ok(slots)
        };
        self.compiled.get_or_init(|| Box::new(fill()))
    }

    pub(super) fn documented(&self, name: &str, javadocs: &[Javadoc]) -> &Result<ClassSlots> {
        self.documented.get_or_init(|| {
            Box::new(self.javadocs.iter().try_fold(ClassSlots::default(), |mut slots, &index| {
                for class in javadocs[index].classes_in(name)? {
                    offer(&mut slots, split_name(&class).1.into(), ClassSource::Javadoc(index));
                }
                Ok(slots)
            }))
        })
    }
}

/// The first offer of a name stands.
fn offer(slots: &mut ClassSlots, local: SmolStr, source: ClassSource) {
    slots.entry(local).or_insert(ClassSlot { source, loaded: OnceLock::new() });
}

/// The package, and the rest of a binary name.
pub(super) fn split_name(binary_name: &str) -> (&str, &str) {
    let dot = binary_name.bytes().rposition(|byte| byte == b'.');
    dot.map_or(("", binary_name), |at| (&binary_name[..at], &binary_name[at + 1..]))
}

pub(super) fn join_name(package: &str, local: &str) -> SmolStr {
    if package.is_empty() { local.into() } else { format_smolstr!("{package}.{local}") }
}
