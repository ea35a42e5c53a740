//! Finding a fumen in whatever was pasted: the bare string, a viewer's link, or a line of chat.

use percent_encoding::percent_decode_str;

pub struct Pasted {
    /// Such as 115.
    pub version: u32,
    /// What follows the version. White space is either a break in it, or comes before a remark.
    pub words: Vec<String>,
}

impl Pasted {
    pub fn find_in(text: &str) -> Option<Pasted> {
        let text = percent_decode_str(text).decode_utf8_lossy();
        let (version, rest) = text
            .match_indices('@')
            .find_map(|(at, _)| Some((version_ending(&text[..at])?, &text[at + 1..])))?;
        let is_part =
            |&it: &char| it.is_ascii_alphanumeric() || it.is_whitespace() || "+/".contains(it);
        let data: String = rest.chars().filter(|&it| it != '?').take_while(is_part).collect();
        Some(Pasted { version, words: data.split_whitespace().map(String::from).collect() })
    }
}

/// Viewers' links have other letters in place of the `v`, and a careless copy has none.
fn version_ending(text: &str) -> Option<u32> {
    let (before, digits) = text.split_at_checked(text.len().checked_sub(3)?)?;
    let has_letter = before.ends_with(['v', 'm', 'd', 'V', 'M', 'D']);
    digits.parse().ok().filter(|version| has_letter || matches!(version, 110 | 115))
}
