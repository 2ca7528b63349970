//! What JDK methods were seen to do, which their signatures do not say. `tools/oracles/beanshell/jdk_facts.py`
//! rebuilds `data/jdk-facts.txt`, whose lines are sorted and are searched in place.
//!
//! | Line | Facts |
//! |---|---|
//! | `call CLASS.METHOD(PARAMETERS)` | Those of [`Behaviour`] |
//! | `class CLASS` | `is=` its nearest public supertypes, or itself if it is public |
//! | `names KIND` | `is=` the names of the charsets, or of a kind of algorithm |

use std::cmp::Ordering;
use std::fmt::Write;

use crate::{Method, Type, simple_name_of};

static FACTS: &str = include_str!("../../data/jdk-facts.txt");

/// The facts about one method on one class of receiver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Behaviour(&'static str);

impl Behaviour {
    /// `class` is a binary name, which need not be a public class's.
    pub fn of(class: &str, method: &Method) -> Option<Self> {
        if !class.starts_with("java") {
            return None;
        }
        let mut subject = String::with_capacity(96);
        subject.extend(["call ", class, ".", if method.constructor { "new" } else { &method.name }, "("]);
        for (index, param) in method.params.iter().enumerate() {
            subject.push_str(if index == 0 { "" } else { "," });
            match &param.ty {
                Type::Class { name, .. } => subject.push_str(simple_name_of(name)),
                other => write!(subject, "{:#}", other.erasure()).ok()?,
            }
        }
        subject.push(')');
        facts_about(&subject).map(Self)
    }

    pub fn never_returns_null(self) -> bool {
        self.has("never-null")
    }

    /// Whether it always throws `UnsupportedOperationException`.
    pub fn is_unsupported(self) -> bool {
        self.has("unsupported")
    }

    pub fn rejects_null_at(self, index: usize) -> bool {
        listed(self.0, "rejects-null=").any(|it| it.parse() == Ok(index))
    }

    /// The classes of what it returns, as `Class.getName` gives them. Known only for containers.
    pub fn result_classes(self) -> impl Iterator<Item = &'static str> + Clone {
        listed(self.0, "class=")
    }

    /// The package of the JDK's implementation, if a module keeps reflection from calling it.
    pub fn hidden_package(self) -> Option<&'static str> {
        listed(self.0, "hidden=").next()
    }

    fn has(self, flag: &str) -> bool {
        self.0.split(' ').any(|fact| fact == flag)
    }
}

/// For one of [`Behaviour::result_classes`].
pub fn public_supertypes(class: &str) -> impl Iterator<Item = &'static str> + use<> {
    listed(facts_about(&format!("class {class}")).unwrap_or(""), "is=")
}

/// What the JDK itself answers to in `KIND.getInstance`, or for `Charset` in `forName`. Case does not matter.
pub fn standard_names(kind: &str) -> impl Iterator<Item = &'static str> + Clone + use<> {
    listed(facts_about(&format!("names {kind}")).unwrap_or(""), "is=")
}

fn listed(facts: &'static str, key: &'static str) -> impl Iterator<Item = &'static str> + Clone {
    facts.split(' ').filter_map(move |fact| fact.strip_prefix(key)).flat_map(|values| values.split(','))
}

/// Bisects the lines.
fn facts_about(subject: &str) -> Option<&'static str> {
    let mut lines = FACTS;
    while !lines.is_empty() {
        let start = memchr::memrchr(b'\n', &lines.as_bytes()[..lines.len() / 2]).map_or(0, |at| at + 1);
        let (line, later) = lines[start..].split_once('\n')?;
        if let Some(facts) = line.strip_prefix(subject).and_then(|rest| rest.strip_prefix(' ')) {
            return Some(facts.trim_end());
        }
        lines = if line.cmp(subject) == Ordering::Less { later } else { &lines[..start] };
    }
    None
}
