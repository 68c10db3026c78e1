//! The wording that people rely on: names, summaries and sums.

use proptest::prelude::*;

use super::*;
use crate::support::seeded;

fn lines(proposal: Proposal, label: &str) -> Vec<String> {
    let working = proposal.quote().unwrap().blocks.into_iter().filter_map(|block| match block {
        Block::Working(lines) => Some(lines),
        _ => None,
    });
    working.flatten().filter(|line| line.label == label).map(|line| line.text).collect()
}

/// The numbers in a line, as they are printed.
fn numbers(line: &str) -> Vec<f64> {
    line.replace(['$', ',', '(', ')'], "").split(' ').filter_map(|word| word.parse().ok()).collect()
}

#[test]
fn plans_are_named_after_what_they_make() {
    let title = |plan: enchantry_rules::Plan| Proposal::new(plan).title();
    let object = Object::named("sword", 2_000);
    assert_eq!(title(Job { object: object.clone(), ..sword() }.into()), "Accuracy +1 sword");
    assert_eq!(title(Job { energy: 1000, ..sword() }.into()), "Accuracy +2 item");
    assert_eq!(title(Job::default().into()), "100-energy item");
    assert_eq!(title(ItemPlan { object, ..three_stages() }.into()), "Fortify +2, Bane sword");
    assert_eq!(title(Powerstone::default().into()), "10-point Powerstone");
}

#[test]
fn a_summary_gives_the_cheapest_method_or_the_stages() {
    let compared = Proposal::new(Comparison { energy: 100, ..Comparison::default() });
    assert_eq!(
        compared.quote().unwrap().summary[0],
        "Cheapest: Quick and Dirty ($105, 1 work day)"
    );
    assert_eq!(
        Proposal::new(three_stages()).quote().unwrap().summary,
        ["Stages: Fortify 1 (Quick and Dirty), then Bane (Weekly), then Fortify 2 (Monthly)"]
    );
}

#[test]
fn a_method_that_the_mage_is_too_unskilled_for_says_whose_skill_it_is() {
    let plan = |skill| item(0, skill, Methods { focus: true, ..Methods::NONE }, &[("Bane", 1)]);
    let method = |skill| {
        let quote = Proposal::new(plan(skill)).quote().unwrap();
        table(&quote, "The best plan").rows[0].cells[1].clone()
    };
    assert_eq!([9, 14].map(method), ["Focus, by a hired mage of skill 15"; 2]);
    assert_eq!(method(15), "Focus");
    assert_eq!(answer(&plan(9)).hand.order.tasks[0].crew, Crew::default());
}

#[test]
fn the_price_of_the_worked_example_can_be_followed() {
    let line = |label| lines(Proposal::new(sword()), label).remove(0);
    assert_eq!(line("Attempt cost"), "object $2,000 + materials $0 + labour $750 = $2,750");
    assert!(line("Mean resale").contains("= 0.8606 of a flawless item's price"));
    assert_eq!(line("Guaranteed price"), "$2,750 ÷ 0.86064 (the mean resale) = $3,195.30");
}

#[test]
fn a_reader_of_the_quote_sees_that_the_master_teaches() {
    let job = Job { crew: Crew { teaching: true, ..Crew::new(18, 1) }, ..Job::default() };
    let bench = Bench::under(RapidRules { teaching_costs: true, ..RapidRules::default() });
    let link = bench.proposal(job).detached();
    assert!(link.answers().iter().any(|it| it.key == TEACHING.into() && it.value == "yes"));
    assert_eq!(link.quote().unwrap().house_rules[0].name, "Teaching costs 1 skill");
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn each_sum_comes_out_as_printed(energy in 1..5_000, dollars in 0..100_000i64, hurry in 0..6) {
        let (object, master) = (Object::priced(dollars), Mage { hurry, ..Mage::of_skill(20) });
        let job = Job { energy, object, crew: Crew::alone(master), ..Job::default() };
        let line = |label| numbers(&lines(Proposal::new(job.clone()), label)[0]);
        let [daily, days, labour] = line("Labour")[..] else { panic!() };
        prop_assert_eq!(Money::nearest(daily * days), Money::nearest(labour));
        let [none, a, one, b, two, c, three, mean] = line("Mean resale")[..] else { panic!() };
        prop_assert!((none + a * one + b * two + c * three - mean).abs() < 0.0000501);
        let [attempt, resale, price] = line("Guaranteed price")[..] else { panic!() };
        prop_assert_eq!(Money::nearest(attempt / resale), Money::nearest(price));

        for stage in lines(Proposal::new(item(dollars, 15 + hurry, Methods::ALONE, &FLAMING)), "Next stage") {
            let [costs @ .., factor, after] = &numbers(stage.split_once(": ").unwrap().1)[..] else { panic!() };
            prop_assert_eq!(Money::nearest(costs.iter().sum::<f64>() * factor), Money::nearest(*after));
        }
    }
}
