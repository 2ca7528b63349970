//! A snapshot together with the team's overrides, and with what the analysis has worked out from it.

use std::ops::Deref;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use deployment::ssb::Target;
use deployment::{Snapshot, Sources};
use files::{File, Memo, Watch};

use crate::checks;
use crate::finding::Mark;
use crate::overrides::Overrides;
use crate::references::{Deployment, Derived, TokenValues};

pub struct Analyzer {
    snapshot: Arc<Snapshot>,
    overrides: OnceLock<Result<Overrides, String>>,
    overrides_watch: Watch,
    idle_bans: OnceLock<Vec<String>>,
    pub(crate) derived: Derived,
    of_vendor: OnceLock<Box<Self>>,
    /// The findings in each object of the vendor's, by the address of its definition, which one snapshot keeps.
    pub(crate) vendor_marks: Memo<usize, Arc<[Mark]>>,
    token_values: OnceLock<TokenValues>,
}

impl Analyzer {
    pub fn new(sources: Sources) -> Self {
        Self::on(Arc::new(Snapshot::new(sources)))
    }

    pub fn on(snapshot: Arc<Snapshot>) -> Self {
        Self {
            snapshot,
            overrides: OnceLock::new(),
            overrides_watch: Watch::default(),
            idle_bans: OnceLock::new(),
            derived: Derived::default(),
            of_vendor: OnceLock::new(),
            vendor_marks: Memo::default(),
            token_values: OnceLock::new(),
        }
    }

    /// The analyzer for the latest snapshot, which is this one when nothing has changed. An edit costs only
    /// what was worked out from the edited objects.
    pub fn following(self: &Arc<Self>, snapshot: Arc<Snapshot>) -> Arc<Self> {
        if Arc::ptr_eq(&self.snapshot, &snapshot) && !self.overrides_watch.has_changed() {
            return self.clone();
        }
        let derived =
            if snapshot.has_classpath_of(self) { self.derived.carried_over() } else { Derived::default() };
        Arc::new(Self { derived, ..Self::on(snapshot) })
    }

    pub(crate) fn snapshot(&self) -> &Arc<Snapshot> {
        &self.snapshot
    }

    /// The configuration that `target` builds. With none, what any target imports counts, and tokens stand
    /// unreplaced.
    pub fn deployment<'a>(&'a self, target: Option<&'a Target>) -> Deployment<'a> {
        Deployment::new(self, &self.derived, target)
    }

    /// The analyzer for a deployment that holds the vendor's objects and no others.
    pub(crate) fn of_vendor(&self) -> &Self {
        self.of_vendor.get_or_init(|| {
            Box::new(Self {
                derived: self.derived.carried_over(),
                ..Self::on(Arc::new(self.snapshot.of_vendor()))
            })
        })
    }

    pub(crate) fn token_values(&self) -> &TokenValues {
        self.token_values.get_or_init(|| TokenValues::of(&self.snapshot))
    }

    /// The team's changes to the reviews, or the mistake in their file.
    pub fn overrides(&self) -> Result<&Overrides, &str> {
        let loaded = self.overrides.get_or_init(|| {
            let Some(path) = &self.sources().reviews else { return Ok(Overrides::default()) };
            self.overrides_watch.file(File::on_disk(path));
            Overrides::read(path)
        });
        loaded.as_ref().map_err(String::as_str)
    }

    /// A sentence for each of the team's bans that seems misspelt.
    pub fn idle_bans(&self) -> &[String] {
        self.idle_bans.get_or_init(|| self.overrides().map(|team| team.idle_bans(self)).unwrap_or_default())
    }
}

impl Deref for Analyzer {
    type Target = Snapshot;

    fn deref(&self) -> &Snapshot {
        &self.snapshot
    }
}

impl Overrides {
    /// A file that is not there overrides nothing. An error starts with `path:line`.
    pub fn read(path: &Path) -> Result<Self, String> {
        let reviews: Vec<_> = checks::all().filter(|it| it.rating.is_some()).map(|it| it.code).collect();
        Self::read_for(&reviews, path)
    }
}
