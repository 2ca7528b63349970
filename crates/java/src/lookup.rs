//! The three-valued answer that keeps ignorance apart from absence.

use smol_str::SmolStr;

#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub enum Lookup<T> {
    Found(T),
    /// Every place that could hold it was read, and none does.
    Absent,
    /// It could not be decided. The reason is a clause for the user to read.
    Unknown(SmolStr),
}

impl<T> Lookup<T> {
    pub fn found(self) -> Option<T> {
        match self {
            Self::Found(value) => Some(value),
            Self::Absent | Self::Unknown(_) => None,
        }
    }

    pub fn is_found(&self) -> bool {
        matches!(self, Self::Found(_))
    }

    pub fn is_absent(&self) -> bool {
        matches!(self, Self::Absent)
    }

    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Lookup<U> {
        self.and_then(|value| Lookup::Found(convert(value)))
    }

    pub(crate) fn and_then<U>(self, next: impl FnOnce(T) -> Lookup<U>) -> Lookup<U> {
        match self {
            Self::Found(value) => next(value),
            Self::Absent => Lookup::Absent,
            Self::Unknown(reason) => Lookup::Unknown(reason),
        }
    }

    /// Tries somewhere else. The result is absent only when both answers are.
    pub fn or_else(self, other: impl FnOnce() -> Self) -> Self {
        match self {
            Self::Found(_) => self,
            Self::Absent => other(),
            Self::Unknown(_) => other().found().map_or(self, Self::Found),
        }
    }
}
