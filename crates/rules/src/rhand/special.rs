//! The six special enchantments.

use super::enchanter::Context;
use super::item::MOST_NAMES;
use super::job::Enchanting;
use super::{Enchanter, Enchantment, House, Job, Material, Object};
use crate::kit::units::{decimal, div_up, whole};
use crate::kit::{Action, Choice, Example, Form, Origin, Quote, Table, choice};
use crate::record;

pub type SpecialJob = Job<Special>;

/// In hundredths of a pound.
const HEAVIEST: i64 = 10_000_000;
/// In square feet.
const WIDEST: i32 = 10_000_000;

choice! {
    pub enum Ability {
        Sentry10 = "Sentry, 10 hexes",
        Sentry20 = "Sentry, 20 hexes",
        AreaShielding = "Area Shielding",
        ItemShielding = "Item Shielding",
        PersonalShielding = "Personal Shielding",
        Toughening = "Toughening",
    }
}

impl Ability {
    pub fn is_sentry(self) -> bool {
        matches!(self, Self::Sentry10 | Self::Sentry20)
    }

    pub fn is_shielding(self) -> bool {
        matches!(self, Self::AreaShielding | Self::ItemShielding | Self::PersonalShielding)
    }

    fn by_weight(self) -> bool {
        matches!(self, Self::ItemShielding | Self::Toughening)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Special {
    pub ability: Ability,
    /// In hundredths of a pound, for Item Shielding and Toughening.
    pub weight: i64,
    /// In square feet, for Area Shielding.
    pub area: i32,
    pub object: Object,
}

record!(Special: ability, weight, area, object);

impl Default for Special {
    fn default() -> Self {
        Self::new(Ability::Sentry10)
    }
}

impl Special {
    /// For one pound or 100 square feet.
    pub fn new(ability: Ability) -> Self {
        Self { ability, weight: 100, area: 100, object: Object::default() }
    }

    /// The largest that some points pay for. Where they pay for none, the smallest.
    pub(super) fn within(ability: Ability, points: i64, house: &House) -> Self {
        let hundredths = (points * 100 / house.cost(ability)).max(1);
        let (weight, area) = (hundredths.min(HEAVIEST), hundredths.min(WIDEST.into()) as i32);
        match ability {
            Ability::AreaShielding => Self { area, ..Self::new(ability) },
            _ if ability.by_weight() => Self { weight, ..Self::new(ability) },
            _ => Self::new(ability),
        }
    }

    pub fn points(&self, house: &House) -> i64 {
        div_up(self.exact_cost(house), 100)
    }

    /// In hundredths of a point.
    fn exact_cost(&self, house: &House) -> i64 {
        house.cost(self.ability)
            * match self.ability {
                Ability::AreaShielding => self.area.into(),
                ability if ability.by_weight() => self.weight,
                _ => 100,
            }
    }

    /// Its weight or area, if it is priced by one.
    pub(super) fn size(&self) -> Option<String> {
        match self.ability {
            Ability::AreaShielding => Some(format!("{} sq ft", whole(self.area))),
            ability if ability.by_weight() => {
                Some(format!("{} lb", decimal(self.weight as f64 / 100.0, 2)))
            }
            _ => None,
        }
    }

    pub(super) fn title(&self) -> String {
        self.size().map_or(self.ability.to_string(), |size| format!("{}, {size}", self.ability))
    }

    pub(super) fn effect(&self, level: i32, maker: &str) -> String {
        match self.ability {
            Ability::Sentry10 | Ability::Sentry20 => format!(
                "It sounds an alarm when a person or beast that it does not know comes within {} \
                 hexes. It can remember {MOST_NAMES} beings.",
                if self.ability == Ability::Sentry10 { "10" } else { "20" }
            ),
            Ability::AreaShielding => format!(
                "A spell that crosses the area, doorways included, faces a Resist Roll at level \
                 {level}, and is dissipated if the roll succeeds. Spells cast by {maker} pass freely."
            ),
            Ability::ItemShielding => format!("The object itself resists magic at level {level}."),
            Ability::PersonalShielding => {
                format!("Whoever wears it resists magic at level {level}. Unworn, it does nothing.")
            }
            Ability::Toughening => "It is five times as hard to break, explode or burn.".into(),
        }
    }

    pub(super) fn working(&self, house: &House, quote: &mut Quote) {
        let (cost, exact) = (whole(house.cost(self.ability)), self.exact_cost(house));
        let total = decimal(exact as f64 / 100.0, 2);
        let sum = match self.size() {
            None => format!("A fixed cost of {total}"),
            Some(size) if self.ability.by_weight() => format!("{size} × {cost} = {total}"),
            Some(size) => format!("{size} ÷ 100 × {cost} = {total}"),
        };
        quote.line(house.origin(&|house| house.cost(self.ability)), self.ability.label(), sum);
        if exact % 100 != 0 {
            quote.line(Origin::Ruling, "Rounded up", whole(self.points(house)));
        }
    }
}

impl Enchanting for Special {
    fn inputs(&mut self, form: &mut Form, context: Context) {
        form.choice("Ability", &mut self.ability);
        if self.ability.by_weight() {
            form.hundredths("Weight", &mut self.weight, 1..=HEAVIEST).hint("In pounds.");
        } else if self.ability == Ability::AreaShielding {
            form.whole("Area", &mut self.area, 1..=WIDEST).hint("In square feet.");
        }
        if context.in_row {
            form.fold("More about the object", &mut |form| self.object.inputs(form));
        } else {
            self.object.inputs(form);
        }
    }

    fn enchantments(&self) -> Vec<Enchantment> {
        vec![Enchantment::Special(self.clone())]
    }

    fn compare(&self, enchanter: &Enchanter, house: &House, quote: &mut Quote) {
        if self.ability.is_shielding() {
            quote.figure("Shield level", whole(enchanter.mgsl), "the maker's MGSL at the end");
        }
        let mut table = Table::new("The six specials", &["Ability", "Points", "Months"]);
        for &ability in Ability::ALL {
            // The size that this ability does not use has not been checked.
            let (weight, area) = (self.weight.clamp(1, HEAVIEST), self.area.clamp(1, WIDEST));
            let other = Self { weight, area, ..Self::new(ability) };
            let row = table.row(enchanter.priced(other.title(), other.points(house), house));
            row.current = ability == self.ability;
            row.action = Some(Action::set("Pick", "Ability", &ability));
        }
        quote.table(table);
    }

    fn examples(&self) -> Vec<Example> {
        let job = |ability, weight, area, name, material| {
            let work = Self { ability, weight, area, object: Object::new(name, material) };
            Job { enchanter: Enchanter::default(), work }
        };
        vec![
            Example::new(
                "A toughened sword",
                job(Ability::Toughening, 350, 100, "Sword", Material::Metal),
            ),
            Example::new(
                "A shielded hall",
                job(Ability::AreaShielding, 100, 1250, "Hall", Material::Stone),
            ),
            Example::new(
                "A sentry stone",
                job(Ability::Sentry10, 100, 100, "Stone", Material::Stone),
            ),
        ]
    }
}
