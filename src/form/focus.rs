//! Where focus goes when a list changes. Rows are keyed by their place, so it must follow them.

use enchantry_rules::base::Key;
use enchantry_rules::present::form::{Button, Control, Layout, Widget};

/// The controls to try in turn, after a press has changed a form from `before` to `after`.
pub fn after_press(
    pressed: &Key,
    button: Button,
    before: &[Control],
    after: &[Control],
) -> Vec<Key> {
    let moved_to =
        |row: &Control, buttons: [Button; 2]| buttons.map(|it| it.key(row.key.clone())).into();
    let found = match (button, row_with(pressed, before)) {
        (Button::Up, Some((rows, at))) => {
            rows[..at].last().map(|row| moved_to(row, [Button::Up, Button::Down]))
        }
        (Button::Down, Some((rows, at))) => {
            rows.get(at + 1).map(|row| moved_to(row, [Button::Down, Button::Up]))
        }
        (Button::Remove, Some((rows, at))) => add_button(&rows[at..]).map(|key| vec![key]),
        (Button::Add, _) => first_new_field(before, after).map(|key| vec![key]),
        _ => None,
    };
    found.unwrap_or_else(|| vec![pressed.clone()])
}

/// The row that has this button, as its place among its neighbours.
fn row_with<'a>(button: &Key, controls: &'a [Control]) -> Option<(&'a [Control], usize)> {
    controls.iter().enumerate().find_map(|(at, control)| match &control.widget {
        Widget::Group(Layout::Row, inner) if inner.iter().any(|it| it.key == *button) => {
            Some((controls, at))
        }
        Widget::Group(_, inner) => row_with(button, inner),
        _ => None,
    })
}

/// A list ends in its Add button or, while it is full, in a remark that has the list's key.
fn add_button(rows: &[Control]) -> Option<Key> {
    rows.iter().find_map(|control| match control.widget {
        Widget::Button(Button::Add) => Some(control.key.clone()),
        Widget::Remark => Some(Button::Add.key(control.key.clone())),
        _ => None,
    })
}

/// The first field of the row that has been added, or the fold that it is in.
fn first_new_field(before: &[Control], after: &[Control]) -> Option<Key> {
    let old: Vec<_> = before.iter().flat_map(Control::flattened).map(|it| &it.key).collect();
    let is_new_row = |it: &&Control| {
        matches!(it.widget, Widget::Group(Layout::Row, _)) && !old.contains(&&it.key)
    };
    let is_field = |it: &&Control| match &it.widget {
        Widget::Group(layout, _) => *layout == Layout::Summed,
        widget => !matches!(widget, Widget::Button(_) | Widget::Chip(_) | Widget::Remark),
    };
    let row = after.iter().flat_map(Control::flattened).find(is_new_row)?;
    row.flattened().into_iter().find(is_field).map(|control| control.key.clone())
}
