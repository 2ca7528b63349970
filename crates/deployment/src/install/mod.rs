//! An IdentityIQ install, read in place from a folder, a war or the vendor's zip.

mod group;
mod version;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use database::schema::{self, Schema};
use files::{File, Folder, Watch, absolute};
use java::{Classpath, Constant};

pub use group::Group;
pub use version::Version;

const WAR: &str = "identityiq.war";
const MAIN_JAR: &str = "WEB-INF/lib/identityiq.jar";
/// Any one of these tells IdentityIQ from other web applications, and from an SSB project's `web`.
const SIGNS: [&str; 5] = [
    MAIN_JAR,
    "WEB-INF/config/init.xml",
    "WEB-INF/config/rules.xml",
    "WEB-INF/classes/sailpoint/Version.class",
    "doc/javadoc/sailpoint/Version.html",
];
const MAX_MANIFEST_BYTES: u64 = 16 << 20;

pub struct Install {
    path: PathBuf,
    application: Folder,
    /// What surrounds the war in the vendor's zip: `doc` and `database`.
    distribution: Option<Folder>,
    version: OnceLock<Option<Version>>,
    ddl: OnceLock<Vec<File>>,
    schema: OnceLock<Schema>,
    cache_folder: Option<PathBuf>,
    pub(super) watch: Watch,
}

/// Where the web application is. Finding that does not inflate a war inside a zip.
pub(super) enum Location {
    Application(Folder),
    Distribution(Folder),
}

impl Location {
    pub(super) fn of(path: &Path, cache: Option<&Path>) -> Result<Self, String> {
        let full_path = absolute(path);
        let is_web_inf = full_path.file_name().is_some_and(|name| name.eq_ignore_ascii_case("WEB-INF"));
        let root = Folder::open_with(full_path.parent().filter(|_| is_web_inf).unwrap_or(path), cache);
        let root = root
            .map_err(|error| format!("{} is not an IdentityIQ install: {}", path.display(), error.cause))?;
        // A zip made by hand holds its folder, and not only that folder's contents.
        let wrapped =
            || root.folders().ok().filter(|inner| root.disk_path().is_none() && inner.len() == 1)?.pop();
        Self::at(&root).or_else(|| Self::at(&wrapped()?)).ok_or_else(|| {
            format!(
                "{} is not an IdentityIQ install: it has no {MAIN_JAR}, WEB-INF/config/init.xml or {WAR}. \
                 Name the web application's folder, its WEB-INF, the war, or the vendor's zip",
                path.display()
            )
        })
    }

    fn at(folder: &Folder) -> Option<Self> {
        if is_web_application(folder) {
            return Some(Self::Application(folder.clone()));
        }
        folder.file(WAR).exists().then(|| Self::Distribution(folder.clone()))
    }
}

pub(crate) fn is_web_application(folder: &Folder) -> bool {
    folder.join("WEB-INF").exists() && SIGNS.iter().any(|sign| folder.file(sign).exists())
}

impl Install {
    /// The error says why `path` cannot serve as an install.
    pub(crate) fn open(path: &Path, cache: Option<&Path>) -> Result<Self, String> {
        let watch = Watch::default();
        watch.file(File::on_disk(path));
        let (application, distribution) = match Location::of(path, cache)? {
            Location::Distribution(folder) => {
                let war = watch.file(folder.file(WAR)).file.open_archive_with(cache);
                (war.map_err(|error| error.to_string())?, Some(folder))
            }
            Location::Application(folder) => {
                let beside_war = path.parent().filter(|_| path.is_file()).map(Folder::on_disk);
                let is_distribution = |parent: &Folder| {
                    ["doc/javadoc", "database"].iter().any(|part| parent.join(part).exists())
                };
                (folder, beside_war.filter(is_distribution))
            }
        };
        Ok(Self {
            path: path.to_owned(),
            application,
            distribution,
            version: OnceLock::new(),
            ddl: OnceLock::new(),
            schema: OnceLock::new(),
            cache_folder: cache.map(Path::to_owned),
            watch,
        })
    }

    /// As the settings named it.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The web application: the folder that holds `WEB-INF`.
    pub fn root(&self) -> &Folder {
        &self.application
    }

