//! A page of the manual as a section of the man page, so that it is written only once.

use clap_mangen::roff::{Inline, Roff, bold, italic, roman};
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

/// The page's title becomes the section's. A table becomes a list, with its first column as the tags.
pub fn to_roff(markdown: &str) -> String {
    let mut writer = Writer::default();
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        match event {
            Event::Start(tag) => writer.start(&tag),
            Event::End(tag) => writer.end(tag),
            Event::Text(text) => writer.push(&text),
            Event::Code(text) => writer.line.push(bold(&*text)),
            Event::SoftBreak | Event::HardBreak => writer.line.push(roman(" ")),
            _ => {}
        }
    }
    // Without this, `man` garbles all that is not ASCII on some systems.
    let escaped =
        |c: char| if c.is_ascii() { c.to_string() } else { format!("\\[u{:04X}]", u32::from(c)) };
    writer.roff.render().chars().map(escaped).collect()
}

#[derive(Default)]
struct Writer {
    roff: Roff,
    /// The text that is not yet written.
    line: Vec<Inline>,
    is_emphasised: bool,
    is_in_title: bool,
    is_in_table_head: bool,
}

impl Writer {
    fn push(&mut self, text: &str) {
        self.line.push(match (self.is_in_title, self.is_emphasised) {
            (true, _) => roman(text.to_uppercase()),
            (false, true) => italic(text),
            (false, false) => roman(text),
        });
    }

    fn start(&mut self, tag: &Tag) {
        match tag {
            Tag::Heading { level, .. } => {
                self.is_in_title = *level == HeadingLevel::H1;
                self.roff.control(if self.is_in_title { "SH" } else { "SS" }, []);
            }
            Tag::Paragraph => _ = self.roff.control("PP", []),
            Tag::CodeBlock(_) => _ = self.roff.control("IP", []).control("nf", []),
            Tag::TableRow => _ = self.roff.control("TP", []),
            Tag::Item => _ = self.roff.control("IP", ["-"]),
            Tag::TableHead => self.is_in_table_head = true,
            Tag::Emphasis => self.is_emphasised = true,
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::TableCell if self.is_in_table_head => self.line.clear(),
            TagEnd::Heading(_) | TagEnd::Paragraph | TagEnd::TableCell | TagEnd::Item => {
                self.roff.text(std::mem::take(&mut self.line));
                self.is_in_title = false;
            }
            TagEnd::CodeBlock => {
                _ = self.roff.text(std::mem::take(&mut self.line)).control("fi", [])
            }
            TagEnd::TableHead => self.is_in_table_head = false,
            TagEnd::Emphasis => self.is_emphasised = false,
            _ => {}
        }
    }
}
