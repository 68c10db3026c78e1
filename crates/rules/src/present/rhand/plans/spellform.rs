//! The spellform's screen.

use super::estimate::priced;
use super::job::{Screen, job_form, job_quote};
use crate::present::rhand::enchantment::form::spellform_form;
use crate::present::rhand::enchantment::words::title;
use crate::present::rhand::house::orca_form;
use crate::present::rhand::labels::use_name;
use crate::present::units::whole;
use crate::present::{About, Action, Edit, Example, Form, PresentPlan, Quote, Table, Value};
use crate::rhand::fields::{TARGET, USAGE};
use crate::rhand::{
    Duration, Enchanter, House, Material, Object, PricedUse, Reach, Spell, Spellform,
    SpellformAnswer, SpellformJob, Subject, Target, Usage, VariableCost,
};

impl PresentPlan for SpellformJob {
    const ABOUT: About = About {
        path: "rhand",
        short: "Spellform",
        name: "Rhand spellform",
        blurb: "The points and months to make an object cast a spell.",
    };

    fn examples() -> Vec<Example> {
        let dart = Spell::new("Flame Dart", Subject::Fire, 6, Duration::Unlisted);
        let wand = Spellform {
            object: Object::new("Wand", Material::Other),
            ..Spellform::new(dart, 11, Target::Others, Usage::Thrice)
        };
        let breath = Spell::new("Water Breath", Subject::Water, 4, Duration::Minutes);
        let ring = Spellform {
            object: Object::new("Ring", Material::Metal),
            ..Spellform::new(breath, 9, Target::Bearer, Usage::Always)
        };
        let grip = Spell {
            variable: Some(VariableCost::default()),
            ..Spell::new("Stone Grip", Subject::Earth, 2, Duration::Phases)
        };
        let amulet = Spellform {
            object: Object::new("Amulet", Material::Stone),
            ..Spellform::new(grip, 12, Target::Others, Usage::Once)
        };
        let job = |mgsl, orca, work| Self { enchanter: Enchanter::new(mgsl, orca), work };
        vec![
            Example::new("An Orca mage's wand", job(8, true, wand)),
            Example::new("An always-on ring", job(12, false, ring)),
            Example::new("A cost that depends on STR", job(10, false, amulet)),
        ]
    }

    fn title(&self) -> String {
        title(&self.work.clone().into())
    }

    fn form(&mut self, form: &mut Form, _: &House) {
        job_form(form, &mut self.enchanter, "Enchantment", |form, around| {
            spellform_form(form, &mut self.work, around);
        });
    }

    fn house_form(&self, house: &mut House, form: &mut Form) {
        orca_form(house, form, self.enchanter.orca);
    }

    fn quote(&self, answer: &SpellformAnswer, house: &House) -> Quote {
        job_quote(self.order(), Screen::Single, &answer.estimate, house, |quote| {
            quote.table(uses(&self.work, &answer.uses));
            if let Some(cost) = &self.work.spell.variable {
                let mf = Value::whole(answer.enchanted_mf);
                quote.figure("enchanted_mf", "Enchanted MF", mf, "for the worst case");
                quote.table(reach(&cost.characteristic, &answer.reach));
            }
        })
    }
}

fn uses(planned: &Spellform, uses: &[PricedUse]) -> Table {
    let mut table = Table::new("The five uses", &["Use", "Points", "Months"]);
    for &PricedUse { target, usage, price } in uses {
        let name = use_name(target, usage);
        let Some(price) = price else {
            table.row(vec![name, "Banned".into(), "–".into()]);
            continue;
        };
        let row = table.row(priced(name, price));
        row.current = (target, usage) == (planned.target, planned.usage);
        let edits = [Edit::choose(TARGET, target), Edit::choose(USAGE, usage)];
        row.action = Some(Action::edit("Pick", edits));
    }
    table
}

fn reach(characteristic: &str, scores: &[Reach]) -> Table {
    let mut table = Table::new("What it can affect", &[characteristic, "MF needed", "Result"]);
    for reach in scores {
        let result = match reach.mf_wasted {
            None => "Fails: too little MF".into(),
            Some(0) => "Works".into(),
            Some(wasted) => format!("Works, wasting {} MF", whole(wasted)),
        };
        let row = table.row(vec![whole(reach.score), whole(reach.mf_needed), result]);
        row.current = reach.is_limit;
    }
    table
}
