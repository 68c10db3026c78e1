//! What must hold for every procedure, whatever is typed and whatever is rolled.

use enchantry_rules::kit::form::{self, Control, Typed, Widget};
use enchantry_rules::kit::*;
use enchantry_rules::{Plan, System};

use crate::support::{Bench, entropy};

type Bits<'a> = &'a mut dyn FnMut() -> u32;

fn kinds() -> impl Iterator<Item = &'static ProcedureKind> {
    System::ALL.iter().flat_map(|system| system.procedures())
}

fn starting_plans(kind: &ProcedureKind) -> Vec<Plan> {
    let examples = (kind.blank)().procedure().examples();
    examples.into_iter().map(|example| example.plan).chain([(kind.blank)()]).collect()
}

fn flattened(controls: Vec<Control>) -> Vec<Control> {
    let unpack = |control: Control| match control.widget {
        Widget::Group(_, inner) => flattened(inner),
        _ => vec![control],
    };
    controls.into_iter().flat_map(unpack).collect()
}

/// Types something that the form allows into one field, often a bound.
fn scramble(subject: &mut dyn Inputs, holdings: &[Holding], bits: Bits) {
    let typed = &mut Typed::default();
    let controls =
        flattened(form::describe(subject, Stock { holdings, reserved: &[] }, typed).controls);
    let mut names: Vec<_> = controls.iter().map(|control| &control.name).collect();
    names.sort();
    assert!(names.windows(2).all(|pair| pair[0] != pair[1]), "a name repeats in {names:?}");

    let control = &controls[bits() as usize % controls.len()];
    let (kind, any) = (bits() % 8, bits() as usize);
    let text = match &control.widget {
        Widget::Number { min, max, .. } => match kind {
            0 => *min,
            1 => *max,
            2 => min + any as i64 % (max - min + 1),
            _ => (any as i64 % 30).clamp(*min, *max),
        }
        .to_string(),
        Widget::Text { suggestions, .. } => {
            suggestions.get(any % 30).cloned().unwrap_or("Ünïcode 🗡".into())
        }
        Widget::Choice { options, .. } => options[any % options.len()].0.clone(),
        _ => (kind < 4).to_string(),
    };
    form::edit(subject, Stock { holdings, reserved: &[] }, typed, &Edit::new(&control.name, &text));
}

fn assert_sound(quote: &Quote, context: &dyn std::fmt::Debug) {
    assert!(!quote.figures.is_empty(), "no figures for {context:?}");
    for block in &quote.blocks {
        match block {
            Block::Odds(title, outcomes) => {
                let sum: f64 = outcomes.iter().map(|outcome| outcome.chance).sum();
                assert!((sum - 1.0).abs() < 1e-6, "{title} sums to {sum} for {context:?}");
                assert!(
                    outcomes.iter().all(|outcome| outcome.chance > -1e-9),
                    "{title} for {context:?}"
                );
            }
            Block::Chart(chart) => {
                let mut points = chart.series.iter().flat_map(|series| &series.points);
                assert!(
                    points.all(|(x, y)| x.is_finite() && y.is_finite()),
                    "{} for {context:?}",
                    chart.title
                );
            }
            Block::Table(table) => {
                let even = table.rows.iter().all(|row| row.cells.len() == table.head.len());
                assert!(even, "{} is ragged for {context:?}", table.title);
            }
            Block::Notice(_) | Block::Working(_) => {}
        }
    }
}

/// Two of every kind of asset, for plans to be filled from.
fn stocked_bench(bits: Bits) -> Bench {
    let mut bench = Bench::default();
    for kind in System::ALL.iter().flat_map(|system| system.assets()) {
        bench.add(kind.name, if kind.counted { 20 } else { 1 }, (kind.blank)());
        let id = bench.add("Another", 1, (kind.blank)());
        let mut other = bench.stock().holding(id).unwrap().clone();
        (0..6).for_each(|_| scramble(&mut other, &bench.holdings, bits));
        if form::check(&mut other).is_empty() {
            *bench.holdings.last_mut().unwrap() = other;
        }
    }
    bench
}

