//! Numbers as people type them, in any locale.

/// Why a text is not a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberError {
    Blank,
    NotDigits,
    Separators,
    TooLarge,
}

const CURRENCY: [char; 4] = ['$', '€', '£', '¥'];
const MOST_DIGITS: usize = 15;

/// A number as it was typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub hundredths: i64,
    /// The decimal mark, if there was one.
    pub mark: Option<char>,
}

/// Reads a number.
///
/// No field takes more than two decimals, so a mark before three digits groups thousands, and one
/// before one or two digits is the decimal mark.
///
/// ```
/// use enchantry_rules::base::number::read;
/// assert_eq!(read("$1,525.50").unwrap().hundredths, 152_550);
/// assert_eq!(read("1.525,5").unwrap().hundredths, 152_550);
/// assert!(read("0.125").is_err());
/// ```
pub fn read(text: &str) -> Result<Number, NumberError> {
    let text = plain(text);
    if text.trim().is_empty() {
        return Err(NumberError::Blank);
    }
    let padding = |letter: char| letter == ' ' || CURRENCY.contains(&letter);
    let text = text.trim_matches(padding);
    let sign = if text.starts_with('-') { -1 } else { 1 };
    let text = text.strip_prefix(['-', '+']).unwrap_or(text).trim_matches(padding);

    let allowed = |letter: char| letter.is_ascii_digit() || ",. '".contains(letter);
    if !text.chars().all(allowed) || !text.contains(|letter: char| letter.is_ascii_digit()) {
        return Err(NumberError::NotDigits);
    }
    let (whole, fraction) = match text.rfind([',', '.']) {
        Some(at) if text.len() - at <= 3 => {
            let (whole, fraction) = (&text[..at], &text[at + 1..]);
            if whole.contains(&text[at..=at]) || fraction.contains([' ', '\'']) {
                return Err(NumberError::Separators);
            }
            (whole, fraction)
        }
        _ => (text, ""),
    };
    let mark = text[whole.len()..].chars().next();
    let digits = ungrouped(whole).ok_or(NumberError::Separators)?;
    if digits.trim_start_matches('0').len() > MOST_DIGITS {
        return Err(NumberError::TooLarge);
    }
    let all = digits.bytes().chain(fraction.bytes().chain(*b"00").take(2));
    let size = all.fold(0, |number, digit| number * 10 + i64::from(digit - b'0'));
    Ok(Number { hundredths: sign * size, mark })
}

/// Folds the look-alikes that keyboards and pasted text bring, and drops invisible marks.
pub fn plain(text: &str) -> String {
    let fold = |letter: char| match letter {
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{feff}' => None,
        '\u{2010}'..='\u{2015}' | '−' | 'ー' | '﹣' => Some('-'),
        '’' => Some('\''),
        '！'..='～' => char::from_u32(letter as u32 - 0xfee0),
        _ if letter.is_whitespace() => Some(' '),
        _ => Some(letter),
    };
    text.chars().filter_map(fold).collect()
}

/// The digits of a whole number, if one mark groups all of them in threes.
fn ungrouped(whole: &str) -> Option<String> {
    let Some(mark) = whole.chars().find(|letter| !letter.is_ascii_digit()) else {
        return Some(whole.into());
    };
    let mut groups = whole.split(mark);
    let first = groups.next()?;
    let leads = (1..=3).contains(&first.len()) && !first.starts_with('0');
    let in_threes =
        groups.all(|group| group.len() == 3 && group.bytes().all(|b| b.is_ascii_digit()));
    (leads && in_threes).then(|| whole.replace(mark, ""))
}
