//! The tools, and the components that need no other library. Naming a crate links it, and it then registers itself.

use {
    mca_btl_self as _, mca_btl_tcp as _, mca_btl_vader as _, mca_scoll_basic as _, mca_scoll_hier as _,
    mca_scoll_sm as _, mca_spml_yoda as _, oshmem_profile as _, oshmem_sanitize as _, oshmem_symbols as _,
};
