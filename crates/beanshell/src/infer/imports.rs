//! Which class a name means under the imports that have run by then.

use std::borrow::Cow;
use std::cell::{OnceCell, RefCell};

use java::{Class, Lookup};
use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;
use syntax::Span;
use syntax::bsh::{ExprKind, Ident, Node, Script, StmtKind};

use super::builtins::{DEFAULT_CLASSES, DEFAULT_PACKAGES};
use super::environment::Environment;
use super::places::{FunctionId, Place, Places};

/// JDK names that no sane package reuses, so that a wildcard import we cannot read does not hide them.
const EVERYDAY_CLASSES: &str = "ArrayList Arrays BigDecimal Boolean BufferedReader Calendar Character Class \
    Collection Collections Date Double Exception File HashMap HashSet Integer Iterator LinkedHashMap \
    LinkedList List Long Map Math Object Set SimpleDateFormat String StringBuffer StringBuilder System \
    Thread TreeMap TreeSet";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Import {
    Class(SmolStr),
    Package(SmolStr),
    StaticsOf(SmolStr),
}

#[derive(Clone, Debug)]
pub enum ClassName<'s> {
    Found(&'s Class),
    /// Found, but a wildcard import of a package that we cannot read might hide it.
    Likely(&'s Class),
    /// Declared by the script or a library.
    Scripted,
    Missing(MissingClass<'s>),
}

#[derive(Clone, Debug)]
pub enum MissingClass<'s> {
    /// Its import names no class, and has the finding.
    BadImport,
    /// A simple name that no import supplies.
    NotImported,
    /// The import or class declaration comes further down.
    TooEarly,
    /// A qualified name that the classpath lacks.
    NotOnClasspath,
    NotNestedIn(&'s Class),
}

impl<'s> ClassName<'s> {
    pub fn class(&self) -> Option<&'s Class> {
        match self {
            Self::Found(class) | Self::Likely(class) => Some(class),
            Self::Scripted | Self::Missing(_) => None,
        }
    }
}

struct Executed<'a, T: Clone> {
    item: Cow<'a, T>,
    function: FunctionId,
    at: u32,
}

/// Positions in the list of imports, so that no name has to go through them all.
#[derive(Default)]
struct Index {
    /// By simple name.
    singles: FxHashMap<(FunctionId, SmolStr), Vec<usize>>,
    packages: FxHashMap<FunctionId, Vec<usize>>,
}

