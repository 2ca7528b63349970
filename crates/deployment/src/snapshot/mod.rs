//! One unchanging view of all sources, each loaded on first use.

mod ahead;
mod classpath;
mod degradation;
mod dtd;
mod java_source;
mod libraries;
mod pins;
mod status;
mod storage;
mod unbuilt;
mod unchecked;

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, OnceLock};

use database::schema::Schema;
use files::{Buffers, Memo, Watch};
use java::Classpath;
use smol_str::SmolStr;
use syntax::dtd::Dtd;
use syntax::suggest::{Budget, Lexicon};

use crate::contracts::{Contracts, Registry, Source};
use crate::facts::traits_of;
use crate::install::Install;
use crate::mappings::Mappings;
use crate::objects::{Export, Layer, Objects, Projects, Vendor};
use crate::sources::Sources;
use crate::ssb::Project;
use crate::ssb::has_token;
use crate::stored::StoredClasses;
use classpath::GatheredClasses;
use dtd::DtdSource;
use unbuilt::UnbuiltSources;

pub use classpath::Incomplete;
pub use degradation::{Degradation, SourceKind};
pub use dtd::whole_dtd;
pub use pins::{Pin, PinState};
pub use status::*;
pub use storage::StorageLimit;
pub use unbuilt::{EditedSource, newer_source};
pub use unchecked::UncheckedNames;

pub struct Snapshot {
    sources: Sources,
    buffers: Buffers,
    platform: Arc<Platform>,
    dtd: Arc<DtdSource>,
    export: Arc<Export>,
    projects: Arc<Projects>,
    /// By class.
    object_names: Memo<SmolStr, Arc<Lexicon>>,
    unbuilt_sources: OnceLock<UnbuiltSources>,
    contracts: OnceLock<Contracts>,
    stamp: OnceLock<GroundingStamp>,
    pins: OnceLock<Vec<Pin>>,
}

/// The installs and the classes: slow to load, and seldom changed.
#[derive(Default)]
struct Platform {
    install: OnceLock<Option<Result<Install, String>>>,
    compared: OnceLock<(Vec<Install>, Vec<String>)>,
    vendor: OnceLock<Option<Vendor>>,
    classes: OnceLock<GatheredClasses>,
    mappings: OnceLock<Mappings>,
    stored: StoredClasses,
    watch: Watch,
}

impl Snapshot {
    /// Reads nothing but the few names that tell where each project's root is.
    pub fn new(sources: Sources) -> Self {
        Self::succeeding(None, sources, Buffers::default())
    }

    fn succeeding(earlier: Option<&Self>, sources: Sources, buffers: Buffers) -> Self {
        let export = Arc::new(Export::new(&sources.export, &buffers, earlier.map(|it| &*it.export)));
        let projects = Arc::new(Projects::of(&sources, &buffers, earlier.map(|it| &*it.projects)));
        Self {
            sources,
            buffers,
            platform: Arc::default(),
            dtd: Arc::default(),
            export,
            projects,
            object_names: Memo::default(),
            unbuilt_sources: OnceLock::new(),
            contracts: OnceLock::new(),
            stamp: OnceLock::new(),
            pins: OnceLock::new(),
        }
    }

    /// The same install, classes and DTD, with no objects but the vendor's.
    pub fn of_vendor(&self) -> Self {
        // A project adds to these two, so they must not be left for the other snapshot to load.
        self.classes();
        self.dtd.load(self);
        let sources =
            Sources { export: Vec::new(), project: Vec::new(), target: None, ..self.sources.clone() };
        Self { platform: self.platform.clone(), dtd: self.dtd.clone(), ..Self::new(sources) }
    }

