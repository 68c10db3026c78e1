//! The one type that every view function returns.
//!
//! A redraw patches views in place, by position. So something that comes and goes keeps its place
//! as [`nothing`], and state lives outside whatever is [`live`].

use leptos::prelude::{AnyView, IntoAny, on_cleanup};
use leptos::reactive::graph::{Observer, Subscriber};

/// Any markup, behind one pointer. An `AnyView` is a dozen words, and copying those from call to
/// call took a third of the screens' code.
pub struct Markup(Option<Box<AnyView>>);

impl Markup {
    pub fn of(markup: impl IntoAny) -> Self {
        Self::boxed(markup.into_any())
    }

    #[inline(never)]
    fn boxed(view: AnyView) -> Self {
        Self(Some(Box::new(view)))
    }

    pub fn into_view(self) -> AnyView {
        self.0.map_or_else(|| ().into_any(), |view| *view)
    }
}

/// Views as the children of an element.
pub fn all(views: Vec<Markup>) -> Vec<AnyView> {
    views.into_iter().map(Markup::into_view).collect()
}

pub fn nothing() -> Markup {
    Markup(None)
}

/// Something to draw, as often as needed.
pub type Draw = Box<dyn Fn() -> Markup + Send + Sync>;

/// Redraws whenever a signal that it reads changes.
pub fn live(draw: Draw) -> Markup {
    Markup::of(move || {
        unsubscribe_on_cleanup();
        draw().into_view()
    })
}

/// Leptos leaves a dropped effect on its signals' lists, and the app's signals last for ever.
pub fn unsubscribe_on_cleanup() {
    if let Some(effect) = Observer::get() {
        on_cleanup(move || effect.clear_sources(&effect));
    }
}
