//! Turns the class names that a page prints into binary names.

use smol_str::{SmolStr, SmolStrBuilder};

use super::Javadoc;
use super::page::Page;

#[derive(Clone, Copy)]
pub(super) struct Names<'a> {
    pub javadoc: &'a Javadoc,
    pub page: &'a Page,
}

impl<'a> Names<'a> {
    /// For a name printed without a link: qualified as a rule, bare under `-noqualifier`.
    pub fn unlinked(self, printed: &str) -> SmolStr {
        let name = if printed.starts_with(char::is_uppercase) {
            self.qualified_in_anchor(printed).unwrap_or(printed)
        } else {
            printed
        };
        let (package, local) = self.split_package(name);
        binary_name(package, local)
    }

    /// By convention a class starts at the first capital, but a documented package may break that.
    fn split_package<'n>(self, name: &'n str) -> (&'n str, &'n str) {
        if name.starts_with(char::is_uppercase) && !self.has_package_prefix(name) {
            return ("", name);
        }
        let splits = || name.match_indices('.').map(|(dot, _)| (&name[..dot], &name[dot + 1..]));
        let before_capital = |(_, local): &(&str, &str)| local.starts_with(char::is_uppercase);
        splits()
            .filter(before_capital)
            .rfind(|(package, _)| self.javadoc.has_package(package))
            .or_else(|| splits().find(before_capital))
            .or_else(|| splits().next_back())
            .unwrap_or(("", name))
    }

    fn has_package_prefix(self, name: &str) -> bool {
        name.match_indices('.').any(|(dot, _)| self.javadoc.has_package(&name[..dot]))
    }

    /// Members' anchors spell out the erased types of their parameters.
    fn qualified_in_anchor(self, bare: &str) -> Option<&'a str> {
        let suffix = format!(".{bare}");
        self.page
            .anchors()
            .filter(|anchor| anchor.ends_with([')', '-']))
            .flat_map(|anchor| anchor.split(['(', ',', ')', '-', '[', ':', ' ']))
            .map(|parameter| parameter.trim_end_matches('.'))
            .find(|parameter| parameter.ends_with(&suffix))
    }
}

/// `local` has dots between a class and those nested in it.
pub(super) fn binary_name(package: &str, local: &str) -> SmolStr {
    let mut name = SmolStrBuilder::new();
    name.push_str(package);
    let mut separator = if package.is_empty() { "" } else { "." };
    for part in local.split('.') {
        name.push_str(separator);
        name.push_str(part);
        separator = "$";
    }
    name.finish()
}
