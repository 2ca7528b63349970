//! The places on this machine that the settings name, which readers elsewhere are not told.

use std::path::{Path, PathBuf};

use deployment::ssb::Project;
use views::reference::markdown;

use super::Settings;

#[derive(Default)]
pub(crate) struct ServerPaths {
    /// Each spelling of a path, with the last name in it. The outermost of nested paths comes first.
    spellings: Vec<(String, String)>,
    /// The same paths as they stand in a JSON string.
    in_json: Vec<String>,
}

impl ServerPaths {
    pub(crate) fn of(Settings { sources, search, file, .. }: &Settings) -> Self {
        let single = [&sources.iiq, &sources.dtd, &sources.reviews, &sources.notes, &sources.cache_dir, file];
        let lists = [&sources.compare_iiq, &sources.classpath, &sources.javadoc, &sources.export];
        let patterns = search.products.iter().flat_map(|product| &product.patterns);
        let named = single.into_iter().flatten().chain(lists.into_iter().flatten()).chain(patterns).cloned();
        let projects = sources.project.iter().map(|path| Project::around(path, None).root().to_owned());
        // An install may be named by its `WEB-INF`, and has its DTD and Javadoc beside that.
        let install = sources.iiq.iter().filter(|it| it.ends_with("WEB-INF")).filter_map(|it| it.parent());
        let paths: Vec<PathBuf> = named.chain(projects).chain(install.map(Path::to_owned)).collect();

        let mut spellings = Vec::new();
        for path in
            paths.iter().flat_map(|it| [Some(files::absolute(it)), dunce::canonicalize(it).ok()]).flatten()
        {
            let Some(name) = path.file_name().map(|name| name.display().to_string()) else { continue };
            for whole in [path.to_string_lossy(), files::with_slashes(&path)] {
                spellings.push((markdown::text(&whole), markdown::text(&name)));
                spellings.push((whole.into_owned(), name.clone()));
            }
        }
        // A path sorts before those below it.
        spellings.sort();
        spellings.dedup();
        Self { in_json: spellings.iter().map(|(whole, _)| in_json(whole)).collect(), spellings }
    }

    /// One search of the serialized text spares most answers a search of each of their strings.
    pub(crate) fn may_be_in(&self, json: &str) -> bool {
        self.in_json.iter().any(|whole| json.contains(whole))
    }

    /// `text` with each such path cut down to its last name. None when it has none.
    pub(crate) fn shortened(&self, text: &str) -> Option<String> {
        let in_name = |c: char| c.is_alphanumeric() || "_-".contains(c);
        let mut shortened: Option<String> = None;
        for (whole, name) in self.spellings.iter().filter(|(whole, _)| text.contains(whole)) {
            let (before, mut after, mut copied) = (shortened.as_deref().unwrap_or(text), String::new(), 0);
            for (at, _) in before.match_indices(whole) {
                if !before[..at].ends_with(in_name) && !before[at + whole.len()..].starts_with(in_name) {
                    after.extend([&before[copied..at], name]);
                    copied = at + whole.len();
                }
            }
            shortened = Some(after + &before[copied..]);
        }
        shortened
    }
}

fn in_json(text: &str) -> String {
    let quoted = serde_json::Value::from(text).to_string();
    quoted[1..quoted.len() - 1].to_owned()
}
