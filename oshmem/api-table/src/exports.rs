//! The library's exported functions, as Rust source.

use crate::{shape::Routine, table};

pub fn c_exports() -> String {
    let routines: Vec<_> = table::all().flat_map(|shape| shape.routines()).collect();
    let twins = |routine: &Routine| if routine.is_standard() { &["", "p"][..] } else { &[""] };
    routines
        .iter()
        .flat_map(|routine| twins(routine).iter().map(move |prefix| export(routine, prefix)))
        .collect()
}

/// Each twin has a body of its own, so neither ever calls a name that a profiler may have taken.
fn export(routine: &Routine, prefix: &str) -> String {
    let name = &routine.name;
    if passes_long_double(routine) {
        return format!("jump_to_c!({prefix}{name}, oshmem_c_{name});\n");
    }
    // A variadic function that reads none of its extra arguments is called like any other.
    let named = routine.parameters.iter().filter(|parameter| parameter.c_type != "...");
    let parameters: Vec<_> =
        named.map(|parameter| format!("{}: {}", parameter.name, rust(routine, &parameter.c_type))).collect();
    let ctx = if routine.takes_context { "ctx" } else { "Ctx::DEFAULT" };
    format!(
        "#[unsafe(no_mangle)]\nunsafe extern \"C\" fn {prefix}{name}({}) -> {} {{\n    \
         start_on_cache_line();\n    let call: Call = &\"{name}\";\n    let via = Via(call, {ctx});\n    unsafe {{ {} }}\n}}\n",
        parameters.join(", "),
        rust(routine, &routine.result),
        routine.body,
    )
}

/// Rust has no type that is passed as a `long double` is.
fn passes_long_double(routine: &Routine) -> bool {
    let mut types = routine.parameters.iter().map(|parameter| &parameter.c_type).chain([&routine.result]);
    types.any(|c_type| routine.c(c_type) == "long double")
}

pub(crate) fn rust(routine: &Routine, c_type: &str) -> String {
    if let Some(pointee) = c_type.strip_suffix(" *") {
        let (kind, pointee) =
            pointee.strip_prefix("const ").map_or(("mut", pointee), |pointee| ("const", pointee));
        return format!("*{kind} {}", if pointee == "void" { "u8".into() } else { rust(routine, pointee) });
    }
    let name = match c_type {
        "TYPE" => routine.element.expect("a shape with TYPE has types").rust,
        "void" => "()",
        "char" => "c_char",
        "int" => "i32",
        "long" => "i64",
        "size_t" => "usize",
        "ptrdiff_t" => "isize",
        "uint64_t" => "u64",
        "shmem_ctx_t" => "Ctx",
        "shmem_team_t" => "Team",
        "shmem_team_config_t" => "TeamConfig",
        "shmem_ctx_session_config_t" => "usize",
        "shmemx_allgather_t" => "Option<AllGather>",
        other => panic!("{}: {other} has no Rust spelling", routine.name),
    };
    name.into()
}
