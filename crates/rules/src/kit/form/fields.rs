//! The kit of fields.

use std::ops::RangeInclusive;

use super::{Control, Form, Widget, in_sentence};
use crate::kit::number::{self, NumberError};
use crate::kit::units::{cents, whole};
use crate::kit::{Choice, Holding, Id, Money};

/// In characters.
pub const LONGEST_NAME: usize = 120;
/// In characters.
pub const LONGEST_NOTE: usize = 2000;

/// What a number field takes, in hundredths.
struct Bounds {
    min: i64,
    max: i64,
    decimals: bool,
    optional: bool,
}

impl Bounds {
    fn whole(range: RangeInclusive<i32>, optional: bool) -> Self {
        let (min, max) = (i64::from(*range.start()) * 100, i64::from(*range.end()) * 100);
        Self { min, max, decimals: false, optional }
    }

    fn read(&self, text: &str) -> Result<Option<i64>, String> {
        match number::hundredths(text) {
            Err(NumberError::Blank) if self.optional => Ok(None),
            Ok(number) => self.admit(number).map(|()| Some(number)),
            Err(NumberError::TooLarge) => Err(self.range()),
            Err(error) => Err(error.to_string()),
        }
    }

    fn admit(&self, number: i64) -> Result<(), String> {
        if !self.decimals && number % 100 != 0 {
            Err("Use a whole number.".into())
        } else if (self.min..=self.max).contains(&number) {
            Ok(())
        } else {
            Err(self.range())
        }
    }

    fn range(&self) -> String {
        format!("Use a number from {} to {}.", cents(self.min), cents(self.max))
    }
}

impl<'a> Form<'a> {
    pub fn whole(
        &mut self,
        label: &str,
        value: &mut i32,
        range: RangeInclusive<i32>,
    ) -> &mut Control {
        let mut number = Some(i64::from(*value) * 100);
        let control = self.number(label, &mut number, &Bounds::whole(range, false));
        *value = number.map_or(*value, |number| (number / 100) as i32);
        control
    }

    /// A whole number that may be left blank.
    pub fn optional(
        &mut self,
        label: &str,
        value: &mut Option<i32>,
        range: RangeInclusive<i32>,
    ) -> &mut Control {
        let mut number = value.map(|value| i64::from(value) * 100);
        let control = self.number(label, &mut number, &Bounds::whole(range, true));
        *value = number.map(|number| (number / 100) as i32);
        control
    }

    /// A number with up to two decimals. The value and the range are in hundredths.
    pub fn hundredths(
        &mut self,
        label: &str,
        value: &mut i64,
        range: RangeInclusive<i64>,
    ) -> &mut Control {
        let (min, max) = range.into_inner();
        let mut number = Some(*value);
        let control =
            self.number(label, &mut number, &Bounds { min, max, decimals: true, optional: false });
        *value = number.unwrap_or(*value);
        control
    }

    pub fn money(&mut self, label: &str, value: &mut Money) -> &mut Control {
        self.hundredths(label, &mut value.0, 0..=Money::MAX.0)
    }

    /// A price that may be left blank, which is not $0.
    pub fn optional_money(&mut self, label: &str, value: &mut Option<Money>) -> &mut Control {
        let mut number = value.map(|money| money.0);
        let bounds = Bounds { min: 0, max: Money::MAX.0, decimals: true, optional: true };
        let control = self.number(label, &mut number, &bounds);
        *value = number.map(Money);
        control
    }

    fn number(&mut self, label: &str, value: &mut Option<i64>, bounds: &Bounds) -> &mut Control {
        let admit = |value: Option<i64>| value.and_then(|number| bounds.admit(number).err());
        if self.only_checks(label) && admit(*value).is_none() {
            return self.unseen();
        }
        let name = self.name_of(label);
        if let Some(Ok(number)) = self.edit_of(&name).map(|text| bounds.read(text)) {
            *value = number;
        }
        let plain = value.map(cents).unwrap_or_default();
        let raw = self.raw(&name, &plain);
        if let Some(message) =
            raw.as_ref().map_or_else(|| admit(*value), |raw| bounds.read(raw).err())
        {
            self.refuse(label, message);
        }
        let (text, Bounds { min, max, decimals, .. }) = (raw.unwrap_or(plain), bounds);
        self.push(
            name,
            label,
            Widget::Number { text, min: min / 100, max: max / 100, decimals: *decimals },
        )
    }

    /// What was typed, for as long as the value is the one that it left.
    fn raw(&mut self, name: &str, value: &str) -> Option<String> {
        if let Some(text) = self.edit_of(name) {
            self.typed.0.retain(|raw| raw[0] != name);
            self.typed.0.push([name.into(), text.into(), value.into()]);
        }
        Some(self.typed.0.iter().find(|raw| raw[0] == name && raw[2] == value)?[1].clone())
    }

    /// A short text, which may be blank. Spaces around it are dropped.
    pub fn name(&mut self, label: &str, value: &mut String) -> &mut Control {
        self.text(label, value, LONGEST_NAME)
    }

    /// A long text, which may be blank.
    pub fn note(&mut self, label: &str, value: &mut String) -> &mut Control {
        self.text(label, value, LONGEST_NOTE)
    }

