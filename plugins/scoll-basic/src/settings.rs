//! The parameters, and what `auto` makes of them. Every choice rests on facts that all members share.

use mca_params::{Size, choices, parameters};

choices! {
    pub enum Barrier {
        Auto = -1: "auto",
        CentralCounter = 0: "central_counter" | "linear",
        Tournament = 1: "tournament",
        RecursiveDoubling = 2: "recursive_doubling" | "recdbl",
        Dissemination = 3: "dissemination" | "dissem",
        Basic = 4: "basic",
        Adaptive = 5: "adaptive",
        Tree = 6: "tree",
    }
}

choices! {
    pub enum Broadcast {
        Auto = -1: "auto",
        Linear = 0: "linear" | "central_counter",
        Binomial = 1: "binomial",
        Tree = 2: "tree",
        ScatterAllgather = 3: "scatter_allgather",
    }
}

choices! {
    pub enum Collect {
        Auto = -1: "auto",
        CentralCounter = 0: "central_counter",
        Tournament = 1: "tournament",
        RecursiveDoubling = 2: "recursive_doubling" | "recdbl",
        Ring = 3: "ring",
        Linear = 4: "linear",
        Bruck = 5: "bruck",
    }
}

choices! {
    pub enum Reduce {
        Auto = -1: "auto",
        CentralCounter = 0: "central_counter",
        Tournament = 1: "tournament",
        RecursiveDoubling = 2: "recursive_doubling" | "recdbl",
        Linear = 3: "linear",
        Log = 4: "log",
        Tree = 5: "tree",
        Ring = 6: "ring",
        Rabenseifner = 7: "rabenseifner" | "reduce_scatter_allgather",
    }
}

choices! {
    pub enum Alltoall {
        Auto = -1: "auto",
        Linear = 0: "linear",
        Pairwise = 1: "pairwise",
        Bruck = 2: "bruck",
    }
}

choices! {
    pub enum Scan {
        Auto = -1: "auto",
        Linear = 0: "linear",
        Ring = 1: "ring",
        RecursiveDoubling = 2: "recursive_doubling" | "recdbl" | "log",
    }
}

parameters! {
    pub struct Settings, prefix "scoll_basic_" {
        /// The algorithm of barriers and syncs.
        barrier_alg: Barrier = "auto", variables "BARRIER_ALGORITHM";
        /// The algorithm of broadcasts.
        broadcast_alg: Broadcast = "auto", variables "BCAST_ALGORITHM";
        /// The algorithm of collect, and of fcollect while scoll_basic_fcollect_alg is auto.
        collect_alg: Collect = "auto", variables "COLLECT_ALGORITHM";
        /// The algorithm of fcollect.
        fcollect_alg: Collect = "auto", variables "FCOLLECT_ALGORITHM";
        /// The algorithm of reductions.
        reduce_alg: Reduce = "auto", variables "REDUCE_ALGORITHM";
        /// The algorithm of alltoall and alltoalls.
        alltoall_alg: Alltoall = "auto", variables "ALLTOALL_ALGORITHM";
        /// The algorithm of scans.
        scan_alg: Scan = "auto", variables "SCAN_ALGORITHM";
        /// Children of each PE in the algorithms named tree.
        radix: u32 = "4", allowed "2..65536", variables "COLL_RADIX";
        /// With fewer PEs than this, auto takes linear algorithms for short data.
        crossover: u32 = "4", variables "COLL_CROSSOVER";
        /// From this length on, auto takes the algorithms that move fewest bytes.
        size_crossover: Size = "16K", variables "COLL_SIZE_CROSSOVER";
        /// The longest block for which auto takes Bruck's all-to-all.
        bruck_limit: Size = "256";
        /// From this length on, results go by put after a handshake, and not as messages.
        put_crossover: Size = "128K";
    }
}

/// Open MPI's `adaptive` barrier goes through one PE below this many.
const ADAPTIVE_CROSSOVER: usize = 32;

