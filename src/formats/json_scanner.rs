//! Following JSON byte by byte, to tell its structure before it is parsed or has all arrived.

/// What a byte is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token {
    /// A bracket or a brace.
    Open,
    Close,
    StringStart,
    InString,
    StringEnd,
    /// A line end inside a string, where none may be.
    BrokenString,
    Other,
}

#[derive(Default)]
pub(super) struct JsonScanner {
    /// How many objects and lists are open.
    pub depth: usize,
    in_string: bool,
    is_escaped: bool,
}

impl JsonScanner {
    pub fn step(&mut self, byte: u8) -> Token {
        // Most of a large file is the inside of a string, which changes nothing.
        if self.in_string && !self.is_escaped && !matches!(byte, b'"' | b'\\' | b'\n') {
            return Token::InString;
        }
        let token = match byte {
            _ if std::mem::take(&mut self.is_escaped) => return Token::InString,
            b'"' if self.in_string => Token::StringEnd,
            b'\n' if self.in_string => Token::BrokenString,
            _ if self.in_string => Token::InString,
            b'"' => Token::StringStart,
            b'{' | b'[' => Token::Open,
            b'}' | b']' => Token::Close,
            _ => Token::Other,
        };
        self.in_string = matches!(token, Token::StringStart | Token::InString);
        self.is_escaped = self.in_string && byte == b'\\';
        self.depth += usize::from(token == Token::Open);
        self.depth = self.depth.saturating_sub(usize::from(token == Token::Close));
        token
    }
}
