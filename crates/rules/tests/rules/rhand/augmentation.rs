use super::*;
use crate::support::quote_typed;

fn quote(lp: &str, reduction: &str) -> Result<Quote, Problems> {
    quote_typed(AugmentationJob::default(), &[("MGSL", "9"), ("LP", lp), ("Reduction", reduction)])
}

#[test]
fn a_device_costs_ten_points_an_mf() {
    assert_eq!(figures(quote("23", "4")), ["40", "5", "5"]);
    assert_eq!(
        rows(&quote("23", "2").unwrap(), "Other sizes"),
        ["1 | 10 | 2", "2 | 20 | 3", "3 | 30 | 4", "4 | 40 | 5"]
    );
    for &subject in Subject::ALL {
        assert_eq!(
            points(quote_typed(AugmentationJob::default(), &[("Subject", subject.label())])),
            "10"
        );
    }
}

#[test]
fn the_cap_is_a_fifth_of_lp() {
    assert_eq!([4, 5, 9, 10].map(|lp| Augmentation::new(Subject::Air, lp, 1).cap()), [0, 1, 1, 2]);
    for (lp, reduction) in [("4", "1"), ("9", "2"), ("23", "5")] {
        assert_eq!(refused(quote(lp, reduction)), [["Reduction", "LP"]]);
    }
    assert_eq!([points(quote("5", "1")), points(quote("10", "2"))], ["10", "20"]);
    assert_eq!(
        fixes(AugmentationJob::default(), &[("LP", "23"), ("Reduction", "5")]),
        ["Set Reduction to 4", "Set LP to 25", "Waive as GM"]
    );
    assert_eq!(fixes(AugmentationJob::default(), &[("LP", "4")]), ["Set LP to 5", "Waive as GM"]);
}

#[test]
fn no_spell_falls_below_half_or_rises_above_capability() {
    let staff = Augmentation::new(Subject::Fire, 23, 4);
    assert_eq!([1, 5, 8, 20, 23].map(|mf| staff.reduced(mf).unwrap()), [1, 3, 4, 16, 19]);
    assert_eq!(staff.reduced(24), None);
    let costs = rows(&quote("23", "4").unwrap(), "Spell costs in MF");
    assert!(costs.contains(&"Any | 8 | 4 | 4".into()), "{costs:?}");
    assert_eq!(costs.last().unwrap(), "Any | 24 | Beyond LP | –");
}

#[test]
fn the_mages_own_spells_are_shown_before_and_after() {
    let mut bench = Bench::default();
    enrol(&mut bench, 9, false);
    let mut proposal = Proposal::new(AugmentationJob::default());
    fill(&mut proposal, &bench, &[("Mage", "0"), ("Subject", "Fire"), ("Reduction", "4")]);
    assert_eq!(
        rows(&proposal.quote().unwrap(), "Spell costs in MF"),
        ["Spark | 5 | 3 | 2", "Inferno | 30 | Beyond LP | –"]
    );
}

#[test]
fn a_new_device_retires_its_makers_old_one() {
    let mut bench = Bench::default();
    let [ysolde, other] = [(); 2].map(|()| Some(enrol(&mut bench, 8, false)));
    let device = |maker, subject| job(maker, false, Augmentation::new(subject, 23, 1));
    let old = make(&mut bench, &device(ysolde, Subject::Fire));
    let earth = make(&mut bench, &device(ysolde, Subject::Earth));
    let theirs = make(&mut bench, &device(other, Subject::Fire));
    let nobodys = make(&mut bench, &device(None, Subject::Fire));
    make(&mut bench, &device(None, Subject::Fire));

    bench.log.clear();
    let replacement = device(ysolde, Subject::Fire);
    assert!(words(&replacement.sheet(&bench.run())).contains("finishing this retires The work"));
    let new = make(&mut bench, &replacement);
    let retired = |id| bench.stock().get::<Item>(Some(id)).unwrap().retired;
    assert_eq!([old, earth, theirs, nobodys, new].map(retired), [true, false, false, false, false]);
    assert_eq!(facts(&bench, old)[0], "Fire augmentation, retired");
    assert!(facts(&bench, new)[1].contains("It serves only Ysolde"));
}
