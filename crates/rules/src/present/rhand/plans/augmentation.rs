//! The augmentation's screen.

use super::estimate::priced;
use super::job::{Screen, job_form, job_quote};
use crate::present::rhand::enchantment::form::augmentation_form;
use crate::present::rhand::enchantment::words::description;
use crate::present::rhand::house::orca_form;
use crate::present::units::whole;
use crate::present::{About, Action, Edit, Example, Form, PresentPlan, Quote, Table, Tone, Value};
use crate::rhand::fields::REDUCTION;
use crate::rhand::{
    Augmentation, AugmentationAnswer, AugmentationJob, DeviceSize, Enchanter, House, Material,
    Object, SpellCost, Subject,
};

impl PresentPlan for AugmentationJob {
    const ABOUT: About = About {
        path: "rhand/augmentation",
        short: "Augmentation",
        name: "Rhand augmentation",
        blurb: "A device that makes its maker's spells cheaper.",
    };

    fn examples() -> Vec<Example> {
        let staff = Augmentation {
            object: Object::new("Staff", Material::Other),
            ..Augmentation::new(Subject::Fire, 23, 4)
        };
        let circlet = Augmentation::new(Subject::Mental, 30, 6);
        let job = |mgsl, orca, work| Self { enchanter: Enchanter::new(mgsl, orca), work };
        vec![
            Example::new("A fire staff", job(9, false, staff)),
            Example::new("An Orca mage's circlet", job(10, true, circlet)),
        ]
    }

    fn title(&self) -> String {
        description(&self.work.clone().into())
    }

    fn form(&mut self, form: &mut Form, _: &House) {
        job_form(form, &mut self.enchanter, "Enchantment", |form, around| {
            augmentation_form(form, &mut self.work, around);
        });
    }

    fn house_form(&self, house: &mut House, form: &mut Form) {
        orca_form(house, form, self.enchanter.orca);
    }

    fn quote(&self, answer: &AugmentationAnswer, house: &House) -> Quote {
        job_quote(self.order(), Screen::Single, &answer.estimate, house, |quote| {
            let largest = Value::whole(answer.largest_reduction);
            quote.figure("largest_reduction", "Largest reduction", largest, "MF, at this LP");
            quote.table(spell_costs(&answer.spell_costs));
            quote
                .notice(Tone::Plain, "A mage has one device a subject: a new one retires the old.");
            quote.table(sizes(self.work.reduction, &answer.sizes));
        })
    }
}

fn spell_costs(costs: &[SpellCost]) -> Table {
    let mut table = Table::new("Spell costs in MF", &["Spell", "Before", "After", "Saved"]);
    for cost in costs {
        let name = if cost.name.is_empty() { "Any" } else { &cost.name };
        let after = cost.after.map_or("Beyond LP".into(), whole);
        let saved = cost.saved().map_or("–".into(), whole);
        table.row(vec![name.into(), whole(cost.before), after, saved]);
    }
    table
}

fn sizes(planned: i32, sizes: &[DeviceSize]) -> Table {
    let mut table = Table::new("Other sizes", &["Reduction", "Points", "Months"]);
    for &DeviceSize { reduction, price } in sizes {
        let row = table.row(priced(whole(reduction), price));
        row.current = reduction == planned;
        row.action = Some(Action::edit("Pick", [Edit::text(REDUCTION, reduction)]));
    }
    table
}
