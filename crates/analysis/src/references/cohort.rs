//! The targets that one pass speaks for.

use std::cell::Cell;

use deployment::ssb::Target;

/// A pass reads the deployment as its first target builds it. Each of the others stays for as long as all
/// that is read is the same there, so the pass's result holds for those that are left at its end.
pub(crate) struct Cohort<'a> {
    first: Option<&'a Target>,
    /// Each with whether it is still a member.
    others: Vec<(&'a Target, Cell<bool>)>,
}

impl<'a> Cohort<'a> {
    /// `targets` all build the same text of the document. There are none outside a build.
    pub(crate) fn of(targets: &[&'a Target]) -> Self {
        let others = targets.iter().skip(1).map(|&target| (target, Cell::new(true)));
        Self { first: targets.first().copied(), others: others.collect() }
    }

    pub(super) fn target(&self) -> Option<&'a Target> {
        self.first
    }

    pub(super) fn members(&self) -> Vec<&'a Target> {
        let others = self.others.iter().filter(|(_, is_member)| is_member.get());
        self.first.into_iter().chain(others.map(|&(target, _)| target)).collect()
    }

    pub(super) fn retain(&self, reads_the_same: impl Fn(&'a Target) -> bool) {
        for (target, is_member) in &self.others {
            is_member.set(is_member.get() && reads_the_same(target));
        }
    }

    /// The targets that the pass holds for, and those that need another.
    pub(crate) fn split(self) -> (Vec<&'a Target>, Vec<&'a Target>) {
        let apart = self.others.iter().filter(|(_, is_member)| !is_member.get());
        (self.members(), apart.map(|&(target, _)| target).collect())
    }
}
