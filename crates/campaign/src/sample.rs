//! A small campaign to explore, made by the same commands as any other.

use enchantry_rules::System;
use enchantry_rules::base::Rolled;
use enchantry_rules::gurps::{self, Enchanter, Focus, rapid};
use enchantry_rules::kit::Proposal;
use enchantry_rules::present::{Example, Stated};

use crate::command::Command;
use crate::model::Campaign;
use crate::play::Play;

/// The rolls so far on the first job: a success, a quirk and a success.
const ROLLS: [i32; 3] = [9, 16, 11];

pub fn campaign() -> Campaign {
    let mut campaign = Campaign::new("Sample: the guild workshop");
    let enchanter = |enchant| Enchanter { enchant, ..Enchanter::default() }.into();
    let holdings: [(&str, gurps::Asset); 3] = [
        ("Master enchanter", enchanter(20)),
        ("Journeyman", enchanter(15)),
        ("Gryphon feather", Focus { capacity: 1250, ..Focus::default() }.into()),
    ];
    for (name, asset) in holdings {
        apply(
            &mut campaign,
            Command::Keep { name: name.into(), asset: asset.into(), edits: Vec::new() },
        );
    }
    let kinds = [System::Rapid, System::Focus].map(|system| &system.calculators()[..2]);
    for kind in kinds.into_iter().flatten() {
        begin(&mut campaign, (kind.examples)().swap_remove(0));
    }
    for total in ROLLS {
        let (target, revision) = (campaign.projects[0].id, campaign.revision());
        let (chosen, rolled) = (rapid::Move::Next.into(), vec![Rolled::Total(total)]);
        apply(
            &mut campaign,
            Command::Play(Play { target, revision, chosen, rolled, app_rolls: false }),
        );
    }
    campaign
}

/// Saves an example's quote, and starts its project.
fn begin(campaign: &mut Campaign, example: Example) {
    let (title, mut proposal) = (example.title.to_owned(), Proposal::new(example.plan));
    let quote = proposal.quote().expect("examples break no rule");
    let headline = Stated::from(&quote.figures[0]);
    proposal.plan = quote.pinned.unwrap_or(proposal.plan);
    let save = Command::SaveQuote {
        over: None,
        title: title.clone(),
        headline,
        proposal: proposal.clone(),
    };
    apply(campaign, save);
    apply(campaign, Command::Start { title, proposal });
}

fn apply(campaign: &mut Campaign, command: Command) {
    let id = 1000 * (campaign.revision() + 1);
    campaign.apply(command, &|| id).expect("the sample breaks no rule");
}