    pub(crate) fn vendor_config(&self) -> Folder {
        self.application.join("WEB-INF/config")
    }

    /// What `identityiq.jar` says of itself, else the newest that the install's file names tell of.
    pub fn version(&self) -> Option<Version> {
        *self.version.get_or_init(|| {
            let jar = self.watch.file(self.application.file(MAIN_JAR)).file.clone();
            let jar = Classpath::builder().jar(jar, Group::Lib.tag()).build();
            if let Some(version) = compiled_version(&jar) {
                return Some(version);
            }
            let stated = manifest_version(&jar);
            let release = |version: Version| (version.major, version.minor);
            let agrees = |version: &Version| stated.is_none_or(|stated| release(stated) == release(*version));
            self.versions_in_file_names().into_iter().filter(agrees).chain(stated).max()
        })
    }

    /// The oldest Java release that this version runs on.
    pub(crate) fn oldest_java(&self) -> Option<u8> {
        self.version().map(Version::oldest_java)
    }

    /// The scripts that create and patch the schema, those in `WEB-INF/database` first.
    pub fn ddl_files(&self) -> &[File] {
        self.ddl.get_or_init(|| {
            let folders = self.places(&["WEB-INF/database", "database"]);
            let files = folders.flat_map(|folder| self.watch.files_in(&folder).unwrap_or_default());
            files.filter(schema::is_script).map(|script| self.watch.file(script).file.clone()).collect()
        })
    }

    pub fn schema(&self) -> &Schema {
        let version = || self.version().map(|version| version.to_string());
        self.schema.get_or_init(|| {
            Schema::new(self.ddl_files(), version().as_deref()).with_cache_folder(self.cache_folder.clone())
        })
    }

    /// The vendor's Javadoc, as a folder or packed beside where that would be.
    pub(crate) fn javadoc(&self) -> Option<Folder> {
        self.places(&["doc"]).find_map(|doc| {
            let files = self.watch.files_in(&doc).ok()?;
            let is_packed = |file: &&File| {
                file.name().contains("javadoc") && (file.has_extension("zip") || file.has_extension("jar"))
            };
            let packed = || {
                files
                    .iter()
                    .filter(is_packed)
                    .find_map(|file| self.watch.file(file.clone()).file.open_archive().ok())
            };
            Some(doc.join("javadoc")).filter(Folder::exists).or_else(packed)
        })
    }

    /// Where the SSB, the console and our own `dtd` command leave the DTD.
    pub(super) fn dtd_folders(&self) -> impl Iterator<Item = Folder> {
        self.places(&["", "WEB-INF", "WEB-INF/bin", "WEB-INF/config", "WEB-INF/classes"])
    }

    /// Each path in the web application, and then beside it.
    fn places(&self, paths: &[&str]) -> impl Iterator<Item = Folder> {
        [&self.application]
            .into_iter()
            .chain(&self.distribution)
            .flat_map(|root| paths.iter().map(|path| root.join(path)))
    }

    fn versions_in_file_names(&self) -> Vec<Version> {
        let folders =
            self.places(&["WEB-INF/classes", "WEB-INF/config/patch", "WEB-INF/database", "database", ""]);
        let files = folders.flat_map(|folder| folder.files().unwrap_or_default());
        files.filter_map(|file| Version::in_file_name(file.name())).collect()
    }
}

/// The constants behind `sailpoint.Version.getFullVersion()`.
fn compiled_version(jar: &Classpath) -> Option<Version> {
    let class = jar.class("sailpoint.VersionConstants").found()?;
    let constant = |name: &str| match &class.fields.iter().find(|field| field.name == name)?.constant {
        Some(Constant::String(value)) => Some(value.as_str()),
        _ => None,
    };
    Version::parse(&format!("{}{}", constant("VERSION")?, constant("PATCH_LEVEL").unwrap_or_default()))
}

fn manifest_version(jar: &Classpath) -> Option<Version> {
    let manifest = jar.resource("META-INF/MANIFEST.MF").found()?.read_at_most(MAX_MANIFEST_BYTES).ok()?;
    String::from_utf8_lossy(&manifest)
        .lines()
        .find_map(|line| Version::parse(line.strip_prefix("Implementation-Version:")?.trim()))
}
