//! Quotes and reports as text for a chat message.

use enchantry_rules::present::shop::PriceList;
use enchantry_rules::present::{Block, ItemCard, Quote, Report, Stated, Tone};

/// The title, the figures, their summary, any house rules and warnings, and then the link.
pub fn quote(title: &str, quote: &Quote, link: &str) -> String {
    let mut report = Report::new(title);
    report.figures.extend(quote.figures.iter().map(Stated::from));
    report.lines.clone_from(&quote.summary);
    report.lines.extend(quote.house_rules_line());
    for block in &quote.blocks {
        if let Block::Notice(notice) = block
            && matches!(notice.tone, Tone::Warning | Tone::Bad | Tone::Dire)
        {
            report.lines.push(notice.text.clone());
        }
    }
    self::report(&report, link)
}

/// Each card in turn, and then the link.
pub fn cards(cards: &[ItemCard], link: &str) -> String {
    let texts: Vec<_> = cards.iter().map(|card| report(&card.report(), "")).collect();
    texts.join("\n") + link
}

/// Each section under its name, and then the link.
pub fn price_list(list: &PriceList, link: &str) -> String {
    let mut text = format!("Enchantry: {}\n", plain(&list.title));
    for section in list.articles.chunk_by(|one, other| one.section == other.section) {
        text += &format!("{}\n", section[0].section);
        for it in section {
            let line = format!("{}: {}. {}. {}", it.title(), it.price, it.supply, it.note);
            text += &format!("• {}\n", plain(line.trim_end()));
        }
    }
    text + link
}

pub fn report(report: &Report, link: &str) -> String {
    let mut text = format!("Enchantry: {}\n", plain(&report.title));
    let figures = report.figures.iter().map(|Stated { label, value }| format!("{label}: {value}"));
    for line in figures.chain(report.lines.iter().cloned()) {
        text += &format!("• {}\n", plain(&line));
    }
    text + link
}

/// Users' text as one line that cannot format, mention anyone or turn its neighbours round.
fn plain(text: &str) -> String {
    let mut plain = String::new();
    let mut right_to_left = false;
    for letter in text.chars() {
        match letter {
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {}
            '\u{2028}' | '\u{2029}' => plain.push(' '),
            _ if letter.is_control() => plain.push(' '),
            '\\' | '*' | '_' | '~' | '`' | '|' | '[' | ']' => plain.extend(['\\', letter]),
            '@' | '<' => plain.extend([letter, '\u{200b}']),
            _ => plain.push(letter),
        }
        right_to_left |= matches!(letter, '\u{590}'..='\u{8ff}');
    }
    if right_to_left { format!("\u{2068}{plain}\u{2069}") } else { plain }
}
