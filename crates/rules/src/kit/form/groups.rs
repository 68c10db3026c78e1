//! Sections and lists.

use std::mem;

use super::{Form, Layout, Widget, in_sentence};

/// What a walk did to a list, for anything that refers to its rows by position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListChange {
    Added,
    Removed(usize),
    /// This row and the one before it changed places.
    Raised(usize),
}

/// The type-free part of a list, so that it is compiled once.
struct List<'n> {
    noun: &'n str,
    first: usize,
    length: usize,
    most: usize,
    ordered: bool,
}

impl Form<'_> {
    /// Fields under a heading.
    pub fn section(&mut self, title: &str, fields: &mut dyn FnMut(&mut Self)) {
        self.group(Layout::Section, title, fields);
    }

    /// Rare fields, closed until they are wanted or one of them is refused.
    pub fn fold(&mut self, title: &str, fields: &mut dyn FnMut(&mut Self)) {
        self.group(Layout::Fold, title, fields);
    }

    /// Fields whose names all start with `title`, such as "Assistant 2".
    pub fn row(&mut self, title: &str, fields: &mut dyn FnMut(&mut Self)) {
        let row = self.name_of(title);
        self.group(Layout::Row, title, &mut |form| {
            let outer = mem::replace(&mut form.row, row.clone());
            fields(form);
            form.row = outer;
        });
    }

    fn group(&mut self, layout: Layout, title: &str, fields: &mut dyn FnMut(&mut Self)) {
        let outer = mem::take(&mut self.controls);
        fields(self);
        let inner = mem::replace(&mut self.controls, outer);
        if self.describing && !inner.is_empty() {
            self.push(
                format!("{} group", self.name_of(title)),
                title,
                Widget::Group(layout, inner),
            );
        }
    }

    /// Rows "Part 1", "Part 2" and so on, with "Add part" and "Remove part 1".
    pub fn list<T: Default>(
        &mut self,
        noun: &str,
        items: &mut Vec<T>,
        most: usize,
        fields: &mut dyn FnMut(&mut Self, &mut T),
    ) -> Option<ListChange> {
        self.items(
            &List { noun, first: 1, length: items.len(), most, ordered: false },
            items,
            fields,
        )
    }

    /// A list whose rows can be moved, numbered from `first`.
    pub fn ordered_list<T: Default>(
        &mut self,
        noun: &str,
        first: usize,
        items: &mut Vec<T>,
        most: usize,
        fields: &mut dyn FnMut(&mut Self, &mut T),
    ) -> Option<ListChange> {
        self.items(&List { noun, first, length: items.len(), most, ordered: true }, items, fields)
    }

    fn items<T: Default>(
        &mut self,
        list: &List,
        items: &mut Vec<T>,
        fields: &mut dyn FnMut(&mut Self, &mut T),
    ) -> Option<ListChange> {
        let change = self.rows(list, &mut |form, index| fields(form, &mut items[index]))?;
        match change {
            ListChange::Added => items.push(T::default()),
            ListChange::Removed(index) => drop(items.remove(index)),
            ListChange::Raised(index) => items.swap(index - 1, index),
        }
        Some(change)
    }

    fn rows(
        &mut self,
        list: &List,
        fields: &mut dyn FnMut(&mut Self, usize),
    ) -> Option<ListChange> {
        let noun = self.name_of(list.noun);
        let lower = in_sentence(&noun);
        let add = format!("Add {lower}");
        let mut change = None;
        for index in 0..list.length.min(list.most) {
            let number = list.first + index;
            self.row(&format!("{} {number}", list.noun), &mut |form| {
                fields(form, index);
                if !form.describing && !form.editing() {
                    return;
                }
                let mut offer = |name: String, label: &str, effect| {
                    if form.push(name, label, Widget::Button).edited {
                        change = Some(effect);
                    }
                };
                if list.ordered && index > 0 {
                    offer(format!("Move {lower} {number} up"), "Up", ListChange::Raised(index));
                }
                if list.ordered && index + 1 < list.length {
                    offer(
                        format!("Move {lower} {number} down"),
                        "Down",
                        ListChange::Raised(index + 1),
                    );
                }
                offer(format!("Remove {lower} {number}"), "Remove", ListChange::Removed(index));
            });
        }
        if list.length < list.most {
            if self.push(add.clone(), &add, Widget::Button).edited {
                return Some(ListChange::Added);
            }
        } else {
            let limit = format!("{noun} {} is the last that fits.", list.first + list.most - 1);
            self.remark(&limit);
            if list.length > list.most {
                self.refuse(list.noun, limit);
            }
        }
        if let Some(change) = change {
            self.renumber_typed(&noun, list.first, change);
        }
        change
    }

    /// Raw text follows its row to the row's new number.
    fn renumber_typed(&mut self, noun: &str, first: usize, change: ListChange) {
        self.typed.0.retain_mut(|[name, ..]| {
            let Some(rest) = name.strip_prefix(noun).and_then(|rest| rest.strip_prefix(' ')) else {
                return true;
            };
            let (digits, field) = rest.split_at(rest.find(' ').unwrap_or(rest.len()));
            let Some(index) =
                digits.parse::<usize>().ok().and_then(|number| number.checked_sub(first))
            else {
                return true;
            };
            let index = match change {
                ListChange::Removed(row) if row == index => return false,
                ListChange::Removed(row) if row < index => index - 1,
                ListChange::Raised(row) if row == index => index - 1,
                ListChange::Raised(row) if row == index + 1 => index + 1,
                _ => index,
            };
            *name = format!("{noun} {}{field}", first + index);
            true
        });
    }
}
