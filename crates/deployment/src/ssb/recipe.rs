//! The steps of a project's build, read from its own Ant scripts. Teams edit those, and releases differ.

use files::{Folder, Watch};
use rustc_hash::FxHashSet;
use syntax::text::decode_xml;
use syntax::xml::{self, Element, Tree};

use super::found::BUILD_FILES;
use super::properties::MAX_FILE_BYTES;
use super::switches::Switch;
use crate::artifact::{children_named, comma_separated};

const DROPPED: [&str; 2] = ["**/*Template.xml", "**/Samples/**"];
const NOT_IMPORTED: [&str; 6] =
    ["**/*-init.xml", "**/*.hbm.xml", "**/cert_*.xml", "**/template*/*.xml", "**/Args/**", "**/*Args*"];
const STRIPPED: [&str; 3] = ["id", "created", "modified"];
/// How the scripts name the folder that `config` is copied to.
const COPY: &str = "${build.customXMLDir}";

#[derive(Hash)]
pub(super) struct Recipe {
    /// Patterns of what is never copied out of `config`.
    pub(super) dropped: Vec<String>,
    /// Patterns of what is copied into the web application, and left out of `sp.init-custom.xml`.
    pub(super) not_imported: Vec<String>,
    pub(super) switches: Vec<Switch>,
    pub(super) replacer: Replacer,
    pub(super) leftovers: Leftovers,
    /// The attributes that are deleted wherever the text has their shape.
    pub(super) stripped: Vec<String>,
}

/// What puts the tokens' values in.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Replacer {
    Unknown,
    /// Ant, writing the XML in whatever encoding the machine has.
    Ant,
    AntInUtf8,
}

/// Where a `%%` that is left after the tokens stops the build.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Leftovers {
    Nowhere,
    /// The SSB's validator lists the folders in `config`, and so misses the files beside them.
    InFolders,
    Anywhere,
}

impl Recipe {
    /// For a project that nothing shows to be built by Ant.
    pub(super) fn plain() -> Self {
        Self {
            dropped: DROPPED.map(str::to_owned).into(),
            not_imported: NOT_IMPORTED.map(str::to_owned).into(),
            switches: Vec::new(),
            replacer: Replacer::Unknown,
            leftovers: Leftovers::Nowhere,
            stripped: Vec::new(),
        }
    }

    /// Where no build of any kind is to be seen, the choice of a target says that the SSB does the work.
    pub(super) fn of(root: &Folder, watch: &Watch, has_chosen_target: bool) -> Self {
        if BUILD_FILES.iter().any(|name| watch.file(root.file(name)).file.exists()) {
            return Self::from_scripts(root, watch).unwrap_or_else(Self::plain);
        }
        let plain = Self { switches: Switch::standard(), ..Self::plain() };
        if !has_chosen_target {
            return plain;
        }
        let stripped = STRIPPED.map(str::to_owned).into();
        Self { replacer: Replacer::Ant, leftovers: Leftovers::Anywhere, stripped, ..plain }
    }

    fn from_scripts(root: &Folder, watch: &Watch) -> Option<Self> {
        let read = |path: &str| {
            let bytes = watch.file(root.file(path)).file.read_at_most(MAX_FILE_BYTES).ok()?;
            Some(decode_xml(&bytes).map_or_else(|error| error.text, |decoded| decoded.text))
        };
        let main = read("build.xml")?;
        let main = xml::parse(&main).ok()?;
        let imports = children_named(main.root(), "import").filter_map(|it| read(it.attribute("file")?));
        let imports: Vec<String> = imports.collect();
        let imports: Vec<Tree<'_>> = imports.iter().filter_map(|text| xml::parse(text).ok()).collect();
        let targets = [&main].into_iter().chain(&imports).flat_map(|it| children_named(it.root(), "target"));
        let first = main.root().attribute("default")?;
        Some(Self::from_tasks(&tasks_run_by(first, &targets.collect::<Vec<_>>())))
    }

