//! What SVG and HTML have in common.

/// Users' text, as it may stand between the tags of SVG or HTML.
pub(super) fn escaped(text: &str) -> String {
    html_escape::encode_text(&crate::puzzle::printable(text)).into_owned()
}
