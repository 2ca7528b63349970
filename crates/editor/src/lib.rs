//! What an editor asks about a place in a document. Knows nothing of the protocol that carries the question.
//!
//! Places are byte offsets in the document's text, and edits are escaped for where they land. Tokens are never
//! replaced here, so no answer holds a value.

mod colours;
mod completion;
mod desk;
mod hover;
mod navigation;
mod occurrences;
mod outline;
mod reading;
mod rename;
mod signature;
mod silence;
mod symbol;

pub use colours::{Colour, colours};
pub use completion::{Completion, Completions, complete};
pub use desk::{Desk, Page};
pub use hover::{Hover, hover};
pub use navigation::{Found, definitions, references};
pub use outline::{Heading, headings_named, outline};
pub use rename::{Edited, rename, renameable};
pub use signature::{Signature, Signatures, signatures};
pub use silence::silence;
pub use symbol::Shape;
