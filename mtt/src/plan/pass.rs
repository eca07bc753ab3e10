//! One walk through the stages. The sequential executor makes one, and the combinatorial executor many.

use crate::input::ini::Ini;
use crate::input::title::Title;
use crate::results::Variant;

#[derive(Clone)]
pub struct Pass {
    pub variant: Variant,
    pub ini: Ini,
    pub sections: Vec<Title>,
}
