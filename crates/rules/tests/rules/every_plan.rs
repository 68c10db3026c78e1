//! What must hold for every plan, whatever is typed, picked or rolled.

use std::collections::BTreeSet;

use enchantry_rules::base::{Bounded, Dice, Entropy, Holding, Id, Kept, Key};
use enchantry_rules::kit::Proposal;
use enchantry_rules::present::form::{Context, Control, Typed, Widget};
use enchantry_rules::present::{Action, Block, Edit, Effect, Input, Kind, Quote, Replies};
use enchantry_rules::systems::{Holdings, Log, Stocks};
use enchantry_rules::{House, Plan, System};
use serde_json::{Value, json};
use strum::VariantArray;

use crate::support::entropy;

fn one_of<'a, T>(options: &'a [T], bits: Entropy) -> Option<&'a T> {
    options.get(bits() as usize % options.len().max(1))
}

fn starting_plans(kind: &Kind) -> impl Iterator<Item = Plan> {
    (kind.examples)().into_iter().map(|example| example.plan).chain([(kind.blank)()])
}

/// Every control, once its key and its name are known to be its own.
fn flattened(controls: &[Control]) -> Vec<&Control> {
    let all: Vec<_> = controls.iter().flat_map(Control::flattened).collect();
    let (mut keys, mut names) = (BTreeSet::new(), BTreeSet::new());
    for control in &all {
        assert!(keys.insert(&control.key), "the key {} repeats", control.key);
        let named = !matches!(control.widget, Widget::Group(..) | Widget::Remark);
        assert!(!named || names.insert(&control.name), "the name {} repeats", control.name);
    }
    all
}

/// Something that a form allows in one of its fields, often a bound.
fn any_edit(controls: &[Control], bits: Entropy) -> Edit {
    let controls = flattened(controls);
    let control = one_of(&controls, bits).unwrap();
    let (kind, any) = (bits() % 8, i64::from(bits()));
    let input = match &control.widget {
        &Widget::Number { min, max, .. } => Input::Text(
            match kind {
                0 => min,
                1 => max,
                2 => min + any % (max - min + 1),
                _ => (any % 30).clamp(min, max),
            }
            .to_string(),
        ),
        Widget::Text { suggestions, .. } => {
            let text = ["", "stone", "a"][kind as usize % 3];
            let offered =
                suggestions.matching(text, Stocks::default()).into_iter().nth(any as usize % 30);
            Input::Text(offered.map_or("Ünïcode 🗡".into(), |it| it.text))
        }
        Widget::Tick(_) => Input::Tick(kind < 4),
        Widget::Choice { options, .. } => Input::Choose(any as usize % options.len().max(1)),
        Widget::Pick { options, .. } => {
            Input::Pick(one_of(options, bits).map(|it| it.id).filter(|_| kind > 0))
        }
        _ => Input::Press,
    };
    Edit::new(control.key.clone(), input)
}

fn assert_drawable(quote: &Quote, context: &dyn std::fmt::Debug) {
    let keys: BTreeSet<_> = quote.figures.iter().map(|figure| &figure.key).collect();
    assert!(!keys.is_empty() && keys.len() == quote.figures.len(), "{keys:?} for {context:?}");
    for block in &quote.blocks {
        match block {
            Block::Odds(title, outcomes) => {
                let sum: f64 = outcomes.iter().map(|outcome| outcome.chance).sum();
                assert!((sum - 1.0).abs() < 1e-6, "{title} sums to {sum} for {context:?}");
                assert!(outcomes.iter().all(|it| it.chance > -1e-9), "{title} for {context:?}");
            }
            Block::Chart(chart) => {
                let mut points = chart.series.iter().flat_map(|series| &series.points);
                let finite = points.all(|(x, y)| x.is_finite() && y.is_finite());
                assert!(finite, "{} for {context:?}", chart.title);
            }
            Block::Table(table) => {
                let even = table.rows.iter().all(|row| row.cells.len() == table.head.len());
                assert!(even, "{} is ragged for {context:?}", table.title);
            }
            _ => {}
        }
    }
}

