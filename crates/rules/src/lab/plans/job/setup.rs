//! The inputs that all work in the lab shares, and how they are read from a campaign.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::base::{Bounded, Check, Field, Holding, Pick, Picks, is_zero};
use crate::lab::doses::DOSE;
use crate::lab::effect::{Effect, Kind, Vessel};
use crate::lab::fields::{ITEM, LIMIT, MAGUS, PAWNS, POWER_VIS, RECORDED, TEXT, TOTAL, VIS};
use crate::lab::stock::Asset;
use crate::lab::stock::item::Item;
use crate::lab::stock::magus::Magus;
use crate::lab::stock::person::Person;
use crate::lab::stock::text::LabText;
use crate::lab::total::Total;

/// Who works, on what, and how boldly. Each activity reads only the fields that it shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub total: Total,
    pub effect: Effect,
    /// Whether to experiment even where nothing forces it.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub experiment: bool,
    /// For each season's experiment.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub pawns: i32,
    /// The most pawns that the magus can use in a season.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub limit: Option<i32>,
    /// Whether the magus has learned the lab text.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub learned: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub has_copy: bool,
    /// What the lab text says, for the effect to be checked against.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recorded: Option<Effect>,
    /// Whether the storyguide allows it to break the rules for vis and texts.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub waived: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub magus: Option<Pick>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<Pick>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub item: Option<Pick>,
    /// The pile that experiments draw on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub vis: Option<Pick>,
    /// The pile that pays for a power.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub power_vis: Option<Pick>,
}

/// How the magus goes about the work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Invent,
    /// Inventing a spell as a Ritual that it need not be.
    Ritual,
    FromText,
    Learn,
}

/// What vis is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Experiment,
    Power,
}

impl Mode {
    pub fn has_text(self) -> bool {
        matches!(self, Self::FromText | Self::Learn)
    }

    /// Whether a text can be picked for work of this kind.
    pub(crate) fn can_use(self, text: &LabText, kind: Kind) -> bool {
        if self == Self::Learn { Kind::LEARNED.contains(&text.kind) } else { text.kind == kind }
    }

    /// Whether a power goes into an item.
    pub(crate) fn instils(self, kind: Kind) -> bool {
        kind == Kind::Power && self != Self::Learn
    }
}

impl Purpose {
    pub fn field(self) -> Field {
        match self {
            Self::Experiment => VIS,
            Self::Power => POWER_VIS,
        }
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self::new(30, Effect::default())
    }
}

impl Setup {
    pub fn new(total: i32, effect: Effect) -> Self {
        Self {
            total: Total::typed(total),
            effect,
            experiment: false,
            pawns: 0,
            limit: None,
            learned: true,
            has_copy: true,
            recorded: None,
            waived: false,
            magus: None,
            text: None,
            item: None,
            vis: None,
            power_vis: None,
        }
    }

    /// Work from a text, at the least Lab Total that repeats it.
    pub(crate) fn following(holding: &Holding<Asset>, text: &LabText) -> Self {
        let mut setup =
            Self::new(TOTAL.bounds.clamp(total_behind(&text.effect, text.kind)), Effect::default());
        setup.pick_text(Some(Pick::of(holding)));
        setup
    }

    /// The total is then summed from the magus's scores, until someone types over it.
    pub fn pick_magus(&mut self, magus: Option<Pick>) {
        self.total.summed |= magus.is_some();
        self.magus = magus;
    }

    /// What was read from the last text goes with it.
    pub fn pick_text(&mut self, text: Option<Pick>) {
        self.learned |= text.is_some();
        self.recorded = None;
        self.effect.quirks.clear();
        self.text = text;
    }

    /// The powers of the last item go with it.
    pub fn pick_item(&mut self, item: Option<Pick>) {
        self.effect.vessel.powers.clear();
        self.item = item;
    }

    /// The text comes first, since the magus's scores follow its Arts.
    pub(in crate::lab) fn read(&mut self, kind: Kind, mode: Mode, picks: &mut Picks<Asset>) {
        let text = read_pick(picks, TEXT, &mut self.text, mode.has_text());
        let text = text.and_then(Holding::get).filter(|text| mode.can_use(text, kind));
        if let Some(text) = text {
            self.read_text(text, mode);
        }
        let item = read_pick(picks, ITEM, &mut self.item, mode.instils(kind));
        if let Some(item) = item.and_then(Holding::get::<Item>) {
            self.effect.vessel.clone_from(&item.vessel);
        }
        if let Some((holding, magus)) = picks.get::<Magus>(MAGUS, &mut self.magus) {
            magus.fill_in(&mut self.total.parts, &self.effect, kind);
            self.limit = magus.limit;
            if let Some(text) = text {
                let knowledge = text.known_to(&Person::of(holding), picks.stock());
                (self.learned, self.has_copy) = (knowledge.learned, knowledge.copy);
            }
        }
        read_pick(picks, VIS, &mut self.vis, mode != Mode::Learn);
        read_pick(picks, POWER_VIS, &mut self.power_vis, mode.instils(kind));
    }

    fn read_text(&mut self, text: &LabText, mode: Mode) {
        self.effect.clone_from(&text.effect);
        if mode == Mode::FromText {
            // Until an item is picked the work has a new one, which holds no power.
            self.effect.vessel = Vessel { powers: Vec::new(), ..text.effect.vessel.clone() };
            self.recorded = Some(text.effect.without_quirks());
        }
    }
}

/// The least Lab Total that gives an effect's level, or a longevity potion's bonus.
pub(super) fn total_behind(effect: &Effect, kind: Kind) -> i32 {
    effect.adjusted_level(kind).saturating_mul(if kind == Kind::Longevity { DOSE } else { 1 })
}

/// A pick that the work does not use gives nothing, and is not missed if it has gone.
fn read_pick<'a>(
    picks: &mut Picks<'a, Asset>,
    field: Field,
    pick: &mut Option<Pick>,
    is_used: bool,
) -> Option<&'a Holding<Asset>> {
    let missed = picks.gone.len();
    let holding = picks.holding(field, pick);
    if !is_used {
        picks.gone.truncate(missed);
    }
    holding.filter(|_| is_used)
}

impl Bounded for Setup {
    fn check(&self, check: &mut Check) {
        self.total.check(check);
        self.effect.check(check);
        check.whole(PAWNS, self.pawns);
        check.whole(LIMIT, self.limit);
        if let Some(recorded) = &self.recorded {
            check.within(RECORDED, recorded);
        }
    }
}
