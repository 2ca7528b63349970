//! How names, strings and declarations are written.

use std::fmt;

use super::token::{self, Kind};
use super::{Method, Param, TypeRef};
use crate::{Edit, Span};

pub fn is_word_character(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

pub fn is_keyword(word: &str) -> bool {
    token::word(word.as_bytes()) != Kind::Ident
}

/// Whether a variable or a method can have this name. BeanShell keeps a few for its namespaces.
pub fn is_identifier(word: &str) -> bool {
    word.starts_with(|c: char| !c.is_numeric())
        && word.chars().all(is_word_character)
        && !is_keyword(word)
        && !["this", "super", "global", "bsh"].contains(&word)
}

/// Text of one line, as it stands between the quotes of a literal.
pub fn escape_string(text: &str) -> String {
    text.replace('\\', "\\\\").replace('"', "\\\"")
}

/// Adds an import above the script's first line, with that line's margin.
pub fn import_of(source: &str, class: &str) -> Edit {
    let indent = source.len() - source.trim_start().len();
    let margin = source[..indent].rsplit('\n').next().unwrap_or_default();
    Edit::new(Span::empty_at(indent), format!("import {class};\n{margin}"))
}

impl Method {
    /// The result's type, the name and the parameters.
    pub fn header(&self) -> String {
        let result = self.return_type.as_ref().map(|ty| format!("{ty} ")).unwrap_or_default();
        let parameters: Vec<_> = self.params.iter().map(Param::to_string).collect();
        format!("{result}{}({})", self.name.text, parameters.join(", "))
    }
}

impl fmt::Display for Param {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.ty.iter().try_for_each(|ty| write!(f, "{ty} "))?;
        f.write_str(&self.name.text)
    }
}

impl fmt::Display for TypeRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.name.dotted(), "[]".repeat(self.dims as usize))
    }
}
