//! Ctrl-C, and the other signals that ask a run to stop.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use nix::sys::signal::Signal;

pub const SIGNALS: [Signal; 3] = [Signal::SIGINT, Signal::SIGTERM, Signal::SIGQUIT];

static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// From now on these signals are noted instead of ending the process. SIGHUP is left as `nohup` set it.
pub fn catch() -> io::Result<()> {
    for signal in SIGNALS {
        signal_hook::flag::register_usize(signal as i32, RECEIVED.clone(), signal as usize)?;
    }
    Ok(())
}

/// The number of the signal that asked us to stop.
pub fn received() -> Option<u8> {
    u8::try_from(RECEIVED.load(Ordering::Relaxed)).ok().filter(|&signal| signal != 0)
}
