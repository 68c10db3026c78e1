//! Fields that are typed into.

use super::control::Widget;
use super::suggestions::Suggestions;
use super::walk::{Added, Form};
use crate::base::{Between, Decimal, Key, LONGEST_NAME, Limit, Money, Text, Whole};
use crate::present::edit::Input;
use crate::present::number::{self, Number, NumberError};
use crate::present::units::{cents, fixed};

/// What a number field takes, in hundredths.
#[derive(Clone, Copy)]
struct Takes {
    id: &'static str,
    range: Between<i64>,
    decimals: bool,
    optional: bool,
}

impl Takes {
    fn whole(field: Whole, optional: bool) -> Self {
        let [min, max] = [field.bounds.min, field.bounds.max].map(|end| i64::from(end) * 100);
        Self { id: field.id, range: Between { min, max }, decimals: false, optional }
    }

    fn decimal(field: Decimal, optional: bool) -> Self {
        Self { id: field.id, range: field.bounds, decimals: true, optional }
    }

    fn read(self, text: &str) -> Result<Option<Number>, String> {
        match number::read(text) {
            Err(NumberError::Blank) if self.optional => Ok(None),
            // "2,00" is more likely "2,000" less a digit than it is 2.
            Ok(Number { mark: Some(_), .. }) if !self.decimals => Err("Use a whole number.".into()),
            Ok(number) if self.range.contains(number.hundredths) => Ok(Some(number)),
            Ok(_) | Err(NumberError::TooLarge) => Err(Limit::Hundredths(self.range).to_string()),
            Err(error) => Err(error.to_string()),
        }
    }
}

/// Says how a text was taken, if its comma marks decimals or its point groups thousands.
fn reading(text: &str, Number { hundredths, mark }: Number) -> Option<String> {
    let taken = match mark {
        Some(',') => fixed(hundredths as f64 / 100.0, 2),
        None if number::plain(text).contains('.') => cents(hundredths),
        _ => return None,
    };
    Some(format!("Read as {taken}."))
}

impl Form<'_> {
    pub fn whole(&mut self, field: Whole, label: &str, value: &mut i32) -> Added<'_> {
        let mut number = Some(i64::from(*value) * 100);
        let added = self.number(Takes::whole(field, false), label, &mut number);
        *value = number.map_or(*value, |number| (number / 100) as i32);
        added
    }

    /// A whole number that may be left blank.
    pub fn optional(&mut self, field: Whole, label: &str, value: &mut Option<i32>) -> Added<'_> {
        let mut number = value.map(|value| i64::from(value) * 100);
        let added = self.number(Takes::whole(field, true), label, &mut number);
        *value = number.map(|number| (number / 100) as i32);
        added
    }

    /// A number with up to two decimals.
    pub fn hundredths(&mut self, field: Decimal, label: &str, value: &mut i64) -> Added<'_> {
        let mut number = Some(*value);
        let added = self.number(Takes::decimal(field, false), label, &mut number);
        *value = number.unwrap_or(*value);
        added
    }

    /// The same, where it may be left blank.
    pub fn optional_hundredths(
        &mut self,
        field: Decimal,
        label: &str,
        value: &mut Option<i64>,
    ) -> Added<'_> {
        self.number(Takes::decimal(field, true), label, value)
    }

    pub fn money(&mut self, field: Decimal, label: &str, value: &mut Money) -> Added<'_> {
        self.hundredths(field, label, &mut value.0)
    }

    /// A price that may be left blank, which is not $0.
    pub fn optional_money(
        &mut self,
        field: Decimal,
        label: &str,
        value: &mut Option<Money>,
    ) -> Added<'_> {
        let mut number = value.map(|money| money.0);
        let added = self.optional_hundredths(field, label, &mut number);
        *value = number.map(Money);
        added
    }

    fn number(&mut self, takes: Takes, label: &str, value: &mut Option<i64>) -> Added<'_> {
        if let Some(Input::Text(text)) = self.input(takes.id)
            && let Ok(number) = takes.read(text)
        {
            *value = number.map(|number| number.hundredths);
        }
        // With a separator in it, one Backspace would turn 2,000 into 2.
        let plain = value.map(|value| cents(value).replace(',', "")).unwrap_or_default();
        let (mut text, mut read_as) = (self.raw(takes.id, &plain), None);
        if let Some(raw) = &text {
            match takes.read(raw) {
                Err(message) => self.refuse(takes.id, message),
                // It was refused under other bounds, so it is not what the answer uses.
                Ok(number) if number.map(|number| number.hundredths) != *value => text = None,
                Ok(number) => read_as = number.and_then(|number| reading(raw, number)),
            }
        }
        let (min, max, decimals) = (takes.range.min / 100, takes.range.max / 100, takes.decimals);
        let text = text.unwrap_or(plain);
        self.push(takes.id, label, Widget::Number { text, min, max, decimals, read_as })
    }

    /// A name or a note. Spaces around it are dropped.
    pub fn text(&mut self, field: Text, label: &str, value: &mut String) -> Added<'_> {
        if let Some(Input::Text(text)) = self.input(field)
            && field.bounds.fits(text.trim())
        {
            *value = text.trim().into();
        }
        let text = self.raw(field, value).unwrap_or_else(|| value.clone());
        if !field.bounds.fits(text.trim()) {
            self.refuse(field, Limit::Length(field.bounds).to_string());
        }
        let long = field.bounds.0 > LONGEST_NAME;
        self.push(field, label, Widget::Text { text, long, suggestions: Suggestions::None })
    }

    /// What was typed, for as long as the value is the one that it left.
    fn raw(&mut self, field: impl Into<Key> + Copy, value: &str) -> Option<String> {
        let key = self.scope.key.join(field);
        if let Some(Input::Text(text)) = self.input(field) {
            self.typed.set(&key, text, value);
        }
        self.typed.get(&key, value).filter(|_| !self.scope.locked).map(String::from)
    }
}
