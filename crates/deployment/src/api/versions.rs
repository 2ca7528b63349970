//! Another version of a class than the one on the classpath, which may be the one that runs.

use java::{Class, Origin};
use smol_str::SmolStr;

use crate::install::Group;
use crate::snapshot::Snapshot;

/// A connector's jar with its own version of `owner` or of an ancestor, which may have the member. A connector
/// looks in its own jars before `lib`.
pub fn connector_version(snapshot: &Snapshot, owner: &Class, member: &str) -> Option<SmolStr> {
    let classpath = snapshot.classpath();
    let is_meant = |name: &str| {
        name == member || name.strip_prefix("get").is_some_and(|it| it.eq_ignore_ascii_case(member))
    };
    let may_have_it = |copy: &Class, class: &Class| {
        let known = || class.methods.iter().chain(&class.constructors);
        let mut methods = copy.methods.iter().chain(&copy.constructors);
        methods.any(|method| is_meant(&method.name) && known().all(|known| known != method))
            || copy.fields.iter().any(|field| field.name == member && !class.fields.contains(field))
            || (&copy.superclass, &copy.interfaces) != (&class.superclass, &class.interfaces)
    };
    let mut from_jars = classpath.ancestors(owner).classes().filter(|class| Group::of(class).is_some());
    let copy = from_jars.find_map(|class| {
        let mut copies = classpath.hidden_by(class).into_iter();
        copies.find(|copy| Group::of(copy) == Some(Group::Connectors) && may_have_it(copy, class))
    })?;
    let Origin::Bytecode { jar, .. } = copy.origin else { return None };
    jar.rsplit(['/', '\\']).next().map(SmolStr::new)
}
