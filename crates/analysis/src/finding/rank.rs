//! How much a finding should worry its reader.

/// A finding's verdict, with likely mistakes set apart from what merely could not be checked. Worst last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rank {
    Advisory,
    Unverifiable,
    Likely,
    Refuted,
}

impl Rank {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Advisory => "advisory",
            Self::Unverifiable => "unverifiable",
            Self::Likely => "likely",
            Self::Refuted => "refuted",
        }
    }
}