impl Index {
    fn of(imports: &[Executed<'_, Import>]) -> Self {
        let mut index = Self::default();
        for (position, Executed { item, function, .. }) in imports.iter().enumerate() {
            let list = match &**item {
                Import::Class(path) => {
                    let simple = path.rsplit('.').next().unwrap_or(path);
                    index.singles.entry((*function, simple.into())).or_default()
                }
                Import::Package(_) => index.packages.entry(*function).or_default(),
                Import::StaticsOf(_) => continue,
            };
            list.push(position);
        }
        index
    }
}

pub(super) struct Imports<'a, 's> {
    environment: &'a Environment<'s>,
    places: &'a Places,
    /// The libraries' imports, then the script's, in order.
    imports: Vec<Executed<'a, Import>>,
    /// Most of a workflow's scripts name no class, and each gets all of its libraries' imports.
    index: OnceCell<Index>,
    /// The positions of the static imports.
    statics: Vec<usize>,
    classes: Vec<Executed<'a, SmolStr>>,
    /// The positions among those, by name.
    classes_by_name: FxHashMap<SmolStr, Vec<usize>>,
    functions_that_import: FxHashSet<FunctionId>,
    /// Answers under all the top-level imports, which is where nearly every name stands.
    settled: RefCell<FxHashMap<SmolStr, ClassName<'s>>>,
    settled_from: u32,
    /// Top-level imports that a branch may skip, or that follow a call of the script's own methods.
    unsure: FxHashSet<Import>,
    /// By position among the imports, the branch of an `if` that holds one.
    branches: FxHashMap<usize, Span>,
}

impl<'a, 's> Imports<'a, 's> {
    pub fn of(script: &Script, places: &'a Places, environment: &'a Environment<'s>) -> Self {
        fn loaded<T: Clone>(item: &T) -> Executed<'_, T> {
            Executed { item: Cow::Borrowed(item), function: FunctionId::TOP, at: 0 }
        }
        let libraries = || environment.libraries.iter();
        let mut imports: Vec<_> = libraries().flat_map(|library| &library.imports).map(loaded).collect();
        let mut classes: Vec<_> = libraries().flat_map(|library| &library.classes).map(loaded).collect();
        let bare_calls = script.expr_ids().filter(|&id| {
            matches!(script[id].kind, ExprKind::Call { receiver: None, .. }) && !places.get(id).is_in_method()
        });
        let first_call = bare_calls.map(|id| script[id].span.start).min();
        let (mut unsure, mut branches) = (FxHashSet::default(), FxHashMap::default());
        for id in script.stmt_ids() {
            let (function, at) = (places.get(id).function, script[id].span.start);
            match &script[id].kind {
                StmtKind::Import { name: Some(name), wildcard, is_static } => {
                    let item = match (is_static, wildcard) {
                        (true, true) => Import::StaticsOf(name.dotted().into()),
                        // It fails in BeanShell and has its finding; what it was to supply needs no other.
                        (true, false) => Import::StaticsOf(java::package_of(&name.dotted()).into()),
                        (false, true) => Import::Package(name.dotted().into()),
                        (false, false) => Import::Class(name.dotted().into()),
                    };
                    let is_late = first_call.is_some_and(|call| call < at);
                    if function == FunctionId::TOP && (is_late || !places.get(id).is_unconditional()) {
                        unsure.insert(item.clone());
                    }
                    let branch = places.get(id).branch;
                    let chooses_it = |node| matches!(node, Node::Stmt(it) if matches!(script[it].kind, StmtKind::If { .. }));
                    let around = || script.ancestors(id).find(|&it| !branch.contains(script.span(it)));
                    if !places.get(id).is_unconditional() && around().is_some_and(chooses_it) {
                        branches.insert(imports.len(), branch);
                    }
                    imports.push(Executed { item: Cow::Owned(item), function, at });
                }
                StmtKind::Package(name) => {
                    imports.push(Executed {
                        item: Cow::Owned(Import::Package(name.dotted().into())),
                        function,
                        at,
                    });
                }
                // BeanShell makes a block's classes before it runs the block.
                StmtKind::Class(class) => {
                    let at = if script.parent(id).is_some() { 0 } else { at };
                    classes.push(Executed {
                        item: Cow::Owned(class.name.text.clone()),
                        function: FunctionId::TOP,
                        at,
                    });
                }
                _ => {}
            }
        }
        let top_level = imports.iter().filter(|import| import.function == FunctionId::TOP);
        let settled_from =
            top_level.map(|import| import.at).chain(classes.iter().map(|class| class.at)).max().unwrap_or(0);
        let functions_that_import =
            imports.iter().map(|import| import.function).filter(|&id| id != FunctionId::TOP).collect();
        let settled = RefCell::default();
        let statics =
            (0..imports.len()).filter(|&at| matches!(*imports[at].item, Import::StaticsOf(_))).collect();
        let mut classes_by_name = FxHashMap::<_, Vec<_>>::default();
        for (position, class) in classes.iter().enumerate() {
            classes_by_name.entry(SmolStr::clone(&class.item)).or_default().push(position);
        }
        Self {
            environment,
            places,
            imports,
            index: OnceCell::new(),
            statics,
            classes,
            classes_by_name,
            functions_that_import,
            settled,
            settled_from,
            unsure,
            branches,
        }
    }

    /// The script's own top-level imports and classes, which stay for the next script.
    pub fn exported(&self) -> (Vec<Import>, Vec<SmolStr>) {
        let top_level = self.imports.iter().filter(|import| import.function == FunctionId::TOP);
        (
            top_level.map(|import| Import::clone(&import.item)).collect(),
            self.classes.iter().map(|class| SmolStr::clone(&class.item)).collect(),
        )
    }

