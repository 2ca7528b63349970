//! `dtd`: has the install's own generator write `sailpoint.dtd`. The only command that runs Java.

use std::path::{self, Component, Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};
use deployment::{Install, Snapshot, whole_dtd};
use files::Folder;

use super::print;
use crate::exit::Exit;
use crate::save;
use crate::settings::{Flags, Settings};

const FILE_NAME: &str = "sailpoint.dtd";
/// The launcher finds the other jars itself. The generator needs no database.
const GENERATOR: [&str; 2] = ["sailpoint.launch.Launcher", "sailpoint.tools.xml.DTDGenerator"];
const QUOTED_LINES: usize = 20;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Where to write it [default: sailpoint.dtd in the project, else in the install's WEB-INF]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,

    /// Replace a file that is already there
    #[arg(long)]
    force: bool,

    /// The Java launcher [default: the one in JAVA_HOME, else on PATH]
    #[arg(long, value_name = "PROGRAM")]
    java: Option<PathBuf>,
}

pub(crate) fn run(flags: &Flags, arguments: &Arguments) -> Result<Exit> {
    let sources = Settings::resolve(flags, &[])?.sources;
    let snapshot = Snapshot::new(sources.clone());
    let install = snapshot.install().context("no install is configured; pass --iiq PATH or set IIQ_HOME")?;
    let out = arguments.out.clone().unwrap_or_else(|| default_place(&snapshot, install));
    ensure!(arguments.force || !out.exists(), "{} exists; pass --force to replace it", out.display());

    let bytes = generate(install, arguments.java.clone().unwrap_or_else(default_java))?;
    whole_dtd(&bytes).map_err(|problem| {
        anyhow!("the generator's output is not a DTD, so nothing was written: {problem}")
    })?;
    save::write(&out, &bytes)?;
    print(&format!("Wrote {}.", out.display()))?;

    let in_use = Snapshot::new(sources).status().dtd.and_then(|dtd| fs::canonicalize(dtd.path).ok());
    if in_use != Some(fs::canonicalize(&out)?) {
        print("To use it, pass it as --dtd FILE or set `dtd` in iiq-ground.toml.")?;
    }
    Ok(Exit::Success)
}

/// Never the web application's root, which its server would publish.
fn default_place(snapshot: &Snapshot, install: &Install) -> PathBuf {
    let in_project = || Some(snapshot.project()?.root().join(FILE_NAME));
    let in_install = || Some(install.root().disk_path()?.join("WEB-INF").join(FILE_NAME));
    snapshot.sources().dtd.clone().or_else(in_project).or_else(in_install).unwrap_or_else(|| FILE_NAME.into())
}

fn default_java() -> PathBuf {
    let home = env::var_os("JAVA_HOME").filter(|home| !home.is_empty());
    home.map_or_else(|| "java".into(), |home| Path::new(&home).join("bin").join("java"))
}

fn generate(install: &Install, java: PathBuf) -> Result<Vec<u8>> {
    let jar = install.root().file("WEB-INF/lib/identityiq.jar");
    ensure!(jar.exists(), "the generator is in {jar}, which is missing");
    let scratch = tempfile::tempdir().context("cannot make a temporary folder")?;
    let web_inf = match install.root().disk_path() {
        Some(root) => path::absolute(root)?.join("WEB-INF"),
        None => unpack(&install.root().join("WEB-INF"), scratch.path().join("WEB-INF"))?,
    };
    let classpath = env::join_paths([web_inf.join("classes"), web_inf.join("lib").join("identityiq.jar")])?;
    let generated = scratch.path().join(FILE_NAME);
    let mut command = Command::new(&java);
    command.arg("-cp").arg(classpath).args(GENERATOR).arg(&generated).stdin(Stdio::null());
    let output = command.output().with_context(|| {
        format!("cannot run {}; install Java, or name it with --java or JAVA_HOME", java.display())
    })?;
    let said = String::from_utf8_lossy(&[output.stderr, output.stdout].concat()).into_owned();
    let said = syntax::secrets::mask(&said);
    let said: Vec<_> = said.lines().take(QUOTED_LINES).collect();
    let bytes = fs::read(generated).ok().filter(|_| output.status.success());
    bytes.with_context(|| format!("the generator failed ({}):\n{}", output.status, said.join("\n")))
}

/// Java cannot load classes from inside a war.
fn unpack(web_inf: &Folder, destination: PathBuf) -> Result<PathBuf> {
    for name in ["classes", "lib"].into_iter().filter(|name| web_inf.join(name).exists()) {
        for (relative, file) in web_inf.join(name).walk()? {
            let stays_inside =
                Path::new(&relative).components().all(|part| matches!(part, Component::Normal(_)));
            ensure!(stays_inside, "{file} points outside its archive");
            save::write(&destination.join(name).join(relative), &file.read()?)?;
        }
    }
    Ok(destination)
}
