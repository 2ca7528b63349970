//! Java's modifiers, with the bit values of the class file format.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign};

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Modifiers(u16);

impl Modifiers {
    pub const NONE: Self = Self(0);
    pub const PUBLIC: Self = Self(0x1);
    pub const PRIVATE: Self = Self(0x2);
    pub const PROTECTED: Self = Self(0x4);
    pub const STATIC: Self = Self(0x8);
    pub const FINAL: Self = Self(0x10);
    pub const ABSTRACT: Self = Self(0x400);

    const KEYWORDS: [(Self, &str); 6] = [
        (Self::PUBLIC, "public"),
        (Self::PROTECTED, "protected"),
        (Self::PRIVATE, "private"),
        (Self::ABSTRACT, "abstract"),
        (Self::STATIC, "static"),
        (Self::FINAL, "final"),
    ];

    /// Keeps the modifiers that matter to a caller, and drops `native`, `volatile` and the like.
    pub(crate) fn from_access_flags(flags: u16) -> Self {
        Self(flags & 0x41f)
    }

    pub(crate) fn from_keyword(word: &str) -> Option<Self> {
        Self::KEYWORDS.iter().find(|(_, keyword)| *keyword == word).map(|(modifier, _)| *modifier)
    }

    pub fn bits(self) -> u16 {
        self.0
    }

    pub(crate) fn contains(self, other: Self) -> bool {
        self & other == other
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn is_public(self) -> bool {
        self.contains(Self::PUBLIC)
    }

    pub fn is_protected(self) -> bool {
        self.contains(Self::PROTECTED)
    }

    pub fn is_private(self) -> bool {
        self.contains(Self::PRIVATE)
    }

    pub fn is_static(self) -> bool {
        self.contains(Self::STATIC)
    }

    pub fn is_final(self) -> bool {
        self.contains(Self::FINAL)
    }

    pub fn is_abstract(self) -> bool {
        self.contains(Self::ABSTRACT)
    }

    /// Public or protected: what Javadoc and the JDK table list.
    pub fn is_api(self) -> bool {
        self.is_public() || self.is_protected()
    }

    /// In the customary order.
    pub fn keywords(self) -> impl Iterator<Item = &'static str> {
        Self::KEYWORDS.into_iter().filter(move |(modifier, _)| self.contains(*modifier)).map(|(_, word)| word)
    }
}

impl BitOr for Modifiers {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Modifiers {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Modifiers {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl fmt::Display for Modifiers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.keywords().collect::<Vec<_>>().join(" "))
    }
}

impl fmt::Debug for Modifiers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}
