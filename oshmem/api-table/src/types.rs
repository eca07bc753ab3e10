//! The standard's families of types.

/// An element type, or an element size for the routines that take `void *`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Type {
    /// As in a routine's name.
    pub name: &'static str,
    pub c: &'static str,
    pub rust: &'static str,
    /// What `c` is a typedef of on 64-bit Linux, or `c` itself. Generics need distinct types.
    pub underlying: &'static str,
}

impl Type {
    pub fn is_sized(&self) -> bool {
        self.c == "void"
    }

    /// Its `tool::Class`.
    pub(crate) fn class(&self) -> &'static str {
        match self.rust {
            "i16" | "i32" | "i64" => "Signed",
            "u16" | "u32" | "u64" => "Unsigned",
            "f32" | "f64" => "Float",
            _ => "Other",
        }
    }
}

const fn basic(name: &'static str, c: &'static str, rust: &'static str) -> Type {
    Type { name, c, rust, underlying: c }
}

const fn alias(name: &'static str, c: &'static str, rust: &'static str, underlying: &'static str) -> Type {
    Type { name, c, rust, underlying }
}

const TYPES: &[Type] = &[
    basic("float", "float", "f32"),
    basic("double", "double", "f64"),
    basic("longdouble", "long double", "LongDouble"),
    basic("quad", "_Float128", "Quad"),
    basic("complexf", "float _Complex", "Complex<f32>"),
    basic("complexd", "double _Complex", "Complex<f64>"),
    basic("char", "char", "c_char"),
    basic("schar", "signed char", "i8"),
    basic("short", "short", "i16"),
    basic("int", "int", "i32"),
    basic("long", "long", "i64"),
    basic("longlong", "long long", "i64"),
    basic("uchar", "unsigned char", "u8"),
    basic("ushort", "unsigned short", "u16"),
    basic("uint", "unsigned int", "u32"),
    basic("ulong", "unsigned long", "u64"),
    basic("ulonglong", "unsigned long long", "u64"),
    alias("int8", "int8_t", "i8", "signed char"),
    alias("int16", "int16_t", "i16", "short"),
    alias("int32", "int32_t", "i32", "int"),
    alias("int64", "int64_t", "i64", "long"),
    alias("uint8", "uint8_t", "u8", "unsigned char"),
    alias("uint16", "uint16_t", "u16", "unsigned short"),
    alias("uint32", "uint32_t", "u32", "unsigned int"),
    alias("uint64", "uint64_t", "u64", "unsigned long"),
    alias("size", "size_t", "u64", "unsigned long"),
    alias("ptrdiff", "ptrdiff_t", "i64", "long"),
    basic("mem", "void", "u8"),
    basic("8", "void", "[u8; 1]"),
    basic("16", "void", "[u8; 2]"),
    basic("32", "void", "[u8; 4]"),
    basic("64", "void", "[u8; 8]"),
    basic("128", "void", "[u8; 16]"),
];

/// The types named in `family`, which is words with spaces between them.
pub fn members(family: &str) -> impl Iterator<Item = Type> {
    family
        .split_whitespace()
        .map(|name| *TYPES.iter().find(|known| known.name == name).expect("the table names a known type"))
}

pub const RMA: &str = "float double longdouble char schar short int long longlong uchar ushort uint ulong ulonglong \
    int8 int16 int32 int64 uint8 uint16 uint32 uint64 size ptrdiff";
pub const SIZES: &str = "8 16 32 64 128";
pub const MEM: &str = "mem";
pub const AMO: &str = "int long longlong uint ulong ulonglong int32 int64 uint32 uint64 size ptrdiff";
pub const BITWISE_AMO: &str = "uint ulong ulonglong int32 int64 uint32 uint64";
pub const BITWISE_REDUCTION: &str =
    "uchar ushort uint ulong ulonglong int8 int16 int32 int64 uint8 uint16 uint32 uint64 size";
pub const REAL: &str = "float double";
pub const COMPLEX: &str = "complexf complexd";
pub const OLD_INTEGER: &str = "short int long longlong";
pub const OLD_REAL: &str = "float double longdouble";
pub const OLD_SIZES: &str = "32 64";
pub const SHORT: &str = "short ushort";
