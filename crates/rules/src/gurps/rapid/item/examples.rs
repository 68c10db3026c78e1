//! The source's weapons and staffs.

use super::{ItemPlan, Stage, Wanted};
use crate::gurps::rapid::Method::{self, Monthly, Quick, Weekly};
use crate::gurps::rapid::{Object, Way, Workshop};
use crate::kit::Example;

type Printed = (&'static str, i32, Method);

/// The price list builds each weapon on the one before.
const SWORD: [Printed; 6] = [
    ("Shatterproof", 1, Weekly),
    ("Accuracy", 1, Weekly),
    ("Puissance", 1, Weekly),
    ("Puissance", 2, Monthly),
    ("Accuracy", 2, Monthly),
    ("Flaming Weapon", 1, Monthly),
];

const STAFF: [Printed; 3] = [("Fireball", 1, Weekly), ("Power", 1, Weekly), ("Power", 2, Monthly)];

/// An item made as the price list makes it: by a lone mage, with its gems bought first.
fn printed(object: i64, stages: &[Printed]) -> ItemPlan {
    let workshop = Workshop { allowed: [true, false, true, false, false], ..Workshop::default() };
    let object = Object::priced(object);
    let mut plan = ItemPlan { object, workshop, materials_first: true, ..ItemPlan::default() };
    for &(name, level, method) in stages {
        let known = plan.wanted.iter().position(|wanted| wanted.name == name);
        let wanted = known.unwrap_or_else(|| {
            plan.wanted.push(Wanted::new(name, level));
            plan.wanted.len() - 1
        });
        plan.wanted[wanted].level = level;
        plan.stages.push(Stage { wanted, level, way: Way { method, ..Way::default() } });
    }
    plan
}

pub fn all() -> Vec<Example> {
    let mut best =
        ItemPlan { stages: Vec::new(), materials_first: false, ..printed(2_400, &SWORD) };
    best.workshop.mage.skill = 17;
    best.workshop.allowed[Workshop::CIRCLE] = true;
    let mut icy = SWORD;
    icy[5].0 = "Icy Weapon";
    vec![
        Example::new("The best flaming sword", best),
        Example::new("Accuracy +1", printed(2_400, &SWORD[1..2])),
        Example::new("Shatterproof +1/+1", printed(2_400, &SWORD[..3])),
        Example::new("Shatterproof +1/+2", printed(2_400, &SWORD[..4])),
        Example::new("Shatterproof +2/+2", printed(2_400, &SWORD[..5])),
        Example::new("Flaming +2/+2", printed(2_400, &SWORD)),
        Example::new("Icy +2/+2", printed(2_400, &icy)),
        Example::new("Plain staff", printed(30, &[("Staff", 1, Quick)])),
        Example::new("Fireball staff", printed(63, &STAFF[..1])),
        Example::new("Fireball staff, Power 1", printed(63, &STAFF[..2])),
        Example::new("Fireball staff, Power 2", printed(63, &STAFF)),
    ]
}
