//! `--deny` and the `deny` setting: findings that fail a run though they refute nothing.

use analysis::{Diagnostic, Overrides, Rank, checks};
use anyhow::{Result, bail};
use syntax::suggest::nearest;

const RANKS: [Rank; 2] = [Rank::Likely, Rank::Advisory];

/// Check codes, and the names of ranks.
#[derive(Default)]
pub(crate) struct Denial(Vec<&'static str>);

impl Denial {
    /// Each name comes with the place that gives it.
    pub(crate) fn of(names: impl IntoIterator<Item = (String, String)>) -> Result<Self> {
        let known = || RANKS.map(Rank::as_str).into_iter().chain(checks::all().map(|check| check.code));
        let denied = names.into_iter().map(|(name, origin)| {
            if let Some(known) = known().find(|known| *known == name) {
                return Ok(known);
            }
            match nearest(&name, known(), 1).first() {
                Some(near) => bail!("{origin}: there is no check `{name}`; did you mean `{near}`?"),
                None => bail!("{origin}: `{name}` is not `likely`, `advisory` or the code of a check"),
            }
        });
        denied.collect::<Result<_>>().map(Self)
    }

    /// To deny a review that does not run would deny nothing, and nobody would notice.
    pub(crate) fn refuse_idle(&self, team: &Overrides) -> Result<()> {
        match checks::all().find(|check| self.0.contains(&check.code) && !check.is_on(team)) {
            Some(off) => {
                bail!("`{}` is denied, but is off: give it a severity in {}", off.code, Overrides::FILE_NAME)
            }
            None => Ok(()),
        }
    }

    /// A refutation fails the run anyway, and is never called denied.
    pub(crate) fn covers(&self, finding: &Diagnostic) -> bool {
        let rank = finding.rank();
        rank != Rank::Refuted && self.0.iter().any(|&name| name == finding.code || name == rank.as_str())
    }
}
