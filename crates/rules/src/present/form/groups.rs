//! Sections and lists.

use std::mem;

use super::control::{Button, Layout, Widget};
use super::walk::{Form, Scope};
use crate::base::{Key, List};
use crate::present::units::in_sentence;

/// What a walk did to a list, for anything that refers to its rows by position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListChange {
    Added,
    Removed(usize),
    /// This row and the one before it changed places.
    Raised(usize),
}

impl ListChange {
    /// Where a row is afterwards, unless it was removed.
    pub fn place_of(self, row: usize) -> Option<usize> {
        match self {
            Self::Removed(removed) if row == removed => None,
            Self::Removed(removed) if row > removed => Some(row - 1),
            Self::Raised(raised) if row == raised => Some(row - 1),
            Self::Raised(raised) if row + 1 == raised => Some(raised),
            _ => Some(row),
        }
    }
}

impl Button {
    /// The key of this button in a list, or for all but `Add`, in a row.
    pub fn key(self, owner: impl Into<Key>) -> Key {
        owner.into().join(match self {
            Self::Add => "add",
            Self::Remove => "remove",
            Self::Up => "up",
            Self::Down => "down",
            Self::Other => "button",
        })
    }
}

/// How a list is shown.
#[derive(Clone, Copy)]
struct Shape<'n> {
    field: List,
    noun: &'n str,
    /// The number of the first row.
    first: usize,
    ordered: bool,
}

