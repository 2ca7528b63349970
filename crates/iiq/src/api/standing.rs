//! What it means that a class is, or is not, on the classpath.

use std::fmt;

use java::{Class, Lookup};
use smol_str::SmolStr;

use crate::grounding::Snapshot;

pub enum Standing<'s> {
    Found(&'s Class),
    /// It is certainly not in the deployment.
    Missing,
    Uncertain(Uncertainty),
}

/// Why a class that was not found may exist all the same. Displays as a clause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Uncertainty {
    Unbuilt,
    SuppliedBy(&'static str),
    IncompleteClasspath,
    Unreadable(SmolStr),
}

/// Packages that production has though `WEB-INF` does not.
const SUPPLIED_ELSEWHERE: [(&str, &str); 4] = [
    (
        "the servlet container",
        "javax.servlet javax.el javax.websocket javax.annotation jakarta org.apache.catalina org.apache.coyote \
         org.apache.juli org.apache.naming org.apache.tomcat org.jboss weblogic com.ibm.websphere",
    ),
    (
        "a JDBC or connector driver",
        "oracle com.microsoft.sqlserver com.mysql org.mariadb org.postgresql com.ibm.db2 com.ibm.as400 com.sybase \
         net.sourceforge.jtds com.sap psft",
    ),
    ("the JDK's internals", "sun com.sun jdk"),
    ("a plugin", "com.identityworksllc.iiq.plugins com.sailpoint.plugin sailpoint.community.plugin"),
];

/// `name` is qualified, with dots or `$` before a nested class.
pub fn standing_of<'s>(snapshot: &'s Snapshot, name: &str) -> Standing<'s> {
    let unreadable = match snapshot.classpath().resolve(name) {
        Lookup::Found(class) => return Standing::Found(class),
        Lookup::Unknown(reason) => Some(Uncertainty::Unreadable(reason)),
        Lookup::Absent => None,
    };
    uncertainty(snapshot, &[name.to_owned()]).or(unreadable).map_or(Standing::Missing, Standing::Uncertain)
}

/// For a class that was found under none of the qualified names that it could have.
pub(crate) fn uncertainty(snapshot: &Snapshot, names: &[String]) -> Option<Uncertainty> {
    if names.iter().any(|name| snapshot.has_source_class(name)) {
        return Some(Uncertainty::Unbuilt);
    }
    let holds_one = |package: &str| {
        names.iter().any(|name| name.strip_prefix(package).is_some_and(|rest| rest.starts_with('.')))
    };
    let supplier = SUPPLIED_ELSEWHERE.iter().find(|(_, packages)| packages.split(' ').any(holds_one));
    let incomplete =
        || snapshot.classpath_completeness().is_err().then_some(Uncertainty::IncompleteClasspath);
    supplier.map(|(who, _)| Uncertainty::SuppliedBy(who)).or_else(incomplete)
}

impl fmt::Display for Uncertainty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unbuilt => f.write_str("it exists only as Java source, so its members cannot be checked"),
            Self::SuppliedBy(who) => write!(f, "{who} may supply it"),
            Self::IncompleteClasspath => f.write_str("the classpath is not complete, so this is not certain"),
            Self::Unreadable(reason) => f.write_str(reason),
        }
    }
}
