//! `#[needs(namespaces)]`, `#[needs(portals)]` or `#[needs(collapse)]`, above `#[test]`.
//!
//! A test cannot tell its runner that it was skipped, so the build decides. A test that is not
//! ignored must run, and fails if it cannot. `cargo clean -p test-needs` makes the build look again.

use proc_macro::TokenStream;

#[proc_macro_attribute]
pub fn needs(need: TokenStream, test: TokenStream) -> TokenStream {
    let (is_met, otherwise) = match need.to_string().as_str() {
        "namespaces" => (env!("HAS_NAMESPACES"), "this user may not make namespaces"),
        "portals" => (env!("HAS_PORTALS"), "libportals.so.4 is not on the library path"),
        "collapse" => (env!("HAS_COLLAPSE"), "this kernel cannot collapse shared memory into huge pages"),
        other => panic!("a test may need `namespaces`, `portals` or `collapse`, not `{other}`"),
    };
    // One that came first has been expanded, and would not see `ignore`.
    assert!(test.to_string().contains("#[test]"), "put #[needs] above #[test]");
    let ignore = format!("#[cfg_attr(not({is_met}), ignore = {otherwise:?})]");
    ignore.parse::<TokenStream>().expect("an attribute").into_iter().chain(test).collect()
}
