//! Whether something that was opened is closed.

use beanshell::{Call, Use};

use super::ScriptContext;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Leak {
    NeverClosed,
    NotInFinally,
}

impl Leak {
    pub fn clause(self) -> &'static str {
        match self {
            Self::NeverClosed => "is never closed",
            Self::NotInFinally => "stays open when an exception is thrown",
        }
    }
}

impl ScriptContext<'_> {
    /// None when it is closed safely, or handed to code that may close it.
    pub fn leak_of(&self, opening: &Call<'_>) -> Option<Leak> {
        let mut leak = Leak::NeverClosed;
        for it in self.uses(opening.id) {
            match it {
                Use::Receiver(call) | Use::Argument(call) if closes(&call) => {
                    if self.is_in_finally(&call) || self.is_in_other_method(&call, opening) {
                        return None;
                    }
                    leak = Leak::NotInFinally;
                }
                Use::Argument(call) if self.is_unclosed_wrapper(&call, opening) => {}
                Use::Argument(call) if call.receiver.is_none() || call.is(&["put", "add"]) => return None,
                Use::Escapes => return None,
                _ => {}
            }
        }
        Some(leak)
    }

    /// In `new BufferedReader(new FileReader(path))`, only the wrapper can close the file.
    fn is_unclosed_wrapper(&self, wrapper: &Call<'_>, opening: &Call<'_>) -> bool {
        let wraps_variable = || self.model.variables.read_by(wrapper.args[0]).is_some();
        wrapper.is_new
            && wrapper.id > opening.id
            && self.is_a(wrapper.id, "java.lang.AutoCloseable")
            && !wraps_variable()
            && self.leak_of(wrapper) == Some(Leak::NeverClosed)
    }

    pub fn is_in_other_method(&self, one: &Call<'_>, other: &Call<'_>) -> bool {
        self.model.places.get(one.id).function != self.model.places.get(other.id).function
    }
}

fn closes(call: &Call<'_>) -> bool {
    call.name.text.starts_with("close")
}
