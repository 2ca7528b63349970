//! Reads the HTML of the standard doclet, JDK 7 to 25, into the class model and into Markdown.
//!
//! A page shows only public and protected members, and its author may have hidden some of those,
//! so a class read here proves presence and never absence.

mod class;
mod docs;
mod names;
mod page;
mod prose;
mod signature;
mod tokens;

use std::collections::BTreeMap;

use files::{Error, File, Folder, Result};
use smol_str::{SmolStr, ToSmolStr};

use crate::{Class, Origin, package_of};
use class::Header;
use names::{Names, binary_name};
use page::Page;

pub use docs::Docs;
pub use prose::Prose;

/// The largest page of IdentityIQ is under 1 MiB.
const MAX_PAGE_BYTES: u64 = 64 << 20;

/// A Javadoc folder or jar. It keeps only the package list: callers cache the classes.
#[derive(Clone, Debug)]
pub struct Javadoc {
    folder: Folder,
    /// Each package with its module's folder, which is empty outside modules.
    packages: BTreeMap<SmolStr, SmolStr>,
}

impl Javadoc {
    pub fn open(folder: Folder) -> Result<Self> {
        let list =
            ["element-list", "package-list"].into_iter().map(|name| folder.file(name)).find(File::exists);
        let list = list.ok_or_else(|| {
            Error::new(&folder, "it is not Javadoc: it has no element-list or package-list")
        })?;
        let mut packages = BTreeMap::new();
        let mut module = SmolStr::default();
        for line in read_text(&list)?.trim_start_matches('\u{feff}').lines().map(str::trim) {
            match line.strip_prefix("module:") {
                Some(name) if is_dotted_name(name) && folder.join(name).exists() => module = name.into(),
                Some(_) => module = SmolStr::default(),
                None if is_dotted_name(line) => drop(packages.insert(line.into(), module.clone())),
                None => {}
            }
        }
        Ok(Self { folder, packages })
    }

    pub fn folder(&self) -> &Folder {
        &self.folder
    }

    pub fn has_package(&self, package: &str) -> bool {
        self.packages.contains_key(package)
    }

    /// In alphabetical order.
    pub fn packages(&self) -> impl Iterator<Item = &str> {
        self.packages.keys().map(SmolStr::as_str)
    }

    /// The binary names of all classes that have a page.
    pub fn class_names(&self) -> Result<Vec<SmolStr>> {
        Ok(self.packages().map(|package| self.classes_in(package)).collect::<Result<Vec<_>>>()?.concat())
    }

    /// The binary names of a package's classes, nested ones too.
    pub fn classes_in(&self, package: &str) -> Result<Vec<SmolStr>> {
        let Some(folder) = self.package_folder(package).filter(Folder::exists) else { return Ok(Vec::new()) };
        let files = folder.files()?;
        let pages = files.iter().filter_map(|file| file.name().strip_suffix(".html"));
        Ok(pages.filter(|local| is_dotted_name(local)).map(|local| binary_name(package, local)).collect())
    }

    /// `None` when the class has no page.
    pub fn class(&self, binary_name: &str) -> Result<Option<Class>> {
        Ok(self.docs(binary_name)?.map(Docs::into_class))
    }

    /// The class with its comments, none of which is converted until it is asked for.
    pub fn docs(&self, binary_name: &str) -> Result<Option<Docs>> {
        Ok(self.read(binary_name)?.map(|(page, header)| Docs::new(self, page, header)))
    }

    fn read(&self, name: &str) -> Result<Option<(Page, Header)>> {
        let Some(file) = self.page_file(name) else { return Ok(None) };
        let html = match read_text(&file) {
            Err(error) if error.is_missing() => return Ok(None),
            html => html?,
        };
        let unreadable =
            || Error::new(&file, "it is not a whole class page of the standard doclet, JDK 7 or later");
        let page = Page::parse(html).ok_or_else(unreadable)?;
        let enclosing = || {
            let outer = name.rsplit_once('$').and_then(|(outer, _)| self.read(outer).ok()?);
            outer.map(|(_, header)| header.variables).unwrap_or_default()
        };
        let names = Names { javadoc: self, page: &page };
        let mut header = class::header(names, package_of(name), enclosing).ok_or_else(unreadable)?;
        header.class.origin = Origin::Javadoc { source: self.folder.to_smolstr() };
        // Windows and macOS open a file under any spelling of its case.
        Ok((header.class.name == name).then_some((page, header)))
    }

    pub(crate) fn page_file(&self, name: &str) -> Option<File> {
        let (package, local) = name.rsplit_once('.')?;
        let local = local.replace('$', ".");
        let folder = self.package_folder(package).filter(|_| is_dotted_name(&local))?;
        Some(folder.file(&format!("{local}.html")))
    }

    fn package_folder(&self, package: &str) -> Option<Folder> {
        Some(self.folder.join(self.packages.get(package)?).join(&package.replace('.', "/")))
    }
}

/// Also keeps a name from reaching outside the folder.
fn is_dotted_name(name: &str) -> bool {
    name.split('.').all(|part| !part.is_empty() && part.chars().all(|c| c.is_alphanumeric() || c == '_'))
}

/// Doclets before JDK 9 write the platform's encoding and do not name it.
fn read_text(file: &File) -> Result<String> {
    let bytes = file.read_at_most(MAX_PAGE_BYTES)?;
    Ok(String::from_utf8(bytes)
        .unwrap_or_else(|other| encoding_rs::WINDOWS_1252.decode(other.as_bytes()).0.into_owned()))
}
