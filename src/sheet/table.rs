use enchantry_rules::present::Row;
use enchantry_rules::present::{Action, Table};
use leptos::either::Either;
use leptos::prelude::*;

use crate::ui::{ActionButtons, List, part};

#[component]
pub fn TableView(table: Memo<Table>, on_action: Option<Callback<Action>>) -> impl IntoView {
    let choosable = Memo::new(move |_| {
        on_action.is_some() && table.read().rows.iter().any(|row| row.action.is_some())
    });
    let head = part(table, |table| table.head.clone());
    view! {
        <div
            class="table"
            role="region"
            tabindex="0"
            aria-label=part(table, |table| table.title.clone())
        >
            <table>
                <thead>
                    <tr>
                        {move || {
                            head.get().into_iter().map(|text| heading("col", text)).collect_view()
                        }} {move || choosable.get().then(|| view! { <td></td> })}
                    </tr>
                </thead>
                <tbody>
                    <List each=part(table, |table| table.rows.clone()) let:row>
                        <TableRow row choosable on_action />
                    </List>
                </tbody>
            </table>
        </div>
    }
}

#[component]
fn TableRow(
    row: Memo<Row>,
    choosable: Memo<bool>,
    on_action: Option<Callback<Action>>,
) -> impl IntoView {
    let cells = part(row, |row| row.cells.clone());
    let cells = move || {
        let mut cells = cells.get().into_iter();
        let first = cells.next().map(|text| heading("row", text));
        (first, cells.map(|text| view! { <td prop:textContent=text></td> }).collect_view())
    };
    view! {
        <tr aria-current=move || {
            row.read().current.then_some("true")
        }>
            {cells} <Show when=move || choosable.get()>
                <td>
                    <div class="buttons">
                        <ActionButtons
                            actions=part(row, |row| row.action.as_slice().to_vec())
                            on_action
                        />
                    </div>
                </td>
            </Show>
        </tr>
    }
}

/// An empty cell heads nothing.
fn heading(scope: &'static str, text: String) -> impl IntoView {
    if text.is_empty() {
        Either::Left(view! { <td></td> })
    } else {
        Either::Right(view! { <th scope=scope prop:textContent=text></th> })
    }
}
