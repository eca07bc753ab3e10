//! Names that belong to Open MPI. Site-wide settings carry them, and they mean nothing here.

const PROJECTS_AND_FRAMEWORKS: &str = "accelerator allocator atomic backtrace bml coll compress crs dl dss errmgr \
    ess event fbtl fcoll filem fs gds grpcomm hook hwloc if installdirs io iof mca memchecker memcpy memheap memory \
    mpi mpool mtl odls ompi oob op opal orte osc part patcher plm pmix pml prte psec pstat ptl ras rcache reachable \
    regx rmaps rml routed rtc rte schizo sharedfp shmem smsc sshmem state threads timer topo vprotocol";

const COMPONENTS: &str = "btl_openib btl_smcuda btl_uct btl_ugni btl_usnic btl_scif btl_template \
    spml_ikrit scoll_fca scoll_ucc";

/// Open MPI's parameters for components that we have too.
const PARAMETERS: &str = "free_list_num free_list_max free_list_inc bml_alloc_threshold eager_limit \
    rndv_eager_limit max_send_size segment_size backing_directory links latency bandwidth max_inline_send \
    fbox_threshold fbox_max fbox_size put_limit get_limit put_alignment get_alignment atomic_flags \
    rdma_pipeline_send_length rdma_pipeline_frag_size min_rdma_pipeline_size endpoint_cache use_nagle \
    progress_thread disable_family warn_all_unfound_interfaces warn_component_unused warn_peer_error \
    abort_delay abort_print_stack lock_recursive api_verbose preconnect_all num_disconnect heap_reg_nb mode np \
    async_progress async_tick_usec synchronized_quiet strong_sync";

fn words(list: &'static str) -> impl Iterator<Item = &'static str> {
    list.split_whitespace()
}

/// Whether `name` is a parameter of Open MPI's that we have no use for.
pub fn is_foreign(name: &str) -> bool {
    let is_under =
        |prefix| name.strip_prefix(prefix).is_some_and(|rest: &str| rest.is_empty() || rest.starts_with('_'));
    let ends_in = |suffix| name.strip_suffix(suffix).is_some_and(|rest: &str| rest.ends_with('_'));
    let is_ours = crate::Base::PARAMS.iter().any(|param| param.name == name);
    !is_ours
        && (words(PROJECTS_AND_FRAMEWORKS).chain(words(COMPONENTS)).any(is_under)
            || words(PARAMETERS).any(ends_in))
}

/// Whether only Open MPI has this component.
pub fn is_foreign_component(framework: &str, name: &str) -> bool {
    words(COMPONENTS).any(|known| known.split_once('_') == Some((framework, name)))
}
