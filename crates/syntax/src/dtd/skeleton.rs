//! The smallest valid XML for an element.

use rustc_hash::FxHashMap;

use super::{ContentModel, Dtd, ElementDecl, Particle, Term};

/// How deep required children may nest before we give up.
const MAX_SKELETON_DEPTH: usize = 12;

impl ElementDecl<'_> {
    /// The element with only its required attributes and children, nested as little as possible.
    /// `None` when no finite document satisfies the DTD.
    pub fn skeleton(self) -> Option<String> {
        let mut search = Search { dtd: self.dtd, known: FxHashMap::default() };
        (0..=MAX_SKELETON_DEPTH).find_map(|depth| search.element(self.name(), depth))
    }
}

struct Search<'d> {
    dtd: &'d Dtd,
    known: FxHashMap<(&'d str, usize), Option<String>>,
}

impl<'d> Search<'d> {
    /// Lines that each end in a line break, with at most `depth` levels of children.
    fn element(&mut self, name: &'d str, depth: usize) -> Option<String> {
        if !self.known.contains_key(&(name, depth)) {
            let skeleton = self.dtd.element(name).and_then(|element| self.write(element, depth));
            self.known.insert((name, depth), skeleton);
        }
        self.known[&(name, depth)].clone()
    }

    fn write(&mut self, element: ElementDecl<'d>, depth: usize) -> Option<String> {
        let name = element.name();
        let mut tag = name.to_owned();
        for attribute in element.attributes().iter().filter(|attribute| attribute.is_required()) {
            let value = attribute.values().first().unwrap_or(&attribute.name);
            tag += &format!(" {}=\"{value}\"", attribute.name);
        }
        let children = match element.model()? {
            ContentModel::Text(_) => return Some(format!("<{tag}></{name}>\n")),
            ContentModel::Empty | ContentModel::Any => String::new(),
            ContentModel::Elements(particle) => self.particle(particle, depth)?,
        };
        let indented: String = children.lines().map(|line| format!("  {line}\n")).collect();
        Some(if children.is_empty() {
            format!("<{tag}/>\n")
        } else {
            format!("<{tag}>\n{indented}</{name}>\n")
        })
    }

    fn particle(&mut self, particle: &'d Particle, depth: usize) -> Option<String> {
        match &particle.term {
            _ if particle.repeat.is_optional() => Some(String::new()),
            Term::Name(name) => self.element(name, depth.checked_sub(1)?),
            Term::Sequence(parts) => parts.iter().map(|part| self.particle(part, depth)).collect(),
            Term::Choice(parts) => parts.iter().find_map(|part| self.particle(part, depth)),
        }
    }
}
