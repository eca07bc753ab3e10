//! Which C routine each Fortran routine is, and the few that are Fortran's own.

use crate::{
    shape::{Routine, Shape, shape},
    table, types,
};
use std::collections::HashMap;

/// What stands for `{}` in Fortran's name, and in C's.
type Kinds = &'static [(&'static str, &'static str)];

const ONCE: Kinds = &[("", "")];
const CHARACTER: Kinds = &[("character", "char")];
const DEFAULT_KINDS: Kinds =
    &[("integer", "int"), ("logical", "int"), ("real", "float"), ("double", "double"), ("complex", "uint64")];
const BITS: Kinds = &[("32", "32"), ("64", "64")];
/// In Fortran, 4 and 8 count bytes.
const BYTES: Kinds = &[("4", "32"), ("8", "64")];
const WIDE: Kinds = &[("128", "128")];
const MEM: Kinds = &[("mem", "mem")];
const INTEGERS: Kinds = &[("int4", "int"), ("int8", "long")];
const REALS: Kinds = &[("real4", "float"), ("real8", "double")];
const QUAD: Kinds = &[("real16", "longdouble")];
const COMPLEXES: Kinds = &[("comp4", "complexf"), ("comp8", "complexd")];

/// Names with spaces between them, less their `shmem_`, and the kinds of each.
const SHARED_NAMES: &[(&str, &[Kinds])] = &[
    ("init finalize global_exit my_pe n_pes ptr info_get_version fence quiet barrier barrier_all", &[ONCE]),
    ("clear_cache_inv set_cache_inv set_cache_line_inv udcflush udcflush_line", &[ONCE]),
    ("{}_put {}_get {}_put_nbi {}_get_nbi", &[DEFAULT_KINDS, CHARACTER]),
    ("{}_iput {}_iget", &[DEFAULT_KINDS]),
    ("put{} get{} put{}_nbi get{}_nbi", &[BYTES, BITS, WIDE, MEM]),
    ("iput{} iget{}", &[BYTES, BITS, WIDE]),
    ("{}_add {}_inc {}_fadd {}_finc {}_cswap {}_wait {}_wait_until", &[INTEGERS]),
    ("{}_fetch {}_set {}_swap", &[INTEGERS, REALS]),
    ("broadcast{} collect{} fcollect{}", &[BYTES, BITS]),
    ("alltoall{} alltoalls{}", &[BITS]),
    ("{}_and_to_all {}_or_to_all {}_xor_to_all", &[INTEGERS]),
    ("{}_max_to_all {}_min_to_all", &[INTEGERS, REALS, QUAD]),
    ("{}_sum_to_all {}_prod_to_all", &[INTEGERS, REALS, QUAD, COMPLEXES]),
];

const OTHER_NAMES: [(&str, &str); 9] = [
    ("start_pes", "start_pes"),
    ("my_pe", "shmem_my_pe"),
    ("num_pes", "shmem_n_pes"),
    ("shmem_pe_accessible", "shmem_pe_accessible"),
    ("shmem_addr_accessible", "shmem_addr_accessible"),
    ("shmem_put", "shmem_put64"),
    ("shmem_swap", "shmem_int_swap"),
    ("shmem_wait", "shmem_int_wait"),
    ("shmem_wait_until", "shmem_int_wait_until"),
];

/// The compiler passes a string's length by value, after the other arguments.
pub(super) const HIDDEN_LENGTH: &str = "hidden_length";

fn own() -> [Shape; 7] {
    let heap = |prototype, code, work| {
        shape(prototype, format!("give(call, {code}, fortran::code(call, abort, fortran::{work}))"))
    };
    let lock = |action| format!("seen::lock(LockAction::{action}, lock, 4)");
    [
        shape(
            "void shmem_info_get_name(char *name, size_t hidden_length)",
            "fortran::name(name, hidden_length)",
        ),
        heap(
            "void shpalloc(void *addr, int length, int *errcode, int abort)",
            "errcode",
            "allocate(call, addr.cast(), length)",
        )
        .seen_ending("seen::allocation(seen::words(length), false)", "seen::block(addr, errcode)"),
        heap(
            "void shpclmove(void *addr, int length, int *status, int abort)",
            "status",
            "resize(call, addr.cast(), length)",
        )
        .seen_ending(
            "Op::Reallocate { block: seen::pointee(addr), len: seen::words(length) }",
            "seen::block(addr, status)",
        ),
        heap("void shpdeallc(void *addr, int *errcode, int abort)", "errcode", "free(call, addr.cast())")
            .seen("Op::Free(seen::pointee(addr))"),
        shape("void shmem_set_lock(int *lock)", "narrow_lock::set(call, lock.cast())").seen(lock("Set")),
        shape("int shmem_test_lock(int *lock)", "(!narrow_lock::try_set(call, lock.cast())).into()")
            .seen_ending(lock("Test"), "Outcome::Met(result == 0)"),
        shape("void shmem_clear_lock(int *lock)", "narrow_lock::clear(call, lock.cast())")
            .seen(lock("Clear")),
    ]
}

/// Every routine, under its Fortran name and with its parameters as C would take them.
pub fn routines() -> Vec<Routine> {
    let in_c: HashMap<_, _> = table::all()
        .flat_map(|shape| shape.routines())
        .map(|routine| (routine.name.clone(), routine))
        .collect();
    let renamed = |(name, c_name): (String, String)| {
        let routine = in_c.get(&c_name).unwrap_or_else(|| panic!("{name}: C has no {c_name}")).clone();
        // REAL*16 is IEEE's quadruple precision, which x86-64's `long double` is not.
        let element = if name.contains("real16") { types::members("quad").next() } else { routine.element };
        Routine { name, element, ..routine }
    };
    let others = OTHER_NAMES.map(|(name, c_name)| (name.into(), c_name.into()));
    let own = own().into_iter().flat_map(|shape| shape.routines());
    shared_names().chain(others).map(renamed).chain(own).collect()
}

fn shared_names() -> impl Iterator<Item = (String, String)> {
    SHARED_NAMES.iter().flat_map(|(patterns, families)| {
        patterns.split(' ').flat_map(|pattern| {
            let name = move |kind| format!("shmem_{}", pattern.replace("{}", kind));
            families.concat().into_iter().map(move |(in_fortran, in_c)| (name(in_fortran), name(in_c)))
        })
    })
}
