//! The UCP context, called a domain here since OpenSHMEM has contexts too, and what UCX found for it.
#![allow(unsafe_code)]

use crate::library::{Outcome, call, ucp};
use std::{ffi::CStr, ptr};
use ucx_sys::*;

/// The oldest API that has all that is called here.
const API: (u32, u32) = (1, 13);
/// How the names of UCX's transports begin.
const RDMA: &[&str] = &["rc_", "dc_", "ud_", "gga_", "srd", "ugni_"];
const SHARED_MEMORY: &[&str] = &["sysv/", "posix/", "xpmem/"];

pub struct Domain {
    pub handle: ucp_context_h,
    /// Each is `transport/device`.
    pub resources: Vec<String>,
}

// SAFETY: the context is made with `mt_workers_shared`, so UCX locks it.
unsafe impl Send for Domain {}
// SAFETY: as for `Send`.
unsafe impl Sync for Domain {}

impl Domain {
    pub fn new(n_pes: usize, pes_here: usize, wants_cpu_atomics: bool) -> Outcome<Self> {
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
        unsafe {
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
            made?;
        }
        // SAFETY: the context has been made.
        let report = printed(|to| unsafe { ucp().ucp_context_print_info(handle, to) });
        Ok(Self { handle, resources: resources_in(&report) })
    }

    pub fn has_rdma(&self) -> bool {
        has_any(&self.resources, RDMA)
    }

    pub fn has_shared_memory(&self) -> bool {
        has_any(&self.resources, SHARED_MEMORY)
    }
}

impl Drop for Domain {
    fn drop(&mut self) {
        // SAFETY: its workers and regions have been dropped.
        unsafe { ucp().ucp_cleanup(self.handle) }
    }
}

/// UCP has no query for a setting or for a context's transports, only functions that print them.
fn printed(print: impl FnOnce(*mut FILE)) -> String {
    let (mut text, mut len) = (ptr::null_mut(), 0);
    // SAFETY: closing the stream leaves a C string from malloc in `text`.
    unsafe {
        let stream = libc::open_memstream(&mut text, &mut len);
        assert!(!stream.is_null(), "there is memory for a stream");
        print(stream.cast());
        libc::fclose(stream);
        let printed = CStr::from_ptr(text).to_string_lossy().into_owned();
        libc::free(text.cast());
        printed
    }
}

fn resources_in(report: &str) -> Vec<String> {
    let lines = report.lines().filter(|line| line.split_whitespace().nth(1) == Some("resource"));
    lines.filter_map(|line| line.split_whitespace().last()).map(String::from).collect()
}

fn has_any(resources: &[String], kinds: &[&str]) -> bool {
    resources.iter().any(|resource| kinds.iter().any(|kind| resource.starts_with(kind)))
}

#[cfg(test)]
mod tests {
    use super::*;

    const WITHOUT_A_CARD: &str = "\
#     component 4  :  ib
#     component 5  :  rdmacm
#            md 2  :  component 2  sysv
#      resource 0  :  md 0  dev 0  flags -- self/memory0
#      resource 1  :  md 1  dev 1  flags -- tcp/rc_0
#      resource 2  :  md 2  dev 2  flags -- sysv/memory
";

    #[test]
    fn only_a_transport_counts_as_rdma() {
        let resources = resources_in(WITHOUT_A_CARD);
        assert_eq!(resources, ["self/memory0", "tcp/rc_0", "sysv/memory"]);
        assert!(has_any(&resources, SHARED_MEMORY) && !has_any(&resources, RDMA));
        for transport in ["rc_verbs", "rc_mlx5", "dc_mlx5", "ud_verbs", "srd"] {
            let report =
                format!("{WITHOUT_A_CARD}#      resource 10 :  md 3  dev 3  flags -- {transport}/mlx5_0:1");
            assert!(has_any(&resources_in(&report), RDMA), "{transport}");
        }
    }
}
