//! The seven stages of the gate.

use std::fmt;

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    XmlDtd,
    Signature,
    References,
    BshParse,
    Scope,
    Members,
    Reviews,
}

impl Stage {
    pub const ALL: [Self; 7] = [
        Self::XmlDtd,
        Self::Signature,
        Self::References,
        Self::BshParse,
        Self::Scope,
        Self::Members,
        Self::Reviews,
    ];

    pub fn as_str(self) -> &'static str {
        match self {
            Self::XmlDtd => "xml_dtd",
            Self::Signature => "signature",
            Self::References => "references",
            Self::BshParse => "bsh_parse",
            Self::Scope => "scope",
            Self::Members => "members",
            Self::Reviews => "reviews",
        }
    }
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}
