//! The focus that a plan works on.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::base::{Bounded, Check, Gone, Holding, Id, Pick, Picks, Problems, Stock};
use crate::gurps::affinity;
use crate::gurps::focus::fault::Fault;
use crate::gurps::focus::fields::{FOCUS_NAME, FOCUS_PICK};
use crate::gurps::house::FocusRules;
use crate::gurps::stock::{Asset, Focus};

/// A focus from stock, a ready-made one, or one that is typed in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chosen {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pick: Option<Pick>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    pub focus: Focus,
    /// A capacity that someone typed is never replaced by a ready-made focus's.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub capacity_typed: bool,
}

impl Default for Chosen {
    fn default() -> Self {
        Self::new("", Focus::plain(100))
    }
}

impl Chosen {
    pub fn new(name: &str, focus: Focus) -> Self {
        Self { pick: None, name: name.into(), focus, capacity_typed: false }
    }

    /// A holding, if it can serve as a focus.
    pub fn of(holding: &Holding<Asset>, rules: &FocusRules) -> Option<Self> {
        let focus = holding.asset.as_focus(rules)?;
        Some(Self { pick: Some(Pick::of(holding)), ..Self::new(&holding.name, focus) })
    }

    /// The foci that the source describes.
    pub fn all_ready_made() -> [Self; 4] {
        let made = |name, capacity, bonus, advantage: &str, affinities: &str| {
            let (advantage, affinities) = (advantage.into(), affinities.into());
            Self::new(name, Focus { bonus, advantage, affinities, ..Focus::plain(capacity) })
        };
        [
            made("Gryphon crest feather", 1250, 0, "", "flight"),
            made("Cloaker flying organ", 1800, 400, "Flight", ""),
            made("Cloaker fear organ", 1800, 300, "Terror", "fear"),
            made("Grizzly pelt", 52, 0, "", ""),
        ]
    }

    pub fn ready_made(name: &str) -> Option<Self> {
        Self::all_ready_made().into_iter().find(|it| it.name.eq_ignore_ascii_case(name))
    }

    /// What a ready-made name filled in goes with that name. What was typed stays.
    pub fn rename(&mut self, name: &str) {
        let [old, new] = [&*self.name, name].map(|name| Self::ready_made(name).map(|it| it.focus));
        if let Some(new) = new.as_ref().filter(|_| !self.capacity_typed) {
            self.focus.capacity = new.capacity;
        }
        let (old, new) = (old.unwrap_or_default(), new.unwrap_or_default());
        follow(&mut self.focus.bonus, old.bonus, new.bonus);
        follow(&mut self.focus.advantage, old.advantage, new.advantage);
        follow(&mut self.focus.affinities, old.affinities, new.affinities);
        self.name = name.into();
    }

    /// Its affinities or, until it has any, those that its advantage or else its name suggests.
    pub fn suits(&self) -> String {
        let lists = [
            self.focus.affinities.clone(),
            affinity::suggested_by(&self.focus.advantage),
            affinity::suggested_by(&self.name),
            affinity::of_material(&self.name),
        ];
        lists.into_iter().find(|tags| !tags.trim().is_empty()).unwrap_or_default()
    }

    /// Whether a holding can be picked.
    pub fn fits(holding: &Holding<Asset>) -> bool {
        holding.count > 0 && matches!(holding.asset, Asset::Focus(_) | Asset::Material(_))
    }

    pub fn id(&self) -> Option<Id> {
        Pick::id(&self.pick)
    }

    pub(crate) fn read(&mut self, rules: &FocusRules, picks: &mut Picks<Asset>) {
        let holding = picks.holding(FOCUS_PICK, &mut self.pick);
        if let Some(Self { name, focus, .. }) = holding.and_then(|it| Self::of(it, rules)) {
            (self.name, self.focus) = (name, focus);
        }
    }

    /// Refuses a pick of which there is nothing left to use.
    pub(crate) fn is_there(&self, stock: Stock<Asset>) -> Result<(), Problems<Fault>> {
        let missing = self.pick.iter().filter(|it| !stock.holding(it.id).is_some_and(Self::fits));
        let gone = missing.map(|it| Gone { field: FOCUS_PICK.into(), name: it.name.clone() });
        Problems::from_iter(gone).into_result()
    }
}

/// Moves a value from what one name suggested to what another does, unless someone has changed it.
pub(super) fn follow<T: PartialEq>(value: &mut T, old: T, new: T) {
    if *value == old {
        *value = new;
    }
}

impl Bounded for Chosen {
    fn check(&self, check: &mut Check) {
        check.text(FOCUS_NAME, &self.name);
        self.focus.check(check);
    }
}
