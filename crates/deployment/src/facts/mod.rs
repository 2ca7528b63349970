//! What is known of IdentityIQ that no install states, as tables in `data`. Each table gives its evidence,
//! and is parsed when it is first asked for.

/// The table `data/NAME.toml`, as the build script has converted it.
macro_rules! table {
    ($name:literal) => {
        serde_json::from_str(include_str!(concat!(env!("OUT_DIR"), "/", $name, ".json")))
            .expect("the tests parse every table of facts")
    };
}

mod classes;
mod classpath;
mod names;
mod positions;
mod queries;
mod scriptlets;
mod settings;
mod slots;
mod texts;
mod workflows;

pub use classes::{ClassTraits, traits_of};
pub use classpath::{CLASSPATH, ClasspathFacts};
pub(crate) use names::MarkupRow;
pub use names::{CallPattern, CallRow, NAMES, NameKind, NameTable, OnMiss, Parameter, Path, Receiver};
pub use positions::{POSITIONS, PositionFacts, PositionInput, PositionTable};
pub use queries::{DataSourceFacts, QUERIES, QueryFacts};
pub use scriptlets::Evaluation;
pub(crate) use scriptlets::{is_replaced_by_a_script, scriptlet_holder};
pub use settings::{KnownMap, Pitfall, SETTINGS, constants_of};
pub use slots::{SLOTS, Slot, Slots};
pub use texts::{TEXTS, TextKind};
pub use workflows::{WORKFLOWS, WorkflowFacts};

/// Parses the tables that every document needs.
pub(crate) fn load() {
    let _ = (&*NAMES, &*TEXTS, &*SETTINGS, &*CLASSPATH);
}
