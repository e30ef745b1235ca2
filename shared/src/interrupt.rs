//! Ctrl-C as a request to stop, for work that has something to tidy up first.
//!
//! Outside a [`Catch`], Ctrl-C ends the program as usual. So does a second Ctrl-C inside one,
//! which is the way out of an endless loop.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

static REQUESTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static FATAL: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));
static INSTALLED: AtomicBool = AtomicBool::new(false);

/// While this lives, the first Ctrl-C (or `kill`) only makes [`requested`] true.
pub struct Catch {
    was_fatal: bool,
}

impl Catch {
    pub fn new() -> io::Result<Self> {
        if !INSTALLED.swap(true, SeqCst) {
            for signal in [SIGINT, SIGTERM] {
                // These run in order, so the last one arms the first for the next signal.
                flag::register_conditional_default(signal, Arc::clone(&FATAL))?;
                flag::register(signal, Arc::clone(&REQUESTED))?;
                flag::register(signal, Arc::clone(&FATAL))?;
            }
        }
        let was_fatal = FATAL.swap(false, SeqCst);
        Ok(Self { was_fatal })
    }
}

impl Drop for Catch {
    fn drop(&mut self) {
        FATAL.store(self.was_fatal || requested(), SeqCst);
    }
}

/// Whether the user has asked the program to stop.
pub fn requested() -> bool {
    REQUESTED.load(SeqCst)
}
