//! What whole-classpath questions need of each class, as text that is searched in place.
//!
//! One line for each class, in four tab-separated parts: its binary name; its access flags in hex; its
//! supertypes; its own public members, `name(` for a method and `name=` for a field. Each supertype and
//! member has a space before it. Anonymous and local classes are left out: no script can name them, or
//! call a method that only they declare.

pub(crate) mod scan;

use std::borrow::Cow;
use std::fmt::Write;
use std::hash::BuildHasher;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use memchr::{memchr, memchr_iter, memmem, memrchr};
use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::{Class, Modifiers, OBJECT};

const INTERFACE: u16 = 0x200;
/// Hashing every member name costs about as much as this many searches of the text.
const SEARCHES_BEFORE_HASHING: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MemberKind {
    Method,
    Field,
}

impl MemberKind {
    fn mark(self) -> char {
        match self {
            Self::Method => '(',
            Self::Field => '=',
        }
    }

    /// A member as the lines write it.
    pub(crate) fn word(self, name: &str) -> String {
        format!(" {name}{}", self.mark())
    }
}

/// A class as whole-classpath queries know it, without loading it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Listed<'c> {
    /// The binary name.
    pub name: &'c str,
    flags: u16,
    supertypes: &'c str,
    members: &'c str,
}

impl<'c> Listed<'c> {
    fn parse(line: &'c str) -> Option<Self> {
        let mut parts = line.splitn(4, '\t');
        let (name, flags) = (parts.next()?, u16::from_str_radix(parts.next()?, 16).ok()?);
        Some(Self { name, flags, supertypes: parts.next()?, members: parts.next()? })
    }

    /// As the JVM sees them: a protected nested class is public, and none is static or private.
    pub fn modifiers(&self) -> Modifiers {
        Modifiers::from_access_flags(self.flags)
    }

    pub(crate) fn is_interface(&self) -> bool {
        self.flags & INTERFACE != 0
    }

    pub fn is_concrete(&self) -> bool {
        !self.is_interface() && !self.modifiers().is_abstract()
    }

    /// The binary names of its direct supertypes; an interface lists `Object` too.
    pub(crate) fn supertypes(&self) -> impl Iterator<Item = &'c str> + use<'c> {
        self.supertypes.split(' ').skip(1)
    }

    /// The names of the public members that it declares; an overloaded one may repeat.
    pub(crate) fn members(&self, kind: MemberKind) -> impl Iterator<Item = &'c str> + use<'c> {
        self.members.split(' ').filter_map(move |word| word.strip_suffix(kind.mark()))
    }
}

/// The lines of one jar, class folder, Javadoc set or the JDK.
pub(crate) struct Summary {
    text: Cow<'static, str>,
    /// Whether every class could be read.
    pub(crate) whole: bool,
    lowercase: OnceLock<String>,
    /// The hash of each member's word.
    words: OnceLock<FxHashSet<u64>>,
    searches: AtomicUsize,
}

impl Summary {
    pub(crate) fn new(text: impl Into<Cow<'static, str>>, whole: bool) -> Self {
        Self {
            text: text.into(),
            whole,
            lowercase: OnceLock::new(),
            words: OnceLock::new(),
            searches: AtomicUsize::new(0),
        }
    }

    pub(crate) fn lines_of<'c>(classes: impl IntoIterator<Item = &'c Class>) -> String {
        let mut text = String::new();
        for class in classes {
            let flags = class.modifiers.bits() | if class.is_interface() { INTERFACE } else { 0 };
            let _ = write!(text, "{}\t{flags:x}\t", class.name);
            let supertypes = class.supertypes().filter_map(|supertype| supertype.class_name());
            text.extend(
                supertypes.chain(class.is_interface().then_some(OBJECT)).flat_map(|name| [" ", name]),
            );
            text.push('\t');
            for kind in [MemberKind::Field, MemberKind::Method] {
                let mut words: Vec<_> = public_members(class, kind).map(|name| kind.word(name)).collect();
                words.dedup();
                text.extend(words);
            }
            text.push('\n');
        }
        text
    }

    /// Every class, with the offset of its line.
    pub(crate) fn classes(&self) -> impl Iterator<Item = (usize, Listed<'_>)> {
        let mut start = 0;
        memchr_iter(b'\n', self.text.as_bytes()).filter_map(move |end| {
            let offset = std::mem::replace(&mut start, end + 1);
            Some((offset, Listed::parse(&self.text[offset..end])?))
        })
    }

    /// The class whose line holds this offset.
    pub(crate) fn class_at(&self, offset: usize) -> Option<Listed<'_>> {
        let bytes = self.text.as_bytes();
        let start = memrchr(b'\n', &bytes[..offset]).map_or(0, |newline| newline + 1);
        Listed::parse(&self.text[start..offset + memchr(b'\n', &bytes[offset..])?])
    }

    /// Each member whose name holds the fragment, which is in ASCII lower case, with its class.
    pub(crate) fn members_containing(&self, fragment: &str, kind: MemberKind) -> Vec<(Listed<'_>, &str)> {
        let lowercase = self.lowercase().as_bytes();
        let found = memmem::find_iter(lowercase, fragment.as_bytes()).filter_map(|offset| {
            let end = offset + memchr::memchr3(b' ', b'\t', b'\n', &lowercase[offset..])?;
            let word = self
                .text
                .get(..end)?
                .strip_suffix(kind.mark())
                .filter(|word| offset + fragment.len() <= word.len())?;
            Some((self.class_at(offset)?, word.rsplit(' ').next()?))
        });
        found.collect()
    }

    pub(crate) fn declares(&self, word: &str) -> bool {
        if self.words.get().is_none()
            && self.searches.fetch_add(1, Ordering::Relaxed) < SEARCHES_BEFORE_HASHING
        {
            return memmem::find(self.text.as_bytes(), word.as_bytes()).is_some();
        }
        self.words().contains(&hash(word.trim_start().as_bytes()))
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn warm(&self) {
        self.words();
        self.lowercase();
    }

    fn words(&self) -> &FxHashSet<u64> {
        self.words.get_or_init(|| {
            let words = self
                .classes()
                .flat_map(|(_, class)| class.members.as_bytes().split(|byte| *byte == b' ').skip(1));
            words.map(hash).collect()
        })
    }

    fn lowercase(&self) -> &str {
        self.lowercase.get_or_init(|| self.text.to_ascii_lowercase())
    }
}

/// The names that a class contributes to its line.
pub(crate) fn public_members(class: &Class, kind: MemberKind) -> Box<dyn Iterator<Item = &str> + '_> {
    match kind {
        MemberKind::Field => {
            let fields = class.fields.iter().filter(|field| field.modifiers.is_public());
            Box::new(fields.map(|field| field.name.as_str()))
        }
        MemberKind::Method => {
            let methods = class.methods.iter().filter(|method| method.modifiers.is_public());
            Box::new(methods.map(|method| method.name.as_str()))
        }
    }
}

pub(crate) fn hash(bytes: &[u8]) -> u64 {
    FxBuildHasher.hash_one(bytes)
}

/// Whether the name has a `$` before a digit, as compilers name anonymous and local classes.
pub(crate) fn is_unnamed(name: &str) -> bool {
    let bytes = name.as_bytes();
    memchr_iter(b'$', bytes).any(|at| bytes.get(at + 1).is_some_and(u8::is_ascii_digit))
}