    /// The deployment as it would be with these files saved. None when that changes nothing.
    pub fn with_unsaved<'a>(&self, files: impl IntoIterator<Item = (&'a Path, &'a str)>) -> Option<Self> {
        let mut buffers = self.buffers.clone();
        files.into_iter().for_each(|(path, text)| buffers.set(path, Some(text.to_owned())));
        self.successor(&buffers)
    }

    pub fn sources(&self) -> &Sources {
        &self.sources
    }

    pub fn install(&self) -> Option<&Install> {
        self.opened_install()?.as_ref().ok()
    }

    /// The installs of other versions that could be opened.
    pub fn compared_installs(&self) -> &[Install] {
        &self.opened_compared_installs().0
    }

    /// The JDK, and whatever jars, classes and Javadoc there are.
    pub fn classpath(&self) -> &Classpath {
        &self.classes().classpath
    }

    /// `Ok` when a class that [`Self::classpath`] lacks is missing from the deployment too.
    pub fn classpath_completeness(&self) -> Result<(), &Incomplete> {
        self.classes().incomplete(self).map_or(Ok(()), Err)
    }

    pub fn dtd(&self) -> Option<&Dtd> {
        Some(&self.dtd.load(self)?.as_ref().ok()?.dtd)
    }

    pub fn objects(&self) -> Objects<'_> {
        Objects { projects: &self.projects, export: &self.export, vendor: self.vendor(), target: None }
    }

    /// Up to three objects that a missing name may be a slip for, unless suggestions are switched off.
    /// `unsaved` are more names of that class, from a document in hand.
    pub fn nearest_objects<'a>(
        &self,
        class: &str,
        name: &str,
        unsaved: impl IntoIterator<Item = &'a str>,
        budget: &Budget,
    ) -> Vec<String> {
        // People and their records resemble each other by chance, and one never stands in for another.
        if !self.sources.suggestions || traits_of(java::simple_name_of(class)).bulk || has_token(name) {
            return Vec::new();
        }
        // `Tier 2` is no slip for `Tier 1`: it is the next of a series.
        let digits = |name: &str| name.chars().filter(char::is_ascii_digit).collect::<String>();
        let wanted = digits(name);
        let saved = self
            .object_names
            .get_or(class.into(), || Arc::new(Lexicon::from_iter(self.objects().names(class))));
        let candidates = || saved.around(name).into_iter().chain(unsaved.into_iter().map(|it| it as &str));
        let nearest = budget.nearest(name, candidates, usize::MAX).into_iter();
        nearest.filter(|near| digits(near) == wanted && !has_token(near)).take(3).map(str::to_owned).collect()
    }

    /// From the classpath: an SSB project's own mappings come first, then the install's, then the jar's.
    pub fn mappings(&self) -> &Mappings {
        self.platform.mappings.get_or_init(|| Mappings::on(self.classpath()))
    }

    /// The Java release to write for: as the settings say, else the oldest that the install runs on.
    pub fn java_release(&self) -> Option<u8> {
        self.sources.java_release.or_else(|| self.install()?.oldest_java())
    }

    /// The bundled rule contracts, overridden by the install's registry and then the export's.
    pub fn contracts(&self) -> &Contracts {
        self.contracts.get_or_init(|| {
            let read = || {
                let found = self.objects().install_registry();
                let registry = found.map(|found| Registry::load(Source::InstallRegistry, found));
                let is_whole = registry.as_ref().is_some_and(|it| it.problem().is_none());
                (registry, is_whole)
            };
            let install = self.vendor().and_then(|vendor| vendor.memo_of_rules().get_or("registry", read));
            let export =
                self.objects().export_registry().map(|found| Registry::load(Source::ExportRegistry, found));
            Contracts::new(install.into_iter().chain(export).collect())
        })
    }

    /// The values that the DTD allows for a Rule's `type`; `None` when there is no DTD to say.
    pub fn dtd_rule_types(&self) -> Option<&[SmolStr]> {
        let values = self.dtd()?.element("Rule")?.attribute("type")?.values();
        (!values.is_empty()).then_some(values)
    }

    /// The install's database schema, which has no databases when there is no install.
    pub fn schema(&self) -> &Schema {
        static NONE: LazyLock<Schema> = LazyLock::new(Schema::default);
        self.install().map_or(&NONE, Install::schema)
    }

    pub fn projects(&self) -> &[Project] {
        &self.projects.all
    }

    /// The first project, which is the one for a document that has no path.
    pub fn project(&self) -> Option<&Project> {
        self.projects().first()
    }

    /// The innermost project that holds `path`.
    pub fn project_of(&self, path: &Path) -> Option<&Project> {
        self.projects()
            .iter()
            .filter(|project| project.contains(path))
            .max_by_key(|project| project.root().as_os_str().len())
    }

    /// Whether some project has this class as Java source. It then exists, whatever the classpath says.
    pub fn has_source_class(&self, qualified_name: &str) -> bool {
        self.projects().iter().any(|project| project.has_source_class(qualified_name))
    }

    /// Loads everything now, so that no later request waits for it.
    pub fn warm(&self) {
        self.stamp();
        self.mappings();
        self.contracts();
        self.schema().warm();
        for layer in [Layer::Project, Layer::Export, Layer::Stock, Layer::OtherVendor] {
            self.objects().problems(layer).for_each(drop);
        }
        self.objects().connectors();
        self.objects().calls();
        self.classpath().warm();
    }

    fn opened_install(&self) -> Option<&Result<Install, String>> {
        self.platform
            .install
            .get_or_init(|| self.sources.iiq.as_deref().map(|path| self.open_install(path)))
            .as_ref()
    }

    /// With the reason for each that could not be opened.
    fn opened_compared_installs(&self) -> &(Vec<Install>, Vec<String>) {
        self.platform.compared.get_or_init(|| {
            let (mut installs, mut problems) = (Vec::new(), Vec::new());
            for path in &self.sources.compare_iiq {
                match self.open_install(path) {
                    Ok(install) => installs.push(install),
                    Err(problem) => problems.push(problem),
                }
            }
            (installs, problems)
        })
    }

    /// An install that is being rebuilt fails to open, and must be tried again when it is back.
    fn open_install(&self, path: &Path) -> Result<Install, String> {
        Install::open(path, self.sources.cache_dir.as_deref()).inspect_err(|_| self.platform.watch.retry())
    }

    fn vendor(&self) -> Option<&Vendor> {
        self.platform
            .vendor
            .get_or_init(|| {
                Some(Vendor::new(self.install()?.vendor_config(), self.sources.cache_dir.clone()))
            })
            .as_ref()
    }

    pub(crate) fn nearest_classes(&self, written: &str, find: impl FnOnce() -> Vec<String>) -> Vec<String> {
        self.classes().nearest.get_or(written.to_owned(), find)
    }

    /// Whether what follows from the classes alone holds for both snapshots.
    pub fn has_classpath_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.platform, &other.platform)
    }

    fn classes(&self) -> &GatheredClasses {
        self.platform.classes.get_or_init(|| GatheredClasses::load(self))
    }

    /// A snapshot that shares what has not changed; None when nothing has.
    pub(super) fn successor(&self, buffers: &Buffers) -> Option<Self> {
        self.successor_for(&self.sources, buffers)
    }

    /// The present state of other projects, or of another target, sharing all that is the same. None when that is
    /// this snapshot.
    pub fn with_projects(&self, project: Vec<PathBuf>, target: Option<String>) -> Option<Self> {
        self.look_at_large_sources();
        self.successor_for(&Sources { project, target, ..self.sources.clone() }, &self.buffers)
    }

    /// `sources` differ from this snapshot's at most in their projects and target.
    fn successor_for(&self, sources: &Sources, buffers: &Buffers) -> Option<Self> {
        let is_unchanged = |watches: Vec<&Watch>| !watches.into_iter().any(Watch::has_changed);
        let is_edited = |root: &Path| self.buffers.differ_under(buffers, root);
        let mut projects = !self.projects().iter().any(|project| is_edited(project.root()))
            && is_unchanged(self.project_watches());
        let mut platform = is_unchanged(self.platform_watches());
        let export = !self.sources.export.iter().any(|path| is_edited(path))
            && is_unchanged(self.export.watches().into());
        let dtd = is_unchanged(vec![&self.dtd.watch]);
        projects &= sources.target == self.sources.target;
        if projects && platform && export && dtd && sources.project == self.sources.project {
            return None;
        }
        let mut next = Self::succeeding(Some(self), sources.clone(), buffers.clone());
        let (old, new) = (self.projects(), next.projects());
        if old.len() != new.len() || !old.iter().zip(new).all(|(old, new)| old.is_same_as(new)) {
            (projects, platform) = (false, false);
        }
        carry(&mut next.projects, &self.projects, projects);
        carry(&mut next.platform, &self.platform, platform);
        carry(&mut next.export, &self.export, export);
        carry(&mut next.dtd, &self.dtd, dtd && platform);
        Some(next)
    }

    pub(super) fn has_large_source(&self) -> bool {
        self.large_watches().next().is_some()
    }

    pub(super) fn look_at_large_sources(&self) {
        self.large_watches().for_each(Watch::look_at_everything);
    }

    fn large_watches(&self) -> impl Iterator<Item = &Watch> {
        let watches =
            self.project_watches().into_iter().chain(self.platform_watches()).chain(self.export.watches());
        watches.filter(|watch| watch.is_large())
    }

    fn project_watches(&self) -> Vec<&Watch> {
        self.projects().iter().map(|project| &project.watch).collect()
    }

    fn platform_watches(&self) -> Vec<&Watch> {
        let install = self.platform.install.get().into_iter().flatten().flatten();
        let installs =
            install.chain(self.platform.compared.get().into_iter().flat_map(|(installs, _)| installs));
        let vendor = self.platform.vendor.get().into_iter().flatten().map(|vendor| &vendor.watch);
        installs.map(|install| &install.watch).chain(vendor).chain([&self.platform.watch]).collect()
    }
}

fn carry<T>(next: &mut Arc<T>, current: &Arc<T>, unchanged: bool) {
    if unchanged {
        *next = current.clone();
    }
}