/// From this many PEs on, a tree has half the messages of a barrier in which all take every round.
const CROWDED_CROSSOVER: usize = 16;

/// Below this many PEs, Bruck's all-to-all saves too few messages to pay for its copies.
const BRUCK_CROSSOVER: usize = 8;

impl Settings {
    /// Two PEs are not few: one simultaneous exchange beats a trip to the root and back.
    fn are_few(&self, size: usize) -> bool {
        size > 2 && size < self.crossover as usize
    }

    fn is_long(&self, len: usize) -> bool {
        len >= self.size_crossover.0
    }

    /// `is_crowded` is this PE's host's, so it counts only where all members share that.
    pub fn barrier(&self, size: usize, is_crowded: bool, is_on_one_host: impl Fn() -> bool) -> Barrier {
        match self.barrier_alg {
            Barrier::Adaptive if size < ADAPTIVE_CROSSOVER || is_on_one_host() => Barrier::Basic,
            Barrier::Adaptive => Barrier::RecursiveDoubling,
            Barrier::Auto if self.are_few(size) => Barrier::Basic,
            // PEs that take turns on the CPUs pay for every message, and not only for the rounds.
            Barrier::Auto if size >= CROWDED_CROSSOVER && is_crowded && is_on_one_host() => Barrier::Tree,
            Barrier::Auto if size.is_power_of_two() => Barrier::RecursiveDoubling,
            Barrier::Auto => Barrier::Dissemination,
            chosen => chosen,
        }
    }

    pub fn broadcast(&self, size: usize, len: usize) -> Broadcast {
        match self.broadcast_alg {
            Broadcast::Auto if size == 2 || self.are_few(size) => Broadcast::Linear,
            Broadcast::Auto if self.is_long(len / size) => Broadcast::ScatterAllgather,
            Broadcast::Auto if self.is_long(len) => Broadcast::Binomial,
            Broadcast::Auto => Broadcast::Tree,
            chosen => chosen,
        }
    }

    pub fn collect(&self, size: usize, total: usize) -> Collect {
        match self.collect_alg {
            Collect::Auto if self.is_long(total / size) => Collect::Ring,
            Collect::Auto if self.are_few(size) => Collect::CentralCounter,
            Collect::Auto if size.is_power_of_two() => Collect::RecursiveDoubling,
            Collect::Auto => Collect::Bruck,
            chosen => chosen,
        }
    }

    pub fn fcollect(&self, size: usize, total: usize) -> Collect {
        match self.fcollect_alg {
            Collect::Auto => self.collect(size, total),
            chosen => chosen,
        }
    }

    pub fn reduce(&self, size: usize, len: usize) -> Reduce {
        match self.reduce_alg {
            Reduce::Auto if self.is_long(len / size) && !size.is_power_of_two() => Reduce::Ring,
            // Two PEs move the same bytes either way, and halving the arithmetic pays only much later.
            Reduce::Auto if size == 2 && !self.is_long(len / 32) => Reduce::RecursiveDoubling,
            Reduce::Auto if self.is_long(len) => Reduce::Rabenseifner,
            Reduce::Auto if self.are_few(size) => Reduce::Linear,
            Reduce::Auto => Reduce::RecursiveDoubling,
            chosen => chosen,
        }
    }

    pub fn alltoall(&self, size: usize, block_len: usize) -> Alltoall {
        match self.alltoall_alg {
            Alltoall::Auto if self.is_long(block_len) => Alltoall::Pairwise,
            Alltoall::Auto if size >= BRUCK_CROSSOVER && block_len <= self.bruck_limit.0 => Alltoall::Bruck,
            Alltoall::Auto => Alltoall::Linear,
            chosen => chosen,
        }
    }

    pub fn scan(&self, size: usize, len: usize) -> Scan {
        match self.scan_alg {
            Scan::Auto if self.are_few(size) || self.is_long(len / size) => Scan::Ring,
            Scan::Auto => Scan::RecursiveDoubling,
            chosen => chosen,
        }
    }
}
