//! An item's quote: the plan that is followed, its rival, and the frontier.

use super::best::{Costed, INSTANT_STEPS};
use super::catalogue::MOST_LEVELS;
use super::{Planner, Stage};
use crate::Plan;
use crate::gurps::rapid::optimiser::MOST_STEPS;
use crate::gurps::rapid::order::{factor, odds_figures};
use crate::gurps::rapid::{Estimate, MOST_ENERGY};
use crate::kit::units::{IMPRACTICAL, count, percent, price, whole};
use crate::kit::{Action, Axis, Origin, Quote, Series, Stroke, Table, Tone};

/// The most plans of a frontier that are listed. A deadline reaches any of the rest.
const MOST_LISTED: usize = 150;
/// More than a chart has pixels for.
const MOST_DRAWN: usize = 1_000;

impl Planner {
    /// The quote, which is short of its best plan or its frontier until the search is `over`.
    pub(super) fn sheet(&self, over: bool) -> Quote {
        let (plan, mut quote) = (&self.plan, Quote::default());
        if plan.steps() == 0 {
            quote.figure("Best price", plan.object.price.to_string(), "the object as it is");
            quote
                .notice(Tone::Plain, "Add an enchantment, and the best way to make it shows here.");
            return quote;
        }
        let best = self.best().and_then(|stages| plan.costed(stages, &self.house).ok());
        let (hand, best) = (&*self.hand, best.as_deref());
        let by_hand = !plan.stages.is_empty();
        if !over && !by_hand && best.is_none() {
            quote.figure(
                "Listed price",
                price(hand.sum.price),
                "as listed, while the best is found",
            );
            return quote;
        }
        let followed = best.filter(|_| !by_hand).unwrap_or(hand);
        let on_best = !by_hand && best.is_some();

        if !on_best {
            let note = if by_hand { "guaranteed, by your plan" } else { "guaranteed, as listed" };
            quote.figure("Hand price", price(hand.sum.price), note);
        }
        if let Some(best) = best {
            quote.figure("Best price", price(best.sum.price), "guaranteed, by the best plan");
            // Beside a hand plan, a pin would only lengthen the link, unless it spares a long search.
            let pins = !by_hand || plan.steps() > INSTANT_STEPS;
            quote.pinned = Some(self.with(&plan.stages, if pins { &best.stages } else { &[] }));
        }
        followed.sum.cost_figures(&mut quote);
        let Estimate { multiplier, surcharge, odds, .. } = followed.sum;
        let formula = format!("×{} + {}", factor(multiplier, 2), price(surcharge.round()));
        quote.figure("Formula", formula, "times any object's price, plus the work");
        odds_figures(&odds, &mut quote);
        followed.sum.rolls_figure(&mut quote);

        followed.order.note_waivers(&mut quote);
        self.advise(&mut quote, hand, best);
        quote.table(
            self.stage_table(if on_best { "The best plan" } else { "The hand plan" }, followed),
        );
        followed.sum.draw_odds(&mut quote, &self.house.rapid);
        if let Some(best) = best {
            if by_hand && best.stages != hand.stages {
                quote.table(self.stage_table("The best plan", best));
            }
            self.draw_frontier(&mut quote, &best.sum, by_hand.then_some(&hand.sum));
        }
        self.explain(&mut quote, followed);
        self.offer_entries(&mut quote);
        quote
    }

    fn with(&self, stages: &[Stage], pinned: &[Stage]) -> Plan {
        let mut plan = self.plan.clone();
        (plan.stages, plan.pinned) = (stages.into(), pinned.into());
        plan.into()
    }

    fn advise(&self, quote: &mut Quote, hand: &Costed, best: Option<&Costed>) {
        let plan = &self.plan;
        let by_hand = !plan.stages.is_empty();
        let late = plan.deadline.map_or(0, |days| hand.sum.days - i64::from(days));
        if late > 0 && (by_hand || best.is_none()) {
            let text = format!("The hand plan misses the deadline by {}.", count(late, "work day"));
            quote.notice(Tone::Warning, text);
        }
        if by_hand && hand.stages.len() > plan.stages.len() {
            quote.notice(Tone::Warning, "Levels that your stages leave out are made at the end.");
        }
        let take = |label: &str, stages| vec![Action::open(label, self.with(stages, &[]))];
        let Some(best) = best else {
            if plan.steps() > MOST_STEPS {
                let text = format!(
                    "The search takes {MOST_STEPS} steps at most, and this item has {}: one for each level. Planning by hand still works.",
                    plan.steps()
                );
                let actions =
                    if by_hand { Vec::new() } else { take("Edit this plan", &hand.stages) };
                quote.offer(Tone::Warning, text, actions);
            }
            return;
        };
        let rival = if by_hand { "your plan" } else { "making each enchantment whole, as listed" };
        let (saving, sooner) = (hand.sum.price - best.sum.price, hand.sum.days - best.sum.days);
        let amount = price(saving.abs());
        let (verb, amount, than) = match saving {
            IMPRACTICAL.. => ("is", "far cheaper", "than"),
            0.005.. => ("saves", &*amount, "against"),
            ..-0.005 => ("within your limits costs", &*amount, "more than"),
            _ if by_hand && sooner == 0 => return quote.notice(Tone::Good, "No plan beats yours."),
            _ => ("costs", "the same", "as"),
        };
        let mut text = format!("The best plan {verb} {amount} {than} {rival}");
        if sooner != 0 {
            let direction = if sooner > 0 { "less" } else { "more" };
            text += &format!(", and takes {} {direction}", count(sooner.abs(), "day"));
        }
        quote.offer(Tone::Good, text + ".", take("Take this plan", &best.stages));
        if self.optimiser.is_none() {
            let text = "The best plan is pinned as it was found.".into();
            quote.offer(Tone::Plain, text, take("Search again", &plan.stages));
        }
    }