/// Makes any moves that are offered, and reads every view after each.
fn play_on(work: &dyn Work, bench: &mut Bench, bits: Bits) {
    for _ in 0..12 {
        let run = bench.run();
        assert_sound(&work.sheet(&run), &bench.log);
        assert_eq!(work.tell(&run).len(), run.log.len());
        assert!((0.0..=1.0).contains(&work.standing(&run).progress));
        assert_eq!(work.report(&run).title, run.title);
        let moves: Vec<_> =
            work.prompts(&run).into_iter().flat_map(|prompt| prompt.moves).collect();
        assert!(
            !work.standing(&run).open || !moves.is_empty(),
            "open work has no move after {:?}",
            run.log
        );
        let Some(chosen) = moves.get(bits() as usize % moves.len().max(1)) else { break };
        let _ = bench.play_with(work, (&chosen.label, &[("Witness", "The DM")], &[]), Some(bits));
    }
}

#[test]
fn every_example_has_a_quote() {
    for kind in kinds() {
        let examples = (kind.blank)().procedure().examples();
        assert!(!examples.is_empty(), "{} has no example", kind.path);
        for example in examples {
            assert_eq!(example.plan.kind(), kind);
            assert_sound(
                &Proposal::new(example.plan).quote().expect(example.title),
                &example.title,
            );
        }
    }
}

#[test]
fn any_plan_is_quoted_or_refused_and_can_be_played() {
    let bits = &mut entropy(2016);
    for plan in kinds().flat_map(starting_plans) {
        for _ in 0..6 {
            let mut bench = stocked_bench(bits);
            let mut proposal = Proposal::new(plan.clone());
            let mut last_sound = None;
            for _ in 0..10 {
                scramble(&mut proposal, &bench.holdings, bits);
                let saved = serde_json::to_string(&proposal).unwrap();
                assert_eq!(serde_json::from_str::<Proposal>(&saved).unwrap(), proposal);
                match proposal.quote() {
                    Ok(quote) => {
                        assert_sound(&quote, &saved);
                        last_sound = Some((
                            quote.pinned.unwrap_or(proposal.plan.clone()),
                            proposal.house.clone(),
                        ));
                    }
                    Err(problems) => assert!(!problems.is_empty(), "{saved}"),
                }
            }
            let Some((plan, house)) = last_sound else { continue };
            bench.house = house;
            if let Some(work) = plan.procedure().work() {
                play_on(work, &mut bench, bits);
            }
            for holding in &bench.holdings {
                assert!(
                    !holding.asset.held().card(holding, &bench.house).facts.is_empty(),
                    "{holding:?}"
                );
            }
        }
    }
}

/// Sets one value somewhere in a plan to what no form would take.
fn spoil(value: &mut dyn stored::Stored, bits: Bits) {
    use stored::Shape;
    let parts = match value.shape() {
        Shape::Variant(_) => 1,
        _ => (0..).take_while(|&index| value.part(index).is_some()).count(),
    };
    if parts > 0 {
        return spoil(value.part_mut(bits() as usize % parts).unwrap(), bits);
    }
    let number = [-1, 0, 21, 101, 2_000_000][bits() as usize % 5];
    _ = value.set(Shape::Number(number)) || value.set(Shape::Text(&"x".repeat(121)));
}

#[test]
fn a_check_finds_the_same_faults_as_the_drawn_form() {
    let (bits, mut refused) = (&mut entropy(1987), 0);
    for plan in kinds().flat_map(starting_plans) {
        for _ in 0..40 {
            let mut drawn = Proposal::new(plan.clone());
            if bits() % 4 == 0 {
                spoil(&mut drawn.house, bits)
            } else {
                spoil(&mut drawn.plan, bits)
            }
            let mut checked = drawn.clone();
            let faults = form::check(&mut checked);
            let described = form::describe(&mut drawn, Stock::default(), &mut Typed::default());
            assert_eq!((&faults, &checked), (&described.problems, &drawn));
            refused += usize::from(!faults.is_empty());
        }
    }
    assert!(refused > 300, "only {refused} plans were out of bounds");
}
