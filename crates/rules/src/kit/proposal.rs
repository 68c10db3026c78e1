//! A plan with the house rules that it is quoted under.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::base::{Bounded, Check, Id, LONGEST_NAME, clipped};
use crate::gurps::shop::Line;
use crate::present::form::{Answer, Context, Control, Described, Layout, Typed, Widget, answers};
use crate::present::{Begun, Complaints, Edit, Form, Quote};
use crate::systems::{House, Plan, Stocks};

/// All that a quote depends on. Saved quotes, projects and links each carry one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Proposal {
    pub plan: Plan,
    pub house: House,
}

/// A field whose value is not what it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    pub name: String,
    pub was: Option<String>,
    pub now: Option<String>,
}

impl Proposal {
    /// A plan under the default rules.
    pub fn new(plan: impl Into<Plan>) -> Self {
        Self { plan: plan.into(), house: House::default() }
    }

    /// The quote of a plan that stands by itself, or every problem that prevents it.
    pub fn quote(&self) -> Result<Quote, Complaints> {
        self.quote_in(Stocks::default())
    }

    /// The same in a campaign, whose people and things the plan may refer to.
    pub fn quote_in(&self, stocks: Stocks) -> Result<Quote, Complaints> {
        Ok(match self.begin(stocks)? {
            Begun::Quoted(quote) => *quote,
            Begun::Searching(mut search) => {
                while !search.advance() {}
                search.answer()
            }
        })
    }

    /// As [`quote_in`](Self::quote_in), but a plan that can outlast a frame gives a search.
    pub fn begin(&self, stocks: Stocks) -> Result<Begun, Complaints> {
        self.plan.calculator().begin(&self.house, stocks, self.changed_rules())
    }

    /// A name for the thing that it makes.
    pub fn title(&self) -> String {
        clipped(&self.plan.calculator().title(), LONGEST_NAME)
    }

    /// The item as a shop would list it. It keeps a title that someone gave it.
    pub fn shop_line(&self, title: &str) -> Option<Line> {
        let line = Line::to_order(self.plan.ware()?);
        let name = if title == self.title() { "" } else { title.trim() };
        Some(Line { name: name.into(), ..line })
    }

    /// Reads its picks as they are now, and gives their ids.
    pub fn read(&mut self, stocks: Stocks) -> Vec<Id> {
        self.plan.calculator_mut().read(&self.house, stocks)
    }

    /// The holdings that it refers to.
    pub fn picks(&self) -> Vec<Id> {
        self.clone().read(Stocks::default())
    }

    /// Stops referring to some holdings, and keeps what was last read from them.
    pub fn drop_picks(&mut self, drops: impl Fn(Id) -> bool) {
        self.plan.calculator_mut().drop_picks(&self.house, &drops);
    }

    /// A copy that stands by itself, with no picks and only its own game's house rules.
    #[must_use]
    pub fn detached(&self) -> Self {
        let house = self.house.only(self.plan.system().game());
        let mut copy = Self { plan: self.plan.clone(), house };
        copy.drop_picks(|_| true);
        copy
    }

    /// Applies one edit. Refused text changes nothing but `typed`.
    pub fn edit(&mut self, stocks: Stocks, typed: &mut Typed, edit: &Edit) {
        let house = self.house.clone();
        self.walk(&mut Form::editing(Context { house: &house, stocks }, typed, edit));
        self.read(stocks);
    }

    /// The controls to draw, and the text that was refused in them.
    pub fn describe(&self, stocks: Stocks, typed: &Typed) -> Described {
        let mut described = self.form(stocks, typed.clone());
        let mut usual = Self::new((self.plan.kind().blank)()).answers();
        // Rules can apply to this plan that do not apply to a blank one.
        usual.extend(self.rules_under(&House::default()));
        show_in_folds(&mut described.controls, &usual);
        described
    }

    /// Every input and its value, for reading.
    pub fn answers(&self) -> Vec<Answer> {
        answers(&self.form(Stocks::default(), Typed::default()).controls)
    }

    /// The inputs that another proposal has otherwise.
    pub fn differences(&self, now: &Self) -> Vec<Difference> {
        let (old, new) = (self.answers(), now.answers());
        let value = |among: &[Answer], field: &Answer| {
            among.iter().find(|answer| answer.key == field.key).map(|answer| answer.value.clone())
        };
        let added = new.iter().filter(|field| value(&old, field).is_none());
        let compare = |field: &Answer| {
            let (was, now) = (value(&old, field), value(&new, field));
            (was != now).then(|| Difference { name: field.name.clone(), was, now })
        };
        old.iter().chain(added).filter_map(compare).collect()
    }

    /// The house rules that apply to it, as another house has them.
    pub fn rules_under(&self, house: &House) -> Vec<Answer> {
        let context = Context { house, stocks: Stocks::default() };
        let walk = |form: &mut Form| self.plan.calculator().house_form(&mut house.clone(), form);
        answers(&Form::replay(context, &[], walk).controls)
    }

    fn changed_rules(&self) -> Vec<Answer> {
        if self.house == House::default() {
            return Vec::new();
        }
        let (usual, mut rules) =
            (self.rules_under(&House::default()), self.rules_under(&self.house));
        rules.retain(|rule| !usual.contains(rule));
        rules
    }

    fn form(&self, stocks: Stocks, mut typed: Typed) -> Described {
        let mut form = Form::new(Context { house: &self.house, stocks }, &mut typed, &[]);
        self.clone().walk(&mut form);
        form.finish()
    }

    fn walk(&mut self, form: &mut Form) {
        self.plan.calculator_mut().form(form, &self.house);
        form.fold("house", "House rules", |form| {
            self.plan.calculator().house_form(&mut self.house, form);
        });
    }
}

/// Nothing out of sight may change an answer without showing.
fn show_in_folds(controls: &mut [Control], usual: &[Answer]) {
    for control in controls {
        if let Widget::Group(layout, inner) = &mut control.widget {
            if let Layout::Fold(unusual) | Layout::Extras(unusual) = layout {
                *unusual = answers(inner);
                unusual.retain(|answer| answer.departs_from(usual));
            }
            show_in_folds(Arc::make_mut(inner), usual);
        }
    }
}

impl Bounded for Proposal {
    fn check(&self, check: &mut Check) {
        self.plan.calculator().check(check);
        self.house.check(check);
    }
}
