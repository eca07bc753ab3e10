//! `shmem_inline.h`: one line for each routine whose mapped path a compiler may inline.

use crate::{shape::Routine, table};

/// Which of the template's macros defines a routine.
#[derive(Clone, Copy)]
pub enum Inline {
    /// With the index of its answer.
    Query(usize),
    PutOne,
    GetOne,
    Put,
    Get,
    Atomic {
        op: &'static str,
        fetches: bool,
    },
}

pub fn header() -> String {
    let definitions: String =
        table::all().flat_map(|shape| shape.routines()).filter_map(definition).collect();
    include_str!("../templates/shmem_inline.h").replace("@DEFINITIONS@", &definitions)
}

fn definition(routine: Routine) -> Option<String> {
    if let Some(Inline::Query(index)) = routine.inline {
        return Some(format!("SHMEM_QUERY_({}, {index})\n", routine.name));
    }
    // A context's PEs would need translating, and a `long double` has bytes that mean nothing.
    let element = routine.element.filter(|element| !routine.takes_context && element.c != "long double")?;
    let size = match element.name.parse::<usize>() {
        Ok(bits) => format!(", {}", bits / 8),
        Err(_) if element.is_sized() => ", 1".into(),
        Err(_) => format!(", sizeof({})", element.c),
    };
    let (form, rest) = match routine.inline? {
        Inline::Query(_) => return None,
        Inline::PutOne => ("P".into(), String::new()),
        Inline::GetOne => ("G".into(), String::new()),
        Inline::Put => ("PUT".into(), size),
        Inline::Get => ("GET".into(), size),
        Inline::Atomic { op: "Fetch", .. } => ("LOAD".into(), String::new()),
        Inline::Atomic { op: "Swap", fetches } => {
            (if fetches { "SWAP" } else { "SET" }.into(), String::new())
        }
        Inline::Atomic { op: "CompareSwap", .. } => ("COMPARE_SWAP".into(), String::new()),
        Inline::Atomic { op, fetches } => {
            let has_value = routine.parameters.iter().any(|parameter| parameter.name == "value");
            let form = format!(
                "{}_{}",
                if fetches { "FETCH" } else { "POST" },
                if has_value { "VALUE" } else { "ONE" }
            );
            let number = if fetches { String::new() } else { format!(", SHMEM_{}_", op.to_uppercase()) };
            (form, format!(", __atomic_fetch_{}{number}", op.to_lowercase()))
        }
    };
    Some(format!("SHMEM_{form}_({}, {}{rest})\n", routine.name, element.c))
}
