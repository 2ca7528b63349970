//! BeanShell as IdentityIQ runs it, whatever the script's position.

mod inputs;
mod models;
mod outcome;
mod published;

use std::sync::Arc;

use beanshell::{Environment, Given, Host, Library};
use deployment::Snapshot;
use deployment::facts::CLASSPATH;
use syntax::bsh::{self, Script};

pub(crate) use inputs::{given, given_at, universal_inputs};
pub(crate) use models::Models;
pub(crate) use outcome::{Outcome, as_hint, hint_of};
pub(crate) use published::{may_publish, published_names, variables_set};

pub(crate) fn parse(source: &str) -> Script {
    bsh::parse_with(source, bsh::Options { token_holes: true, stop_at_return: true })
}

/// For a caller that may pass more than `inputs`, and whose libraries could all be read.
pub(crate) fn open_environment(
    snapshot: &Snapshot,
    inputs: Vec<Given>,
    libraries: Vec<Arc<Library>>,
) -> Environment<'_> {
    Environment {
        host: Host { everyday_packages: &CLASSPATH.everyday_packages, loaders: &CLASSPATH.loaders },
        classpath: snapshot.classpath(),
        classpath_is_complete: snapshot.classpath_completeness().is_ok(),
        inputs,
        inputs_are_complete: false,
        libraries,
        lacks_a_library: false,
    }
}
