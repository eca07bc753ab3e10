//! A thread's rounding, and its treatment of tiny numbers. A collective in the background takes those of
//! the thread that has started it, or PEs whose helper threads did the work would get other bits.
#![allow(unsafe_code)]

use std::arch::asm;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct FloatMode(pub u64);

impl FloatMode {
    /// Runs `work` in this mode.
    #[inline]
    pub fn around<R>(self, work: impl FnOnce() -> R) -> R {
        let own = Some(Self::current()).filter(|&own| own != self).inspect(|_| self.install());
        let result = work();
        own.inspect(|own| own.install());
        result
    }
}

/// SSE's control bits, and above them those of the x87, which does `long double`.
#[cfg(target_arch = "x86_64")]
impl FloatMode {
    const SSE_EXCEPTIONS: u32 = 0x3f;

    #[inline]
    pub fn current() -> Self {
        let (mut sse, mut x87) = (0u32, 0u16);
        // SAFETY: each writes only its variable.
        unsafe { asm!("stmxcsr [{}]", "fnstcw [{}]", in(reg) &mut sse, in(reg) &mut x87, options(nostack)) };
        Self(u64::from(sse & !Self::SSE_EXCEPTIONS) | u64::from(x87) << 32)
    }

    fn install(self) {
        // SAFETY: the program has run the same kernels in this mode.
        unsafe {
            asm!("ldmxcsr [{}]", "fldcw [{}]", in(reg) &(self.0 as u32), in(reg) &((self.0 >> 32) as u16), options(nostack))
        };
    }
}

#[cfg(target_arch = "aarch64")]
impl FloatMode {
    #[inline]
    pub fn current() -> Self {
        let mode;
        // SAFETY: it only reads the register.
        unsafe { asm!("mrs {}, fpcr", out(reg) mode, options(nostack)) };
        Self(mode)
    }

    fn install(self) {
        // SAFETY: the program has run the same kernels in this mode.
        unsafe { asm!("msr fpcr, {}", in(reg) self.0, options(nostack)) };
    }
}
