use leptos::prelude::*;

#[derive(Clone, Copy, Default)]
pub(super) struct Ids(StoredValue<u32>);

/// An `id` that no other element has, to tie a label or a hint to its field.
pub fn unique_id() -> String {
    let Ids(last) = expect_context();
    *last.write_value() += 1;
    format!("f{}", last.get_value())
}
