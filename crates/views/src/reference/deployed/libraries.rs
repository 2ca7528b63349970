//! Rule libraries, and what each declares. No method's body and no variable's value is shown.

use deployment::Definition;
use deployment::artifact::libraries_in;
use smol_str::SmolStr;
use syntax::bsh::{self, Method, Script, StmtKind};
use syntax::xml::{self, Element};

use super::wording::{joined, name, names, paragraph, section};
use super::{Entry, Pages};
use crate::reference::View;

const CLASS: &str = "Rule";

pub(super) fn entries(pages: &Pages<'_>) -> Vec<Entry> {
    let rules = pages.entries(CLASS);
    let definitions: Vec<_> = rules.iter().map(|rule| pages.definition(CLASS, &rule.name)).collect();
    let is_library = files::parallel::map(&definitions, |rule| {
        rule.and_then(Library::read).is_some_and(|it| it.only_declares())
    });
    rules.into_iter().zip(is_library).filter_map(|(rule, is_library)| is_library.then_some(rule)).collect()
}

pub(super) fn page(pages: &Pages<'_>, rule: &str) -> Option<View> {
    let definition = pages.definition(CLASS, rule)?;
    let library = Library::read(definition)?;
    let mut opening = format!("# Rule library {}\n\nFrom {}.\n", name(rule), pages.place(definition));
    if !library.script.errors.is_empty() {
        opening += "It has a syntax error, so it does not load, and may declare more than this.\n";
    }
    opening += &paragraph("It references", &names(&library.needs));
    let methods: Vec<_> = library.methods().collect();
    let variables = library.statements().flat_map(|statement| match statement {
        StmtKind::Variables { ty, declarators, .. } => {
            declarators.iter().map(|it| name(&format!("{ty} {}", it.name.text))).collect()
        }
        _ => Vec::new(),
    });
    let variables = paragraph("Variables", &joined(variables));
    let index = format!("{opening}{}", paragraph("Methods", &names(methods.iter().map(|it| &it.name.text))));
    let methods = section("Methods", methods.iter().map(|it| name(&it.header())));
    Some(View::plain(format!("{opening}{variables}{methods}")).with_index(index))
}

struct Library {
    script: Script,
    needs: Vec<SmolStr>,
}

impl Library {
    fn read(rule: &Definition) -> Option<Self> {
        let text = rule.text().ok()?;
        let tree = xml::parse(&text).ok()?;
        let source = tree.root().child("Source").map(Element::text)?;
        let script = bsh::parse_with(&source, bsh::Options { token_holes: true, stop_at_return: true });
        Some(Self { script, needs: libraries_in(tree.root()) })
    }

    fn statements(&self) -> impl Iterator<Item = &StmtKind> {
        self.script.body.iter().map(|&id| &self.script[id].kind)
    }

    fn methods(&self) -> impl Iterator<Item = &Method> {
        self.statements()
            .filter_map(|it| if let StmtKind::Method(method) = it { Some(&**method) } else { None })
    }

    /// Nothing marks a rule as a library. One returns nothing, and has methods or else nothing but variables.
    fn only_declares(&self) -> bool {
        let is_variable = |it: &StmtKind| matches!(it, StmtKind::Variables { .. });
        let is_constants = self.statements().any(is_variable)
            && self
                .statements()
                .all(|it| is_variable(it) || matches!(it, StmtKind::Import { .. } | StmtKind::Empty));
        is_constants
            || self.methods().next().is_some()
                && !self.statements().any(|it| matches!(it, StmtKind::Return(_)))
    }
}
