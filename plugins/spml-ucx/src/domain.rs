//! The UCP context, called a domain here since OpenSHMEM has contexts too, and what UCX found for it.
#![allow(unsafe_code)]

use crate::{
    lanes::fence_is_strong,
    library::{Outcome, Version, call, printed, ucp},
    transports::Resources,
};
use std::ptr;
use ucx_sys::*;

/// The oldest API that has all that is called here.
const API: (u32, u32) = (1, 13);

pub struct Domain {
    pub handle: ucp_context_h,
    pub resources: Resources,
    pub has_strong_fence: bool,
}

// SAFETY: the context is made with `mt_workers_shared`, so UCX locks it.
unsafe impl Send for Domain {}
// SAFETY: as for `Send`.
unsafe impl Sync for Domain {}

impl Domain {
    pub fn new(version: Version, n_pes: usize, pes_here: usize, wants_cpu_atomics: bool) -> Outcome<Self> {
        let parameters = ucp_params_t {
            field_mask: (UCP_PARAM_FIELD_FEATURES
                | UCP_PARAM_FIELD_MT_WORKERS_SHARED
                | UCP_PARAM_FIELD_ESTIMATED_NUM_EPS
                | UCP_PARAM_FIELD_ESTIMATED_NUM_PPN)
                .into(),
            features: (UCP_FEATURE_RMA
                | UCP_FEATURE_AMO32
                | UCP_FEATURE_AMO64
                | UCP_FEATURE_AM
                | UCP_FEATURE_WAKEUP)
                .into(),
            mt_workers_shared: 1,
            estimated_num_eps: n_pes,
            estimated_num_ppn: pes_here,
            ..Default::default()
        };
        let (mut config, mut handle) = (ptr::null_mut(), ptr::null_mut());
        // SAFETY: `config` is used only between its reading and its release.
        let settings = unsafe {
            call!(ucp_config_read(ptr::null(), ptr::null(), &mut config))?;
            let settings =
                printed(|to| ucp().ucp_config_print(config, to, ptr::null(), UCS_CONFIG_PRINT_CONFIG));
            let changes = [
                (wants_cpu_atomics, c"ATOMIC_MODE", c"cpu"),
                // A PE that is killed while posix fills a new file leaves it in /dev/shm. sysv does the same job.
                (settings.lines().any(|line| line == "UCX_TLS=all"), c"TLS", c"^posix"),
            ];
            let modified = changes.iter().filter(|change| change.0).try_for_each(|(_, name, value)| {
                call!(ucp_config_modify(config, name.as_ptr(), value.as_ptr()))
            });
            let made = modified
                .and_then(|()| call!(ucp_init_version(API.0, API.1, &parameters, config, &mut handle)));
            ucp().ucp_config_release(config);
            made.map(|()| settings)?
        };
        // SAFETY: the context has been made.
        let report = printed(|to| unsafe { ucp().ucp_context_print_info(handle, to) });
        Ok(Self {
            handle,
            resources: Resources::parse(&report),
            has_strong_fence: fence_is_strong(version, &settings),
        })
    }
}

impl Drop for Domain {
    fn drop(&mut self) {
        // SAFETY: its workers and regions have been dropped.
        unsafe { ucp().ucp_cleanup(self.handle) }
    }
}
