//! The kinds of names that go unchecked, because the objects that define them are not at hand.

use std::fmt;

use smol_str::SmolStr;

use super::Snapshot;
use crate::facts::NAMES;
use crate::objects::Layer;

/// Displays as one line, with the remedy.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum UncheckedNames {
    /// Of this class.
    Attributes(SmolStr),
    AccountAttributes,
    CustomKeys,
}

impl Snapshot {
    pub(super) fn unchecked_names(&self) -> Vec<UncheckedNames> {
        let objects = self.objects();
        let is_defined = |class: &str| {
            let layers = [Layer::Project, Layer::Export].into_iter();
            layers.flat_map(|layer| objects.imported(layer, "ObjectConfig", class)).any(|it| !it.merge)
        };
        let undefined = NAMES.built_in.attributes.keys().filter(|class| !is_defined(class));
        let mut unchecked: Vec<_> = undefined.cloned().map(UncheckedNames::Attributes).collect();
        let others =
            [("Application", UncheckedNames::AccountAttributes), ("Custom", UncheckedNames::CustomKeys)];
        let unexported =
            others.into_iter().filter(|(class, _)| objects.imported_names(Layer::Export, class).is_empty());
        unchecked.extend(unexported.map(|(_, names)| names));
        unchecked.sort();
        unchecked
    }
}

impl fmt::Display for UncheckedNames {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (names, class) = match self {
            Self::Attributes(class) => (format!("the attributes of {class}"), "ObjectConfig"),
            Self::AccountAttributes => {
                ("the attributes of applications that are not at hand".into(), "Application")
            }
            Self::CustomKeys => ("the keys of Custom objects that are not at hand".into(), "Custom"),
        };
        write!(f, "{names}; export the class {class}, and pass it with --export")
    }
}
