//! Jars, bytecode, Javadoc and the JDK, read into one class model. Knows nothing of IdentityIQ.

mod bytecode;
mod classpath;
mod index;
pub mod javadoc;
mod jdk;
mod lookup;
mod model;
pub mod patterns;

pub use classpath::{
    Ancestry, ClassNotes, Classpath, ClasspathBuilder, Jar, Matches, Member, Note, Overloads,
};
pub use index::{Listed, MemberKind};
pub use jdk::{Behaviour, build_jdk_table, is_hidden_in_jdk, public_supertypes, standard_names};
pub use lookup::Lookup;
pub use model::*;
