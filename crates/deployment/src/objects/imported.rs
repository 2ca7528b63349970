//! The definitions that make up the stored configuration. No question here reads the export's bulk data.

use std::collections::BTreeSet;

use super::{Definition, Layer, Objects};

impl<'s> Objects<'s> {
    /// What one layer imports under this exact name or id, merge fragments too, in file order.
    pub fn imported(self, layer: Layer, class: &str, name_or_id: &str) -> Vec<&'s Definition> {
        let found = self.configuration(layer).map(|index| index.find(class, name_or_id, self.target));
        let mut found = found.unwrap_or_default();
        found
            .retain(|it| it.is_imported_by(self.target) && it.keys(self.target).any(|key| key == name_or_id));
        found
    }

    /// The names of what one layer imports of a class. Without a target, tokens stand unreplaced.
    pub fn imported_names(self, layer: Layer, class: &str) -> BTreeSet<&'s str> {
        let definitions = self.configuration(layer).into_iter().flat_map(|index| index.of_class(class));
        let name = |definition: &'s Definition| {
            let built = self.target.and_then(|target| definition.built_names(Some(target)).next());
            built.or(definition.name.as_deref())
        };
        definitions.filter(|it| it.is_imported_by(self.target)).filter_map(name).collect()
    }
}
