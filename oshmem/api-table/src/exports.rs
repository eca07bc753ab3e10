//! The library's exported functions, as Rust source.
//!
//! A routine that a tool can watch has one body, behind a front for each of its names. The fronts
//! lead to observers, which routines share if they differ only in the types that they point at.

use crate::{
    fortran,
    shape::{Routine, Sight},
    table,
};
use std::collections::BTreeMap;

/// A routine as one language calls it.
pub(crate) struct Entry {
    pub routine: Routine,
    pub symbol: String,
    /// Each parameter's name, and its type in Rust.
    pub parameters: Vec<(String, String)>,
    /// Statements that turn the parameters into C's.
    pub loads: String,
}

pub fn exports() -> String {
    let (mut source, mut observers) = (String::new(), BTreeMap::new());
    let in_c = table::all().flat_map(|shape| shape.routines());
    let (long_doubles, in_c): (Vec<_>, Vec<_>) = in_c.partition(passes_long_double);
    for Routine { name, .. } in long_doubles {
        source += &format!("jump_to_c!({name}, oshmem_c_{name});\njump_to_c!(p{name}, oshmem_c_{name});\n");
    }
    for entry in in_c.into_iter().map(Entry::in_c).chain(fortran::entries()) {
        source += &match &entry.routine.sight {
            Some(sight) => {
                let next = observers.len();
                entry.observed(*observers.entry(entry.observer(sight)).or_insert(next))
            }
            None => {
                // Inline code knows the library's own routines by their section.
                let section =
                    entry.routine.inline.map_or("", |_| "#[unsafe(link_section = \"oshmem_fronts\")]\n");
                entry
                    .names()
                    .map(|name| format!("#[unsafe(no_mangle)]\n{section}{}", entry.body(&name)))
                    .collect()
            }
        };
    }
    source.extend(
        observers.iter().map(|(text, number)| format!("unsafe extern \"C\" fn observer_{number}{text}")),
    );
    source
}

impl Entry {
    fn in_c(routine: Routine) -> Self {
        // A variadic function that reads none of its extra arguments is called like any other.
        let named = routine.parameters.iter().filter(|parameter| parameter.c_type != "...");
        let parameters =
            named.map(|parameter| (parameter.name.clone(), rust(&routine, &parameter.c_type))).collect();
        Self { symbol: routine.name.clone(), routine, parameters, loads: String::new() }
    }

    /// Neither twin ever calls a name that a profiler may have taken.
    fn names(&self) -> impl Iterator<Item = String> {
        ["", "p"].into_iter().map(|prefix| format!("{prefix}{}", self.symbol))
    }

    fn context(&self) -> &str {
        if self.routine.takes_context { "ctx" } else { "Ctx::DEFAULT" }
    }

    fn body(&self, function: &str) -> String {
        let Routine { name, body, result, .. } = &self.routine;
        let parameters: String = self.parameters.iter().map(|(name, of)| format!("{name}: {of}, ")).collect();
        format!(
            "unsafe extern \"C\" fn {function}({parameters}) -> {} {{\n    start_on_cache_line();\n    \
             let call: Call = &\"{name}\";\n    let via = Via(call, {});\n    unsafe {{ {}{body} }}\n}}\n",
            rust(&self.routine, result),
            self.context(),
            self.loads,
        )
    }

    fn observed(&self, observer: usize) -> String {
        let (body, descriptor) = (format!("body_of_{}", self.symbol), self.symbol.to_uppercase());
        let (size, class) =
            self.routine.pointee().map_or(("u8", "Other"), |element| (element.rust, element.class()));
        let floats = self.parameters.iter().filter(|(_, of)| of == "f32" || of == "f64").count();
        let front = |name| {
            format!("front!({name}, {body}, {descriptor}, observer_{observer}, {floats}, {});\n", floats + 1)
        };
        format!(
            "{}static {descriptor}: Routine = Routine {{ name: \"{}\", body: unsafe {{ transmute({body} as *const ()) }}, \
             element: Element {{ size: size_of::<{size}>() as u8, class: Class::{class} }} }};\n{}",
            self.body(&body),
            self.routine.name,
            self.names().map(front).collect::<String>(),
        )
    }

    /// All that follows an observer's name.
    fn observer(&self, Sight { operation, outcome }: &Sight) -> String {
        let (mut parameters, mut types, mut arguments) = (String::new(), String::new(), String::new());
        for (name, of) in &self.parameters {
            let is_loaded = self.loads.contains(&format!("let {name} ="));
            let of = if of.starts_with('*') && !is_loaded { "*const u8" } else { of };
            parameters += &format!("{name}: {of}, ");
            types += &format!("{of}, ");
            arguments += &format!("{name}, ");
        }
        let result = rust(&self.routine, &self.routine.result);
        format!(
            "({parameters}site: f64, routine: f64) -> {result} {{ unsafe {{\n    \
             let caller = Caller(site, routine);\n    \
             let run = move || caller.body::<unsafe extern \"C\" fn({types}) -> {result}>()({arguments});\n    \
             let of = Seen {{ ctx: {}, element: caller.routine().element }};\n    \
             {}tool::around(&caller.event({operation}), run, move |&result| {outcome})\n}} }}\n",
            self.context(),
            self.loads,
        )
    }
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
        "double" => "f64",
        "size_t" => "usize",
        "ptrdiff_t" => "isize",
        "uint64_t" => "u64",
        "shmem_ctx_t" => "Ctx",
        "shmem_team_t" => "Team",
        "shmem_team_config_t" => "TeamConfig",
        "shmem_ctx_session_config_t" => "usize",
        "shmemx_req_h" => "Request",
        "shmemx_pcntr_t" => "Counts",
        "shmemx_allgather_t" => "Option<AllGather>",
        other => panic!("{}: {other} has no Rust spelling", routine.name),
    };
    name.into()
}
