//! An editor's end of the language server.

use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{fs, thread};

use lsp_server::{Message, Notification, Request, RequestId};
use serde_json::{Value, json};
use url::Url;

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(120);
pub const CURSOR: char = '‸';

pub struct Editor {
    server: Child,
    input: ChildStdin,
    output: Receiver<Message>,
    root: PathBuf,
    spelling: fn(String) -> String,
    last_number: i32,
    pub capabilities: Value,
    /// Those that nothing has waited for.
    pub unasked: Vec<Message>,
}

impl Editor {
    pub fn start(command: &mut Command, root: &Path, capabilities: Value) -> Self {
        Self::start_spelling(|uri| uri, command, root, capabilities)
    }

    /// `spelling` changes each URI that this editor sends.
    pub fn start_spelling(
        spelling: fn(String) -> String,
        command: &mut Command,
        root: &Path,
        capabilities: Value,
    ) -> Self {
        let mut server = command.arg("lsp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (input, mut stream) =
            (server.stdin.take().unwrap(), BufReader::new(server.stdout.take().unwrap()));
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            std::iter::from_fn(|| Message::read(&mut stream).ok()?).try_for_each(|it| sender.send(it).ok())
        });
        let (root, unasked) = (root.to_owned(), Vec::new());
        let mut editor = Self {
            server,
            input,
            output,
            root,
            spelling,
            last_number: 0,
            capabilities: Value::Null,
            unasked,
        };
        let params = json!({ "processId": null, "rootUri": editor.uri(""), "capabilities": capabilities });
        editor.capabilities = editor.request("initialize", params).unwrap()["capabilities"].take();
        editor.notify("initialized", json!({}));
        editor
    }

    pub fn uri(&self, name: &str) -> String {
        (self.spelling)(Url::from_file_path(self.root.join(name)).unwrap().into())
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        Message::from(Notification::new(method.to_owned(), params)).write(&mut self.input).unwrap();
    }

    /// The error is the server's message.
    pub fn request(&mut self, method: &str, params: Value) -> Result<Value, String> {
        let id = RequestId::from(self.next_number());
        Message::from(Request::new(id.clone(), method.to_owned(), params)).write(&mut self.input).unwrap();
        let Message::Response(it) = self.wait_for(|it| matches!(it, Message::Response(it) if it.id == id))
        else {
            unreachable!()
        };
        it.response_result.map_err(|error| error.message)
    }

    pub fn wait_for(&mut self, is_wanted: impl Fn(&Message) -> bool) -> Message {
        loop {
            if let Some(index) = self.unasked.iter().position(&is_wanted) {
                return self.unasked.remove(index);
            }
            let next = self.output.recv_timeout(PATIENCE);
            self.unasked.push(next.unwrap_or_else(|error| panic!("{error}, after {:#?}", self.unasked)));
        }
    }

    /// Waits until the file's diagnostics have exactly these codes.
    pub fn wait_for_codes(&mut self, name: &str, codes: &[&str]) -> Value {
        let uri = self.uri(name);
        let fits = |params: &Value| {
            params["uri"] == uri
                && params["diagnostics"]
                    .as_array()
                    .is_some_and(|all| all.iter().map(|it| &it["code"]).eq(codes))
        };
        match self.wait_for(|it| matches!(it, Message::Notification(it) if fits(&it.params))) {
            Message::Notification(it) => it.params,
            _ => unreachable!(),
        }
    }

    /// Opens the file with this text, whether or not it is open. Returns the place of the cursor, if it has one.
    pub fn show(&mut self, name: &str, text: &str) -> Value {
        let before = text.split(CURSOR).next().unwrap();
        let character = before.rsplit('\n').next().unwrap().encode_utf16().count();
        let (uri, version, text) = (self.uri(name), self.next_number(), text.replace(CURSOR, ""));
        let document = json!({ "uri": uri, "languageId": "xml", "version": version, "text": text });
        self.notify("textDocument/didOpen", json!({ "textDocument": document }));
        json!({ "textDocument": { "uri": uri }, "position": { "line": before.matches('\n').count(), "character": character } })
    }

    /// Opens the saved file, with the cursor where `marked` has it.
    pub fn show_saved(&mut self, name: &str, marked: &str) -> Value {
        let (text, plain) = (fs::read_to_string(self.root.join(name)).unwrap(), marked.replace(CURSOR, ""));
        assert!(text.contains(&plain), "{name} lacks {plain}");
        self.show(name, &text.replacen(&plain, marked, 1))
    }

    pub fn ask(&mut self, method: &str, name: &str, text: &str) -> Value {
        let place = self.show(name, text);
        self.request(&format!("textDocument/{method}"), place).unwrap()
    }

    pub fn exit(mut self) -> Option<i32> {
        self.notify("exit", Value::Null);
        self.server.wait().unwrap().code()
    }

    fn next_number(&mut self) -> i32 {
        self.last_number += 1;
        self.last_number
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}
