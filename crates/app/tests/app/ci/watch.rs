//! `--watch`.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use super::{command, rule, write};
use crate::harness::folder;

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(120);

struct Watcher(Child);

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[test]
fn an_edit_a_new_file_and_a_new_token_each_start_a_check() {
    let project = folder(&[("dev.target.properties", ""), ("config/A.xml", &rule("A", "return 1;"))]);
    let mut watch = command(project.path(), &["--watch"]);
    let mut watcher = Watcher(watch.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let (output, (sender, lines)) = (BufReader::new(watcher.0.stdout.take().unwrap()), mpsc::channel());
    thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
    let expect = |summary: &str| while !lines.recv_timeout(PATIENCE).expect(summary).starts_with(summary) {};

    expect("1 file: 1 confirmed");
    write(&project, "config/A.xml", rule("A", "\"a\".lenght();"));
    expect("1 file: 0 confirmed, 1 refuted");
    write(&project, "config/B.xml", rule("B", "return %%N%%;"));
    expect("2 files: 0 confirmed, 1 refuted, 1 unverifiable");
    write(&project, "dev.target.properties", "%%N%%=1");
    expect("2 files: 1 confirmed");
}
