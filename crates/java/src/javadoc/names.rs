//! Turns the class names that a page prints into binary names.

use smol_str::{SmolStr, SmolStrBuilder};

use super::Javadoc;
use super::page::Page;
use crate::jdk::{self, JdkClass};

#[derive(Clone, Copy)]
pub(super) struct Names<'a> {
    pub javadoc: &'a Javadoc,
    pub page: &'a Page,
}

impl<'a> Names<'a> {
    /// For a name printed without a link: qualified as a rule, bare under `-noqualifier`.
    pub fn unlinked(self, printed: &str) -> SmolStr {
        let name = if printed.starts_with(char::is_uppercase) {
            self.qualified_in_anchor(printed).or_else(|| in_java_lang(printed)).unwrap_or(printed)
        } else {
            printed
        };
        let (package, local) = self.split_package(name);
        binary_name(package, local)
    }

    /// By convention a class starts at the first capital, but a documented package may break that.
    fn split_package(self, name: &str) -> (&str, &str) {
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
        self.member_anchors().flatten().find(|parameter| parameter.ends_with(&suffix))
    }

    /// A constructor with a variable among its parameters has two anchors, and one of them is erased.
    pub fn erasure_in_anchors(self, constructor: &str, variable: &str) -> Option<SmolStr> {
        let anchors: Vec<_> =
            self.member_anchors().filter(|parts| [constructor, "&lt;init&gt;"].contains(&parts[0])).collect();
        anchors.windows(2).find_map(|pair| {
            let mut differing = pair[0].iter().zip(&pair[1]).filter(|(left, right)| left != right);
            let is_twin = pair[0].len() == pair[1].len()
                && differing.clone().all(|(left, right)| left.contains('.') != right.contains('.'));
            let (left, right) =
                differing.find(|(left, right)| [**left, **right].contains(&variable)).filter(|_| is_twin)?;
            Some(self.unlinked(if *left == variable { right } else { left }))
        })
    }

    /// For each anchor of a method or constructor, its name and then its parameters' types.
    fn member_anchors(self) -> impl Iterator<Item = Vec<&'a str>> {
        let parts = |anchor: &'a str| {
            anchor.split(['(', ',', ')', '-', '[', ':', ' ']).map(|part| part.trim_end_matches('.'))
        };
        self.page
            .anchors()
            .filter(|anchor| anchor.ends_with([')', '-']))
            .map(move |anchor| parts(anchor).collect())
    }
}

fn in_java_lang(bare: &str) -> Option<&'static str> {
    let (_, package) = jdk::packages().find(|(name, _)| *name == "java.lang")?;
    package.classes().map(JdkClass::name).find(|name| name.strip_prefix("java.lang.") == Some(bare))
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
