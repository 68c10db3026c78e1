//! The source's weapons and staffs.

use crate::gurps::ObjectKind;
use crate::gurps::rapid::Method::{self, Monthly, Quick, Weekly};
use crate::gurps::rapid::{ItemPlan, Methods, Object, Stage, Wanted, Way};
use crate::present::Example;

/// A spell, the level that it reaches and the method.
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
fn printed(object: Object, stages: &[Printed]) -> ItemPlan {
    let mut plan = ItemPlan { object, materials_first: true, ..ItemPlan::default() };
    plan.workshop.allowed = Methods { quick: true, ..Methods::ALONE };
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
    let object = |name, kind, price| Object { kind, ..Object::named(name, price) };
    let sword = |stages| printed(object("sword", ObjectKind::Weapon, 2_400), stages);
    let staff = |price, stages| printed(object("staff", ObjectKind::Staff, price), stages);
    let mut best = ItemPlan { stages: Vec::new(), materials_first: false, ..sword(&SWORD) };
    (best.workshop.mage.skill, best.workshop.allowed.circle) = (17, true);
    vec![
        Example::new("The best flaming sword", best),
        Example::new("Accuracy +1", sword(&SWORD[1..2])),
        Example::new("Shatterproof +1/+1", sword(&SWORD[..3])),
        Example::new("Shatterproof +1/+2", sword(&SWORD[..4])),
        Example::new("Shatterproof +2/+2", sword(&SWORD[..5])),
        Example::new("Flaming +2/+2", sword(&SWORD)),
        Example::new("Icy +2/+2", sword(&ICY)),
        Example::new("Plain staff", staff(30, &[("Staff", 1, Quick)])),
        Example::new("Fireball staff", staff(63, &STAFF[..1])),
        Example::new("Fireball staff, Power 1", staff(63, &STAFF[..2])),
        Example::new("Fireball staff, Power 2", staff(63, &STAFF)),
    ]
}
