//! Builds the summaries behind whole-classpath queries: from the cache folder, else by scanning on all cores.

use std::sync::{Arc, LazyLock, Mutex, OnceLock};

use files::{DiskCache, DiskMemo, Error, parallel};
use smol_str::{SmolStr, format_smolstr};

use super::scope::Scope;
use super::subtypes::Edge;
use super::{Classpath, Jar, lock};
use crate::bytecode::MAX_CLASS_BYTES;
use crate::index::Summary;
use crate::index::scan::ClassScanner;
use crate::jdk;

/// Small enough that one large jar keeps every core busy.
const CLASSES_PER_TASK: usize = 400;
/// A smaller jar is scanned faster than its cache file is written.
const MIN_CACHED_CLASSES: usize = 20;

pub(super) static JDK: LazyLock<Arc<Summary>> = LazyLock::new(|| Summary::new(jdk::summary(), true).into());

#[derive(Default)]
pub(super) struct SummaryCache {
    /// Held while scanning, so that a second caller waits instead of doing the same work.
    scanning: Mutex<()>,
    /// Of the classes known only from Javadoc.
    documented: OnceLock<Arc<Summary>>,
    by_scope: [OnceLock<Summaries>; 2],
}

/// Everything in one scope.
pub(super) struct Summaries {
    /// The JDK's, each jar's, then Javadoc's.
    pub(super) each: Vec<Arc<Summary>>,
    /// Why some classes are not in them.
    pub(super) gap: Option<SmolStr>,
    pub(super) edges: OnceLock<Vec<Edge>>,
}

impl Classpath {
    pub(super) fn summaries(&self, scope: Scope) -> &Summaries {
        self.index.by_scope[scope as usize].get_or_init(|| {
            let jars = self.jars_in(scope);
            self.summarise(&jars);
            let jdk = (scope == Scope::Everything).then(|| &*JDK);
            let documented = self.index.documented.get_or_init(|| self.summarise_javadoc().into());
            let each =
                jdk.into_iter().chain(jars.iter().filter_map(|jar| jar.summary.get())).chain([documented]);
            let partial = jars.iter().find(|jar| jar.summary.get().is_some_and(|summary| !summary.whole));
            let gap = self
                .unread_jar()
                .or(partial.map(|jar| format_smolstr!("some classes of {} could not be read", jar.path)));
            Summaries { each: each.cloned().collect(), gap, edges: OnceLock::new() }
        })
    }

    pub(super) fn is_summarised(&self, scope: Scope) -> bool {
        self.index.by_scope[scope as usize].get().is_some()
    }

    pub(super) fn summarise(&self, jars: &[&Jar]) {
        let _scanning = lock(&self.index.scanning);
        let pending: Vec<_> = jars.iter().copied().filter(|jar| jar.summary.get().is_none()).collect();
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
            let summary = jar.summary.get_or_init(|| Summary::new(lines, whole).into());
            fresh.extend(
                self.cache_for(jar).filter(|_| whole).map(|folder| (folder, jar.survey.digest, summary)),
            );
        }

        parallel::map(&fresh, |(folder, digest, summary)| {
            folder.write_sealed(*digest, *digest, summary.text().as_bytes()).is_ok()
        });
    }

    fn cache_for(&self, jar: &Jar) -> Option<&DiskCache> {
        self.sources
            .summaries
            .as_ref()
            .filter(|_| !jar.is_folder && jar.survey.class_files >= MIN_CACHED_CLASSES)
    }

    /// None when the jar gets its summary without a scan.
    fn paths_to_scan<'j>(&self, jar: &'j Jar) -> Option<Vec<&'j str>> {
        let kept =
            self.cache_for(jar).and_then(|folder| folder.read_sealed(jar.survey.digest, jar.survey.digest));
        let summary = match kept.and_then(|bytes| String::from_utf8(bytes).ok()) {
            Some(lines) => Summary::new(lines, true),
            None => match self.noting(jar.named_class_paths()) {
                Ok(paths) => return Some(paths),
                Err(_) => Summary::new("", false),
            },
        };
        jar.summary.get_or_init(|| summary.into());
        None
    }

    /// The lines, and whether every class could be read.
    fn scan(&self, jar: &Jar, paths: &[&str]) -> (String, bool) {
        let mut scanner = ClassScanner::default();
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
        let pages = names.iter().flat_map(|name| self.javadocs().iter().filter_map(|it| it.page_file(name)));
        let pages: Vec<_> = pages.collect();
        let memo = DiskMemo::of_files(self.sources.cache_folder.as_deref(), &Vec::from_iter(&pages));
        let lines: String = memo.get_or("classes", || {
            let classes = parallel::map(&names, |name| self.class(name).found());
            (Summary::lines_of(classes.iter().flatten().copied()), classes.iter().all(Option::is_some))
        });
        // Javadoc never proves absence, so a page that cannot be read takes nothing away.
        Summary::new(lines, true)
    }
}
