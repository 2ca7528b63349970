//! The tools on offer and the grounding they read: finds a tool and runs it so that no call can harm another.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock};

use anyhow::Result;
use futures::FutureExt;
use serde_json::{Value, json};
use tokio::task::JoinHandle;
use views::LiveWorkspace;

use super::tool::{BlockingHandler, Handler, Values};
use super::workers::{Bounds, Workers};
use super::{Answer, Tool, ToolError, Toolset};
use crate::settings::{ServerPaths, Settings};

/// A call with more text than this is taken for a long one before it begins.
const LARGE_BYTES: usize = 256 << 10;

pub(crate) struct Toolbox {
    tools: Vec<Arc<Tool>>,
    grounding: Arc<LiveWorkspace>,
    /// What answers leave out, when the callers are on other machines.
    hidden_paths: Option<ServerPaths>,
    bounds: Bounds,
    /// Started by the first call to a server; `call` runs its tool on the command's thread.
    workers: OnceLock<Workers>,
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
        Ok(Self {
            tools,
            grounding: Arc::new(LiveWorkspace::new(settings.sources.clone())),
            hidden_paths: None,
            bounds: Bounds::NONE,
            workers: OnceLock::new(),
        })
    }

    /// Leaves out the tools that read a path which their caller names, and this machine's paths.
    pub(crate) fn for_remote_callers(mut self, paths: ServerPaths, bounds: Bounds) -> Self {
        (self.hidden_paths, self.bounds) = (Some(paths), bounds);
        self.tools.retain(|tool| !tool.stdio_only);
        self
    }

    pub(crate) fn tools(&self) -> &[Arc<Tool>] {
        &self.tools
    }

    /// The error is a sentence that offers the nearest names.
    pub(crate) fn find(&self, name: &str) -> Result<&Arc<Tool>, String> {
        self.tools.iter().find(|tool| tool.name == name).ok_or_else(|| {
            let nearest = syntax::suggest::related(name, self.tools.iter().map(|tool| tool.name.as_str()), 3);
            if nearest.is_empty() {
                format!("there is no tool `{name}`")
            } else {
                format!("there is no tool `{name}`; did you mean {}?", nearest.join(" or "))
            }
        })
    }

    /// Starts loading, in the background, what the first calls would otherwise wait for. The task ends
    /// when the grounding is loaded.
    pub(crate) fn warm(&self) -> JoinHandle<()> {
        for warm_up in self.tools.iter().filter_map(|tool| tool.warm_up.as_ref()) {
            tokio::spawn(warm_up());
        }
        let grounding = Arc::clone(&self.grounding);
        tokio::task::spawn_blocking(move || grounding.current().warm())
    }

    /// Runs a tool on this thread, and starts an async runtime only if the tool needs one.
    pub(crate) fn call_blocking(&self, tool: &Arc<Tool>, values: Values) -> Result<Answer> {
        if let Handler::Blocking(handler) = &tool.handler {
            // Every answer ends with the stamp, which a cold process has yet to work out.
            let workspace = self.grounding.current();
            files::parallel::in_background(move || _ = workspace.stamp());
            return Ok(run_blocking(&self.grounding, tool, handler, values));
        }
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let answer = runtime.block_on(self.call("", tool, values));
        runtime.shutdown_background();
        Ok(answer)
    }

    /// Dropping the future stops the call, as passing a bound does.
    pub(crate) async fn call(&self, caller: &str, tool: &Arc<Tool>, values: Values) -> Answer {
        let answer = tokio::time::timeout(self.bounds.time, self.dispatch(caller, tool, values)).await;
        answer.unwrap_or_else(|_| refusal(tool, ToolError::timed_out(self.bounds.time)))
    }

    /// Ends when a small call that came now would have begun. False if none can.
    pub(crate) async fn probe(&self) -> bool {
        self.workers().run("", false, || ()).await.is_ok()
    }

    fn workers(&self) -> &Workers {
        self.workers.get_or_init(|| Workers::start(self.bounds))
    }

    async fn dispatch(&self, caller: &str, tool: &Arc<Tool>, values: Values) -> Answer {
        match &tool.handler {
            Handler::Async(handler) => {
                let work = AssertUnwindSafe(async { handler(tool.schema(), values)?.await });
                let outcome = work.catch_unwind().await.unwrap_or_else(|_| Err(ToolError::panicked()));
                Answer::new(&tool.name, tool.shape, outcome, || Value::Null)
            }
            Handler::Blocking(handler) => {
                let (grounding, owned, handler) = (self.grounding.clone(), tool.clone(), handler.clone());
                let is_large = values.values().map(text_bytes).sum::<usize>() > LARGE_BYTES;
                let work = move || run_blocking(&grounding, &owned, &handler, values);
                let outcome = self.workers().run(caller, is_large, work).await;
                let mut answer = outcome.unwrap_or_else(|error| refusal(tool, error));
                if let Some(paths) = &self.hidden_paths {
                    answer.body.shorten(paths);
                }
                answer
            }
        }
    }
}

