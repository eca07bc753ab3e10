//! Values as JSON.

use serde::Serialize;
use struson::writer::{JsonStreamWriter, JsonWriter};

pub fn json(value: &impl Serialize) -> String {
    let mut writer = JsonStreamWriter::new(Vec::new());
    writer.serialize_value(value).expect("its numbers are finite, and its keys are strings");
    String::from_utf8(writer.finish_document().expect("it is written to memory")).expect("JSON is UTF-8")
}
