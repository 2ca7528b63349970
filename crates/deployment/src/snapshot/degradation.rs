//! Names each absent or unreadable source, what is lost with it, and how to supply it.

use std::fmt;

use super::Snapshot;
use super::classpath::Incomplete;
use crate::objects::Layer;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum SourceKind {
    Install,
    Classpath,
    Dtd,
    Export,
    Javadoc,
    VendorConfig,
    StorageLimits,
    Project,
    ComparedInstall,
}

/// Displays as one line.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Degradation {
    pub source: SourceKind,
    pub problem: String,
    /// What cannot be verified meanwhile.
    pub unverifiable: &'static str,
    pub remedy: &'static str,
}

/// Past this many for one source, the rest are counted.
const MAX_PROBLEMS: usize = 10;
const REPAIR: &str = "repair or remove that file";

impl SourceKind {
    const ALL: [Self; 9] = [
        Self::Install,
        Self::Classpath,
        Self::Dtd,
        Self::Export,
        Self::Javadoc,
        Self::VendorConfig,
        Self::StorageLimits,
        Self::Project,
        Self::ComparedInstall,
    ];

    fn unverifiable(self) -> &'static str {
        match self {
            Self::Install => {
                "IdentityIQ's classes, the vendor's objects, storage limits and the database schema"
            }
            Self::Classpath => "whether a class or member that is not found is really missing",
            Self::Dtd => "XML elements, attributes and their values",
            Self::Export | Self::Project => "whether an object that is not found is really missing",
            Self::Javadoc => "parameter names and descriptions of the API",
            Self::VendorConfig => {
                "references to the vendor's objects, and this version's own rule signatures"
            }
            Self::StorageLimits => "whether names and values fit their columns",
            Self::ComparedInstall => "differences from that version",
        }
    }

    fn remedy(self) -> &'static str {
        match self {
            Self::Install | Self::VendorConfig => {
                "pass --iiq PATH (or set IIQ_HOME): the web application's folder, identityiq.war or the vendor's zip"
            }
            Self::Classpath | Self::StorageLimits => {
                "pass --iiq PATH (or set IIQ_HOME) for a whole install, with WEB-INF/lib/identityiq.jar"
            }
            Self::Dtd => "run `iiq-ground dtd`, or pass --dtd FILE (or set IIQ_DTD)",
            Self::Export => {
                "run `export -clean export.xml` in `iiq console`, and pass --export PATH (or set IIQ_EXPORT)"
            }
            Self::Javadoc => "pass --javadoc PATH (or set IIQ_JAVADOC): the install's doc/javadoc",
            Self::Project => REPAIR,
            Self::ComparedInstall => "pass --compare-iiq PATH for a whole install",
        }
    }
}

impl Snapshot {
    /// Empty when fully grounded. This reads every source.
    pub fn degradations(&self) -> Vec<Degradation> {
        SourceKind::ALL.into_iter().flat_map(|source| self.degradations_of(source)).collect()
    }

    /// Reads only that source.
    pub fn degradations_of(&self, source: SourceKind) -> Vec<Degradation> {
        let degradation =
            |problem, remedy| Degradation { source, problem, unverifiable: source.unverifiable(), remedy };
        let mut unreadable = self.unreadable(source);
        if unreadable.len() > MAX_PROBLEMS {
            let more = unreadable.drain(MAX_PROBLEMS - 1..).count();
            unreadable.push(format!("{more} more files cannot be read"));
        }
        let absence = self.absence(source).map(|problem| degradation(problem, source.remedy()));
        absence
            .into_iter()
            .chain(unreadable.into_iter().map(|problem| degradation(problem, REPAIR)))
            .collect()
    }

    /// What only an install supplies is not reported again when the install is what is missing.
    fn absence(&self, source: SourceKind) -> Option<String> {
        let unless = |present: bool, problem: &str| (!present).then(|| problem.to_owned());
        match source {
            SourceKind::Install => match self.opened_install() {
                None => Some("no install is configured".to_owned()),
                Some(opened) => opened.as_ref().err().cloned(),
            },
            SourceKind::Classpath => self
                .classpath_completeness()
                .err()
                .filter(|why| !matches!(why, Incomplete::Unreadable(_)))
                .map(ToString::to_string),
            SourceKind::Dtd => match self.dtd.load(self) {
                None => Some("no sailpoint.dtd was found".to_owned()),
                Some(loaded) => loaded.as_ref().err().map(ToString::to_string),
            },
            SourceKind::Export => {
                unless(self.export.is_configured(), "no export is configured").or_else(|| {
                    unless(
                        self.objects().in_layer(Layer::Export).next().is_some(),
                        "the export holds no objects",
                    )
                })
            }
            SourceKind::Javadoc => self
                .install()
                .and_then(|_| unless(!self.classpath().javadocs().is_empty(), "the install has no Javadoc")),
            SourceKind::VendorConfig => {
                let config = self.install()?.vendor_config();
                unless(
                    config.file("init.xml").exists() || config.file("rules.xml").exists(),
                    "the install has no WEB-INF/config",
                )
            }
            SourceKind::StorageLimits => self.install().and_then(|_| {
                unless(
                    self.storage_limit("Rule", "name").is_some(),
                    "the install has neither Hibernate mappings nor DDL for a Rule",
                )
            }),
            SourceKind::Project => None,
            SourceKind::ComparedInstall => {
                Some(self.opened_compared_installs().1.join("; ")).filter(|all| !all.is_empty())
            }
        }
    }

    fn unreadable(&self, source: SourceKind) -> Vec<String> {
        let objects = self.objects();
        let problems: Vec<_> = match source {
            SourceKind::Classpath => self.classes().unreadable().collect(),
            SourceKind::Javadoc => self.classes().javadoc_problems.iter().collect(),
            SourceKind::Export => objects.problems(Layer::Export).collect(),
            SourceKind::VendorConfig => {
                objects.problems(Layer::Stock).chain(objects.problems(Layer::OtherVendor)).collect()
            }
            SourceKind::StorageLimits => self.mappings().problems(),
            SourceKind::Project => {
                let targets = self.projects().iter().flat_map(|project| project.targets());
                targets.flat_map(|target| target.problems()).chain(objects.problems(Layer::Project)).collect()
            }
            SourceKind::Install | SourceKind::Dtd | SourceKind::ComparedInstall => Vec::new(),
        };
        problems.into_iter().map(ToString::to_string).collect()
    }
}

impl fmt::Display for Degradation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}. Not verified: {}. To supply it, {}.", self.problem, self.unverifiable, self.remedy)
    }
}
