//! The runtime's own parameters.

use mca_params::{Size, Switch, choices, parameters};

choices! {
    /// The last three names are Sandia OpenSHMEM's.
    pub enum Backtrace {
        Never = 0: "never" | "none" | "off" | "no" | "false",
        Always = 1: "always" | "on" | "yes" | "true" | "auto" | "execinfo" | "gdb",
        Crash = 2: "crash",
    }
}

parameters! {
    pub struct Settings, prefix "oshmem_" {
        /// Print the library's version at start-up.
        version: Switch = "false", variables "VERSION";
        /// Print every setting, the chosen components and the build at start-up.
        info: Switch = "false", variables "INFO";
        /// Print what `*_base_verbose 40` does, and where the segments are.
        debug: Switch = "false", variables "DEBUG";
        /// Each PE's symmetric heap. Unless set, it is the PE's share of the host's memory and at
        /// least 4G, or 256M with huge pages or a transport that pins memory.
        symmetric_size: Option<Size> = "0", variables "SYMMETRIC_SIZE,SYMMETRIC_HEAP_SIZE";
        /// Make the heap of huge pages, which the site must have reserved.
        huge_pages: bool = "false", variables "SYMMETRIC_HEAP_USE_HUGE_PAGES";
        /// The size of those pages.
        huge_page_size: Size = "2M", allowed "4096..0x400000000", variables "SYMMETRIC_HEAP_PAGE_SIZE";
        /// Otherwise, have the kernel merge the parts of large blocks that are wholly in use into huge pages.
        collapse_pages: bool = "true";
        /// Move global and static variables into shared memory, so that neighbours can map them.
        remap_statics: bool = "true";
        /// Symmetric memory that collectives may use, beside the heap.
        workspace_size: Size = "16M";
        /// Puts and collectives that write this much or more bypass the cache, on CPUs where that is
        /// faster. Unless set, it is half of the largest cache.
        streaming_copy_size: Option<Size> = "8M", allowed "4096..0x7fffffffffffffff";
        /// In a long stream of atomics that fetch nothing and miss the cache, apply each a few calls late.
        defer_atomics: bool = "true";
        /// How often a wait polls before it starts to yield. It yields at once if PEs outnumber CPUs.
        spin_count: u32 = "2000";
        /// Microseconds between the helper thread's looks at whether the program still polls. It grows
        /// to four times this while the program polls without a break, and shrinks to a 32nd while
        /// work is kept waiting for it.
        progress_interval: u32 = "1000", allowed "10..1000000", variables "PROGRESS_INTERVAL";
        /// The CPUs for the helper thread, as in `3` or `0,8-11`. Empty means the PE's own.
        progress_cpus: String = "";
        /// A file of rules that choose the collectives' components and algorithms, as `oshtune` writes.
        collective_rules: String = "";
        /// Check that PEs agree on each collective and allocation, and that pSync is initialised.
        check: bool = "false";
        /// Report races, overruns and uses of what has been freed or destroyed. It includes `oshmem_check`.
        sanitize: bool = "false";
        /// A file that names reports which the sanitizer is to leave out.
        sanitize_suppressions: String = "";
        /// The folder for a profile of the job's calls. Empty means none.
        profile: String = "";
        /// Add a timeline to the profile, whose folder is then `oshmem-profile` unless one is named.
        trace: bool = "false";
        /// The most that the timeline's file may hold.
        trace_size: Size = "64M", allowed "4096..0x40000000";
        /// Start the program's MPI in shmem_init and finish it at exit, for programs that rely on Open MPI's doing so.
        start_mpi: bool = "false";
        /// When a PE prints its stack: if it crashes, or always, which adds the library's fatal errors.
        backtrace: Backtrace = "crash", variables "BACKTRACE";
        /// Raise SIGTRAP on a fatal error, for a debugger or a core dump.
        trap_on_abort: bool = "false", variables "TRAP_ON_ABORT";
        /// Flush C's stdout and stderr in every barrier.
        barriers_flush: bool = "false", variables "BARRIERS_FLUSH";
        /// Make SHMEM_TEAM_SHARED hold only the calling PE.
        team_shared_only_self: bool = "false", variables "TEAM_SHARED_ONLY_SELF";
        /// Seconds after which PE 0 says where the PEs are and ends the job; 0 is never. oshrun sets
        /// it for a job that it hands to another launcher.
        timeout: u32 = "0";
        /// Seconds for which another host's kernel may answer nothing before the job ends. A warning
        /// comes after 30, or half of this.
        link_timeout: u32 = "300", allowed "4..900";
        /// A signal that makes PE 0 say where the PEs are; 0 is none. oshrun sets it likewise.
        report_signal: i32 = "0", allowed "0..64";
    }
}
