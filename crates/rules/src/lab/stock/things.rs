//! Vis, enchanted items and doses of potion.

use crate::House;
use crate::kit::units::count;
use crate::kit::{Action, Card, Form, Held, Holding, Inputs, Prompt, Stock, Stop, Turn, choice};
use crate::lab::effect::notes;
use crate::lab::{Art, Invention};
use crate::record;

/// A pile of pawns of one Art.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Vis {
    pub art: Art,
}

record!(Vis: art);

impl Inputs for Vis {
    fn inputs(&mut self, form: &mut Form) {
        form.choice("Art", &mut self.art);
    }
}

impl Held for Vis {
    fn card(&self, holding: &Holding, _: &House) -> Card {
        let facts = vec![format!("{} of {}", count(holding.count, "pawn"), self.art)];
        Card { facts, ..Card::default() }
    }
}

/// Something that holds powers, or is ready to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Item {
    pub shape: String,
    pub material: String,
    pub powers: Vec<String>,
    /// The problems and benefits of its powers.
    pub quirks: Vec<String>,
}

record!(Item: shape, material, powers, quirks);

impl Item {
    /// All that a lab text records of it.
    pub(in crate::lab) fn vessel(&self) -> Self {
        Self { quirks: Vec::new(), ..self.clone() }
    }

    pub(in crate::lab) fn summary(&self) -> String {
        let shape = if self.shape.is_empty() { "item" } else { &self.shape };
        format!("{} {shape}", self.material).trim().into()
    }

    pub(in crate::lab) fn vessel_inputs(&mut self, form: &mut Form) {
        form.name("Item shape", &mut self.shape);
        form.name("Item material", &mut self.material);
        notes(form, "Existing power", &mut self.powers);
    }
}

impl Inputs for Item {
    fn inputs(&mut self, form: &mut Form) {
        self.vessel_inputs(form);
        notes(form, "Quirk", &mut self.quirks);
    }
}

impl Held for Item {
    fn card(&self, holding: &Holding, _: &House) -> Card {
        let powers = count(self.powers.len() as i64, "power");
        let mut facts = vec![format!("{powers} in this {}", self.summary())];
        facts.extend_from_slice(&self.powers);
        facts.extend_from_slice(&self.quirks);
        let mut plan = Invention { power: true, ..Invention::default() };
        (plan.setup.item, plan.setup.effect.item) = (Some(holding.id), self.vessel());
        Card { facts, secrets: Vec::new(), actions: vec![Action::open("Instil a power", plan)] }
    }
}

/// A pile of doses of one potion.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Doses {
    pub effect: String,
    pub quirks: Vec<String>,
}

record!(Doses: effect, quirks);

choice! {
    enum Use {
        Drink = "Use a dose",
    }
}

impl Inputs for Doses {
    fn inputs(&mut self, form: &mut Form) {
        form.note("Effect", &mut self.effect);
        notes(form, "Quirk", &mut self.quirks);
    }
}

impl Held for Doses {
    fn card(&self, holding: &Holding, _: &House) -> Card {
        let mut facts = vec![count(holding.count, "dose")];
        if !self.effect.is_empty() {
            facts[0] += &format!(": {}", self.effect);
        }
        facts.extend_from_slice(&self.quirks);
        Card { facts, ..Card::default() }
    }

    fn prompts(&self, holding: &Holding, _: Stock) -> Vec<Prompt> {
        let mut prompt = Prompt::new("At the table", "");
        prompt.offer(Use::Drink);
        if holding.count > 0 { vec![prompt] } else { Vec::new() }
    }

    fn apply(&self, holding: &Holding, turn: &mut Turn) -> Result<(), Stop> {
        turn.spend(holding.id, 1)
    }
}
