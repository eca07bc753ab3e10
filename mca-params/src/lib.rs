//! Typed MCA parameters and their layered sources.