impl Form<'_> {
    /// Fields under a heading. `id` is the section's alone, and no part of their keys.
    pub fn section(&mut self, id: &'static str, title: &str, fields: impl FnOnce(&mut Self)) {
        self.group(Key::from("section").join(id), Layout::Section, title, fields);
    }

    /// Rare fields, closed until they are wanted or one of them is refused.
    pub fn fold(&mut self, id: &'static str, title: &str, fields: impl FnOnce(&mut Self)) {
        self.group(Key::from("section").join(id), Layout::Fold(Vec::new()), title, fields);
    }

    /// A fold whose title says all that its fields hold.
    pub fn summed_up(&mut self, title: &str, fields: impl FnOnce(&mut Self)) {
        self.group(Key::from("section").join("summary"), Layout::Summed, title, fields);
    }

    /// Short cuts, under a name for them all.
    pub fn chips(&mut self, key: impl Into<Key>, title: &str, chips: impl FnOnce(&mut Self)) {
        self.group(key.into(), Layout::Chips, title, chips);
    }

    /// Fields that most plans leave alone. They fold on a phone, and show on a wide screen.
    pub fn extras(&mut self, id: &'static str, title: &str, fields: impl FnOnce(&mut Self)) {
        self.group(Key::from("section").join(id), Layout::Extras(Vec::new()), title, fields);
    }

    /// Fields whose keys lie inside `key`, and whose names start with `title`: "Assistant 2".
    pub fn row(&mut self, key: impl Into<Key>, title: &str, fields: impl FnOnce(&mut Self)) {
        let key = key.into();
        let (inner, name) = (self.scope.key.join(key.clone()), self.name_of(title));
        let scope = Scope { key: inner, name, locked: self.scope.locked };
        self.group(key, Layout::Row, title, |form| form.scoped(scope, fields));
    }

    /// Fields whose keys lie inside `key`, with nothing to show for it.
    pub fn within(&mut self, key: impl Into<Key>, fields: impl FnOnce(&mut Self)) {
        self.scoped(Scope { key: self.scope.key.join(key), ..self.scope.clone() }, fields);
    }

    /// Fields that are shown but not edited while `locked`, since they are read from a pick.
    pub fn locked(&mut self, locked: bool, fields: impl FnOnce(&mut Self)) {
        self.scoped(Scope { locked: locked || self.scope.locked, ..self.scope.clone() }, fields);
    }

    fn scoped(&mut self, scope: Scope, fields: impl FnOnce(&mut Self)) {
        let outer = mem::replace(&mut self.scope, scope);
        fields(self);
        self.scope = outer;
    }

    fn group(&mut self, key: Key, layout: Layout, title: &str, fields: impl FnOnce(&mut Self)) {
        let first = self.controls.len();
        fields(self);
        let inner = self.controls.split_off(first);
        if !inner.is_empty() {
            self.push(key, title, Widget::Group(layout, inner.into()));
        }
    }

    /// Rows "Part 1", "Part 2" and so on, with "Add part" and "Remove part 1".
    pub fn list<T: Default>(
        &mut self,
        field: List,
        noun: &str,
        items: &mut Vec<T>,
        fields: impl FnMut(&mut Self, &mut T),
    ) -> Option<ListChange> {
        self.items(Shape { field, noun, first: 1, ordered: false }, items, fields)
    }

    /// A list whose rows can be moved, numbered from `first`.
    pub fn ordered_list<T: Default>(
        &mut self,
        field: List,
        noun: &str,
        first: usize,
        items: &mut Vec<T>,
        fields: impl FnMut(&mut Self, &mut T),
    ) -> Option<ListChange> {
        self.items(Shape { field, noun, first, ordered: true }, items, fields)
    }

    /// Takes a row out of a list from outside it, with what was typed there.
    pub fn remove_row<T>(&mut self, field: List, items: &mut Vec<T>, row: usize) {
        items.remove(row);
        let change = ListChange::Removed(row);
        self.typed.move_rows(&self.scope.key.join(field), |row| change.place_of(row));
    }

    fn items<T: Default>(
        &mut self,
        shape: Shape,
        items: &mut Vec<T>,
        mut fields: impl FnMut(&mut Self, &mut T),
    ) -> Option<ListChange> {
        let change =
            self.rows(shape, items.len(), &mut |form, row| fields(form, &mut items[row]))?;
        match change {
            ListChange::Added => items.push(T::default()),
            ListChange::Removed(row) => drop(items.remove(row)),
            ListChange::Raised(row) => items.swap(row - 1, row),
        }
        self.typed.move_rows(&self.scope.key.join(shape.field), |row| change.place_of(row));
        Some(change)
    }

    fn rows(
        &mut self,
        shape: Shape,
        length: usize,
        fields: &mut dyn FnMut(&mut Self, usize),
    ) -> Option<ListChange> {
        let Shape { field, noun, first, ordered } = shape;
        let (name, most) = (self.name_of(noun), field.bounds.0);
        let (lower, mut change) = (in_sentence(&name), None);
        for row in 0..length.min(most) {
            let number = first + row;
            self.row(field.row(row), &format!("{noun} {number}"), |form| {
                fields(form, row);
                let mut offer = |button: Button, label, name, effect| {
                    if form.list_button(button.key(Key::default()), button, label, name) {
                        change = Some(effect);
                    }
                };
                if ordered && row > 0 {
                    let name = format!("Move {lower} {number} up");
                    offer(Button::Up, "Up", name, ListChange::Raised(row));
                }
                if ordered && row + 1 < length {
                    let name = format!("Move {lower} {number} down");
                    offer(Button::Down, "Down", name, ListChange::Raised(row + 1));
                }
                let name = format!("Remove {lower} {number}");
                offer(Button::Remove, "Remove", name, ListChange::Removed(row));
            });
        }
        let add = format!("Add {lower}");
        if length >= most {
            self.remark(field, &format!("{name} {} is the last that fits.", first + most - 1));
        } else if self.list_button(Button::Add.key(field), Button::Add, &add, add.clone()) {
            change = Some(ListChange::Added);
        }
        change
    }

    /// Whether it was pressed. A locked list has no buttons.
    fn list_button(&mut self, key: Key, button: Button, label: &str, name: String) -> bool {
        if self.scope.locked {
            return false;
        }
        let added = self.push(key, label, Widget::Button(button));
        added.control.name = name;
        added.edited
    }
}