/// Each button that edits the form starts with a field that is there to be edited.
fn assert_can_be_taken<'a>(actions: impl Iterator<Item = &'a Action>, controls: &[&Control]) {
    for action in actions {
        if let Effect::Edit(edits) = &action.effect
            && let Some(first) = edits.first()
        {
            let open = controls.iter().any(|it| it.key == first.key && !it.locked);
            assert!(open, "“{}” edits {}, which is locked or not there", action.label, first.key);
        }
    }
}

/// Two of every kind of asset, for plans to pick.
fn stocked(bits: Entropy) -> Holdings {
    let mut holdings = Holdings::default();
    for asset in System::VARIANTS.iter().flat_map(|system| system.assets()) {
        for edits in [0, 6] {
            let (id, name) = (Id(holdings.len() as u32), asset.noun().to_owned());
            let count = if asset.is_counted() { 20 } else { 1 };
            let mut holding = Holding { id, name, count, asset: asset.clone() };
            let stocks = Stocks { holdings: &holdings, reserved: &[] };
            let context = Context { house: &House::default(), stocks };
            for _ in 0..edits {
                let edit = any_edit(&holding.edit(context, &[]).controls, bits);
                holding.edit(context, &[edit]);
            }
            if holding.out_of_bounds().is_empty() {
                assert!(!holding.card(context).summary.is_empty(), "{holding:?}");
                holdings.insert(None, &holding);
            }
        }
    }
    holdings
}

/// Makes any moves that are offered, and reads every view after each.
fn play_on(mut proposal: Proposal, mut holdings: Holdings, bits: Entropy) {
    let mut log = Log::new(proposal.plan.system());
    for turn in 1..=12 {
        let stocks = Stocks { holdings: &holdings, reserved: &[] };
        proposal.plan = proposal.current_plan("The work", &log, stocks);
        assert_eq!(proposal.current_plan("The work", &log, stocks), proposal.plan, "read twice");
        let Some(work) = proposal.work("The work", &log, stocks) else { return };
        assert_drawable(&work.sheet(), &log);
        assert_eq!(work.timeline(0).len(), log.len());
        assert_eq!(work.timeline(log.len() / 2), work.timeline(0)[log.len() / 2..]);
        assert!((0.0..=1.0).contains(&work.standing().progress));
        assert_eq!(work.report().title, "The work");

        let mut replies = Replies::default();
        for prompt in work.prompts(&Replies::default()) {
            let blank =
                |it: &&Control| matches!(&it.widget, Widget::Text { text, .. } if text.is_empty());
            for control in prompt.controls.iter().filter(blank) {
                replies.set(&prompt.key, Edit::text(control.key.clone(), "The DM"));
            }
        }
        let offers: Vec<_> = work.prompts(&replies).into_iter().flat_map(|it| it.offers).collect();
        let stuck = work.standing().open && work.ready().is_ok() && offers.is_empty();
        assert!(!stuck, "open work has no move after {log:?}");
        let Some(offer) = one_of(&offers, bits) else { return };
        let dice = Dice::new(&[], Some(bits));
        let Ok(changes) = work.play(offer.chosen.clone(), dice, Id(1000 * turn)) else { continue };
        log.append(changes.steps.unwrap());
        assert_eq!(log.out_of_bounds(), [], "{log:?}");
        changes.removed.into_iter().for_each(|id| drop(holdings.remove(id)));
        for holding in changes.kept {
            assert_eq!(holding.out_of_bounds(), [], "{holding:?}");
            let at = holdings.remove(holding.id).map(|(at, _)| at);
            holdings.insert(at, &holding);
        }
    }
}

/// Checks a proposal's form against its answer, and gives the proposal to start if it has one.
fn quoted(proposal: &Proposal, stocks: Stocks, typed: &Typed) -> Option<Proposal> {
    let saved = serde_json::to_string(proposal).unwrap();
    assert_eq!(serde_json::from_str::<Proposal>(&saved).unwrap(), *proposal);
    assert!(!proposal.title().trim().is_empty(), "{saved} has no title");
    assert_eq!(proposal.detached().picks(), [], "{saved}");
    let described = proposal.describe(stocks, typed);
    let controls = flattened(&described.controls);
    match proposal.quote_in(stocks) {
        Ok(quote) => {
            assert_drawable(&quote, &saved);
            let notices = quote.blocks.iter().filter_map(|block| match block {
                Block::Notice(notice) => Some(&notice.actions),
                _ => None,
            });
            assert_can_be_taken(notices.flatten(), &controls);
            let plan = quote.pinned.clone().unwrap_or(proposal.plan.clone());
            let pinned = Proposal { plan, ..proposal.clone() };
            let copy = pinned.detached().quote().map(|copy| copy.figures[0].value.clone());
            assert_eq!(copy.as_ref(), Ok(&quote.figures[0].value), "a link differs for {saved}");
            Some(pinned)
        }
        Err(complaints) => {
            assert!(!complaints.is_empty(), "{saved}");
            for complaint in &complaints {
                let shown = |key: &Key| controls.iter().any(|control| control.key == *key);
                let marked = complaint.fields.is_empty() || complaint.fields.iter().any(shown);
                assert!(marked, "{complaint:?} marks no field of {saved}");
                assert_can_be_taken(complaint.actions.iter(), &controls);
            }
            None
        }
    }
}

