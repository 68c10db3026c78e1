//! Several enchantments, made one after another. Spare points carry over to the next.

use super::enchanter::Context;
use super::job::Enchanting;
use super::{
    Ability, Augmentation, Duration, Enchanter, Enchantment, House, Job, Material, Object, Special,
    Spell, Spellform, Subject, Target, Usage,
};
use crate::kit::form::ListChange;
use crate::kit::units::whole;
use crate::kit::{Example, Form, Quote, Table};

pub type Order = Job<Vec<Enchantment>>;

pub(super) const ROW: &str = "Enchantment";
pub(super) const MOST_ENCHANTMENTS: usize = 20;

impl Order {
    pub(super) fn of(enchanter: &Enchanter, work: &dyn Enchanting) -> Self {
        Self { enchanter: enchanter.clone(), work: work.enchantments() }
    }

    pub(super) fn points(&self, house: &House) -> i64 {
        self.work.iter().map(|enchantment| enchantment.points(house)).sum()
    }
}

impl Enchanting for Vec<Enchantment> {
    fn listed(&self) -> bool {
        true
    }

    fn inputs(&mut self, form: &mut Form, context: Context) {
        let context = Context { in_row: true, ..context };
        let change = form.ordered_list(ROW, 1, self, MOST_ENCHANTMENTS, &mut |form, row| {
            row.inputs(form, context);
        });
        if change == Some(ListChange::Added)
            && let (Some(mage), Some(added)) = (context.mage(), self.last_mut())
        {
            added.copy(mage);
        }
    }

    fn enchantments(&self) -> Vec<Enchantment> {
        self.clone()
    }

    fn compare(&self, enchanter: &Enchanter, house: &House, quote: &mut Quote) {
        let mut table = Table::new("In order", &["Enchantment", "Points", "Ready in"]);
        let mut effects = Table::new("What each does", &["Enchantment", "Once made"]).folded();
        let clock = enchanter.clock(house);
        let (mut total, mut apart) = (0, 0);
        for enchantment in self {
            let points = enchantment.points(house);
            total += points;
            apart += enchanter.work_months(points);
            let ready = clock.end(clock.elapsed(enchanter.work_months(total)));
            table.row(vec![enchantment.title(), whole(points), ready]);
            effects.row(vec![enchantment.title(), enchantment.effect(enchanter.mgsl, "")]);
        }
        let saved = apart - enchanter.work_months(total);
        quote.figure("Months saved", whole(saved), "by carrying spare points over");
        quote.table(table);
        quote.table(effects);
    }

    fn examples(&self) -> Vec<Example> {
        let spell = Spell::new("Gust", Subject::Air, 3, Duration::Phases);
        let sword = Object::new("Sword", Material::Metal);
        let work = vec![
            Enchantment::Spellform(Spellform::new(spell, 15, Target::Others, Usage::Once)),
            Enchantment::Augmentation(Augmentation::new(Subject::Air, 15, 3)),
            Enchantment::Special(Special {
                weight: 350,
                object: sword,
                ..Special::new(Ability::Toughening)
            }),
        ];
        vec![Example::new("Kit for a mission", Job { enchanter: Enchanter::new(9, false), work })]
    }
}
