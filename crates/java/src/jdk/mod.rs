//! The embedded table of the JDK's public and protected API, for Java 8 to 25. Nothing is parsed at
//! start-up: names are read in place and a class is decoded when it is asked for.
//!
//! `examples/jdk_table.rs` rebuilds `data/jdk.bin`; the committed one is from Temurin 25.
//!
//! The table is six sections, each preceded by its length. Fixed-size numbers are little-endian `u32`.
//!
//! | Section | Holds |
//! |---|---|
//! | string ends | Where each string ends in the next section |
//! | strings | UTF-8, with nothing between |
//! | packages | Name, first class, class count |
//! | classes | Name, offset of its body, whether every release has it; by package, then by name |
//! | bodies | What `encode` writes and `decode` reads: variable-length numbers, strings by index |
//! | summary | The lines of [`crate::index`] |

mod behaviour;
mod decode;
mod encode;
mod merge;

use std::ops::Range;
use std::sync::LazyLock;

use files::Folder;

pub use behaviour::{Behaviour, public_supertypes, standard_names};

use crate::Class;

static TABLE: LazyLock<JdkTable> = LazyLock::new(|| JdkTable::new(include_bytes!("../../data/jdk.bin")));

const ROW_WORDS: usize = 3;

/// Flags of a class or member, above the bits of its modifiers.
mod flag {
    pub(super) const DEPRECATED: u64 = 0x20;
    pub(super) const BRIDGE: u64 = 0x40;
    pub(super) const VARARGS: u64 = 0x80;
    pub(super) const SYNTHETIC: u64 = 0x100;
    pub(super) const ENUM_CONSTANT: u64 = 0x200;
}

/// Builds the table from the `lib/ct.sym` of a JDK. The same input gives the same bytes.
pub fn build_jdk_table(ct_sym: &Folder) -> files::Result<Vec<u8>> {
    Ok(encode::table(&merge::all_releases(ct_sym)?))
}

/// One class of the table.
#[derive(Clone, Copy)]
pub(crate) struct JdkClass(usize);

impl JdkClass {
    pub(crate) fn name(self) -> &'static str {
        TABLE.string(word(TABLE.classes, self.0 * ROW_WORDS))
    }

    pub(crate) fn in_every_release(self) -> bool {
        word(TABLE.classes, self.0 * ROW_WORDS + 2) != 0
    }

    pub(crate) fn decode(self) -> Class {
        decode::class(self.name(), &TABLE.bodies[word(TABLE.classes, self.0 * ROW_WORDS + 1)..])
    }
}

/// The classes of one package.
#[derive(Clone, Default)]
pub(crate) struct JdkPackage(Range<usize>);

impl JdkPackage {
    pub(crate) fn classes(&self) -> impl ExactSizeIterator<Item = JdkClass> + use<> {
        self.0.clone().map(JdkClass)
    }
}

pub(crate) fn packages() -> impl ExactSizeIterator<Item = (&'static str, JdkPackage)> {
    TABLE.packages.chunks_exact(ROW_WORDS * 4).map(|row| {
        let first = word(row, 1);
        (TABLE.string(word(row, 0)), JdkPackage(first..first + word(row, 2)))
    })
}

pub(crate) fn summary() -> &'static str {
    str::from_utf8(TABLE.summary).expect("the embedded table is UTF-8")
}

/// Whether a class of this package may be in a JDK without being in the table, which lists only the API.
pub(crate) fn may_be_internal(package: &str) -> bool {
    ["sun.", "com.sun.", "jdk."].iter().any(|prefix| package.starts_with(prefix))
}

/// Whether a JDK has this class without making it public. A script can still name it in a type.
/// `name` is qualified, with dots or `$` before a nested class.
pub fn is_hidden_in_jdk(name: &str) -> bool {
    static HIDDEN: &str = include_str!("../../data/jdk-hidden.txt");
    let line = || format!("\n{}\n", name.replace('$', "."));
    name.starts_with("java") && memchr::memmem::find(HIDDEN.as_bytes(), line().as_bytes()).is_some()
}

struct JdkTable {
    string_ends: &'static [u8],
    strings: &'static [u8],
    packages: &'static [u8],
    classes: &'static [u8],
    bodies: &'static [u8],
    summary: &'static [u8],
}

impl JdkTable {
    fn new(mut bytes: &'static [u8]) -> Self {
        let [string_ends, strings, packages, classes, bodies, summary] = std::array::from_fn(|_| {
            let (section, rest) = bytes[4..].split_at(word(bytes, 0));
            bytes = rest;
            section
        });
        Self { string_ends, strings, packages, classes, bodies, summary }
    }

    fn string(&self, index: usize) -> &'static str {
        let start = index.checked_sub(1).map_or(0, |previous| word(self.string_ends, previous));
        str::from_utf8(&self.strings[start..word(self.string_ends, index)])
            .expect("the embedded table is UTF-8")
    }
}

fn word(bytes: &[u8], index: usize) -> usize {
    u32::from_le_bytes(bytes.as_chunks().0[index]) as usize
}
