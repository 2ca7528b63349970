//! IdentityIQ's version numbers, and the file names that carry them.

use std::fmt;

/// Displays as `8.3` or `8.3p2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Version {
    pub major: u16,
    pub minor: u16,
    /// Zero for a release with no patch.
    pub patch: u16,
}

/// What precedes the version in the names of the vendor's and the SSB's files.
const NAME_PREFIXES: [&str; 4] =
    ["identityiq-", "create_identityiq_tables-", "upgrade_identityiq_tables-", "sailpoint."];

impl Version {
    /// Reads the version that `text` starts with.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (major, rest) = leading_number(text)?;
        let (minor, rest) = leading_number(rest.strip_prefix('.')?)?;
        let patch = rest.strip_prefix('p').and_then(leading_number).map_or(0, |(patch, _)| patch);
        Some(Self { major, minor, patch })
    }

    pub(crate) fn in_file_name(name: &str) -> Option<Self> {
        NAME_PREFIXES.iter().find_map(|prefix| Self::parse(name.strip_prefix(prefix)?))
    }

    /// The oldest Java release that this version runs on. Eight is the oldest that the JDK table has.
    pub(crate) fn oldest_java(self) -> u8 {
        if (self.major, self.minor) >= (8, 4) { 11 } else { 8 }
    }
}

fn leading_number(text: &str) -> Option<(u16, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.major, self.minor)?;
        if self.patch > 0 { write!(f, "p{}", self.patch) } else { Ok(()) }
    }
}

impl serde::Serialize for Version {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
