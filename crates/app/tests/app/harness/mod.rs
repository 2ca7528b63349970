//! Runs the built program in a clean environment, as a command or as an MCP server.

mod editor;
mod hosted;
mod session;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use serde_json::Value;
use tempfile::TempDir;

pub use editor::{CURSOR, Editor};
pub use hosted::{Hosted, Reply};
pub use session::{CURRENT, PREVIOUS, Session, request_body};

pub fn repository() -> PathBuf {
    // Built on Linux for Windows, the path has no drive.
    files::absolute(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."))
}

pub fn demo() -> PathBuf {
    repository().join("examples").join("demo")
}

/// The program, to be run in `folder`, with none of the developer's own settings.
pub fn program(folder: impl AsRef<Path>) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_iiq-ground"));
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if ["IIQ_", "IID_MCP_", "SPTARGET", "CATALINA_"].iter().any(|prefix| text.starts_with(prefix)) {
            command.env_remove(&name);
        }
    }
    command.env("IIQ_GROUND_CACHE_DIR", files::absolute(env!("CARGO_TARGET_TMPDIR").as_ref()).join("cache"));
    command.env("NO_PROXY", "127.0.0.1,localhost").current_dir(folder);
    command
}

/// A temporary folder that holds these files.
pub fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, contents) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }
    folder
}

#[track_caller]
pub fn assert_has(answer: &str, parts: &[&str]) {
    for part in parts {
        assert!(answer.contains(part), "expected {part:?} in:\n{answer}");
    }
}

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    /// Asserts that the run was refused as bad usage, with `message` in the complaint.
    #[track_caller]
    pub fn assert_refused(&self, message: &str) {
        assert!(self.code == 2 && self.stderr.contains(message), "expected {message:?} in {self:?}");
    }
}

pub fn run(command: &mut Command) -> Run {
    let output = command.output().unwrap();
    Run {
        code: output.status.code().expect("the program was killed"),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}
