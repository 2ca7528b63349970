//! Looks for an install when the settings name none.

use std::env;
use std::path::{Path, PathBuf};

use files::{File, Folder, absolute};

use crate::install::{Version, is_web_application};
use crate::ssb::{is_ssb_root, read_properties};

/// The install that belongs to `start`: a web application around it, or else what an SSB project
/// around it was last built into, or else the release that the project builds from.
pub fn discover_install(start: &Path) -> Option<PathBuf> {
    absolute(start).ancestors().find_map(|folder| {
        if is_install(folder) {
            return Some(folder.to_owned());
        }
        let built = folder.join("build").join("extract");
        is_ssb_root(folder).then(|| if is_install(&built) { Some(built) } else { base_release(folder) })?
    })
}

/// The installs in this machine's usual Tomcat folders. They may belong to any project, so they are
/// offered to the user and never used unasked.
pub fn tomcat_installs() -> Vec<PathBuf> {
    let named =
        |variables: &[&str]| variables.iter().filter_map(env::var_os).map(PathBuf::from).collect::<Vec<_>>();
    let mut parents = named(&["ProgramFiles", "ProgramFiles(x86)"]);
    parents.iter_mut().for_each(|folder| folder.push("Apache Software Foundation"));
    parents.extend(env::home_dir());
    let roots: &[&str] =
        if cfg!(windows) { &["C:\\"] } else { &["/opt", "/usr/local", "/usr/share", "/var/lib"] };
    parents.extend(roots.iter().map(PathBuf::from));

    let found = parents.iter().flat_map(|parent| folders_in(parent)).filter(|folder| {
        folder.file_name().is_some_and(|name| name.to_string_lossy().to_lowercase().contains("tomcat"))
    });
    let mut installs = Vec::new();
    for tomcat in named(&["CATALINA_BASE", "CATALINA_HOME"]).into_iter().chain(found) {
        for application in folders_in(&tomcat.join("webapps")) {
            if is_install(&application) && !installs.contains(&application) {
                installs.push(application);
            }
        }
    }
    installs
}

fn is_install(folder: &Path) -> bool {
    is_web_application(&Folder::on_disk(folder))
}

fn folders_in(parent: &Path) -> Vec<PathBuf> {
    let folders = Folder::on_disk(parent).folders().unwrap_or_default();
    folders.iter().filter_map(Folder::disk_path).map(Path::to_owned).collect()
}

/// The zip in `base/ga` that `build.properties` names, or else the newest.
fn base_release(project: &Path) -> Option<PathBuf> {
    let project = Folder::on_disk(project);
    let wanted = build_property(&project, "IIQVersion").as_deref().and_then(Version::parse);
    let zips = project.join("base/ga").files().ok()?;
    let versioned = zips
        .iter()
        .filter(|zip| zip.has_extension("zip"))
        .filter_map(|zip| Some((Version::in_file_name(zip.name())?, zip)));
    let (_, zip) = versioned.max_by_key(|&(version, _)| (Some(version) == wanted, version))?;
    zip.disk_path().map(Path::to_owned)
}

/// The patch that an SSB build lays over `install`, when that is the unpatched zip in `base/ga`.
pub(super) fn unapplied_patch(install: &Path) -> Option<File> {
    let install = absolute(install);
    let project =
        Folder::on_disk(install.parent().filter(|folder| folder.ends_with("base/ga"))?.ancestors().nth(2)?);
    let release = Version::in_file_name(install.file_name()?.to_str()?)?;
    let level = build_property(&project, "IIQPatchLevel").filter(|level| !level.is_empty())?;
    Some(project.file(&format!("base/patch/identityiq-{release}{level}.jar")))
}

fn build_property(project: &Folder, key: &str) -> Option<String> {
    let properties = read_properties(&project.file("build.properties")).ok()?;
    properties
        .into_iter()
        .rfind(|property| property.key == key)
        .map(|property| property.value.trim().to_owned())
}
