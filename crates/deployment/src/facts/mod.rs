//! What is known of IdentityIQ that no install states, as tables in `data`. Each table gives its evidence,
//! and is parsed when it is first asked for.

mod class_attributes;
mod classes;
mod classpath;
mod positions;
mod scriptlets;
mod slots;
mod workflows;

pub use class_attributes::class_attribute_of;
pub use classes::{ClassTraits, traits_of};
pub use classpath::{CLASSPATH, ClasspathFacts};
pub use positions::{POSITIONS, PositionFacts, PositionInput, PositionTable};
pub use scriptlets::Evaluation;
pub(crate) use scriptlets::scriptlet_holder;
pub use slots::{SLOTS, Slot, Slots};
pub use workflows::{WORKFLOWS, WorkflowFacts};

fn parse<T: serde::de::DeserializeOwned>(table: &str) -> T {
    toml::from_str(table).expect("the tests parse every table of facts")
}
