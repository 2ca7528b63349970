//! The files as they would be with a draft saved. A draft has no path, so each object goes where its saved copy is.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::ptr;

use analysis::DefinedObject;
use deployment::artifact::Role;
use deployment::{Definition, Document, Layer, Snapshot};

use crate::Workspace;

/// For the objects that no file of the project has. The SSB imports what is under `config`.
const NEW_FILE: &str = "config/unsaved-draft.xml";

pub(super) struct Unsaved {
    pub path: PathBuf,
    pub text: String,
    /// False in the export, whose objects are each a document.
    pub is_whole_document: bool,
}

/// Empty when the draft's objects are as they are saved.
pub(super) fn unsaved_files(
    workspace: &Workspace,
    draft: &Document,
    objects: &[DefinedObject],
) -> Vec<Unsaved> {
    let (mut files, mut new) = (Vec::<Unsaved>::new(), String::new());
    for object in objects.iter().filter(|it| it.role != Role::Argument) {
        let text = &draft.text[object.extent.range()];
        let copies = saved_copies(workspace, object);
        let is_as_saved = |&copy: &&Definition| {
            let read = || copy.text().ok().map(|saved| digest(&saved));
            workspace.saved_digests.get_or(ptr::from_ref(copy).addr(), read) == Some(digest(text))
        };
        // Targets may each have a copy, and nothing says which was edited.
        if copies.iter().any(is_as_saved) {
            continue;
        }
        let replaced = copies.iter().filter_map(|copy| replace(&mut files, copy, text)).count();
        match object.role {
            _ if replaced > 0 => {}
            Role::Fragment => new += &format!("<ImportAction name='merge'>{text}</ImportAction>"),
            _ => new += text,
        }
    }
    if let Some(project) = workspace.project().filter(|_| !new.is_empty()) {
        let text = format!(
            "<!DOCTYPE sailpoint PUBLIC 'sailpoint.dtd' 'sailpoint.dtd'><sailpoint>{new}</sailpoint>"
        );
        files.push(Unsaved { path: project.root().join(NEW_FILE), text, is_whole_document: true });
    }
    files
}

/// Line ends do not count.
fn digest(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    text.trim_end().lines().for_each(|line| line.hash(&mut hasher));
    hasher.finish()
}

/// An export's file may be huge, so it is rewritten only when there is no project to override it.
fn saved_copies<'s>(snapshot: &'s Snapshot, object: &DefinedObject) -> Vec<&'s Definition> {
    let layer = if snapshot.project().is_some() { Layer::Project } else { Layer::Export };
    let name = object.name.as_deref().filter(|_| object.role == Role::Whole);
    let copies = name.map(|name| snapshot.objects().imported(layer, &object.class, name));
    copies.into_iter().flatten().filter(|copy| !copy.merge).collect()
}

fn replace(files: &mut Vec<Unsaved>, copy: &Definition, text: &str) -> Option<()> {
    let (path, saved) = (copy.file().disk_path()?, copy.text().ok()?);
    let at = files.iter().position(|it| it.path == path).unwrap_or_else(|| {
        let text = Document::read(path.to_owned(), copy.file()).text;
        files.push(Unsaved { path: path.to_owned(), text, is_whole_document: copy.layer == Layer::Project });
        files.len() - 1
    });
    let start = files[at].text.find(&saved)?;
    files[at].text.replace_range(start..start + saved.len(), text);
    Some(())
}
