//! Prints `oshmem/component.h`.

fn main() {
    print!("{}", mca_registry::c_header());
}
