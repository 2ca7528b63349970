//! What the process holds, and handing back what a long call freed.

use std::time::Duration;
use std::{fs, thread};

/// mimalloc keeps freed pages for a second.
const KEPT_FOR: Duration = Duration::from_millis(1200);

/// In bytes. It is 0 on a system other than Linux.
pub(super) fn resident() -> u64 {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.strip_suffix("kB"));
    line.and_then(|kib| kib.trim().parse::<u64>().ok()).unwrap_or(0) << 10
}

/// mimalloc has no timer, so an idle server would keep its peak. It does look for pages to hand back when a
/// thread ends, and that is the only way to ask that needs no `unsafe`.
pub(super) fn give_back_and_drop(held: impl Send + 'static) {
    let wait = move || {
        thread::sleep(KEPT_FOR);
        if let Ok(brief) = thread::Builder::new().spawn(|| std::hint::black_box(Box::new(0))) {
            drop(brief.join());
        }
        drop(held);
    };
    // With no thread to spare, the pages go back during later calls.
    drop(thread::Builder::new().spawn(wait));
}
