//! Writes what we take a target's build to copy out of `config`, for `tools/oracles/ssb` to compare with Ant's.
//!
//! Usage: `ssb_build PROJECT TARGET OUT`. Each line of output is the path of a file that is also imported.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use deployment::Document;
use deployment::ssb::{Project, substitute};
use files::Folder;

fn main() -> Result<(), Box<dyn Error>> {
    let [root, target, out] = &env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("usage: ssb_build PROJECT TARGET OUT".into());
    };
    let project = Project::around(Path::new(root), Some(target));
    let (config, target) = (project.root().join("config"), project.chosen_target());
    for (name, file) in Folder::on_disk(&config).walk()? {
        let path = config.join(&name);
        match project.exclusion(&path, target) {
            None => println!("{name}"),
            Some(exclusion) if !exclusion.copied => continue,
            Some(_) => {}
        }
        let copy = Path::new(out).join(&name);
        fs::create_dir_all(copy.parent().ok_or("no folder")?)?;
        if name.ends_with(".xml") || name.ends_with(".XML") {
            let text = substitute(&Document::read(path.clone(), &file).text, target).mapped.text;
            fs::write(copy, project.strip_ids(&path, &text).map_or(text, |stripped| stripped.mapped.text))?;
        } else {
            fs::write(copy, file.read()?)?;
        }
    }
    Ok(())
}
