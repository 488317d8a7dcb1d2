//! Values that remember where they were written.

/// The newest format that this release reads, and the one that it writes.
pub(super) const FORMAT: i64 = 1;

#[derive(Clone, Debug)]
pub(in crate::formats) struct Node {
    pub value: Value,
    /// Where it starts in the source, in bytes.
    pub at: usize,
}

#[derive(Clone, Debug)]
pub(in crate::formats) enum Value {
    /// A string, without its quotes and escapes.
    Text(String),
    /// Text just as it stands in the source: a bare grid.
    Bare(String),
    /// A whole number in decimal digits, since it may stand for a symbol.
    Integer(String),
    Boolean(bool),
    Null,
    Array(Vec<Node>),
    Table(Vec<Entry>),
    /// A kind of value that no key takes, by its name.
    Other(&'static str),
}

#[derive(Clone, Debug)]
pub(in crate::formats) struct Entry {
    pub key: String,
    pub key_at: usize,
    /// TOML lets a key go without quotes.
    pub is_key_quoted: bool,
    pub node: Node,
}

impl Node {
    pub fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Text(text) | Value::Bare(text) => Some(text),
            _ => None,
        }
    }

    pub fn items(&self) -> Option<&[Node]> {
        match &self.value {
            Value::Array(items) => Some(items),
            _ => None,
        }
    }
}

impl Value {
    /// Some programs write 4 as `4.0`.
    pub fn from_decimal(text: &str) -> Self {
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let is_whole = fraction.bytes().all(|digit| digit == b'0');
        match whole.parse::<i64>() {
            Ok(number) if is_whole => Self::Integer(number.to_string()),
            _ => Self::Other("a fraction or a huge number"),
        }
    }

    /// What a message calls it.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Text(_) | Self::Bare(_) => "a string",
            Self::Integer(_) => "a number",
            Self::Boolean(_) => "true or false",
            Self::Null => "null",
            Self::Array(_) => "a list",
            Self::Table(_) => "a table",
            Self::Other(kind) => kind,
        }
    }
}
