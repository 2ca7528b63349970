//! Builds the summaries behind whole-classpath queries: from the cache folder, else by scanning on all cores.

use std::path::Path;
use std::sync::{LazyLock, Mutex, OnceLock};

use super::queries::Edge;
use super::{Classpath, Jar, lock};
use crate::bytecode::MAX_CLASS_BYTES;
use crate::files::Error;
use crate::index::scan::Scanner;
use crate::index::{Summary, cache};
use crate::{jdk, parallel};

/// Small enough that one large jar keeps every core busy.
const CLASSES_PER_TASK: usize = 400;
/// A smaller jar is scanned faster than its cache file is written.
const MIN_CACHED_CLASSES: usize = 20;

pub(super) static JDK: LazyLock<Summary> = LazyLock::new(|| Summary::new(jdk::summary(), true));

#[derive(Default)]
pub(super) struct Index {
    /// Held while scanning, so that a second caller waits instead of doing the same work.
    scanning: Mutex<()>,
    /// Of the classes known only from Javadoc; set once every jar has its summary.
    pub(super) documented: OnceLock<Summary>,
    pub(super) edges: OnceLock<Vec<Edge>>,
}

impl Classpath {
    /// The JDK's, each jar's, then Javadoc's.
    pub(super) fn summaries(&self) -> Vec<&Summary> {
        let documented = self.index.documented.get_or_init(|| {
            self.summarise(self.jars().iter());
            self.summarise_javadoc()
        });
        let jars = self.jars().iter().filter_map(|jar| jar.summary.get());
        [&*JDK].into_iter().chain(jars).chain([documented]).collect()
    }

    pub(super) fn summarise<'c>(&self, jars: impl Iterator<Item = &'c Jar>) {
        let _scanning = lock(&self.index.scanning);
        let pending: Vec<_> = jars.filter(|jar| jar.summary.get().is_none()).collect();
        let unscanned = parallel::map(&pending, |&jar| Some((jar, self.paths_to_scan(jar)?)));
        let unscanned: Vec<_> = unscanned.into_iter().flatten().collect();

        let tasks = unscanned
            .iter()
            .flat_map(|(jar, paths)| paths.chunks(CLASSES_PER_TASK).map(move |chunk| (*jar, chunk)));
        let mut parts =
            parallel::map(&tasks.collect::<Vec<_>>(), |(jar, paths)| self.scan(jar, paths)).into_iter();
        let mut fresh = Vec::new();
        for (jar, paths) in &unscanned {
            let own = parts.by_ref().take(paths.len().div_ceil(CLASSES_PER_TASK));
            let joined =
                own.reduce(|(lines, whole), (more, also_whole)| (lines + &more, whole && also_whole));
            let (lines, whole) = joined.unwrap_or((String::new(), true));
            let summary = jar.summary.get_or_init(|| Summary::new(lines, whole));
            fresh.extend(
                self.cache_for(jar).filter(|_| whole).map(|folder| (folder, jar.survey.digest, summary)),
            );
        }

        if let Some((folder, ..)) = fresh.first() {
            cache::remove_old(folder);
            parallel::map(&fresh, |(folder, digest, summary)| {
                cache::write(folder, *digest, summary.text()).is_ok()
            });
        }
    }

    fn cache_for(&self, jar: &Jar) -> Option<&Path> {
        self.sources
            .cache_folder
            .as_deref()
            .filter(|_| !jar.is_folder && jar.survey.class_files >= MIN_CACHED_CLASSES)
    }

    /// None when the jar gets its summary without a scan.
    fn paths_to_scan<'j>(&self, jar: &'j Jar) -> Option<Vec<&'j str>> {
        let summary = match self.cache_for(jar).and_then(|folder| cache::read(folder, jar.survey.digest)) {
            Some(lines) => Summary::new(lines, true),
            None => match self.noting(jar.named_class_paths()) {
                Ok(paths) => return Some(paths),
                Err(_) => Summary::new("", false),
            },
        };
        jar.summary.get_or_init(|| summary);
        None
    }

    /// The lines, and whether every class could be read.
    fn scan(&self, jar: &Jar, paths: &[&str]) -> (String, bool) {
        let mut scanner = Scanner::default();
        let mut whole = true;
        jar.root.read_each(paths, MAX_CLASS_BYTES, |path, content| {
            let malformed = || Error::new(jar.root.file(path), "it is not a valid class file");
            whole &= self.noting(content.and_then(|bytes| scanner.add(bytes).ok_or_else(malformed))).is_ok();
        });
        (scanner.finish(), whole)
    }

    fn summarise_javadoc(&self) -> Summary {
        let listed =
            self.javadocs().iter().flat_map(|javadoc| self.noting(javadoc.class_names()).unwrap_or_default());
        let mut names: Vec<_> = listed.filter(|name| !self.has_bytecode(name)).collect();
        names.sort_unstable();
        names.dedup();
        let classes = parallel::map(&names, |name| self.class(name).found());
        // Javadoc never proves absence, so a page that cannot be read takes nothing away.
        Summary::new(Summary::lines_of(classes.into_iter().flatten()), true)
    }
}
