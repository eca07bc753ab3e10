//! From one line of the table to the routines that it stands for.

use crate::{
    inline::Inline,
    types::{self, Type},
};

/// An operation, written once for all its types.
pub struct Shape {
    /// A C prototype. `{T}` in the name stands for a type's name and `_`, `{N}` for a size, and
    /// `TYPE` for the type.
    prototype: String,
    /// A Rust expression of the parameters, `call`, and `via`, which adds the context to it.
    body: String,
    sight: Option<Sight>,
    inline: Option<Inline>,
    types: Vec<Type>,
    has_contexts: bool,
    has_generic: bool,
}

pub fn shape(prototype: impl Into<String>, body: impl Into<String>) -> Shape {
    Shape {
        prototype: prototype.into(),
        body: body.into(),
        sight: None,
        inline: None,
        types: Vec::new(),
        has_contexts: false,
        has_generic: false,
    }
}

/// What a tool is told, as Rust expressions. Both have the parameters, in which every pointer is to
/// bytes, and `of`, which has the context and the type. The outcome has `result` too.
#[derive(Clone)]
pub struct Sight {
    pub operation: String,
    pub outcome: String,
}

#[derive(Clone)]
pub struct Parameter {
    /// As in `const long *`.
    pub c_type: String,
    pub name: String,
}

#[derive(Clone)]
pub struct Routine {
    pub name: String,
    pub result: String,
    pub parameters: Vec<Parameter>,
    pub body: String,
    pub sight: Option<Sight>,
    pub inline: Option<Inline>,
    pub element: Option<Type>,
    /// Whether its first parameter is the context that the shape leaves out.
    pub takes_context: bool,
}

impl Shape {
    /// Lets a tool watch it.
    pub fn seen(self, operation: impl Into<String>) -> Self {
        self.seen_ending(operation, "Outcome::Done")
    }

    pub fn seen_ending(self, operation: impl Into<String>, outcome: impl Into<String>) -> Self {
        Self { sight: Some(Sight { operation: operation.into(), outcome: outcome.into() }), ..self }
    }

    /// Adds its mapped path to `shmem_inline.h`.
    pub fn inlined(self, inline: Inline) -> Self {
        Self { inline: Some(inline), ..self }
    }

    pub fn over(mut self, families: &[&str]) -> Self {
        self.types.extend(families.iter().flat_map(|family| types::members(family)));
        self
    }

    /// Adds a `shmem_ctx_` twin of each routine.
    pub fn with_contexts(self) -> Self {
        Self { has_contexts: true, ..self }
    }

    /// Adds a C11 generic and C++ overloads, which choose by the first pointer's type.
    pub fn generic(self) -> Self {
        Self { has_generic: true, ..self }
    }

    pub fn generic_name(&self) -> Option<String> {
        self.has_generic.then(|| self.routine(None, false).name)
    }

    pub fn routines(&self) -> Vec<Routine> {
        let elements: Vec<_> =
            if self.types.is_empty() { vec![None] } else { self.types.iter().copied().map(Some).collect() };
        let contexts: &[bool] = if self.has_contexts { &[false, true] } else { &[false] };
        contexts
            .iter()
            .flat_map(|&ctx| elements.iter().map(move |&element| self.routine(element, ctx)))
            .collect()
    }

    fn routine(&self, element: Option<Type>, takes_context: bool) -> Routine {
        let (head, list) =
            self.prototype.trim_end_matches(')').split_once('(').expect("a prototype has parameters");
        let Parameter { c_type: result, name } = declaration(head);
        let name = match element {
            Some(size) if size.is_sized() => name.replace("{T}", "").replace("{N}", size.name),
            Some(element) => name.replace("{T}", &format!("{}_", element.name)).replace("{N}", ""),
            None => name.replace("{T}", "").replace("{N}", ""),
        };
        let declared = list.split(", ").filter(|text| *text != "void");
        Routine {
            name: if takes_context { name.replacen('_', "_ctx_", 1) } else { name },
            result,
            parameters: takes_context
                .then_some("shmem_ctx_t ctx")
                .into_iter()
                .chain(declared)
                .map(declaration)
                .collect(),
            body: self.body.clone(),
            sight: self.sight.clone(),
            inline: self.inline,
            element,
            takes_context,
        }
    }
}

fn declaration(text: &str) -> Parameter {
    let (c_type, name) = text.split_at(text.rfind([' ', '*']).map_or(text.len(), |at| at + 1));
    Parameter { c_type: c_type.trim_end().into(), name: name.into() }
}

impl Routine {
    /// A type of the prototype, with `TYPE` spelled out.
    pub fn c(&self, c_type: &str) -> String {
        c_type.replace("TYPE", self.element.map_or("TYPE", |element| element.c))
    }

    /// The type in its name, or else the first that it points at.
    pub(crate) fn pointee(&self) -> Option<Type> {
        let pointed_at = |parameter: &Parameter| match parameter.c_type.trim_start_matches("const ") {
            "long *" => types::members("long").next(),
            "uint64_t *" => types::members("uint64").next(),
            _ => None,
        };
        self.element.or_else(|| self.parameters.iter().find_map(pointed_at))
    }
}
