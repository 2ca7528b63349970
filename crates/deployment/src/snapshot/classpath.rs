//! Gathers the jars, class folders and Javadoc, and decides whether they are all that IdentityIQ has.

use std::path::Path;
use std::sync::OnceLock;

use files::{File, Folder, Memo, Watch, content_fingerprint, walk};
use java::javadoc::Javadoc;
use java::{Classpath, ClasspathBuilder};

use super::Snapshot;
use crate::discovery::unapplied_patch;
use crate::install::Group;
use crate::ssb::{Layout, Project};

/// The classes that tell a real install from a part of one.
pub(super) const MARKERS: [&str; 3] =
    ["sailpoint.api.SailPointContext", "sailpoint.object.Rule", "sailpoint.Version"];

/// Why a class that is not on the classpath may exist all the same. Displays as a clause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Incomplete {
    #[error("there is no install to take the classpath from")]
    NoInstall,
    #[error("the install has no bytecode for {0}, which belongs in WEB-INF/lib/identityiq.jar")]
    MissingMarker(&'static str),
    #[error("{0}")]
    Unreadable(files::Error),
    #[error("the install is the release without the project's patch, {0}; its build/extract has both")]
    Unpatched(String),
}

pub(super) struct GatheredClasses {
    pub(super) classpath: Classpath,
    /// Folders of jars that could not be listed.
    unlisted: Vec<files::Error>,
    pub(super) javadoc_problems: Vec<files::Error>,
    incomplete: OnceLock<Option<Incomplete>>,
    /// By a name that is no class, the classes that it may have meant.
    pub(super) nearest: Memo<String, Vec<String>, 512>,
}

impl GatheredClasses {
    pub(super) fn load(snapshot: &Snapshot) -> Self {
        let watch = &snapshot.platform.watch;
        let mut gatherer =
            Gatherer { builder: Classpath::builder(), watch, unlisted: Vec::new(), overlaid: Vec::new() };
        let web_inf = snapshot.install().map(|install| install.root().join("WEB-INF"));
        snapshot.projects().iter().for_each(|project| gatherer.project(project));
        if let Some(web_inf) = &web_inf {
            gatherer.classes(web_inf.join("classes"), Group::Classes);
            gatherer.jars(&web_inf.join("lib"), Group::Lib);
        }
        snapshot.sources().classpath.iter().for_each(|path| gatherer.named(path));
        for project in snapshot.projects().iter().filter(|project| project.layout() == Layout::Ssb) {
            gatherer.connectors(&Folder::on_disk(project.root()).join("web/WEB-INF"));
        }
        web_inf.iter().for_each(|web_inf| gatherer.connectors(web_inf));

        let Gatherer { mut builder, unlisted, .. } = gatherer;
        let named = snapshot.sources().javadoc.iter().map(|path| {
            watch.path(path);
            Folder::open(path)
        });
        let mut javadoc_problems = Vec::new();
        for folder in
            snapshot.install().and_then(|install| install.javadoc()).map(Ok).into_iter().chain(named)
        {
            match folder.and_then(Javadoc::open) {
                Ok(javadoc) => drop(builder.javadoc(javadoc)),
                Err(error) => javadoc_problems.push(error),
            }
        }
        if let Some(folder) = &snapshot.sources().cache_dir {
            builder.cache_folder(folder);
        }
        builder.application_package("sailpoint");
        Self {
            classpath: builder.build(),
            unlisted,
            javadoc_problems,
            incomplete: OnceLock::new(),
            nearest: Memo::default(),
        }
    }

    pub(super) fn incomplete(&self, snapshot: &Snapshot) -> Option<&Incomplete> {
        let reason = || {
            let Some(install) = snapshot.install() else { return Some(Incomplete::NoInstall) };
            let unreadable = self.unreadable().next().cloned().map(Incomplete::Unreadable);
            unreadable
                .or_else(|| {
                    MARKERS.into_iter().find(|class| !self.install_has(class)).map(Incomplete::MissingMarker)
                })
                .or_else(|| {
                    unapplied_patch(install.path())
                        .map(|patch| Incomplete::Unpatched(patch.name().to_owned()))
                })
        };
        self.incomplete.get_or_init(reason).as_ref()
    }

    /// Whether the class is bytecode in the install itself.
    pub(super) fn install_has(&self, class: &str) -> bool {
        let group = || Group::of(self.classpath.class(class).found()?);
        self.classpath.has_bytecode(class) && matches!(group(), Some(Group::Classes | Group::Lib))
    }

    pub(super) fn unreadable(&self) -> impl Iterator<Item = &files::Error> {
        self.unlisted.iter().chain(self.classpath.unreadable_jars())
    }

    /// Changes with the content of the jars, and with how many could not be read.
    pub(super) fn fingerprint(&self) -> String {
        content_fingerprint(
            format!("{} {}", self.classpath.fingerprint(), self.unreadable().count()).as_bytes(),
        )
    }
}

struct Gatherer<'a> {
    builder: ClasspathBuilder,
    watch: &'a Watch,
    unlisted: Vec<files::Error>,
    /// The names of the projects' jars. A build copies each over its namesake in the install.
    overlaid: Vec<String>,
}

impl Gatherer<'_> {
    fn project(&mut self, project: &Project) {
        let root = Folder::on_disk(project.root());
        match project.layout() {
            Layout::Ssb => {
                self.classes(root.join("web/WEB-INF/classes"), Group::Project);
                self.jars(&root.join("web/WEB-INF/lib"), Group::Project);
            }
            Layout::Plugin if root.exists() => self.jars(&root.join("lib"), Group::Project),
            Layout::Plugin => {
                self.watch.path(project.root());
                self.builder.plugin(File::on_disk(project.root()), Group::Project.tag());
            }
            Layout::Folder | Layout::Siblings => {}
        }
    }

    fn connectors(&mut self, web_inf: &Folder) {
        let classes = web_inf.join("classes-connectors");
        self.classes(classes.clone(), Group::Connectors);
        self.jars(&classes, Group::Connectors);
        self.jars(&web_inf.join("lib-connectors"), Group::Connectors);
    }

    /// Only connectors load jars from the folders below their own.
    fn jars(&mut self, folder: &Folder, group: Group) {
        let is_jar = |file: &File| file.has_extension("jar") && !file.name().starts_with("._");
        let found = walk(folder, self.watch, |_| group == Group::Connectors, is_jar);
        self.unlisted.extend(found.problems);
        for jar in found.files {
            if group == Group::Project {
                self.overlaid.push(jar.name().to_owned());
            } else if group == Group::Lib && self.overlaid.iter().any(|name| name == jar.name()) {
                continue;
            }
            self.builder.jar(self.watch.file(jar).as_first_seen(), group.tag());
        }
    }

    fn classes(&mut self, folder: Folder, group: Group) {
        self.watch_tree(&folder);
        if folder.exists() {
            self.builder.class_folder(folder, group.tag());
        }
    }

    fn named(&mut self, path: &Path) {
        self.watch.path(path);
        self.watch_tree(&Folder::on_disk(path));
        self.builder.path(path, Group::Extra.tag());
    }

    fn watch_tree(&self, folder: &Folder) {
        for file in walk(folder, self.watch, |_| true, |_| true).files {
            self.watch.file(file);
        }
    }
}
