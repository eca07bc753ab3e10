//! What every BTL must do. Each joins with one line, and runs both linked in and loaded from the
//! installation. The PEs are threads of this process; only a missing capability skips a test.

extern crate mca_btl_self;
extern crate mca_btl_strict;
extern crate mca_btl_tcp;

mod job;
mod promises;

macro_rules! contract {
    ($module:ident: $name:literal $(, $parameter:literal = $value:literal)*) => {
        mod $module {
            contract!(@tests $name, &[$(($parameter, $value)),*];
                streams_keep_their_order_however_they_are_cut,
                a_sleeper_is_woken_by_a_send,
                transfers_of_any_length_and_alignment_arrive,
                contended_atomics_lose_nothing);
        }
    };
    (@tests $name:literal, $settings:expr; $($test:ident),*) => {$(
        #[test]
        fn $test() {
            crate::job::run($name, $settings, crate::promises::$test);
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
contract!(strict: "strict");
