//! What a snapshot is grounded in: the short stamp on every answer, and the full status.

use java::Origin;
use serde::Serialize;

use super::Snapshot;
use super::classpath::MARKERS;
use super::degradation::Degradation;
use super::pins::{Pin, PinState};
use crate::install::Version;
use crate::objects::Layer;
use crate::ssb::Layout;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct GroundingStamp {
    pub iiq_version: Option<Version>,
    pub jar: Option<JarStamp>,
    pub dtd: Option<DtdStamp>,
    pub export: Option<ExportStamp>,
    /// Whether the marker classes are bytecode in the install.
    pub markers_ok: bool,
    /// None when no pin is broken and some could not be checked.
    pub pins_ok: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct JarStamp {
    pub count: usize,
    /// Of the checksums in the jars, and of the sizes and times of the files in class folders.
    pub fingerprint: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct DtdStamp {
    /// The start of the file's SHA-256.
    pub fingerprint: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ExportStamp {
    pub files: usize,
    /// Of the files' names, sizes and times.
    pub fingerprint: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct Status {
    pub install: Option<InstallStatus>,
    pub compared_installs: Vec<InstallStatus>,
    pub classpath: ClasspathStatus,
    pub dtd: Option<DtdStatus>,
    pub export: Option<ExportStatus>,
    pub projects: Vec<ProjectStatus>,
    /// Where rule signatures come from. Each overrides those before it.
    pub registry: Vec<String>,
    pub attestation: Attestation,
    pub pins: Vec<Pin>,
    pub degradations: Vec<Degradation>,
    /// The names that get no finding, since what defines them is in neither the project nor the export.
    pub unchecked_names: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct InstallStatus {
    pub path: String,
    pub version: Option<Version>,
    pub oldest_java: Option<u8>,
}

#[derive(Clone, Debug, Serialize)]
pub struct ClasspathStatus {
    #[serde(flatten)]
    pub jars: Option<JarStamp>,
    pub complete: bool,
    pub javadoc: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct DtdStatus {
    pub path: String,
    pub fingerprint: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct ExportStatus {
    pub paths: Vec<String>,
    #[serde(flatten)]
    pub stamp: ExportStamp,
    pub objects: usize,
    /// The classes for which a dangling reference can be refuted.
    pub classes: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct ProjectStatus {
    pub root: String,
    pub layout: Layout,
    pub targets: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Attestation {
    pub markers: Vec<Marker>,
    /// The oldest and the newest Java release in the embedded JDK table.
    pub jdk_table: [u8; 2],
    pub java_release: Option<u8>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Marker {
    pub class: &'static str,
    /// Whether it is bytecode in the install.
    pub ok: bool,
    /// The jar, class folder or Javadoc that has it.
    pub source: Option<String>,
}

impl Snapshot {
    /// Opens no file of the export, and no class but those that the pins name.
    pub fn stamp(&self) -> &GroundingStamp {
        self.stamp.get_or_init(|| {
            let any = |state| self.pins().iter().any(|pin| pin.state == state);
            GroundingStamp {
                iiq_version: self.install().and_then(|install| install.version()),
                jar: (!self.classpath().jars().is_empty()).then(|| JarStamp {
                    count: self.classpath().jar_count(),
                    fingerprint: self.classes().fingerprint(),
                }),
                dtd: self
                    .dtd
                    .load(self)
                    .into_iter()
                    .flatten()
                    .map(|dtd| DtdStamp { fingerprint: dtd.fingerprint() })
                    .next(),
                export: self.export.is_configured().then(|| {
                    let (files, fingerprint) = self.export.identity();
                    ExportStamp { files, fingerprint }
                }),
                markers_ok: MARKERS.iter().all(|class| self.classes().install_has(class)),
                pins_ok: if any(PinState::Broken) {
                    Some(false)
                } else {
                    (!any(PinState::Unknown)).then_some(true)
                },
            }
        })
    }

    /// Reads every source.
    pub fn status(&self) -> Status {
        let describe = |install: &crate::install::Install| InstallStatus {
            path: files::with_slashes(install.path()).into(),
            version: install.version(),
            oldest_java: install.oldest_java(),
        };
        let objects = self.objects();
        let registries = [objects.install_registry(), objects.export_registry()].into_iter().flatten();
        let dtd = self.dtd.load(self).and_then(|loaded| loaded.as_ref().ok());
        Status {
            install: self.install().map(describe),
            compared_installs: self.compared_installs().iter().map(describe).collect(),
            classpath: ClasspathStatus {
                jars: self.stamp().jar.clone(),
                complete: self.classpath_completeness().is_ok(),
                javadoc: self
                    .classpath()
                    .javadocs()
                    .iter()
                    .map(|javadoc| javadoc.folder().to_string())
                    .collect(),
            },
            dtd: dtd.map(|dtd| DtdStatus { path: dtd.file.to_string(), fingerprint: dtd.fingerprint() }),
            export: self.stamp().export.clone().map(|stamp| ExportStatus {
                paths: self.sources().export.iter().map(|path| files::with_slashes(path).into()).collect(),
                stamp,
                objects: objects.in_layer(Layer::Export).count(),
                classes: objects.export_classes().into_iter().map(str::to_owned).collect(),
            }),
            projects: (self.projects().iter())
                .map(|project| ProjectStatus {
                    root: files::with_slashes(project.root()).into(),
                    layout: project.layout(),
                    targets: project.targets().iter().map(|target| target.name().to_owned()).collect(),
                })
                .collect(),
            registry: ["bundled".to_owned()]
                .into_iter()
                .chain(registries.map(|found| found.file().to_string()))
                .collect(),
            attestation: Attestation {
                markers: MARKERS.iter().map(|class| self.marker(class)).collect(),
                jdk_table: [java::Releases::ALL.first, java::Releases::ALL.last],
                java_release: self.java_release(),
            },
            pins: self.pins().to_vec(),
            degradations: self.degradations(),
            unchecked_names: self.unchecked_names().iter().map(ToString::to_string).collect(),
        }
    }

    fn marker(&self, class: &'static str) -> Marker {
        let source = self.classpath().class(class).found().and_then(|found| match &found.origin {
            Origin::Bytecode { jar: source, .. } | Origin::Javadoc { source } => Some(source.to_string()),
            Origin::Jdk => None,
        });
        Marker { class, ok: self.classes().install_has(class), source }
    }
}
