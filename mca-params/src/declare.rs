//! Declarations: a parameter's name, type, default and help, written once.

/// How a parameter's text is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Text,
    Bool,
    /// A boolean whose `SHMEM_` variable turns it on whatever its value, as the standard says.
    Switch,
    Integer,
    /// A number of bytes, with an optional fraction and `k`, `m`, `g` or `t`.
    Size,
    /// One name of a list, or its number.
    Choice,
    /// Names of a list or their numbers, separated by commas.
    Flags,
    /// A number, or a name that stands for one.
    Level,
}

impl Kind {
    /// Every kind, at the index that is its number in the component ABI.
    pub const ALL: [Self; 8] = [
        Self::Text,
        Self::Bool,
        Self::Switch,
        Self::Integer,
        Self::Size,
        Self::Choice,
        Self::Flags,
        Self::Level,
    ];
}

/// One declaration. Its lists are plain text so that a component in C can write them too.
#[derive(Clone, Copy, Debug)]
pub struct Param {
    pub name: &'static str,
    pub kind: Kind,
    /// `LOW..HIGH` for a number; `name=number,...` for the kinds that have names.
    pub allowed: &'static str,
    pub default: &'static str,
    pub help: &'static str,
    /// Other MCA names, separated by commas.
    pub synonyms: &'static str,
    /// Environment variables, without their `SHMEM_` or `SMA_`, separated by commas.
    pub variables: &'static str,
}

pub(crate) const VARIABLE_PREFIXES: [&str; 2] = ["SHMEM_", "SMA_"];

pub(crate) fn items(list: &str) -> impl DoubleEndedIterator<Item = &str> {
    list.split(',').map(str::trim).filter(|item| !item.is_empty())
}

impl Param {
    pub fn synonyms(&self) -> impl Iterator<Item = &'static str> + use<> {
        items(self.synonyms)
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.synonyms().chain([self.name])
    }

    /// The environment variables that set this parameter, strongest first.
    pub fn variables(&self) -> Vec<String> {
        let spell = |prefix| items(self.variables).map(move |name| format!("{prefix}{name}"));
        VARIABLE_PREFIXES.into_iter().flat_map(spell).collect()
    }

    /// The names that a value may use, with their numbers.
    pub fn choices(&self) -> impl Iterator<Item = (&'static str, i64)> + use<> {
        items(self.allowed)
            .filter_map(|item| item.split_once('='))
            .filter_map(|(name, number)| Some((name, crate::parse::integer(number)?)))
    }

    pub fn help(&self) -> &'static str {
        self.help.trim()
    }
}

/// A checked value: `text` as it was written, and `number` for every kind but [`Kind::Text`].
#[derive(Clone, Copy, Debug)]
pub struct Value<'a> {
    pub text: &'a str,
    pub number: i64,
    pub is_default: bool,
}

/// A Rust type that a parameter can have.
pub trait Setting {
    const KIND: Kind;
    const ALLOWED: &'static str = "";
    fn from_value(value: Value<'_>) -> Self;
}

/// A number of bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size(pub usize);

/// See [`Kind::Switch`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Switch(pub bool);

macro_rules! settings {
    ($($type:ty: $kind:ident $allowed:literal, |$value:ident| $convert:expr;)*) => {$(
        impl Setting for $type {
            const KIND: Kind = Kind::$kind;
            const ALLOWED: &'static str = $allowed;
            fn from_value($value: Value<'_>) -> Self {
                $convert
            }
        }
    )*};
}

settings! {
    String: Text "", |value| value.text.to_owned();
    bool: Bool "", |value| value.number != 0;
    Switch: Switch "", |value| Switch(value.number != 0);
    Size: Size "", |value| Size(value.number as usize);
    u16: Integer "0..65535", |value| value.number as u16;
    u32: Integer "0..4294967295", |value| value.number as u32;
    i32: Integer "-2147483648..2147483647", |value| value.number as i32;
}

/// `None` unless somebody set the parameter.
impl<T: Setting> Setting for Option<T> {
    const KIND: Kind = T::KIND;
    const ALLOWED: &'static str = T::ALLOWED;
    fn from_value(value: Value<'_>) -> Self {
        (!value.is_default).then(|| T::from_value(value))
    }
}

/// Declares parameters: a struct with a field for each, `PARAMS` to describe them, and `read`.
///
/// ```
/// mca_params::parameters! {
///     pub struct Tcp, prefix "btl_tcp_" {
///         /// Largest buffered put.
///         eager_limit: mca_params::Size = "8K", variables "BOUNCE_SIZE";
///         /// Sockets to each peer.
///         links: u32 = "1", allowed "1..8";
///     }
/// }
/// assert_eq!(Tcp::PARAMS[1].name, "btl_tcp_links");
/// ```
#[macro_export]
macro_rules! parameters {
    ($(#[$meta:meta])* $vis:vis struct $name:ident, prefix $prefix:literal {$(
        $(#[doc = $help:literal])+
        $field:ident: $type:ty = $default:literal
        $(, allowed $allowed:literal)? $(, synonyms $synonyms:literal)? $(, variables $variables:literal)?;
    )*}) => {
        $(#[$meta])*
        #[derive(Clone, Debug)]
        $vis struct $name {$($(#[doc = $help])+ pub $field: $type,)*}

        impl $name {
            pub const PARAMS: &'static [$crate::Param] = &[$($crate::Param {
                name: concat!($prefix, stringify!($field)),
                kind: <$type as $crate::Setting>::KIND,
                allowed: [$($allowed,)? <$type as $crate::Setting>::ALLOWED][0],
                default: $default,
                help: concat!($($help),+),
                synonyms: concat!($($synonyms)?),
                variables: concat!($($variables)?),
            }),*];

            pub fn read<'a>(value_of: impl Fn(&str) -> $crate::Value<'a>) -> Self {
                Self {$($field: $crate::Setting::from_value(value_of(concat!($prefix, stringify!($field)))),)*}
            }
        }
    };
}

/// Declares an enum whose variants a parameter chooses by name or by number.
///
/// ```
/// mca_params::choices! {
///     pub enum Broadcast { Linear = 0: "linear" | "central_counter", Binomial = 1: "binomial" }
/// }
/// assert_eq!(Broadcast::Linear.name(), "linear");
/// ```
#[macro_export]
macro_rules! choices {
    ($(#[$meta:meta])* $vis:vis enum $name:ident {
        $($(#[$doc:meta])* $variant:ident = $number:literal: $first:literal $(| $other:literal)*),+ $(,)?
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $vis enum $name {$($(#[$doc])* $variant = $number),+}

        impl $name {
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            pub fn name(self) -> &'static str {
                match self {$(Self::$variant => $first),+}
            }
        }

        impl $crate::Setting for $name {
            const KIND: $crate::Kind = $crate::Kind::Choice;
            const ALLOWED: &'static str = concat!($($first, "=", $number, ",", $($other, "=", $number, ",",)*)+);

            fn from_value(value: $crate::Value<'_>) -> Self {
                let chosen = Self::ALL.iter().find(|choice| **choice as i64 == value.number);
                *chosen.expect("the value was checked against ALLOWED")
            }
        }
    };
}
