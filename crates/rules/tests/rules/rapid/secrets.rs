//! What players can and cannot learn from a project.

use enchantry_rules::base::{Claim, Standing};
use enchantry_rules::gurps::{Botch, CardMove, Critical, Noted};
use enchantry_rules::kit::Work;
use enchantry_rules::present::form::Context;
use enchantry_rules::present::{Prompt, Replies, Report};
use enchantry_rules::systems::Log;
use strum::VariantArray;

use super::*;

fn on_screen<T>(plan: &Plan, bench: &Bench, look: impl FnOnce(&dyn Work, Context) -> T) -> T {
    let proposal = bench.proposal(enchantry_rules::Plan::Rapid(plan.clone()));
    let (holdings, log) = (bench.all_holdings(), Log::Rapid(bench.log.clone()));
    let stocks = Stocks { holdings: &holdings, reserved: &[] };
    look(
        &*proposal.work("The work", &log, stocks).unwrap(),
        Context { house: &proposal.house, stocks },
    )
}

/// All that a player's screen, link or export is drawn from.
fn public(plan: &Plan, bench: &Bench) -> (Standing, Report, Vec<Report>, Vec<Claim>) {
    on_screen(plan, bench, |work, context| {
        let cards = context.stocks.holdings.iter().map(|it| it.card(context).report(&it.name));
        (work.standing(), work.report(), cards.collect(), work.claims())
    })
}

fn prompts(plan: &Plan, bench: &Bench) -> Vec<Prompt> {
    on_screen(plan, bench, |work, _| work.prompts(&Replies::default()))
}

fn reveal(bench: &mut Bench, plan: &Plan, mark: i32, note: &str) {
    let noted = Noted { mark, note: note.into() };
    bench.play_card(bench.made(plan).0, CardMove::Reveal(noted), &[]).unwrap();
}

#[test]
fn a_clean_and_a_cursed_run_look_the_same_at_every_step() {
    let plan = three_stages().into();
    for &botch in Botch::VARIANTS {
        for critical in [Critical::Nothing, Critical::Power] {
            let mut clean = Bench::under(RapidRules { botch, critical, ..RapidRules::default() });
            let mut cursed = clean.clone();
            for total in [18, 16, 17, 3, 5] {
                clean.roll(&plan, &[10]);
                cursed.roll(&plan, &[total]);
                assert_eq!(public(&plan, &clean), public(&plan, &cursed));
                assert_eq!(prompts(&plan, &clean), prompts(&plan, &cursed));
            }
            reveal(&mut cursed, &plan, 2, "It hums");
            let mut expected = public(&plan, &clean).1;
            expected.lines.push("Quirk: It hums".into());
            assert_eq!(public(&plan, &cursed).1, expected);
        }
    }
}

#[test]
fn no_move_on_offer_stops_on_a_secret_roll() {
    let mut plan = three_stages();
    plan.stages[0].way.method = Method::Daily;
    let plan = plan.into();
    let offers = prompts(&plan, &Bench::default()).remove(0).offers;
    assert_eq!(offers.len(), 3);
    for offer in offers {
        let [clean, quirky, cursed, lucky] = [10, 16, 17, 3].map(|total| {
            let (mut bench, mut rolls) = (Bench::default(), Vec::new());
            while bench.play(&plan, offer.chosen.clone().try_into().unwrap(), &rolls).is_err() {
                rolls.push(total);
            }
            public(&plan, &bench)
        });
        assert!(clean == quirky && clean == cursed && clean == lucky, "{}", offer.label);
    }
}

#[test]
fn double_work_shows_only_when_it_ends_the_work_early() {
    let job = sword().into();
    let mut clean =
        Bench::under(RapidRules { critical: Critical::DoubleWork, ..RapidRules::default() });
    let mut lucky = clean.clone();
    for total in [4, 17, 16] {
        clean.roll(&job, &[10]);
        lucky.roll(&job, &[total]);
        assert_eq!(public(&job, &clean), public(&job, &lucky));
    }
    assert_eq!(lucky.project(&job).progress.total_work, 2000);
    lucky.roll(&job, &[10]);
    assert_eq!(public(&job, &lucky).1.lines, ["Finished in 20 work days"]);
}

#[test]
fn a_run_on_the_chart_keeps_its_secret_too() {
    let plan = three_stages().into();
    let [clean, quirky, cursed] = [1, 85, 95].map(|face| {
        let mut bench = Bench::default();
        bench.play(&plan, Move::Chart, &[face]).unwrap();
        (bench.made(&plan).1.marks.len(), public(&plan, &bench))
    });
    assert_eq!([clean.0, quirky.0, cursed.0], [0, 1, 1]);
    assert!(clean.1 == quirky.1 && clean.1 == cursed.1);
}

#[test]
fn an_18_and_its_aftermath_are_public() {
    let (plan, mut bench) = (three_stages().into(), Bench::default());
    bench.roll(&plan, &[10, 18]);
    assert_eq!(public(&plan, &bench).1.lines, ["Disaster: roll the energy released"]);
    bench.play(&plan, Move::Release(Release::Damage), &[11]).unwrap();
    bench.play(&plan, Move::Lose { story: "It melts.".into() }, &[]).unwrap();
    let told = [
        "Ended in disaster after 6 work days",
        "Energy released: 11 + 1 = 12 energy. As damage, the master takes 12.",
        "The item is lost: It melts.",
    ];
    assert_eq!(public(&plan, &bench).1.lines, told);
}

#[test]
fn the_gm_reads_each_roll_in_the_timeline() {
    let (plan, mut bench) = (three_stages().into(), Bench::default());
    bench.roll(&plan, &[10, 16]);
    let (status, entry) =
        on_screen(&plan, &bench, |work, _| (work.status(), work.timeline(0).remove(1)));
    assert_eq!(status, "Stage 2 of 3: Bane, week 2 of 2");
    assert_eq!((&*entry.when, &*entry.text), ("Bane, week 1", "Quirk. 50 energy in 5 days, $150."));
    assert_eq!(entry.throw.unwrap().total, 16);
}

#[test]
fn an_item_is_offered_until_players_know_that_it_is_destroyed() {
    let (plan, mut bench) = (three_stages().into(), Bench::default());
    bench.roll(&plan, &[17, 10, 10, 10, 10]);
    let id = bench.made(&plan).0;
    let job = Job { object: Object { item: bench.pick(id), ..Object::default() }, ..sword() };
    assert!(bench.answer(&job).is_ok());
    reveal(&mut bench, &plan, 1, "");
    assert!(bench.answer(&job).unwrap_err().names(ITEM));
    assert_eq!(public(&plan, &bench).1.lines[0], "Destroyed after 41 work days");
}
