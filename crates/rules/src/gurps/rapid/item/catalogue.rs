//! The enchantments that are known by name: ours, and a campaign's own.

use super::{ItemPlan, Wanted};
use crate::House;
use crate::gurps::rapid::MOST_ENERGY;
use crate::kit::units::whole;
use crate::kit::{Action, Card, Form, Held, Holding, Inputs, Money};
use crate::record;

pub const MOST_LEVELS: i32 = 20;

/// Names, the total energy of each level, and dollars of materials.
const CATALOGUE: [(&str, &[u16], u16); 24] = [
    ("Accuracy", &[250, 1_000, 5_000], 0),
    ("Apportation", &[900], 0),
    ("Bane", &[100], 0),
    ("Defending Shield", &[500, 1_000, 2_000], 0),
    ("Defending Weapon", &[500, 1_000, 2_000], 0),
    ("Deflect", &[100, 500, 2_000, 8_000, 20_000], 0),
    ("Explosive Fireball", &[1_200], 500),
    ("Fireball", &[800], 500),
    ("Flaming Weapon", &[750], 500),
    ("Flight", &[2_500], 0),
    ("Fortify", &[50, 200, 800, 3_000, 8_000], 0),
    ("Haste", &HASTE, 0),
    ("Icy Weapon", &[750], 2_000),
    ("Lighten", &[100, 500], 0),
    ("Lightning", &[800], 1_200),
    ("Password", &[400], 0),
    ("Penetrating Weapon", &[250, 750, 2_500, 7_500, 25_000], 0),
    ("Power", &[500, 1_000, 2_000, 4_000], 0),
    ("Puissance", &[250, 1_000, 5_000], 0),
    ("Resist Enchantment", &[50, 100, 200, 500, 1_000], 0),
    ("Shatterproof", &[400], 0),
    ("Slow Fall", &[1_000], 0),
    ("Speed", &[500, 1_000, 2_000, 4_000], 0),
    ("Staff", &[30], 0),
];

const HASTE: [u16; MOST_LEVELS as usize] = {
    let mut energies = [0; MOST_LEVELS as usize];
    let mut level = 0;
    while level < energies.len() {
        energies[level] = 250 * (level as u16 + 1);
        level += 1;
    }
    energies
};

/// What an enchantment takes. In a campaign's stock, it outranks our entry of the same name.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    /// The total for each level.
    pub energies: Vec<i32>,
    pub materials: Money,
}

record!(Listing: energies, materials);

impl Default for Listing {
    fn default() -> Self {
        Self { energies: vec![100], materials: Money(0) }
    }
}

impl Listing {
    pub(crate) fn levels_text(&self) -> String {
        let (mut text, mut mark) = (String::from("Energy by level"), ": ");
        for &energy in &self.energies {
            text = text + mark + &whole(energy);
            mark = "; ";
        }
        text
    }
}

/// An entry and its proper name, whatever the case that it was typed in.
pub fn find<'a>(name: &str, holdings: &'a [Holding]) -> Option<(&'a str, Listing)> {
    for holding in holdings.iter().filter(|holding| holding.name.eq_ignore_ascii_case(name)) {
        if let Some(entry) = holding.get::<Listing>() {
            return Some((&holding.name, entry.clone()));
        }
    }
    let &(name, energies, materials) =
        CATALOGUE.iter().find(|it| it.0.eq_ignore_ascii_case(name))?;
    let energies = energies.iter().map(|&energy| energy.into()).collect();
    Some((name, Listing { energies, materials: Money::dollars(materials.into()) }))
}

/// A name that searches the catalogue. Gives whether it was just changed.
pub fn name_input(form: &mut Form, label: &str, name: &mut String, hint: &'static str) -> bool {
    let own = form.holdings().iter().filter(|holding| holding.is::<Listing>());
    let mut names: Vec<&str> = own.map(|holding| &*holding.name).collect();
    let own = names.len();
    for (name, ..) in CATALOGUE {
        if !names[..own].iter().any(|own| own.eq_ignore_ascii_case(name)) {
            names.push(name);
        }
    }
    let before = name.clone();
    form.name(label, name).suggest(&mut names.iter().copied()).hint(hint);
    !before.eq_ignore_ascii_case(name)
}

impl Inputs for Listing {
    fn inputs(&mut self, form: &mut Form) {
        let mut below = 0;
        form.list("Level", &mut self.energies, MOST_LEVELS as usize, &mut |form, energy| {
            form.whole("Energy", energy, 1..=MOST_ENERGY);
            if *energy <= below {
                form.refuse("Energy", "Give the total, which is more than the level below.");
            }
            below = *energy;
        });
        if let [.., below, added @ 0] = &mut self.energies[..]
            && form.editing()
        {
            *added = below.saturating_mul(2).min(MOST_ENERGY);
        }
        form.money("Materials", &mut self.materials);
    }
}

impl Held for Listing {
    fn card(&self, holding: &Holding, _: &House) -> Card {
        let mut facts = vec![self.levels_text()];
        if self.materials.0 > 0 {
            facts.push(format!("Materials {}", self.materials));
        }
        let mut wanted = Wanted::new(&holding.name, 1);
        wanted.adopt(self);
        let plan = ItemPlan { wanted: vec![wanted], ..ItemPlan::default() };
        Card { facts, secrets: Vec::new(), actions: vec![Action::open("Plan an item", plan)] }
    }
}
