//! Spells the types of an interface in C.

/// A C header under construction. Each type is defined once, after those that it needs.
#[derive(Default)]
pub struct Header {
    defined: Vec<String>,
    text: String,
}

/// A type that C can name.
pub trait CType {
    /// Adds what the type needs to `header`, and returns its C name.
    fn spell(header: &mut Header) -> String;
}

fn comment(indent: &str, doc: &str) -> String {
    let lines: Vec<_> = doc.lines().map(|line| line.replace(['[', ']'], "")).collect();
    if lines.is_empty() {
        String::new()
    } else {
        format!("{indent}/*{} */\n", lines.join(&format!("\n{indent} *")))
    }
}

fn snake_case(name: &str) -> String {
    let mut snake = String::new();
    for (previous, letter) in " ".chars().chain(name.chars()).zip(name.chars()) {
        if letter.is_uppercase() && previous.is_lowercase() {
            snake.push('_');
        }
        snake.push(letter.to_ascii_lowercase());
    }
    snake
}

impl Header {
    pub fn finish(self) -> String {
        self.text
    }

    /// Defines the Rust type `name`, unless that is done; `definition` is given its C name.
    pub fn define(
        &mut self,
        name: &str,
        doc: &str,
        definition: impl FnOnce(&mut Self, &str) -> String,
    ) -> String {
        let name = format!("oshmem_{}_t", snake_case(name));
        if !self.defined.contains(&name) {
            self.defined.push(name.clone());
            let definition = definition(self, &name);
            self.text += &format!("\n{}{definition}\n", comment("", doc));
        }
        name
    }

    /// A struct of members given as (doc, declaration).
    pub fn structure(name: &str, members: &[(&str, String)]) -> String {
        let lines: String =
            members.iter().map(|(doc, member)| format!("{}    {member};\n", comment("    ", doc))).collect();
        format!("typedef struct {{\n{lines}}} {name};")
    }

    /// A 32-bit type with constants given as (doc, name, value).
    pub fn constants(name: &str, constants: &[(&str, &str, u32)]) -> String {
        let prefix = name.trim_end_matches("_t");
        let line = |(doc, constant, value): &(&str, &str, u32)| {
            let constant = format!("{prefix}_{}", snake_case(constant)).to_uppercase();
            format!("{}    {constant} = {value},\n", comment("    ", doc))
        };
        format!("typedef uint32_t {name};\nenum {{\n{}}};", constants.iter().map(line).collect::<String>())
    }
}

macro_rules! primitives {
    ($($rust:ty = $c:literal),*) => {$(
        impl CType for $rust {
            fn spell(_: &mut Header) -> String {
                $c.into()
            }
        }
    )*};
}

primitives!(() = "void", bool = "bool", u8 = "uint8_t", u32 = "uint32_t", i32 = "int32_t");
primitives!(u64 = "uint64_t", i64 = "int64_t", usize = "size_t", *mut std::ffi::c_void = "void *");
primitives!(*const std::ffi::c_void = "const void *");

impl<T: CType> CType for &T {
    fn spell(header: &mut Header) -> String {
        format!("const {} *", T::spell(header))
    }
}

impl<T: CType> CType for &mut T {
    fn spell(header: &mut Header) -> String {
        format!("{} *", T::spell(header))
    }
}

/// Declares a `repr(C)` struct that crosses an interface.
#[macro_export]
macro_rules! c_struct {
    ($(#[doc = $doc:literal])* $(#[derive($($derive:path),*)])? pub struct $name:ident $(<$life:lifetime>)? {
        $($(#[doc = $field_doc:literal])* $vis:vis $field:ident: $type:ty),* $(,)?
    }) => {
        $(#[doc = $doc])*
        $(#[derive($($derive),*)])?
        #[repr(C)]
        pub struct $name $(<$life>)? {$($(#[doc = $field_doc])* $vis $field: $type),*}

        impl $(<$life>)? $crate::CType for $name $(<$life>)? {
            fn spell(header: &mut $crate::Header) -> String {
                header.define(stringify!($name), concat!($($doc, "\n"),*), |header, name| {
                    $crate::Header::structure(name, &[$((
                        concat!($($field_doc, "\n"),*),
                        format!("{} {}", <$type as $crate::CType>::spell(header), stringify!($field)),
                    )),*])
                })
            }
        }
    };
}

/// Declares an enum without fields that crosses an interface as 32 bits.
#[macro_export]
macro_rules! c_enum {
    ($(#[doc = $doc:literal])* pub enum $name:ident {$($(#[doc = $variant_doc:literal])* $variant:ident),* $(,)?}) => {
        $(#[doc = $doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u32)]
        pub enum $name {$($(#[doc = $variant_doc])* $variant),*}

        impl $name {
            /// Every variant, at the index that is its number.
            pub const ALL: &'static [Self] = &[$(Self::$variant),*];
        }

        impl $crate::CType for $name {
            fn spell(header: &mut $crate::Header) -> String {
                header.define(stringify!($name), concat!($($doc, "\n"),*), |_, name| {
                    $crate::Header::constants(name, &[
                        $((concat!($($variant_doc, "\n"),*), stringify!($variant), Self::$variant as u32)),*
                    ])
                })
            }
        }
    };
}

/// Declares a number with a type of its own, which C sees as the bare number.
#[macro_export]
macro_rules! c_newtype {
    ($(#[doc = $doc:literal])* pub struct $name:ident(pub $type:ty);) => {
        $(#[doc = $doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(transparent)]
        pub struct $name(pub $type);

        impl $crate::CType for $name {
            fn spell(header: &mut $crate::Header) -> String {
                header.define(stringify!($name), concat!($($doc, "\n"),*), |header, name| {
                    format!("typedef {} {name};", <$type as $crate::CType>::spell(header))
                })
            }
        }
    };
}
