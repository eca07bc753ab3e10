//! Which thread is calling.
#![allow(unsafe_code)]

/// The register from which `pthread_self` answers, with no call.
#[inline(always)]
pub(super) fn this_thread() -> usize {
    let pointer;
    // SAFETY: it only reads the thread's own pointer.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        std::arch::asm!("mov {}, fs:0", out(reg) pointer, options(pure, readonly, nostack, preserves_flags));
        #[cfg(target_arch = "aarch64")]
        std::arch::asm!("mrs {}, tpidr_el0", out(reg) pointer, options(pure, nomem, nostack, preserves_flags));
    }
    pointer
}