    /// Refuses a blank text.
    pub fn require(&mut self, label: &str, value: &str) {
        if value.trim().is_empty() {
            self.refuse(label, "Fill this in.");
        }
    }

    fn text(&mut self, label: &str, value: &mut String, longest: usize) -> &mut Control {
        let fits = |text: &str| text.trim().chars().count() <= longest;
        if self.only_checks(label) && fits(value) {
            return self.unseen();
        }
        let name = self.name_of(label);
        if let Some(text) = self.edit_of(&name).filter(|text| fits(text)) {
            *value = text.trim().into();
        }
        let text = self.raw(&name, value).unwrap_or_else(|| value.clone());
        if !fits(&text) {
            self.refuse(label, format!("Use at most {} characters.", whole(longest as i64)));
        }
        self.push(name, label, Widget::Text { text, suggestions: Vec::new() })
    }

    pub fn tick(&mut self, label: &str, value: &mut bool) -> &mut Control {
        if self.only_checks(label) {
            return self.unseen();
        }
        let name = self.name_of(label);
        if let Some(text) = self.edit_of(&name) {
            *value = text == "true";
        }
        self.push(name, label, Widget::Tick(*value))
    }

    pub fn choice<T: Choice>(&mut self, label: &str, value: &mut T) -> &mut Control {
        let mut index = value.index();
        let control = self.select(label, &mut index, T::LABELS);
        *value = T::ALL[index];
        control
    }

    /// One of some labels, by its position.
    pub fn select(&mut self, label: &str, chosen: &mut usize, labels: &[&str]) -> &mut Control {
        if self.only_checks(label) && *chosen < labels.len() {
            return self.unseen();
        }
        let mut options: Vec<(String, String)> = Vec::new();
        for &label in labels {
            // Users' own names can repeat, and each option needs a value of its own.
            let repeats = options.iter().any(|option| option.0 == label);
            let value =
                if repeats { format!("{label} ({})", options.len() + 1) } else { label.into() };
            options.push((value.clone(), value));
        }
        self.options(label, chosen, options)
    }

    fn options(
        &mut self,
        label: &str,
        chosen: &mut usize,
        options: Vec<(String, String)>,
    ) -> &mut Control {
        let name = self.name_of(label);
        if let Some(text) = self.edit_of(&name) {
            *chosen = options.iter().position(|option| option.0 == text).unwrap_or(*chosen);
        }
        if *chosen >= options.len() {
            self.refuse(label, "Choose one of the options.");
        }
        self.push(name, label, Widget::Choice { options, chosen: *chosen })
    }

    /// Offers the campaign's holdings that `fit`, if there are any, and keeps the choice in `link`.
    /// Gives the holding at the moment that it is picked, so that its numbers can be copied.
    pub fn pick(
        &mut self,
        label: &str,
        link: &mut Option<Id>,
        fit: &dyn Fn(&Holding) -> bool,
    ) -> Option<&'a Holding> {
        let fitting: Vec<_> = self.stock.holdings.iter().filter(|holding| fit(holding)).collect();
        self.pick_among(label, link, &fitting)
    }

    /// As [`pick`](Self::pick), in the order given.
    pub fn pick_among(
        &mut self,
        label: &str,
        link: &mut Option<Id>,
        holdings: &[&'a Holding],
    ) -> Option<&'a Holding> {
        if self.unlinking {
            *link = None;
        }
        if holdings.is_empty() && link.is_none() {
            return None;
        }
        let caption = |holding| if self.describing { self.caption(holding) } else { String::new() };
        let mut options = vec![(String::new(), "None".into())];
        options.extend(holdings.iter().map(|it| (it.id.0.to_string(), caption(it))));
        let linked = holdings.iter().position(|holding| Some(holding.id) == *link);
        let mut chosen = linked.map_or(0, |index| index + 1);
        if link.is_some() && linked.is_none() {
            chosen = options.len();
            options.push(("gone".into(), "No longer available".into()));
        }
        let edited = self.options(label, &mut chosen, options).edited;
        // The plan has its own copy of the numbers, which later edits to the holding do not reach.
        let again = format!("Fill again from {}", in_sentence(&self.name_of(label)));
        if !(linked.is_some() && self.push(again, "Fill again", Widget::Button).edited || edited) {
            return None;
        }
        let picked = chosen.checked_sub(1).and_then(|index| holdings.get(index).copied());
        *link = picked.map(|holding| holding.id);
        picked
    }

    /// A holding's name, and enough about it to choose by.
    fn caption(&self, holding: &Holding) -> String {
        let card = holding.asset.held().card(holding, &self.house);
        let taken = self.stock.reserved(holding.id) > 0 && self.stock.free(holding.id) == 0;
        let about = if taken { "reserved" } else { card.facts.first().map_or("", |fact| fact) };
        format!("{} ({})", holding.name, about.trim_end_matches('.'))
    }

    /// Whether the button was pressed.
    pub fn button(&mut self, label: &str) -> bool {
        self.push(self.name_of(label), label, Widget::Button).edited
    }

    /// A line of text among the fields.
    pub fn remark(&mut self, text: &str) {
        if self.describing {
            self.push(format!("{} remark {}", self.row, self.controls.len()), text, Widget::Remark);
        }
    }
}
