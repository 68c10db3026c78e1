//! A sheet's or a library's objects, each of which can be left out.

use enchantry_gcs::Gear;
use leptos::prelude::*;

use super::Choices;
use crate::state::Campaigns;
use crate::ui::{Button, Card, CheckRow};

/// A longer list gets a box to search it.
const SHORT_LIST: usize = 20;

#[component]
pub(super) fn GearList(choices: Choices) -> impl IntoView {
    let Choices { character, left_out, .. } = choices;
    let total = character.read_value().gear.len();
    let in_stock = expect_context::<Campaigns>().memo(move |campaign| {
        campaign.gear_in_stock(&character.read_value(), choices.updated().is_some())
    });
    let search = RwSignal::new(String::new());
    let found = move || {
        let (character, search) = (character.read_value(), search.read().trim().to_lowercase());
        let fits = |place: &usize| character.gear[*place].name.to_lowercase().contains(&search);
        (0..total).filter(fits).collect::<Vec<_>>()
    };
    let row = move |place: usize| {
        let (name, about) =
            character.with_value(|it| (it.gear[place].name.clone(), about(&it.gear[place])));
        let note = move || match in_stock.read()[place] {
            Some(_) => format!("{about} · already in stock"),
            None => about.clone(),
        };
        let on_change = Callback::new(move |checked: bool| {
            left_out.write().retain(|it| *it != place);
            left_out.write().extend((!checked).then_some(place));
        });
        let checked = move || !left_out.read().contains(&place);
        view! { <CheckRow label=name note checked on_change /> }
    };
    let is_long = total > SHORT_LIST;
    let search_box = move || {
        view! {
            <input
                type="text"
                aria-label="Find an object"
                placeholder="Find an object"
                on:input:target=move |event| search.set(event.target().value())
            />
        }
    };
    (total > 0).then(|| {
        view! {
            <Card title="Objects">
                <div class="buttons">
                    <Button label="Tick all" look="small" on_press=move || left_out.set(Vec::new()) />
                    <Button
                        label="Tick none"
                        look="small"
                        on_press=move || left_out.set((0..total).collect())
                    />
                    <span
                        class="hint"
                        prop:textContent=move || format!("{} of {total} ticked", choices.objects())
                    ></span>
                </div>
                {is_long.then(search_box)}
                <div class="check-rows">
                    <For each=found key=|place| *place children=row />
                </div>
            </Card>
        }
    })
}

/// "Weapon · $500 · 3 lb".
fn about(Gear { item, .. }: &Gear) -> String {
    let mut parts = Vec::from_iter((!item.kind.is_other()).then(|| item.kind.to_string()));
    parts.push(item.price.to_string());
    parts.extend(item.weight.map(|weight| weight.to_string()));
    parts.extend(item.enchantments.iter().map(|it| it.name.clone()));
    parts.join(" · ")
}
