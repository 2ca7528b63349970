//! The tools on offer and the grounding they read: finds a tool and runs it so that no call can harm another.

use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use anyhow::Result;
use futures::FutureExt;
use iiq::grounding::Grounding;
use serde_json::{Value, json};
use tokio::sync::Semaphore;

use super::tool::{BlockingHandler, Handler, Values};
use super::{Answer, Tool, ToolError, Toolset};
use crate::settings::Settings;

/// Enough that quick calls get past slow ones, and few enough that they do not fight for the cores.
const ANALYSES_PER_CORE: usize = 4;

pub(crate) struct Toolbox {
    tools: Vec<Arc<Tool>>,
    grounding: Arc<Grounding>,
    analyses: Arc<Semaphore>,
}

impl Toolbox {
    pub(crate) fn new(settings: &Settings, toolsets: &[Toolset]) -> Result<Self> {
        let mut tools = Vec::new();
        for toolset in Toolset::ALL.into_iter().filter(|toolset| toolsets.contains(toolset)) {
            for mut tool in toolset.tools(settings)? {
                tool.toolset = toolset;
                tools.push(Arc::new(tool));
            }
        }
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Ok(Self {
            tools,
            grounding: Arc::new(Grounding::new(settings.sources.clone())),
            analyses: Arc::new(Semaphore::new(cores * ANALYSES_PER_CORE)),
        })
    }

    pub(crate) fn tools(&self) -> &[Arc<Tool>] {
        &self.tools
    }

    /// The error is a sentence that offers the nearest names.
    pub(crate) fn find(&self, name: &str) -> Result<&Arc<Tool>, String> {
        self.tools.iter().find(|tool| tool.name == name).ok_or_else(|| {
            let nearest = syntax::suggest::nearest(name, self.tools.iter().map(|tool| tool.name.as_str()), 3);
            if nearest.is_empty() {
                format!("there is no tool `{name}`")
            } else {
                format!("there is no tool `{name}`; did you mean {}?", nearest.join(" or "))
            }
        })
    }

    /// Starts loading, in the background, what the first calls would otherwise wait for.
    pub(crate) fn warm(&self) {
        for warm_up in self.tools.iter().filter_map(|tool| tool.warm_up.as_ref()) {
            tokio::spawn(warm_up());
        }
        let grounding = Arc::clone(&self.grounding);
        tokio::task::spawn_blocking(move || grounding.warm());
    }

    /// Runs a tool on this thread, and starts an async runtime only if the tool needs one.
    pub(crate) fn call_blocking(&self, tool: &Arc<Tool>, values: Values) -> Result<Answer> {
        if let Handler::Blocking(handler) = &tool.handler {
            return Ok(run_blocking(&self.grounding, tool, handler, values));
        }
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let answer = runtime.block_on(self.call(tool, values));
        runtime.shutdown_background();
        Ok(answer)
    }

    /// Dropping the future abandons the call, though an analysis that has begun runs to its end.
    pub(crate) async fn call(&self, tool: &Arc<Tool>, values: Values) -> Answer {
        match &tool.handler {
            Handler::Async(handler) => {
                let work = AssertUnwindSafe(async { handler(tool.schema(), values)?.await });
                let outcome = work.catch_unwind().await.unwrap_or_else(|_| Err(ToolError::panicked()));
                Answer::new(&tool.name, tool.shape, outcome, || Value::Null)
            }
            Handler::Blocking(handler) => {
                let turn = Arc::clone(&self.analyses).acquire_owned().await;
                let (grounding, owned, handler) = (self.grounding.clone(), tool.clone(), handler.clone());
                let work = tokio::task::spawn_blocking(move || {
                    let _turn = turn;
                    run_blocking(&grounding, &owned, &handler, values)
                });
                work.await.unwrap_or_else(|_| refusal(tool, ToolError::panicked()))
            }
        }
    }
}

fn run_blocking(grounding: &Grounding, tool: &Tool, handler: &BlockingHandler, values: Values) -> Answer {
    let work = AssertUnwindSafe(|| {
        let snapshot = grounding.current();
        let outcome = handler(&snapshot, tool.schema(), values);
        Answer::new(&tool.name, tool.shape, outcome, || json!(snapshot.stamp()))
    });
    catch_unwind(work).unwrap_or_else(|_| refusal(tool, ToolError::panicked()))
}

/// The answer to a call that never got as far as the grounding.
fn refusal(tool: &Tool, error: ToolError) -> Answer {
    Answer::new(&tool.name, tool.shape, Err(error), || Value::Null)
}
