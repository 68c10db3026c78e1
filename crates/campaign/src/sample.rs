//! A small campaign to explore, made by the same commands as any other.

use enchantry_rules::kit::{Edit, Proposal};
use enchantry_rules::{Asset, System, gurps};

use crate::{Campaign, Command, Play};

/// The rolls so far on the first job: a success, a quirk and a success.
const ROLLS: [i32; 3] = [9, 16, 11];

pub fn campaign() -> Campaign {
    let mut campaign = Campaign::new("Sample: the guild workshop");
    let mut next_id = 0;
    let mut apply = |campaign: &mut Campaign, command| {
        next_id += 1000;
        campaign.apply(command, &mut || next_id).ok().flatten()
    };
    let enchanter = || Asset::from(gurps::rapid::Enchanter::default());
    let holdings = [
        ("Master enchanter", enchanter(), Edit::new("Enchant skill", &20)),
        ("Journeyman", enchanter(), Edit::new("Enchant skill", &15)),
        (
            "Gryphon feather",
            gurps::focus::Focus::default().into(),
            Edit::new("Focus capacity", &1250),
        ),
    ];
    for (name, asset, edit) in holdings {
        apply(&mut campaign, Command::Keep { name: name.into(), asset, edits: vec![edit] });
    }

    let kinds = [System::Rapid, System::Focus]
        .into_iter()
        .flat_map(|system| system.procedures().iter().take(2));
    let examples =
        kinds.filter_map(|kind| (kind.blank)().procedure().examples().into_iter().next());
    for (index, example) in examples.enumerate() {
        let (title, mut proposal) = (example.title.to_owned(), Proposal::new(example.plan));
        let Ok(quote) = proposal.quote() else { continue };
        let headline = quote.headline();
        proposal.plan = quote.pinned.unwrap_or(proposal.plan);
        apply(
            &mut campaign,
            Command::SaveQuote {
                over: None,
                title: title.clone(),
                headline,
                proposal: proposal.clone(),
            },
        );
        let Some(target) = apply(&mut campaign, Command::Start { title, proposal }) else {
            continue;
        };
        for roll in ROLLS.into_iter().filter(|_| index == 0) {
            let Some(prompt) = campaign.prompts(target, &[]).into_iter().next() else { break };
            let (label, revision) = (prompt.moves[0].label.clone(), campaign.revision());
            let play = Play {
                target,
                revision,
                prompt: prompt.title,
                label,
                typed: vec![roll],
                ..Play::default()
            };
            apply(&mut campaign, Command::Play(play));
        }
    }
    campaign
}
