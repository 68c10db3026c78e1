//! The campaign's shops: one of them in full, and the way to the others.

mod counter;
mod line;
mod sheet;
mod tools;

use counter::Counter;
use enchantry_campaign::{Command, Route};
use enchantry_rules::base::Id;
use leptos::prelude::*;
use line::OffTheList;
pub use sheet::SharedPricesPage;
use sheet::{PriceSheet, Sign, Ticket};
use tools::{HandOut, Tools};

use super::{Frame, NotInCampaign};
use crate::form::{EditForm, Editor};
use crate::platform::{history, page};
use crate::state::{Campaigns, Visit};
use crate::ui::{Button, Card, ForGm, Link, Title, part};

/// While it is being priced, a list of more lines than this is laid out only where it is on screen.
const LONG: usize = 40;

#[component]
pub fn ShopsPage(chosen: Option<Id>) -> impl IntoView {
    let shown = expect_context::<Campaigns>().memo(move |campaign| match chosen {
        Some(id) => campaign.shop(id).map(|shop| shop.id),
        None => campaign.shops.last().map(|shop| shop.id),
    });
    let screen = move || match (shown.get(), chosen) {
        (Some(id), _) => untrack(|| shop(id)),
        (None, Some(_)) => view! { <NotInCampaign /> }.into_any(),
        (None, None) => {
            let lead = "A GURPS magic shop, stocked in one press: what is for sale, for how much \
                and how soon. Players get the price list, and you keep its secrets.";
            view! { <Title text="Shops" lead /> }.into_any()
        }
    };
    view! {
        <Frame>
            <div class="shop">{screen} <Street shown /></div>
        </Frame>
    }
}

fn shop(id: Id) -> AnyView {
    let counter = Counter::new(id);
    let tickets = part(counter.rows, |rows| rows.iter().filter_map(Ticket::of).collect());
    let controls = Callback::new(move |row| {
        view! { <ForGm>{line::controls(counter, row)}</ForGm> }.into_any()
    });
    // Once the list is whole every row has its true height, which Back depends on.
    let windowed = move || counter.progress().is_some() && counter.rows.read().len() > LONG;
    // The rows come after the screen has been scrolled back.
    let mut scroll_back = expect_context::<Visit>().scroll.filter(|&top| top > 0.0);
    Effect::new(move || {
        if let Some(top) = scroll_back.take_if(|_| counter.progress().is_none()) {
            page::after_render(move || page::scroll_to(top));
        }
    });
    view! {
        <Sign name=counter.name />
        <div class="stack counter no-print">
            <ForGm>
                <Tools counter />
            </ForGm>
            <HandOut counter />
        </div>
        <div class="stack wares" class:windowed=windowed>
            <PriceSheet tickets controls />
            <ForGm>
                <OffTheList counter />
            </ForGm>
        </div>
    }
    .into_any()
}

/// The other shops, and a new one.
#[component]
fn Street(shown: Memo<Option<Id>>) -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let others = campaigns.memo(move |campaign| {
        let others = campaign.shops.iter().filter(|shop| Some(shop.id) != shown.get());
        others.map(|shop| (shop.id, shop.name.clone())).collect::<Vec<_>>()
    });
    let editor = Editor::new("new-shop");
    let describe =
        Callback::new(move |edits: Vec<_>| campaigns.with(|it| it.opening_form(&edits).1));
    let create = move || {
        if editor.submit(Command::OpenShop) {
            history::go(&Route::Shops(None));
            page::after_render(|| page::focus(&["h1"]));
        }
    };
    let link = |(id, label): (Id, String)| {
        view! { <Link class="button small" label to=Route::Shops(Some(id)) /> }
    };
    view! {
        <div class="stack street no-print">
            <Show when=move || !others.read().is_empty()>
                <Card title="Other shops">
                    <div class="buttons">{move || others.get().into_iter().map(link).collect_view()}</div>
                </Card>
            </Show>
            <ForGm>
                <Card title="A new shop">
                    <EditForm editor describe>
                        <Button
                            label="Create shop"
                            look=move || if shown.read().is_some() { "" } else { "primary" }
                            submit=true
                            on_press=create
                        />
                    </EditForm>
                </Card>
            </ForGm>
        </div>
    }
}
