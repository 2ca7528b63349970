//! What it means that a class is not on the classpath. Imports and uses share the answer.

use syntax::Span;

use crate::Stage;
use crate::checks::ScriptContext;
use crate::diagnostic::{Check, Diagnostic, Lack};

const UNBUILT: Check = Check::new("unbuilt-class", Stage::Members);

/// Packages that production has though `WEB-INF` does not.
const SUPPLIED_ELSEWHERE: [(&str, &[&str]); 4] = [
    (
        "the servlet container",
        &[
            "javax.servlet",
            "javax.el",
            "javax.websocket",
            "javax.annotation",
            "jakarta",
            "org.apache.catalina",
            "org.apache.coyote",
            "org.apache.juli",
            "org.apache.naming",
            "org.apache.tomcat",
            "org.jboss",
            "weblogic",
            "com.ibm.websphere",
        ],
    ),
    (
        "a JDBC or connector driver",
        &[
            "oracle",
            "com.microsoft.sqlserver",
            "com.mysql",
            "org.mariadb",
            "org.postgresql",
            "com.ibm.db2",
            "com.ibm.as400",
            "com.sybase",
            "net.sourceforge.jtds",
            "com.sap",
            "psft",
        ],
    ),
    ("the JDK's internals", &["sun", "com.sun", "jdk"]),
    ("a plugin", &["com.identityworksllc.iiq.plugins", "com.sailpoint.plugin", "sailpoint.community.plugin"]),
];

fn supplier(qualified: &str) -> Option<&'static str> {
    let is_within =
        |package: &&str| qualified.strip_prefix(*package).is_some_and(|rest| rest.starts_with('.'));
    SUPPLIED_ELSEWHERE.iter().find(|(_, packages)| packages.iter().any(is_within)).map(|(who, _)| *who)
}

/// `candidates` are the qualified names that the missing class could have.
pub(super) fn judge(
    cx: &ScriptContext<'_>,
    check: Check,
    span: Span,
    claim: String,
    candidates: &[String],
) -> Diagnostic {
    if let Some(class) = candidates.iter().find(|name| cx.snapshot.has_source_class(name)) {
        let message = format!("`{class}` exists only as Java source, so its members cannot be checked");
        return UNBUILT
            .unverifiable(span, message)
            .with_advice("build it, and pass the result with --classpath");
    }
    if let Some(who) = candidates.iter().find_map(|name| supplier(name)) {
        return check
            .unverifiable(span, format!("{claim}; {who} may supply it"))
            .with_advice("pass the jar that holds it with --classpath");
    }
    match cx.snapshot.classpath_completeness().err() {
        Some(_) => check
            .unverifiable(span, format!("{claim}; the classpath is not complete, so this is not certain"))
            .lacking(Lack::Classpath),
        None => check.refuted(span, claim),
    }
}
