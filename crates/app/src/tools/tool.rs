//! One entry of the tool table.

use std::pin::Pin;
use std::sync::{Arc, LazyLock};

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use views::Workspace;

use super::answer::{Output, Shape, Shaped};
use super::schema::Schema;
use super::{ToolError, Toolset};

pub(super) type Outcome = Result<Output, ToolError>;
pub(super) type Values = Map<String, Value>;
type Task<T> = Pin<Box<dyn Future<Output = T> + Send>>;
pub(super) type BlockingHandler = Arc<dyn Fn(&Workspace, &Schema, Values) -> Outcome + Send + Sync>;
type AsyncHandler = Arc<dyn Fn(&Schema, Values) -> Result<Task<Outcome>, ToolError> + Send + Sync>;

pub(super) enum Handler {
    Blocking(BlockingHandler),
    Async(AsyncHandler),
}

pub(crate) struct Tool {
    pub(crate) name: String,
    pub(crate) description: String,
    pub(crate) toolset: Toolset,
    pub(crate) shape: Shape,
    pub(crate) example: Value,
    pub(crate) stdio_only: bool,
    pub(crate) open_world: bool,
    pub(super) handler: Handler,
    pub(super) warm_up: Option<Box<dyn Fn() -> Task<()> + Send + Sync>>,
    schema: LazyLock<Schema>,
}

impl Tool {
    /// A tool that reads the grounding. Its handler runs off the I/O threads, and may block.
    ///
    /// The description's first sentence is the tool's summary. Clients cut descriptions at 2,000 characters.
    pub(crate) fn new<A: DeserializeOwned + JsonSchema, R: Shaped>(
        name: impl Into<String>,
        description: impl Into<String>,
        handler: impl Fn(&Workspace, A) -> Result<R, ToolError> + Send + Sync + 'static,
    ) -> Self {
        let handler = Handler::Blocking(Arc::new(move |workspace, schema, values| {
            handler(workspace, schema.decode(values)?).map(R::into_output)
        }));
        Self::with_handler(name.into(), description.into(), R::SHAPE, Schema::of::<A>, handler)
    }

    /// A tool that waits on the network. Its handler runs on the I/O threads, and must not block.
    pub(crate) fn asynchronous<A: DeserializeOwned + JsonSchema, R: Shaped, F>(
        name: impl Into<String>,
        description: impl Into<String>,
        handler: impl Fn(A) -> F + Send + Sync + 'static,
    ) -> Self
    where
        F: Future<Output = Result<R, ToolError>> + Send + 'static,
    {
        let handler = Handler::Async(Arc::new(move |schema, values| {
            let work = handler(schema.decode(values)?);
            Ok(Box::pin(async move { work.await.map(R::into_output) }))
        }));
        let tool = Self::with_handler(name.into(), description.into(), R::SHAPE, Schema::of::<A>, handler);
        Self { open_world: true, ..tool }
    }

    fn with_handler(
        name: String,
        description: String,
        shape: Shape,
        schema: fn() -> Schema,
        handler: Handler,
    ) -> Self {
        Self {
            name,
            description,
            // The toolbox sets this from the list that holds the tool.
            toolset: Toolset::Verify,
            shape,
            example: json!({}),
            stdio_only: false,
            open_world: false,
            handler,
            warm_up: None,
            schema: LazyLock::new(schema),
        }
    }

    /// Arguments that succeed in `examples/demo`. The reference page and the client tests run them there.
    pub(crate) fn example(self, arguments: Value) -> Self {
        Self { example: arguments, ..self }
    }

    /// Withholds the tool from HTTP. Any tool that reads a path which its caller names must say this.
    pub(crate) fn stdio_only(self) -> Self {
        Self { stdio_only: true, ..self }
    }

    /// Work that a server, but not `call`, starts in the background as it comes up.
    pub(crate) fn warm_up<F>(self, work: impl Fn() -> F + Send + Sync + 'static) -> Self
    where
        F: Future<Output = ()> + Send + 'static,
    {
        Self { warm_up: Some(Box::new(move || Box::pin(work()))), ..self }
    }

    pub(crate) fn schema(&self) -> &Schema {
        &self.schema
    }

    pub(crate) fn summary(&self) -> &str {
        let first_line = self.description.lines().next().unwrap_or_default();
        first_line.find(". ").map_or(first_line, |end| &first_line[..=end])
    }
}
