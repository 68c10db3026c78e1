//! Fields that are chosen from.

use std::fmt::Display;

use strum::VariantArray;

use super::control::{PickOption, Widget};
use super::walk::{Added, Form};
use crate::base::{Field, Holding, Key, Pick};
use crate::present::card::PresentCard;
use crate::present::edit::{Input, position};

impl Form<'_> {
    pub fn tick(&mut self, field: impl Into<Key>, label: &str, value: &mut bool) -> Added<'_> {
        let field = field.into();
        if let Some(&Input::Tick(ticked)) = self.input(field.clone()) {
            *value = ticked;
        }
        self.push(field, label, Widget::Tick(*value))
    }

    /// One of an enum's options, each shown by its `Display`.
    pub fn choice<T>(&mut self, field: impl Into<Key>, label: &str, value: &mut T) -> Added<'_>
    where
        T: VariantArray + Display + PartialEq + Copy,
    {
        let mut chosen = position(value);
        let options = T::VARIANTS.iter().map(T::to_string).collect();
        let added = self.select(field.into(), label, &mut chosen, options);
        *value = T::VARIANTS[chosen];
        added
    }

    /// One of some labels, by its position.
    pub fn select(
        &mut self,
        field: impl Into<Key>,
        label: &str,
        chosen: &mut usize,
        options: Vec<String>,
    ) -> Added<'_> {
        let field = field.into();
        if let Some(&Input::Choose(index)) = self.input(field.clone())
            && index < options.len()
        {
            *chosen = index;
        }
        self.push(field, label, Widget::Choice { options, chosen: *chosen })
    }

    /// Offers the campaign's holdings that the rules say `fit`, if there are any.
    pub(crate) fn pick<A: PresentCard>(
        &mut self,
        field: Field,
        label: &str,
        pick: &mut Option<Pick>,
        fits: impl Fn(&Holding<A>) -> bool,
    ) {
        let holdings = self.stock::<A>().holdings;
        self.pick_among(field, label, pick, holdings.iter().filter(|it| fits(it)).collect());
    }

    /// As [`pick`](Self::pick), in the order given.
    pub(crate) fn pick_among<A: PresentCard>(
        &mut self,
        field: Field,
        label: &str,
        pick: &mut Option<Pick>,
        holdings: Vec<&Holding<A>>,
    ) {
        let stock = self.stock::<A>();
        if let Some(&Input::Pick(id)) = self.input(field) {
            let chosen = holdings.iter().find(|holding| Some(holding.id) == id);
            if id.is_none() || chosen.is_some() {
                *pick = chosen.map(|holding| Pick::of(holding));
            }
        }
        let mut options: Vec<_> = holdings.iter().map(|holding| self.option(holding)).collect();
        // What is picked stays on show, even if it has gone or no longer fits.
        if let Some(pick) = pick.as_ref().filter(|it| options.iter().all(|other| other.id != it.id))
        {
            let gone = || PickOption { id: pick.id, caption: format!("{} (gone)", pick.name) };
            options.push(stock.holding(pick.id).map_or_else(gone, |holding| self.option(holding)));
        }
        if !options.is_empty() {
            self.push(field, label, Widget::Pick { options, picked: Pick::id(pick) });
        }
    }

    /// A holding's name, and enough about it to choose by.
    fn option<A: PresentCard>(&self, holding: &Holding<A>) -> PickOption {
        if !self.shown {
            return PickOption { id: holding.id, caption: String::new() };
        }
        let stock = self.stock::<A>();
        let summary = A::card(holding, A::house(self.context.house), stock).summary;
        let taken = stock.reserved(holding.id) > 0 && stock.free(holding.id) == 0;
        let (about, reserved) =
            (summary.trim_end_matches('.'), if taken { "; reserved" } else { "" });
        PickOption { id: holding.id, caption: format!("{} ({about}{reserved})", holding.name) }
    }
}
