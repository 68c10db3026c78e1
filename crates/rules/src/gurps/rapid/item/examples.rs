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

const ICY: [Printed; 6] =
    [SWORD[0], SWORD[1], SWORD[2], SWORD[3], SWORD[4], ("Icy Weapon", 1, Monthly)];

const STAFF: [Printed; 3] = [("Fireball", 1, Weekly), ("Power", 1, Weekly), ("Power", 2, Monthly)];

/// An item made as the price list makes it: by a lone mage, with its gems bought first.
fn printed(object: i64, stages: &[Printed]) -> ItemPlan {
    let object = Object::priced(object);
    let mut plan = ItemPlan { object, materials_first: true, ..ItemPlan::default() };
    plan.workshop.allowed = [true, false, true, false, false];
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

/// The first example leaves its plan to the search.
const PRINTED: [(&str, i64, &[Printed]); 11] = [
    ("The best flaming sword", 2_400, &SWORD),
    ("Accuracy +1", 2_400, &[SWORD[1]]),
    ("Shatterproof +1/+1", 2_400, SWORD.split_at(3).0),
    ("Shatterproof +1/+2", 2_400, SWORD.split_at(4).0),
    ("Shatterproof +2/+2", 2_400, SWORD.split_at(5).0),
    ("Flaming +2/+2", 2_400, &SWORD),
    ("Icy +2/+2", 2_400, &ICY),
    ("Plain staff", 30, &[("Staff", 1, Quick)]),
    ("Fireball staff", 63, &[STAFF[0]]),
    ("Fireball staff, Power 1", 63, STAFF.split_at(2).0),
    ("Fireball staff, Power 2", 63, &STAFF),
];

pub fn all() -> Vec<Example> {
    let mut examples = Vec::new();
    for &(title, object, stages) in &PRINTED {
        let mut plan = printed(object, stages);
        if examples.is_empty() {
            plan.stages.clear();
            plan.materials_first = false;
            plan.workshop.mage.skill = 17;
            plan.workshop.allowed[Workshop::CIRCLE] = true;
        }
        examples.push(Example::new(title, plan));
    }
    examples
}
