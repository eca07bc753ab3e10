//! Regular expressions that are compiled on first use.

macro_rules! patterns {
    ($($(#[$doc:meta])* $name:ident = $($part:literal)+;)*) => {$(
        $(#[$doc])*
        static $name: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new(concat!($($part),+)).expect("a valid pattern"));
    )*};
}

pub(super) use patterns;