fn any_plan_is_quoted_or_refused_and_can_be_played(system: System) {
    let bits = &entropy(2016);
    for plan in system.calculators().iter().flat_map(starting_plans) {
        for _ in 0..6 {
            let holdings = stocked(bits);
            let stocks = Stocks { holdings: &holdings, reserved: &[] };
            let (mut proposal, mut typed) = (Proposal::new(plan.clone()), Typed::default());
            let mut last = None;
            for _ in 0..10 {
                let edit = any_edit(&proposal.describe(stocks, &typed).controls, bits);
                proposal.edit(stocks, &mut typed, &edit);
                last = quoted(&proposal, stocks, &typed).or(last);
            }
            if let Some(proposal) = last {
                play_on(proposal, holdings, bits);
            }
        }
    }
}

/// The pointer to every number and text in a JSON value.
fn leaves(value: &Value, path: String, found: &mut Vec<String>) {
    let mut inside =
        |key: &dyn ToString, part| leaves(part, format!("{path}/{}", key.to_string()), found);
    match value {
        Value::Array(items) => items.iter().enumerate().for_each(|(at, item)| inside(&at, item)),
        Value::Object(fields) => fields.iter().for_each(|(key, field)| inside(key, field)),
        Value::Bool(_) => {}
        _ => found.push(path),
    }
}

/// Puts what no form would take into each value of each example, as a file could.
fn no_stored_value_escapes_its_bounds(system: System) {
    for plan in system.calculators().iter().flat_map(starting_plans) {
        let (usual, mut paths) = (serde_json::to_value(&plan).unwrap(), Vec::new());
        leaves(&usual, String::new(), &mut paths);
        for path in &paths {
            let spoilt = |oddity: Value| {
                let mut spoilt = usual.clone();
                *spoilt.pointer_mut(path).unwrap() = oddity;
                serde_json::from_value::<Plan>(spoilt).ok()
            };
            // The largest that its type holds: `i32::MAX` cents is a fair price.
            let largest = spoilt(json!(i64::MAX)).or_else(|| spoilt(json!(i32::MAX)));
            let oddities = [largest, spoilt(json!(i32::MIN)), spoilt(json!("x".repeat(5000)))];
            for proposal in oddities.into_iter().flatten().map(Proposal::new) {
                assert_ne!(proposal.out_of_bounds(), [], "{path} is not checked");
                assert!(proposal.quote().is_err(), "{path} was quoted");
            }
        }
    }
}

fn every_example_has_a_quote(system: System) {
    for kind in system.calculators() {
        assert!(!(kind.examples)().is_empty(), "{} has no example", kind.path);
        for example in (kind.examples)() {
            assert_eq!(example.plan.kind(), kind);
            let proposal = Proposal::new(example.plan);
            assert!(
                quoted(&proposal, Stocks::default(), &Typed::default()).is_some(),
                "{}",
                example.title
            );
        }
    }
}

macro_rules! for_each_system {
    ($($test:ident),*) => {$(
        mod $test {
            for_each_system!(@tests $test: rapid Rapid, focus Focus, pattern Pattern, lab Lab, rhand Rhand);
        }
    )*};
    (@tests $test:ident: $($name:ident $System:ident),*) => {$(
        #[test]
        fn $name() {
            super::$test(enchantry_rules::System::$System);
        }
    )*};
}

for_each_system!(
    every_example_has_a_quote,
    any_plan_is_quoted_or_refused_and_can_be_played,
    no_stored_value_escapes_its_bounds
);