fn text_bytes(value: &Value) -> usize {
    match value {
        Value::String(text) => text.len(),
        Value::Array(items) => items.iter().map(text_bytes).sum(),
        Value::Object(fields) => fields.values().map(text_bytes).sum(),
        Value::Null | Value::Bool(_) | Value::Number(_) => 0,
    }
}

fn run_blocking(grounding: &LiveWorkspace, tool: &Tool, handler: &BlockingHandler, values: Values) -> Answer {
    let work = AssertUnwindSafe(|| {
        let workspace = grounding.current();
        let outcome = handler(&workspace, tool.schema(), values);
        Answer::new(&tool.name, tool.shape, outcome, || json!(workspace.stamp()))
    });
    catch_unwind(work).unwrap_or_else(|_| refusal(tool, ToolError::panicked()))
}

/// The answer to a call that never got as far as the grounding.
fn refusal(tool: &Tool, error: ToolError) -> Answer {
    Answer::new(&tool.name, tool.shape, Err(error), || Value::Null)
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;
    use std::time::Duration;

    use deployment::{Document, Sources};
    use views::Workspace;

    use super::*;
    use crate::tools::{Json, Markdown, NoArguments, Report};

    fn toolbox(tools: Vec<Tool>) -> Toolbox {
        Toolbox {
            tools: tools.into_iter().map(Arc::new).collect(),
            grounding: Arc::new(LiveWorkspace::new(Sources::default())),
            hidden_paths: None,
            bounds: Bounds::NONE,
            workers: OnceLock::new(),
        }
    }

    fn quick() -> Tool {
        Tool::new("quick", "", |_: &Workspace, _: NoArguments| Ok(Markdown("done".into())))
    }

    async fn text(toolbox: &Toolbox, name: &str) -> String {
        toolbox.call("", toolbox.find(name).unwrap(), Values::new()).await.body.into_text()
    }

    #[test]
    fn remote_callers_cannot_find_a_stdio_only_tool() {
        let remote = |tool| toolbox(vec![tool]).for_remote_callers(ServerPaths::default(), Bounds::NONE);
        assert!(remote(quick()).find("quick").is_ok());
        assert!(remote(quick().stdio_only()).find("quick").is_err());
    }

    #[tokio::test]
    async fn a_panic_fails_one_call_and_keeps_its_message_to_itself() {
        fn blocking(_: &Workspace, _: NoArguments) -> Result<Report, ToolError> {
            panic!("hunter2")
        }
        async fn waiting(_: NoArguments) -> Result<Json<Value>, ToolError> {
            panic!("hunter2")
        }
        let toolbox = toolbox(vec![
            Tool::new("blocking", "", blocking),
            Tool::asynchronous("waiting", "", waiting),
            quick(),
        ]);
        for name in ["blocking", "waiting"].repeat(10) {
            let answer = text(&toolbox, name).await;
            assert!(answer.contains(r#""kind":"internal""#) && !answer.contains("hunter2"), "{answer}");
        }
        assert_eq!(text(&toolbox, "quick").await, "done");
    }

    #[tokio::test]
    async fn an_analysis_that_times_out_is_stopped_and_not_taken_for_a_fault() {
        let (held, ended) = mpsc::channel::<()>();
        let endless = move |workspace: &Workspace, _: NoArguments| -> Result<Report, ToolError> {
            let (_held, document) = (&held, Document::new("", "<Rule><Source>return 1;</Source></Rule>"));
            loop {
                document.despite_faults(|document| drop(analysis::analyze(workspace, document)));
            }
        };
        let bounds = Bounds { time: Duration::from_millis(20), ..Bounds::NONE };
        let toolbox = Toolbox { bounds, ..toolbox(vec![Tool::new("endless", "", endless)]) };
        let answer = text(&toolbox, "endless").await;
        assert!(answer.contains(r#""kind":"timeout""#) && answer.contains(r#""verdict":"unverifiable""#));
        // The thread then has the last hold on the tool.
        drop(toolbox);
        assert!(ended.recv().is_err());
    }
}
