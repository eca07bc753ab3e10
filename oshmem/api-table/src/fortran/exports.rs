//! How Fortran calls each routine.

use super::table::{HIDDEN_LENGTH, routines};
use crate::{
    exports::{Entry, rust},
    shape::Routine,
};

pub(crate) fn entries() -> impl Iterator<Item = Entry> {
    routines().into_iter().map(entry)
}

fn entry(routine: Routine) -> Entry {
    let (mut parameters, mut loads) = (Vec::new(), String::new());
    for parameter in &routine.parameters {
        let (name, in_c) = (&parameter.name, rust(&routine, &parameter.c_type));
        if parameter.c_type.ends_with('*') || name == HIDDEN_LENGTH {
            parameters.push((name.clone(), in_c));
        } else {
            // Counts and strides are default integers. A negative count stays one for the checks.
            let passed = if parameter.c_type == "TYPE" { &in_c } else { "i32" };
            parameters.push((name.clone(), format!("*const {passed}")));
            loads += &format!("let {name} = {name}.read_unaligned() as {in_c}; ");
        }
    }
    // Compilers add the underscore.
    Entry { symbol: format!("{}_", routine.name), routine, parameters, loads }
}
