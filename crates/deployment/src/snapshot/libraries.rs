//! Which release of a third-party library IdentityIQ runs with.

use super::Snapshot;
use crate::install::Group;

impl Snapshot {
    /// From the name of its jar, as `2.3` in `velocity-engine-core-2.3.jar`. None when there is no such jar, or
    /// when several differ.
    pub fn library_release(&self, artifacts: &[&str]) -> Option<&str> {
        let jars = self.classpath().jars().iter().filter(|jar| jar.group != Group::Connectors.tag());
        let mut releases = jars.filter_map(|jar| {
            let (artifact, release) =
                jar.path.rsplit(['/', '\\']).next()?.strip_suffix(".jar")?.rsplit_once('-')?;
            artifacts.contains(&artifact).then_some(release)
        });
        let first = releases.next()?;
        releases.all(|release| release == first).then_some(first)
    }
}