    /// Whether each import that supplies the class stands in a branch that the code at `span` is not in.
    pub fn may_be_skipped(&self, class: &Class, span: Span) -> bool {
        if self.branches.is_empty() || DEFAULT_PACKAGES.contains(&java::package_of(&class.name)) {
            return false;
        }
        let supplies_it = |(_, import): &(usize, &Executed<'_, Import>)| match &*import.item {
            Import::Class(path) => *path == class.name,
            Import::Package(package) => package == java::package_of(&class.name),
            Import::StaticsOf(_) => false,
        };
        let mut suppliers = self.imports.iter().enumerate().filter(supplies_it).peekable();
        suppliers.peek().is_some()
            && suppliers
                .all(|(position, _)| self.branches.get(&position).is_some_and(|it| !it.contains(span)))
    }

    pub fn class_names(&self) -> impl Iterator<Item = &SmolStr> {
        self.classes_by_name.keys()
    }

    pub fn declares_class(&self, name: &str) -> bool {
        self.classes_by_name.contains_key(name)
    }

    /// The classes whose static members are in scope; `None` for one that cannot be found.
    pub fn static_sources(&self, place: Place) -> Vec<Option<&'s Class>> {
        let statics = self.statics.iter().map(|&position| &self.imports[position]);
        let paths = statics.filter_map(|import| match &*import.item {
            Import::StaticsOf(path) if self.has_run(import, place, u32::MAX) => Some(path),
            _ => None,
        });
        let resolve = |path: &SmolStr| {
            let qualified = self.environment.classpath.resolve(path).found();
            qualified.or_else(|| self.simple(path, place, u32::MAX).class())
        };
        paths.map(resolve).collect()
    }

    /// Resolves the shortest prefix of `parts` that is a class, and says how many parts it took.
    pub fn shortest_prefix(&self, parts: &[&Ident], place: Place) -> (ClassName<'s>, usize) {
        let first = self.simple(&parts[0].text, place, parts[0].span.start);
        if !matches!(first, ClassName::Missing(MissingClass::NotImported)) {
            return (first, 1);
        }
        let mut path = parts[0].text.to_string();
        for (index, part) in parts.iter().enumerate().skip(1) {
            path.extend([".", &part.text]);
            let looks_qualified =
                part.text.starts_with(char::is_uppercase) && !parts[0].text.starts_with(char::is_uppercase);
            match self.environment.classpath.class(&path) {
                Lookup::Found(class) => return (ClassName::Found(class), index + 1),
                _ if looks_qualified => {
                    return (ClassName::Missing(MissingClass::NotOnClasspath), index + 1);
                }
                _ => {}
            }
        }
        (first, 1)
    }

    /// Resolves a name that must be a class as a whole, and says at which part it ended.
    pub fn whole(&self, parts: &[Ident], place: Place) -> (ClassName<'s>, usize) {
        let (mut name, mut taken) = self.shortest_prefix(&parts.iter().collect::<Vec<_>>(), place);
        while let (Some(outer), Some(part)) = (name.class(), parts.get(taken)) {
            let nested = self.nested(outer, &part.text);
            name = nested.map_or(ClassName::Missing(MissingClass::NotNestedIn(outer)), ClassName::Found);
            taken += 1;
        }
        (name, taken)
    }

    /// BeanShell looks only in the class itself, never in its ancestors.
    pub fn nested(&self, outer: &Class, name: &str) -> Option<&'s Class> {
        self.environment.classpath.class(&format!("{}${name}", outer.name)).found()
    }

    /// Whether one of the packages that scripts usually import from has a class of this name.
    pub fn is_importable(&self, simple_name: &str) -> bool {
        let Environment { classpath, host, .. } = self.environment;
        host.everyday_packages
            .iter()
            .any(|package| !classpath.classes_named_in(package, simple_name).is_empty())
    }

    fn simple(&self, name: &SmolStr, place: Place, offset: u32) -> ClassName<'s> {
        let is_settled = (place.function != FunctionId::TOP || offset >= self.settled_from)
            && !self
                .places
                .enclosing_functions(place.function)
                .any(|id| self.functions_that_import.contains(&id));
        if is_settled {
            let mut settled = self.settled.borrow_mut();
            return settled.entry(name.clone()).or_insert_with(|| self.search(name, place, u32::MAX)).clone();
        }
        match self.search(name, place, offset) {
            ClassName::Missing(MissingClass::NotImported) => match self.search(name, place, u32::MAX) {
                missing @ ClassName::Missing(_) => missing,
                _ => ClassName::Missing(MissingClass::TooEarly),
            },
            resolved => resolved,
        }
    }

    fn has_run<T: Clone>(&self, executed: &Executed<'_, T>, place: Place, offset: u32) -> bool {
        if executed.function == place.function {
            executed.at <= offset
        } else {
            self.places.enclosing_functions(place.function).any(|id| id == executed.function)
        }
    }

    /// Those of the listed imports that have run, the latest first.
    fn latest_first<'i>(
        &'i self,
        listed: Option<&'i Vec<usize>>,
        place: Place,
        offset: u32,
    ) -> impl Iterator<Item = &'i Import> {
        let imports = listed.into_iter().flatten().rev().map(|&position| &self.imports[position]);
        imports.filter(move |import| self.has_run(import, place, offset)).map(|import| &*import.item)
    }

    /// Whether an import may not have run, and another class of that name would then be meant.
    fn may_yield(&self, import: &Import, class: &Class) -> bool {
        let (classpath, name) = (self.environment.classpath, class.simple_name());
        let is_rival = |path: &str| classpath.resolve(path).found().is_some_and(|it| it.name != class.name);
        let supplies_a_rival = |other: &Executed<'_, Import>| match &*other.item {
            Import::Class(path) => java::simple_name_of(path) == name && is_rival(path),
            Import::Package(package) => is_rival(&format!("{package}.{name}")),
            Import::StaticsOf(_) => false,
        };
        // The AWT and Swing defaults clash with everyday names, and no script means them.
        let defaults = || DEFAULT_PACKAGES[..4].iter().any(|package| is_rival(&format!("{package}.{name}")));
        self.unsure.contains(import) && (defaults() || self.imports.iter().any(supplies_a_rival))
    }

    fn search(&self, name: &str, place: Place, offset: u32) -> ClassName<'s> {
        let classpath = self.environment.classpath;
        let mut declared = self.classes_by_name.get(name).into_iter().flatten();
        if declared.any(|&position| self.has_run(&self.classes[position], place, offset)) {
            return ClassName::Scripted;
        }
        let mut may_be_hidden = false;
        let found = |class, may_be_hidden: bool| {
            let is_everyday = || EVERYDAY_CLASSES.split(' ').any(|everyday| everyday == name);
            if may_be_hidden && !is_everyday() { ClassName::Likely(class) } else { ClassName::Found(class) }
        };
        let in_package = |package: &str| classpath.class_in(package, name).found();
        let index = self.index.get_or_init(|| Index::of(&self.imports));
        // In each namespace single imports beat wildcards, and otherwise the latest wins.
        for function in self.places.enclosing_functions(place.function) {
            let singles = index.singles.get(&(function, name.into()));
            if let Some(import @ Import::Class(path)) = self.latest_first(singles, place, offset).next() {
                return match classpath.resolve(path) {
                    Lookup::Found(class) if self.may_yield(import, class) => ClassName::Likely(class),
                    Lookup::Found(class) => found(class, may_be_hidden),
                    _ => ClassName::Missing(MissingClass::BadImport),
                };
            }
            for import in self.latest_first(index.packages.get(&function), place, offset) {
                let Import::Package(package) = import else { continue };
                if let Some(class) = in_package(package) {
                    let may_yield = self.may_yield(import, class);
                    return if may_yield { ClassName::Likely(class) } else { found(class, may_be_hidden) };
                }
                may_be_hidden |=
                    !self.environment.classpath_is_complete && classpath.may_lack_package(package);
            }
        }
        if let Some((_, path)) = DEFAULT_CLASSES.iter().find(|(simple, _)| *simple == name) {
            return classpath.class(path).found().map_or(ClassName::Scripted, ClassName::Found);
        }
        match DEFAULT_PACKAGES.into_iter().find_map(in_package).or_else(|| classpath.class(name).found()) {
            Some(class) => found(class, may_be_hidden),
            None => ClassName::Missing(MissingClass::NotImported),
        }
    }
}
