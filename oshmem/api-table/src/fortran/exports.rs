//! The Fortran exports, as Rust source.

use super::table::{HIDDEN_LENGTH, routines};
use crate::{exports::rust, shape::Routine};

/// Each routine and its profiling twin, with the underscore that compilers add.
pub fn exports() -> String {
    routines().iter().flat_map(|routine| ["", "p"].map(|prefix| export(routine, prefix))).collect()
}

fn export(routine: &Routine, prefix: &str) -> String {
    let (mut parameters, mut loads) = (Vec::new(), String::new());
    for parameter in &routine.parameters {
        let (name, in_c) = (&parameter.name, rust(routine, &parameter.c_type));
        if parameter.c_type.ends_with('*') || name == HIDDEN_LENGTH {
            parameters.push(format!("{name}: {in_c}"));
        } else {
            // Counts and strides are default integers. A negative count stays one for the checks.
            let passed = if parameter.c_type == "TYPE" { &in_c } else { "i32" };
            parameters.push(format!("{name}: *const {passed}"));
            loads += &format!("let {name} = {name}.read_unaligned() as {in_c}; ");
        }
    }
    format!(
        "#[unsafe(no_mangle)]\nunsafe extern \"C\" fn {prefix}{name}_({}) -> {} {{\n    \
         let call: Call = &\"{name}\";\n    let via = Via(call, Ctx::DEFAULT);\n    unsafe {{ {loads}{} }}\n}}\n",
        parameters.join(", "),
        rust(routine, &routine.result),
        routine.body,
        name = routine.name,
    )
}