    fn stage_table(&self, title: &str, costed: &Costed) -> Table {
        let mut table = Table::new(title, &["Stage", "Method", "Days", "Price after"]);
        for (index, (effort, _, after)) in costed.sum.running.iter().enumerate() {
            table.row(vec![
                format!("{}. {}", index + 1, costed.order.tasks[index].title),
                self.plan.workshop.describe(costed.stages[index].way),
                whole(effort.days),
                price(after.round()),
            ]);
        }
        table
    }

    fn draw_frontier(&self, quote: &mut Quote, best: &Estimate, hand: Option<&Estimate>) {
        let all = self.frontier();
        let all = &all[all.partition_point(|point| point.price >= IMPRACTICAL)..];
        if all.len() < 2 {
            return;
        }
        let mut table = Table::new("", &["Days", "Price", "Disaster"]).folded();
        let mut line = Series::new("Cheapest for the time", Stroke::Line, Vec::new());
        let mut dots = Series::new("Best for a deadline", Stroke::Dots, Vec::new());
        let stride = all.len().div_ceil(MOST_LISTED);
        for (index, &point) in all.iter().enumerate() {
            let spot = (point.days.into(), point.price);
            let current = i64::from(point.days) == best.days;
            let listed = index % stride == 0 || index + 1 == all.len() || current;
            if listed || index % all.len().div_ceil(MOST_DRAWN) == 0 {
                line.points.push(spot);
            }
            if listed {
                let (total, risk) = (price(point.price.round()), percent(self.stages(point).1));
                let label = format!("{}: {total}, {risk} disaster", count(point.days, "day"));
                dots.points.push(spot);
                dots.actions.push(Action::set(label, "Deadline", &point.days));
                let row = table.row(vec![whole(point.days), total, risk]);
                let choose = Action::set(count(point.days, "day"), "Deadline", &point.days);
                (row.current, row.action) = (current, Some(choose));
            }
        }
        table.title = format!("{} on the frontier", count(all.len() as i64, "plan"));
        if stride > 1 || self.optimiser.as_ref().is_some_and(|it| it.thinned()) {
            table.title = "Some plans on the frontier: a deadline finds any other".into();
        }
        let (quick, cheap) = (all[0], all[all.len() - 1]);
        let mut series = vec![line, dots];
        for (name, sum) in [("Best plan", Some(best)), ("Hand plan", hand)] {
            if let Some(sum) = sum.filter(|sum| sum.price < IMPRACTICAL) {
                series.push(Series::new(name, Stroke::Rings, vec![(sum.days as f64, sum.price)]));
            }
        }
        let x = Axis { label: "Work days", logarithmic: cheap.days / 10 > quick.days };
        let logarithmic = cheap.price > 0.0 && quick.price > 10.0 * cheap.price;
        quote.chart("Price against time", x, Axis { label: "Price ($)", logarithmic }, series);
        quote.table(table);
    }

    fn explain(&self, quote: &mut Quote, costed: &Costed) {
        let text = "The best plan has the lowest guaranteed price within the deadline, over every order, upgrade, method and hurry. Ties go to fewer days, then fewer rolls.";
        quote.line(Origin::Ruling, "Ranking", text.into());
        let mut before = costed.order.object.price.as_dollars();
        for (task, &(effort, multiplier, after)) in
            costed.order.tasks.iter().zip(&costed.sum.running)
        {
            let materials = match task.materials.0 {
                0 => String::new(),
                _ => format!(" + {} materials", task.materials),
            };
            let text = format!(
                "{}, {} energy at Power {}: ({}{materials} + {} labour) × {} = {}",
                task.title,
                whole(task.energy),
                task.pace.skill,
                price(before),
                price(effort.labour),
                factor(multiplier, 4),
                price(after)
            );
            quote.line(
                if task.pace.single_roll { Origin::Ruling } else { Origin::Source },
                "Next stage",
                text,
            );
            before = after;
        }
    }

    /// Offers to keep the enchantments that differ from the catalogue.
    fn offer_entries(&self, quote: &mut Quote) {
        let mut actions = Vec::new();
        for wanted in self.plan.wanted.iter().filter(|wanted| !wanted.energies.is_empty()) {
            let (mut entry, mut below) = (wanted.entry(), 0);
            let rising = |total: &&i32| {
                (std::mem::replace(&mut below, **total) + 1..=MOST_ENERGY).contains(*total)
            };
            let levels =
                entry.energies.iter().take(MOST_LEVELS as usize).take_while(rising).count();
            entry.energies.truncate(levels);
            actions.push(Action::keep(&format!("Keep {}", wanted.name), &wanted.name, entry));
        }
        if !actions.is_empty() {
            quote.offer(
                Tone::Plain,
                "Your own enchantments can join a campaign's catalogue.".into(),
                actions,
            );
        }
    }
}
