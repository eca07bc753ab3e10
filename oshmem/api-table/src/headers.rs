//! The C headers. Parameters' names are comments, so that no macro of the program's can disturb them.

use crate::{
    extensions, fortran, inline,
    shape::{Routine, Shape},
    table,
};

/// Each header's path under `include/`, and its text. Fortran's are among them.
pub fn all() -> Vec<(String, String)> {
    let main = [
        ("shmem.h", shmem_h()),
        ("pshmem.h", pshmem_h()),
        ("shmemx.h", shmemx_h()),
        ("pshmemx.h", pshmemx_h()),
    ];
    let twins = main.each_ref().map(|(name, _)| {
        (format!("mpp/{name}"), format!("/* The older name of <{name}>. */\n#include \"../{name}\"\n"))
    });
    main.map(|(name, text)| (name.to_owned(), text))
        .into_iter()
        .chain(twins)
        .chain([("shmem_inline.h".into(), inline::header())])
        .chain(fortran::headers())
        .collect()
}

fn shmem_h() -> String {
    fill(include_str!("../templates/shmem.h"), table::sections())
        .replace("@VERSION@", env!("CARGO_PKG_VERSION"))
}

fn fill(template: &str, sections: Vec<(&str, Vec<Shape>)>) -> String {
    let section =
        |(title, shapes): &(&str, Vec<Shape>)| format!("\n/* {title} */\n{}", prototypes(shapes, ""));
    let declarations: String = sections.iter().map(section).collect();
    let shapes: Vec<_> = sections.into_iter().flat_map(|(_, shapes)| shapes).collect();
    template
        .replace("@PROTOTYPES@", &declarations)
        .replace("@OVERLOADS@", &shapes.iter().map(|shape| overloads(shape, &shapes)).collect::<String>())
        .replace("@GENERICS@", &shapes.iter().filter_map(generic).collect::<String>())
}

fn pshmem_h() -> String {
    let all: String = table::sections().iter().map(|(_, shapes)| prototypes(shapes, "p")).collect();
    include_str!("../templates/pshmem.h").replace("@PROTOTYPES@", &all)
}

fn shmemx_h() -> String {
    fill(include_str!("../templates/shmemx.h"), extensions::sections())
}

fn pshmemx_h() -> String {
    include_str!("../templates/pshmemx.h").replace("@PROTOTYPES@", &prototypes(&extensions::all(), "p"))
}

fn declare(c_type: &str, name: &str) -> String {
    format!("{c_type}{}{name}", if c_type.ends_with('*') || name.is_empty() { "" } else { " " })
}

fn signature(routine: &Routine, name: &str, spell: fn(&str) -> String) -> String {
    let parameter = |parameter: &crate::shape::Parameter| match parameter.name.as_str() {
        "" => parameter.c_type.clone(),
        name => declare(&routine.c(&parameter.c_type), &spell(name)),
    };
    let list: Vec<_> = routine.parameters.iter().map(parameter).collect();
    format!(
        "{}({})",
        declare(&routine.c(&routine.result), name),
        if list.is_empty() { "void".into() } else { list.join(", ") }
    )
}

fn prototypes(shapes: &[Shape], prefix: &str) -> String {
    let prototype = |routine: Routine| {
        let attribute = if routine.name == "shmem_global_exit" { " SHMEM_NORETURN_" } else { "" };
        let signature =
            signature(&routine, &format!("{prefix}{}", routine.name), |name| format!(" /*{name}*/"));
        format!("SHMEM_API_ {}{attribute};\n", signature.replace("  ", " "))
    };
    shapes.iter().flat_map(Shape::routines).map(prototype).collect()
}

/// A shape's routines for each distinct C type, with a context or without.
fn distinct(shape: &Shape, takes_context: bool) -> Vec<Routine> {
    let mut seen = Vec::new();
    let mut routines = shape.routines();
    routines.retain(|routine| {
        let element =
            routine.element.filter(|element| !element.is_sized() && routine.takes_context == takes_context);
        element.is_some_and(|element| {
            !seen.contains(&element.underlying) && {
                seen.push(element.underlying);
                true
            }
        })
    });
    routines
}

fn overloads(shape: &Shape, all: &[Shape]) -> String {
    let Some(name) = shape.generic_name() else { return String::new() };
    // Old C has the `long` form under the generic's own name.
    let plain = |shape: &Shape| shape.generic_name().is_none() && shape.routines()[0].name == name;
    let has_plain_form = all.iter().any(plain);
    let overload = |routine: Routine| {
        let arguments: Vec<_> =
            routine.parameters.iter().map(|parameter| format!("shmem_{}_", parameter.name)).collect();
        let signature = signature(&routine, &name, |name| format!("shmem_{name}_"));
        format!("inline {signature} {{ return {}({}); }}\n", routine.name, arguments.join(", "))
    };
    let routines = [false, true].into_iter().flat_map(|ctx| distinct(shape, ctx));
    routines
        .filter(|routine| !has_plain_form || routine.element.is_some_and(|element| element.c != "long"))
        .map(overload)
        .collect()
}

fn generic(shape: &Shape) -> Option<String> {
    let name = shape.generic_name()?;
    let (plain, with_context) = (distinct(shape, false), distinct(shape, true));
    let position = |routine: &Routine| {
        routine.parameters.iter().position(|parameter| parameter.c_type.contains("TYPE *"))
    };
    let cases = |routines: &[Routine]| -> Option<String> {
        let at = position(routines.first()?)?;
        let case = |routine: &Routine| {
            let pointer = routine.c(&routine.parameters[at].c_type);
            let mutable =
                pointer.strip_prefix("const ").map(|pointer| format!(" {pointer}: {},", routine.name));
            format!(", \\\n   {} {pointer}: {}", mutable.unwrap_or_default(), routine.name)
        };
        Some(format!("SHMEM_ARGUMENT_{at}_(__VA_ARGS__, 0){}", routines.iter().map(case).collect::<String>()))
    };
    let contexts = cases(&with_context).map(|cases| {
        format!(
            ", \\\n    shmem_ctx_t: _Generic({cases}, \\\n    default: shmem_has_no_routine_for_this_type)"
        )
    });
    Some(format!(
        "#define {name}(...) _Generic({}{})(__VA_ARGS__)\n",
        cases(&plain)?,
        contexts.unwrap_or_default()
    ))
}
