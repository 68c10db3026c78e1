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
                            head.get().into_iter().map(heading).collect_view()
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
    let shape = part(row, |row| (row.cells.len(), row.cells.first().is_some_and(String::is_empty)));
    let cells = move || {
        let (count, is_unheaded) = shape.get();
        let cell = |at| {
            let text = move || row.read().cells.get(at).cloned();
            if at == 0 && !is_unheaded {
                Either::Left(view! { <th scope="row" prop:textContent=text></th> })
            } else {
                Either::Right(view! { <td prop:textContent=text></td> })
            }
        };
        (0..count).map(cell).collect_view()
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
fn heading(text: String) -> impl IntoView {
    if text.is_empty() {
        Either::Left(view! { <td></td> })
    } else {
        Either::Right(view! { <th scope="col" prop:textContent=text></th> })
    }
}
