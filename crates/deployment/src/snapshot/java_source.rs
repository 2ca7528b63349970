//! Whether a class's Java source still declares a member of its bytecode. The text is scanned and not parsed, so a
//! member that is generated, as by Lombok, is not found.

use java::{Class, ClassKind, Method, Type};
use smol_str::SmolStr;

/// The text of a source file, without comments and the contents of literals.
pub(super) struct JavaSource(String);

impl JavaSource {
    pub fn new(mut rest: &str) -> Self {
        let mut code = String::with_capacity(rest.len());
        while let Some(at) = memchr::memchr3(b'/', b'"', b'\'', rest.as_bytes()) {
            code.push_str(&rest[..at]);
            rest = &rest[at..];
            let pairs = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
            let Some((open, close)) = pairs.into_iter().find(|(open, _)| rest.starts_with(open)) else {
                code.push('/');
                rest = &rest[1..];
                continue;
            };
            rest = &rest[open.len()..];
            let end = match open.starts_with('/') {
                true => rest.find(close),
                false => rest.match_indices(close).map(|(at, _)| at).find(|&at| !is_escaped(&rest[..at])),
            };
            code.push(' ');
            rest = end.map_or("", |at| &rest[at + close.len()..]);
        }
        Self(code + rest)
    }

    pub fn has_word(&self, word: &str) -> bool {
        self.0.contains(word) && words(&self.0).any(|it| it == word)
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        words(&self.0)
    }

    /// The words that follow `extends` or `implements` in the head of any of its types.
    pub fn supertypes(&self) -> impl Iterator<Item = SmolStr> {
        let heads = self.0.split('{').filter_map(|before| before.rsplit([';', '}']).next());
        let heads = heads.filter(|head| head.contains("extends") || head.contains("implements"));
        heads.map(without_type_arguments).flat_map(|head| {
            let names = head.split_once("extends").or(head.split_once("implements")).unwrap_or_default().1;
            words(names).map(SmolStr::from).collect::<Vec<_>>()
        })
    }

    /// With the same parameters and result, and still as public and as static.
    pub fn declares(&self, class: &Class, method: &Method) -> bool {
        let name = method.name.as_str();
        let is_the_compilers = match class.kind {
            ClassKind::Enum => matches!(name, "values" | "valueOf"),
            ClassKind::Record => method.params.is_empty() || method.constructor,
            _ => method.constructor && method.params.is_empty() && !self.declares_a_constructor(name),
        };
        let is_kept = |(head, parameters): (String, String)| {
            let has = |modifier| words(&head).any(|it| it == modifier);
            let written = parameters.split(',').filter_map(|it| words(it).rev().nth(1));
            (has("public") || class.is_interface() || !method.modifiers.is_public())
                && (has("static") || !method.modifiers.is_static())
                && (method.constructor
                    || words(&head).next_back().is_some_and(|it| is_type(it, &method.returns)))
                && written.clone().count() == method.params.len()
                && written.zip(&method.params).all(|(written, parameter)| is_type(written, &parameter.ty))
        };
        is_the_compilers && self.has_word(last_name(&class.name)) || self.signatures(name).any(is_kept)
    }

    fn declares_a_constructor(&self, name: &str) -> bool {
        self.signatures(name).any(|(head, _)| words(&head).next_back() != Some("new") && !head.ends_with('.'))
    }

    /// For each `name(…)`, what stands before it in its statement and what stands in the parentheses.
    fn signatures<'a>(&'a self, name: &'a str) -> impl Iterator<Item = (String, String)> + 'a {
        self.0.match_indices(name).filter_map(|(at, _)| {
            let head = self.0[..at].rsplit([';', '{', '}']).next().filter(|it| !it.ends_with(is_in_word))?;
            let inside = self.0[at + name.len()..].trim_start().strip_prefix('(')?;
            let mut depth = 1;
            let end = inside.find(|c| {
                depth += i32::from(c == '(') - i32::from(c == ')');
                depth == 0
            })?;
            // An annotation's arguments may hold commas.
            let parameters = without_nested(&inside[..end], '(', ')');
            Some((without_type_arguments(head), without_type_arguments(&parameters)))
        })
    }
}

fn is_escaped(before: &str) -> bool {
    (before.len() - before.trim_end_matches('\\').len()) % 2 == 1
}

fn is_type(written: &str, ty: &Type) -> bool {
    match ty {
        Type::Array(element) => is_type(written, element),
        Type::Class { name, .. } => last_name(name) == written,
        _ => ty.to_string() == written,
    }
}

pub(super) fn last_name(binary_name: &str) -> &str {
    binary_name.rsplit(['.', '$']).next().unwrap_or_default()
}

fn without_type_arguments(types: &str) -> String {
    without_nested(types, '<', '>')
}

fn without_nested(text: &str, open: char, close: char) -> String {
    let mut depth = 0;
    let outside = |c: char| {
        depth += i32::from(c == open) - i32::from(c == close);
        (depth <= 0).then_some(if c == close { ' ' } else { c })
    };
    text.chars().filter_map(outside).collect()
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split(|c| !is_in_word(c)).filter(|word| !word.is_empty())
}
