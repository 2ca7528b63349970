//! What is worked out from the models of objects, once for all who ask.

use std::any::Any;
use std::sync::Arc;

use files::Memo;
use smol_str::SmolStr;

pub(super) type Shared = Arc<dyn Any + Send + Sync>;

/// What is worked out, and the addresses of the models that it is worked out from.
type Question = (SmolStr, Vec<usize>);

/// Each answer holds on to its models, so that no others can get their addresses.
#[derive(Default)]
pub(super) struct Kept(Memo<Question, (Shared, Arc<[Shared]>)>);

impl Kept {
    /// `view` names what `make` does, and so decides its type.
    pub(super) fn of<T: Any + Send + Sync, V: Any + Send + Sync>(
        &self,
        view: &str,
        models: &[Arc<T>],
        make: impl Fn() -> V,
    ) -> Arc<V> {
        let question = (view.into(), models.iter().map(|it| Arc::as_ptr(it).addr()).collect());
        let (answer, _) = self
            .0
            .get_or(question, || (Arc::new(make()), models.iter().map(|it| it.clone() as Shared).collect()));
        answer.downcast().unwrap_or_else(|_| Arc::new(make()))
    }
}
