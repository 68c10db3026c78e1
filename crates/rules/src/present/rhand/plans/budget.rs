//! The screen of what fits in so many months.

use super::estimate::{lead, priced};
use super::job::job_form;
use crate::present::rhand::calendar::calendar;
use crate::present::rhand::enchantment::form::lp_form;
use crate::present::rhand::enchantment::words::title;
use crate::present::rhand::house::{costs_form, orca_form};
use crate::present::rhand::labels::use_name;
use crate::present::units::{count, whole};
use crate::present::{About, Action, Example, Form, Origin, PresentPlan, Quote, Table, Tone};
use crate::rhand::fields::{MONTHS, SUBJECT};
use crate::rhand::{
    Budget, BudgetAnswer, Candidate, Enchanter, Enchantment, House, Plan, Subject, Usage,
};

impl PresentPlan for Budget {
    const ABOUT: About = About {
        path: "rhand/months",
        short: "What fits?",
        name: "What can I make?",
        blurb: "The most that a Rhand mage can enchant in so many months.",
    };

    fn examples() -> Vec<Example> {
        let budget = |mgsl, orca, months| Self {
            enchanter: Enchanter::new(mgsl, orca),
            months,
            subject: Subject::Fire,
            lp: 15,
        };
        vec![
            Example::new("A year in the Orca", budget(9, true, 12)),
            Example::new("Three years in retreat", budget(12, false, 36)),
        ]
    }

    fn title(&self) -> String {
        let (months, mgsl) = (count(self.months, "month"), self.enchanter.mgsl);
        format!("{months} of {} at MGSL {mgsl}", self.subject)
    }

    fn form(&mut self, form: &mut Form, _: &House) {
        job_form(form, &mut self.enchanter, "Subject and time", |form, around| {
            form.choice(SUBJECT, "Subject", &mut self.subject);
            lp_form(form, &mut self.lp, around);
            form.whole(MONTHS, "Months", &mut self.months)
                .hint("The time in hand, Orca duty included.");
        });
    }

    fn house_form(&self, house: &mut House, form: &mut Form) {
        orca_form(house, form, self.enchanter.orca);
        costs_form(house, form, |_| true);
    }

    fn quote(&self, answer: &BudgetAnswer, _: &House) -> Quote {
        let (enchanter, estimate) = (&self.enchanter, &answer.estimate);
        let mut quote = lead(enchanter, estimate, "to spend");
        if !self.subject.is_elemental() {
            quote.notice(Tone::Plain, "A spellform needs an Earth, Air, Fire or Water spell.");
        }
        let open = |candidate: &Candidate| {
            let plan = Plan::single(enchanter.clone(), candidate.enchantment.clone());
            Some(Action::open("Plan", crate::Plan::Rhand(plan)))
        };

        let mut within = Table::new("Any one of these", &["Enchantment", "At most", "Points"]);
        for candidate in &answer.within {
            let cells = vec![name(candidate), size(candidate), whole(candidate.price.points)];
            within.row(cells).action = open(candidate);
        }
        let mut beyond = Table::new("Out of reach", &["Enchantment", "Points", "Months"]);
        for candidate in &answer.beyond {
            let name = match &candidate.enchantment {
                special @ Enchantment::Special(_) => title(special),
                _ => format!("{}, {}", name(candidate), size(candidate)),
            };
            beyond.row(priced(name, candidate.price)).action = open(candidate);
        }
        for table in [within, beyond].into_iter().filter(|table| !table.rows.is_empty()) {
            quote.table(table);
        }
        quote.blocks.extend(calendar("Calendar", &estimate.schedule));

        let (months, points) = (count(estimate.work_months, "month"), whole(estimate.points));
        let sum = format!("{months} × MGSL {} = {points}", enchanter.mgsl);
        quote.line(Origin::Source, "Cost points", sum);
        quote
    }
}

fn name(candidate: &Candidate) -> String {
    match &candidate.enchantment {
        Enchantment::Spellform(it) if it.usage == Usage::Always => {
            format!("{} ({})", it.usage, it.spell.duration)
        }
        Enchantment::Spellform(it) => use_name(it.target, it.usage),
        Enchantment::Augmentation(_) => "Augmentation".into(),
        Enchantment::Special(it) => it.ability.to_string(),
    }
}

/// What has no size is counted.
fn size(candidate: &Candidate) -> String {
    match &candidate.enchantment {
        Enchantment::Spellform(it) => format!("MF {}", whole(it.spell.mf)),
        Enchantment::Augmentation(it) => format!("{} MF off", whole(it.reduction)),
        Enchantment::Special(it) => {
            it.size().map_or_else(|| count(candidate.count, "item"), |size| size.to_string())
        }
    }
}
