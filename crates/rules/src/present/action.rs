//! Buttons on a quote, a complaint or a card.

use super::edit::Edit;
use crate::base::Key;
use crate::systems::{Asset, Plan};

#[derive(Clone, Debug, PartialEq)]
pub struct Action {
    pub label: String,
    pub effect: Effect,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Changes the form, as if by hand.
    Edit(Vec<Edit>),
    /// Opens a plan on its own screen.
    Open(Box<Plan>),
    /// Puts something into the campaign. If a field is named, the form then picks it there.
    Keep { name: String, asset: Box<Asset>, pick: Option<Key> },
}

impl Action {
    pub fn edit(label: impl Into<String>, edits: impl IntoIterator<Item = Edit>) -> Self {
        Self { label: label.into(), effect: Effect::Edit(edits.into_iter().collect()) }
    }

    pub fn open(label: impl Into<String>, plan: impl Into<Plan>) -> Self {
        Self { label: label.into(), effect: Effect::Open(Box::new(plan.into())) }
    }

    pub fn keep(
        label: impl Into<String>,
        name: &str,
        asset: impl Into<Asset>,
        pick: Option<Key>,
    ) -> Self {
        let (name, asset) = (name.into(), Box::new(asset.into()));
        Self { label: label.into(), effect: Effect::Keep { name, asset, pick } }
    }
}
