//! Values that are worked out from a set of files alone, and kept between runs.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::sync::{Arc, LazyLock};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::places::Revision;
use crate::{DiskCache, File, Stamp, WatchedFile};

const EXTENSION: &str = "memo";
/// Files that are both fewer and smaller are read about as fast as a file of the cache is.
const MIN_FILES: usize = 20;
const MIN_BYTES: u64 = 64 << 10;

/// Another build may work a value out differently, so each has files of its own.
static PROGRAM: LazyLock<Option<Stamp>> =
    LazyLock::new(|| File::on_disk(std::env::current_exe().ok()?).stamp().ok());

/// A value holds for as long as every file keeps its size and times. One that cannot be kept is only worked out again.
pub struct DiskMemo(Option<Place>);

struct Place {
    cache: DiskCache,
    /// A hash of the program and the files' paths.
    paths: u64,
    /// A hash of the files' revisions.
    state: u64,
}

impl DiskMemo {
    pub fn of_files(folder: Option<&Path>, files: &[&File]) -> Self {
        Self::new(folder, files.iter().map(|&file| (file, file.revision().ok())))
    }

    /// For the versions that they answer for.
    pub fn of_watched(folder: Option<&Path>, files: &[Arc<WatchedFile>]) -> Self {
        Self::new(folder, files.iter().map(|watched| (&watched.file, watched.revision())))
    }

    fn new<'f>(
        folder: Option<&Path>,
        files: impl ExactSizeIterator<Item = (&'f File, Option<Revision>)>,
    ) -> Self {
        let place = |folder| {
            let (mut paths, mut state) = (DefaultHasher::new(), DefaultHasher::new());
            let (count, mut bytes) = (files.len(), 0);
            for (file, revision) in files {
                if revision.is_some_and(|it| file.may_change_unseen(it)) {
                    return None;
                }
                file.to_string().hash(&mut paths);
                revision.hash(&mut state);
                bytes += revision.map_or(0, |it| it.stamp.size);
            }
            (count >= MIN_FILES || bytes >= MIN_BYTES).then(|| *PROGRAM)??.hash(&mut paths);
            Some(Place {
                cache: DiskCache::new(folder, EXTENSION),
                paths: paths.finish(),
                state: state.finish(),
            })
        };
        Self(folder.and_then(place))
    }

    /// `topic` tells apart the values of one set of files.
    pub fn get<T: DeserializeOwned>(&self, topic: &str) -> Option<T> {
        let place = self.0.as_ref()?;
        let bytes = place.cache.read_sealed(place.key(topic), place.state)?;
        let (state, value): (u64, T) = postcard::from_bytes(&bytes).ok()?;
        (state == place.state).then_some(value)
    }

    pub fn put(&self, topic: &str, value: &impl Serialize) {
        let Some(place) = &self.0 else { return };
        if let Ok(bytes) = postcard::to_stdvec(&(place.state, value)) {
            let _ = place.cache.write_sealed(place.key(topic), place.state, &bytes);
        }
    }

    /// `compute` also says whether it could read every file. If not, its value serves this run alone.
    pub fn get_or<T: Serialize + DeserializeOwned>(
        &self,
        topic: &str,
        compute: impl FnOnce() -> (T, bool),
    ) -> T {
        self.get(topic).unwrap_or_else(|| {
            let (value, is_whole) = compute();
            if is_whole {
                self.put(topic, &value);
            }
            value
        })
    }
}

impl Place {
    fn key(&self, topic: &str) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.paths, topic).hash(&mut hasher);
        hasher.finish()
    }
}
