//! A project's status, sheet and report.

mod prompts;
mod timeline;

use super::labels::foci;
use super::plans::creature::{show_capacity, show_yield};
use super::plans::enchanting::quote::show_odds;
use super::plans::split;
use crate::gurps::Item;
use crate::gurps::focus::{Casting, Ending, Harvest, Move, Project, Work};
use crate::present::gurps::stock::item;
use crate::present::units::whole;
use crate::present::{Entry, PresentProject, Prompts, Quote, Report, Stated, Tone, Value};

impl<'a> PresentProject<'a> for Project<'a> {
    fn status(&self) -> String {
        match &self.work {
            Work::Harvest(Harvest { waiting: waiting @ 1.., .. }) => {
                format!("{} to name", foci(*waiting))
            }
            Work::Harvest(Harvest { plan, rolled, .. }) if *rolled < plan.carcasses => {
                format!("Carcass {} of {} to harvest", rolled + 1, plan.carcasses)
            }
            Work::Harvest(harvest) => format!("Harvested: {}", foci(harvest.kept)),
            Work::Split(_) if self.run.log.is_empty() => "Ready to split".into(),
            Work::Split(_) => format!("Split in {}", self.run.log.len()),
            Work::Casting(casting) => match casting.ending {
                Some(Ending::Abandoned) => "Abandoned".into(),
                Some(_) if casting.is_known_destroyed(&self.run) => "Destroyed".into(),
                Some(_) => "Finished".into(),
                None if casting.left() == 0 => "Ready for the roll".into(),
                None => format!("{} of {} energy", whole(casting.done), whole(casting.plan.energy)),
            },
        }
    }

    fn sheet(&self) -> Quote {
        let mut quote = public_sheet(&self.work);
        let Work::Casting(casting) = &self.work else { return quote };
        match casting.ending {
            None => {
                let to_pay = Value::money(casting.still_to_pay(self.run.house));
                quote.figure("to_pay", "Still to pay", to_pay, "");
                show_odds(&mut quote, casting.ways());
            }
            Some(end @ Ending::Destroyed) if casting.is_known_destroyed(&self.run) => {
                quote.notice(Tone::Bad, format!("{end}."));
            }
            Some(end @ (Ending::Perverted | Ending::Destroyed)) => {
                let text = format!("{end}. Players learn of it when you reveal it on the item.");
                quote.notice(Tone::Bad, text);
            }
            Some(Ending::Success | Ending::Abandoned) => {}
        }
        quote
    }

    fn report(&self) -> Report {
        let mut report = Report::new(self.run.title);
        report.figures.extend(public_sheet(&self.work).figures.iter().map(Stated::from));
        report.lines.push(self.status());
        if let Work::Casting(casting) = &self.work {
            let item = self.run.stock.get::<Item>(casting.item);
            report.lines.extend(item.into_iter().flat_map(item::revealed));
        } else if let Some(last) = self.timeline(self.run.log.len().saturating_sub(1)).pop() {
            report.lines.push(format!("{}: {}", last.when, last.text));
        }
        report
    }

    fn prompts(&self, prompts: &mut Prompts<Move>) {
        prompts::prompts(&self.work, prompts);
    }

    fn timeline(&self, first: usize) -> Vec<Entry> {
        timeline::entries(self.run.log, first)
    }
}

/// The figures that hold no secret.
fn public_sheet(work: &Work) -> Quote {
    match work {
        Work::Harvest(harvest) => harvest_sheet(harvest),
        Work::Split(plan) => plan.pieces().map(|it| split::figures(&it)).unwrap_or_default(),
        Work::Casting(casting) => casting_sheet(casting),
    }
}

fn harvest_sheet(harvest: &Harvest) -> Quote {
    let mut quote = Quote::default();
    quote.figure("found", "Foci found", Value::whole(harvest.found), "");
    quote.figure("kept", "Foci kept", Value::whole(harvest.kept), "put in stock");
    show_capacity(&mut quote, &harvest.plan.beast);
    if let Some(ahead) = harvest.ahead() {
        show_yield(&mut quote, &ahead);
    }
    quote
}

fn casting_sheet(casting: &Casting) -> Quote {
    let (mut quote, of) = (Quote::default(), format!("of {}", whole(casting.plan.energy)));
    quote.figure("done", "Energy done", Value::whole(casting.done), &of);
    let to_go = format!("{} to go", whole(casting.days_left()));
    let note = if casting.ending.is_none() { &to_go } else { "" };
    quote.figure("days", "Days worked", Value::whole(casting.days), note);
    quote.figure("spent", "Money spent", Value::money(casting.spent), "");
    quote
}
