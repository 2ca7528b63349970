//! Which jars a whole-classpath query has to read.
//!
//! A published library is compiled without the application that bundles it, so none of its classes can
//! extend one of the application's. Nine classes in ten of an install are such, and skipping them is
//! what makes a first refutation quick. A jar with even one class elsewhere is always read.

use super::{Classpath, Jar};

/// Top-level packages that belong to the publishers of common libraries.
const LIBRARY_PACKAGES: &str = "antlr bsh com.amazonaws com.auth0 com.azure com.codahale com.ctc com.fasterxml \
    com.google com.hierynomus com.jayway com.jcraft com.lowagie com.microsoft com.mysql com.nimbusds com.oracle \
    com.p6spy com.sun io.jsonwebtoken io.netty io.swagger jakarta javassist javax kotlin net.bytebuddy net.jawr \
    net.minidev net.schmizz net.sf.jasperreports net.shibboleth okhttp3 okio org.apache org.aspectj \
    org.bouncycastle org.codehaus org.cryptacular org.dom4j org.eclipse org.ehcache org.glassfish org.hibernate \
    org.jboss org.jfree org.jline org.joda org.json org.jvnet org.mozilla org.objectweb org.objenesis \
    org.opensaml org.owasp org.postgresql org.primefaces org.quartz org.slf4j org.springframework org.tartarus \
    org.terracotta org.w3c org.xmlunit org.yaml software.amazon";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    Everything,
    /// Without the JDK and the jars that hold only libraries.
    Application,
}

impl Classpath {
    /// Where the subtypes of this class can be.
    pub(super) fn scope_below(&self, binary_name: &str) -> Scope {
        let is_own = self.sources.application_packages.iter().any(|package| is_within(binary_name, package));
        if is_own { Scope::Application } else { Scope::Everything }
    }

    pub(super) fn jars_in(&self, scope: Scope) -> Vec<&Jar> {
        let libraries: Vec<_> = LIBRARY_PACKAGES.split(' ').collect();
        let is_own = |name: &str| {
            !libraries.iter().any(|library| is_within(name, library)) || self.scope_below(name) == scope
        };
        self.jars().iter().filter(|jar| scope == Scope::Everything || jar.packages().any(is_own)).collect()
    }
}

fn is_within(name: &str, package: &str) -> bool {
    name.strip_prefix(package).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}
