//! What the install's own config says of a name that the classpath lacks: the vendor's objects work, and so
//! does what they name, in the position where they name it.
//!
//! The first question may parse all of the vendor's files, so ask only when a finding is about to be made.

use std::path::Path;

use syntax::xml::{Attribute, Element};

use crate::artifact::workflow::provider_names;
use crate::facts::CLASSPATH;
use crate::objects::{Mention, Usage};
use crate::snapshot::Snapshot;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Testimony {
    Silent,
    /// Only the checked file names it. That file lies among the vendor's, and may have been edited there.
    OnlyItself,
    Vouched,
}

/// For the class that an attribute of the document at `path` names.
pub fn testimony_on_class(
    snapshot: &Snapshot,
    path: &Path,
    element: Element<'_>,
    attribute: &Attribute<'_>,
) -> Testimony {
    let same = Usage::Attribute { element: element.name().into(), attribute: attribute.name.into() };
    testimony(snapshot, path, attribute.value.trim(), |usage| *usage == same)
}

/// A call works in every workflow that has the handler and the libraries of a vendor's workflow that makes it.
pub fn testimony_on_call(snapshot: &Snapshot, path: &Path, workflow: Element<'_>, call: &str) -> Testimony {
    let own = provider_names(workflow);
    let is_reached = |usage: &Usage| matches!(usage, Usage::Call { providers } if providers.iter().all(|it| own.contains(it)));
    testimony(snapshot, path, call, is_reached)
}

/// Whether any workflow of the vendor's makes this call, whatever its libraries.
pub fn is_called_by_vendor(snapshot: &Snapshot, call: &str) -> bool {
    snapshot.objects().vendor_mentions(call).iter().any(|it| matches!(it.usage, Usage::Call { .. }))
}

/// Whether the vendor's scripts show that the class exists.
pub(super) fn is_used_by_vendor(snapshot: &Snapshot, class: &str) -> bool {
    let objects = snapshot.objects();
    // Examples and integrations use the libraries of other makers, which the team would have to add.
    let is_shipped = |it: &Mention<'_>| is_vendors(class) || objects.is_stock_file(it.file);
    // The vendor's scripts have slips too, such as a real class imported from the wrong package.
    let has_namesake = |package: &String| {
        is_vendors(package)
            && !snapshot.classpath().classes_named_in(package, java::simple_name_of(class)).is_empty()
    };
    objects.vendor_mentions(class).iter().any(|it| *it.usage == Usage::Import && is_shipped(it))
        && !CLASSPATH.everyday_packages.iter().any(has_namesake)
}

fn is_vendors(qualified_name: &str) -> bool {
    qualified_name.starts_with("sailpoint.")
}

fn testimony(snapshot: &Snapshot, path: &Path, name: &str, counts: impl Fn(&Usage) -> bool) -> Testimony {
    let mentions = snapshot.objects().vendor_mentions(name);
    let mut testimony = Testimony::Silent;
    for mention in mentions.iter().filter(|it| counts(it.usage)) {
        if !mention.file.is_at(path) {
            return Testimony::Vouched;
        }
        testimony = Testimony::OnlyItself;
    }
    testimony
}
