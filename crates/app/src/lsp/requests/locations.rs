//! Definitions and references, and the address under which the editor can open each file.

use std::fs;
use std::path::{Path, PathBuf};

use editor::{Found, Page};
use files::{File, content_fingerprint};
use gen_lsp_types::{
    Definition, DefinitionParams, DefinitionRequest, Location, ReferenceParams, ReferencesRequest,
};
use url::Url;

use super::{Answer, Asked};
use crate::lsp::positions::Lines;
use crate::lsp::session::Session;
use crate::save;

pub(super) fn definition(session: &mut Session<'_>, params: DefinitionParams) -> Answer<DefinitionRequest> {
    let at = params.text_document_position_params;
    session.follow();
    Ok(session.ask(&at.text_document.uri, |asked| {
        let found = editor::definitions(asked.desk, asked.lines.offset(at.position));
        Some(Definition::from(locations(session, &asked, &found)).into())
    }))
}

pub(super) fn references(session: &mut Session<'_>, params: ReferenceParams) -> Answer<ReferencesRequest> {
    let at = params.text_document_position_params;
    session.follow();
    Ok(session.ask(&at.text_document.uri, |asked| {
        let found = editor::references(
            asked.desk,
            asked.lines.offset(at.position),
            params.context.include_declaration,
        );
        Some(locations(session, &asked, &found))
    }))
}

fn locations(session: &Session<'_>, asked: &Asked<'_>, found: &[Found]) -> Vec<Location> {
    let cache = asked.desk.analyzer.sources().cache_dir.as_deref();
    let mut all = Vec::new();
    for Found { page, spans } in found {
        let Some((uri, lines)) = session.address_of(page, cache) else { continue };
        all.extend(spans.iter().map(|&span| Location { uri: uri.clone(), range: lines.range(span) }));
    }
    all
}

impl Session<'_> {
    /// An open document keeps the editor's own spelling. A file inside an archive is copied to `cache`.
    pub(super) fn address_of<'a>(&'a self, page: &'a Page, cache: Option<&Path>) -> Option<(Url, Lines<'a>)> {
        if let Some((uri, open)) =
            self.documents.iter().find(|(_, open)| open.document.path == page.document.path)
        {
            return Some((uri.clone(), open.lines(self.client.encoding)));
        }
        let path = page.file.disk_path().map(files::absolute).or_else(|| unpacked(&page.file, cache?))?;
        Some((Url::from_file_path(path).ok()?, Lines::new(&page.document.text, self.client.encoding)))
    }
}

fn unpacked(file: &File, cache: &Path) -> Option<PathBuf> {
    let bytes = file.read().ok()?;
    let folder = cache.join("opened").join(content_fingerprint(&bytes));
    let path = folder.join(Path::new(file.name()).file_name()?);
    fs::create_dir_all(folder).ok()?;
    save::write_generated(&path, &bytes).ok().map(|()| path)
}
