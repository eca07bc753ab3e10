//! What every BTL must do. Each joins with one line, and runs both linked in and loaded from the
//! installation. The PEs are threads of this process, or processes where a BTL's library has one
//! endpoint for each. A BTL that declines fails. Its line says which promises it does not make, and
//! those show as ignored.

extern crate mca_btl_self;
extern crate mca_btl_strict;
extern crate mca_btl_tcp;

mod board;
mod job;
mod promises;

macro_rules! contract {
    ($(#[$need:meta])? $module:ident: $name:literal in $pes:ident, $offer:ident $(and $lanes:ident)? $(, $key:literal = $value:literal)*) => {
        mod $module {
            fn run(test: &str, promise: fn(&crate::job::Member)) {
                let path = format!("{}::{test}", stringify!($module));
                crate::job::run(&path, $name, crate::job::Pes::$pes, &[$(($key, $value)),*], promise);
            }
            promise!($(#[$need])? streams_keep_their_order_however_they_are_cut);
            promise!($(#[$need])? a_sleeper_is_woken_by_a_send);
            contract!(@$offer $(#[$need])?);
            contract!(@with [$($lanes)?] $(#[$need])?);
        }
    };
    (@with [] $(#[$need:meta])?) => {
        promise!(#[ignore = "this BTL has no lanes"] lanes_are_separate_streams_that_the_main_btl_serves);
    };
    (@with [lanes] $(#[$need:meta])?) => {
        promise!($(#[$need])? lanes_are_separate_streams_that_the_main_btl_serves);
    };
    (@sends $(#[$need:meta])?) => {
        promise!(#[ignore = "this BTL only sends"] transfers_of_any_length_and_alignment_arrive);
        promise!(#[ignore = "this BTL only sends"] contended_atomics_lose_nothing);
    };
    (@transfers $(#[$need:meta])?) => {
        promise!($(#[$need])? transfers_of_any_length_and_alignment_arrive);
        promise!(#[ignore = "this BTL has no atomics"] contended_atomics_lose_nothing);
    };
    (@everything $(#[$need:meta])?) => {
        promise!($(#[$need])? transfers_of_any_length_and_alignment_arrive);
        promise!($(#[$need])? contended_atomics_lose_nothing);
    };
}

macro_rules! promise {
    ($(#[$attribute:meta])? $test:ident) => {
        $(#[$attribute])?
        #[test]
        fn $test() {
            run(stringify!($test), crate::promises::$test);
        }
    };
}

contract!(own: "self" in Threads, everything);
contract!(vader: "vader" in Threads, everything);
contract!(vader_cma: "vader" in Threads, transfers, "btl_vader_single_copy_mechanism" = "cma");
contract!(tcp: "tcp" in Threads, sends and lanes);
contract!(ofi_rxm: "ofi" in Threads, transfers and lanes, "btl_ofi_provider" = "tcp;ofi_rxm");
contract!(ofi_rxm_atomics: "ofi" in Threads, everything and lanes, "btl_ofi_provider" = "tcp;ofi_rxm", "btl_ofi_provider_atomics" = "1");
contract!(ofi_rxm_basic: "ofi" in Threads, everything and lanes, "btl_ofi_provider" = "tcp;ofi_rxm", "btl_ofi_provider_atomics" = "1", "btl_ofi_mr_mode" = "basic");
contract!(ofi_sockets: "ofi" in Threads, everything and lanes, "btl_ofi_provider" = "sockets", "btl_ofi_provider_atomics" = "1");
contract!(#[test_needs::needs(portals)] portals4: "portals4" in Processes, everything);
contract!(strict: "strict" in Threads, everything);
