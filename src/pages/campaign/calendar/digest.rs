//! What came of the last advance.

use enchantry_rules::systems::Game;
use leptos::prelude::*;

use crate::sheet::ReportSheet;
use crate::state::Campaigns;
use crate::table::Timeline;
use crate::ui::{Card, ForGm, ShareReport, part};

#[component]
pub fn DigestCard(game: Game) -> impl IntoView {
    let digest = expect_context::<Campaigns>().memo(move |campaign| campaign.digest(game));
    let report = part(digest, |digest| digest.report.clone());
    let title = part(digest, |digest| match digest.span.length() {
        0 => digest.report.title.clone(),
        _ => format!("Digest: {}", digest.report.title.to_lowercase()),
    });
    view! {
        <Card class="digest" title>
            <ReportSheet report />
            <Show when=move || { digest.read().span.length() > 0 }>
                <ShareReport report />
            </Show>
        </Card>
        <ForGm>
            <div class="stack secret">
                <Timeline
                    title="Rolls for the GM"
                    length=part(digest, |it| it.rolls.len())
                    since=Callback::new(move |first| {
                        digest.read().rolls.iter().skip(first).cloned().collect()
                    })
                />
            </div>
        </ForGm>
    }
}