    fn from_tasks(tasks: &[Element<'_>]) -> Self {
        let named = |name: &'static str| tasks.iter().copied().filter(move |task| task.name() == name);
        let mut recipe = Self::plain();

        let copies = named("copy").filter(|copy| copy.attribute("todir") == Some(COPY));
        if let Some(config) = copies.filter_map(|copy| fileset_of(copy, "config")).next() {
            let (variable, fixed): (Vec<_>, Vec<_>) = excludes(config).partition(|it| it.contains("${"));
            recipe.dropped = fixed.into_iter().map(str::to_owned).collect();
            recipe.switches = named("if").flat_map(|choice| Switch::in_choice(choice, &variable)).collect();
        }
        let is_custom_list = |task: &Element<'_>| {
            task.attribute("initFile") == Some("${build.iiqBinaryExtract}/WEB-INF/config/sp.init-custom.xml")
        };
        if let Some(listed) = named("build-init").filter(is_custom_list).find_map(|it| it.child("fileset")) {
            let in_config = |pattern: &str| pattern.strip_prefix("custom/").unwrap_or(pattern).to_owned();
            recipe.not_imported = excludes(listed).map(in_config).collect();
        }
        let is_of_tokens = |task: &Element<'_>| {
            task.attribute("dir") == Some(COPY) && task.attribute("replacefilterfile").is_some()
        };
        if let Some(replace) = named("replace").find(is_of_tokens) {
            let is_utf8 = replace.attribute("encoding").is_some_and(|it| it.eq_ignore_ascii_case("UTF-8"));
            recipe.replacer = if is_utf8 { Replacer::AntInUtf8 } else { Replacer::Ant };
        }
        if named("java")
            .any(|it| it.attribute("classname").is_some_and(|it| it.ends_with(".ant.Validations")))
        {
            recipe.leftovers = Leftovers::InFolders;
        }
        recipe.stripped = named("replaceregexp").filter_map(stripped_by).flatten().collect();
        recipe
    }
}

/// Every element of `first` and of the targets that it leads to. Of two namesakes, the earlier counts.
fn tasks_run_by<'t>(first: &'t str, targets: &[Element<'t>]) -> Vec<Element<'t>> {
    let (mut due, mut seen, mut tasks) = (vec![first], FxHashSet::default(), Vec::new());
    while let Some(name) = due.pop() {
        let target = targets.iter().find(|target| target.attribute("name") == Some(name));
        let Some(target) = target.filter(|_| seen.insert(name)) else { continue };
        due.extend(target.attribute("depends").into_iter().flat_map(comma_separated));
        let calls = target.descendants().filter(|task| task.name() == "antcall");
        due.extend(calls.filter_map(|call| call.attribute("target")));
        tasks.extend(target.descendants());
    }
    tasks
}

fn fileset_of<'t>(task: Element<'t>, folder: &str) -> Option<Element<'t>> {
    task.child("fileset").filter(|set| set.attribute("dir") == Some(folder))
}

/// Those that hold whatever the properties say.
fn excludes(fileset: Element<'_>) -> impl Iterator<Item = &str> {
    let certain = children_named(fileset, "exclude")
        .filter(|it| it.attribute("if").or(it.attribute("unless")).is_none());
    certain.filter_map(|exclude| exclude.attribute("name"))
}

/// The attributes that a task deletes from every file. Only the SSB's own shape of expression is understood.
fn stripped_by(task: Element<'_>) -> Option<Vec<String>> {
    let files = fileset_of(task, COPY)?;
    let names = task.child("regexp")?.attribute("pattern")?.strip_prefix(r"\s(")?;
    let names: Vec<_> = names.strip_suffix(r#")=["']\w+["']"#)?.split('|').map(str::to_owned).collect();
    let is_understood = task.attribute("flags") == Some("g")
        && task.child("substitution")?.attribute("expression") == Some("")
        && files.children().map(|it| (it.name(), it.attribute("name"))).eq([("include", Some("**/*.xml"))])
        && names.iter().all(|name| !name.is_empty() && name.bytes().all(|it| it.is_ascii_alphabetic()));
    is_understood.then_some(names)
}
