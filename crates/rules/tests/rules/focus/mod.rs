//! The focus system against its source, and the stock that both GURPS systems share.

mod creature;
mod enchanting;
mod item;
mod material;
mod project;
mod split;
mod stock;

use enchantry_rules::base::{self, Holding, Id, Problems};
use enchantry_rules::gurps::focus::{Event, Fault, Move, Plan, Project, Roll};
use enchantry_rules::gurps::{Asset, Focus, House, Item};
use enchantry_rules::kit::{Proposal, Work};
use enchantry_rules::present::form::Context;
use enchantry_rules::present::{Block, Card, Edit, Effect, Prompt, Quote, Replies};
use enchantry_rules::systems::{Holdings, Log, Stocks};

crate::support::bench!();

fn flying_organ() -> Focus {
    Focus { bonus: 400, advantage: "Flight".into(), ..Focus::plain(1800) }
}

/// The answer of a plan that stands by itself, under the default rules.
fn answer<P>(plan: &P) -> Result<P::Answer, Problems<Fault>>
where
    P: base::Plan<House = House, Asset = Asset, Fault = Fault>,
{
    Bench::default().answer(plan)
}

fn faults<T: std::fmt::Debug>(result: Result<T, Problems<Fault>>) -> Vec<Fault> {
    result.unwrap_err().faults().cloned().collect()
}

fn quote(plan: impl Into<enchantry_rules::Plan>) -> Quote {
    Proposal::new(plan).quote().unwrap()
}

/// What the button with this label does, among a quote's notices.
fn offered(quote: &Quote, label: &str) -> Option<Effect> {
    let mut actions = quote.blocks.iter().flat_map(|block| match block {
        Block::Notice(notice) => &notice.actions[..],
        _ => &[],
    });
    actions.find(|action| action.label == label).map(|action| action.effect.clone())
}

/// One edit for each letter, as a keyboard makes them.
fn keys(field: base::Text, text: &str) -> Vec<Edit> {
    (1..=text.len()).map(|typed| Edit::text(field, &text[..typed])).collect()
}

impl Bench {
    fn answer<P>(&self, plan: &P) -> Result<P::Answer, Problems<Fault>>
    where
        P: base::Plan<House = House, Asset = Asset, Fault = Fault>,
    {
        plan.answer(&self.house, self.stock())
    }

    /// Looks at the bench as a screen would.
    fn look<T>(&self, look: impl FnOnce(Context) -> T) -> T {
        let house = enchantry_rules::House { gurps: self.house.clone(), ..Default::default() };
        let holdings = Holdings { gurps: self.holdings.clone(), ..Holdings::default() };
        look(Context {
            house: &house,
            stocks: Stocks { holdings: &holdings, reserved: &self.reserved },
        })
    }

    /// Types into a plan's form.
    fn typed(&self, plan: impl Into<enchantry_rules::Plan>, edits: &[Edit]) -> Plan {
        let typed = self.look(|it| crate::support::typed(Proposal::new(plan), it.stocks, edits));
        let enchantry_rules::Plan::Focus(plan) = typed.unwrap().plan else { unreachable!() };
        plan
    }

    fn work<T>(&self, plan: &Plan, look: impl FnOnce(&dyn Work) -> T) -> T {
        let mut proposal = Proposal::new(enchantry_rules::Plan::Focus(plan.clone()));
        let log = Log::from(self.log.clone());
        self.look(|it| {
            proposal.plan = proposal.current_plan("The work", &log, it.stocks);
            look(&*proposal.work("The work", &log, it.stocks).unwrap())
        })
    }

    fn status(&self, plan: &Plan) -> String {
        self.work(plan, |work| work.status())
    }

    fn held(&self, id: Id) -> Holding<enchantry_rules::Asset> {
        let holding = self.stock().holding(id).unwrap();
        holding.with(holding.asset.clone().into())
    }

    fn card(&self, id: Id) -> Card {
        self.look(|context| self.held(id).card(context))
    }

    fn prompts(&self, id: Id, replies: &Replies) -> Vec<Prompt> {
        self.look(|context| self.held(id).prompts(context, replies))
    }

    /// The name and both capacities of each focus in stock.
    fn foci(&self) -> Vec<(&str, i64, i64)> {
        let all = self.stock().all::<Focus>();
        all.map(|(it, focus)| (&*it.name, focus.holds(false), focus.holds(true))).collect()
    }

    /// The first item in stock.
    fn item(&self) -> &Item {
        self.stock().all::<Item>().next().unwrap().1
    }
}
