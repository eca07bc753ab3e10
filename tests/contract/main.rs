//! What every BTL must do. Each joins with one line, and runs both linked in and loaded from the
//! installation. The PEs are threads of this process, or processes where a BTL's library has one
//! endpoint for each. Only a missing capability or library skips a test.

extern crate mca_btl_self;
extern crate mca_btl_strict;
extern crate mca_btl_tcp;

mod board;
mod job;
mod promises;

macro_rules! contract {
    ($module:ident: $name:literal $(, $parameter:literal = $value:literal)*) => {
        contract!($module: $name in Threads $(, $parameter = $value)*);
    };
    ($module:ident: $name:literal in $pes:ident $(, $parameter:literal = $value:literal)*) => {
        mod $module {
            contract!(@tests $module, $name, $pes, &[$(($parameter, $value)),*];
                streams_keep_their_order_however_they_are_cut,
                a_sleeper_is_woken_by_a_send,
                transfers_of_any_length_and_alignment_arrive,
                contended_atomics_lose_nothing);
        }
    };
    (@tests $module:ident, $name:literal, $pes:ident, $settings:expr; $($test:ident),*) => {$(
        #[test]
        fn $test() {
            let path = concat!(stringify!($module), "::", stringify!($test));
            crate::job::run(path, $name, crate::job::Pes::$pes, $settings, crate::promises::$test);
        }
    )*};
}

contract!(own: "self");
contract!(vader: "vader");
contract!(vader_cma: "vader", "btl_vader_single_copy_mechanism" = "cma");
contract!(tcp: "tcp");
contract!(ofi_rxm: "ofi", "btl_ofi_provider" = "tcp;ofi_rxm");
contract!(ofi_rxm_basic: "ofi", "btl_ofi_provider" = "tcp;ofi_rxm", "btl_ofi_mr_mode" = "basic");
contract!(ofi_sockets: "ofi", "btl_ofi_provider" = "sockets");
contract!(portals4: "portals4" in Processes);
contract!(strict: "strict");
