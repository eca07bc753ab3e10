fn main() {
    println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,libshmem_sanitize.so");
    // Threads end through it.
    println!("cargo::rustc-cdylib-link-arg=-Wl,-z,nodelete");
}
