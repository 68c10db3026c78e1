//! The one type that every view function returns.
//!
//! Leptos's own elements have a type for each mix of tag, attributes and children, and each type
//! compiles its own code to draw it. This one is plain data, and `drawing` teaches Leptos to draw it.
//!
//! A redraw patches elements in place, by position. So something that comes and goes keeps its place
//! as [`nothing`], and state lives outside whatever is [`live`].

use std::any::Any;
use std::rc::Rc;

use web_sys::Event;

pub struct Markup(pub(super) Box<Element>);

/// Something to draw, as often as needed.
pub type Draw = Box<dyn Fn() -> Markup + Send + Sync>;

/// An array, a vector or an iterator of markup.
pub trait Children: IntoIterator<Item = Markup> {}

impl<T: IntoIterator<Item = Markup>> Children for T {}

pub(super) type Handler = Rc<dyn Fn(Event)>;

#[derive(Default)]
pub(super) struct Element {
    /// Empty for a place that is only kept.
    pub tag: &'static str,
    pub class: &'static str,
    pub attributes: Vec<(&'static str, Option<String>)>,
    /// It comes before any children.
    pub text: String,
    pub children: Vec<Markup>,
    pub handlers: Vec<(&'static str, Handler)>,
    pub content: Content,
}

/// What an element holds, other than text and children.
#[derive(Default)]
pub(super) enum Content {
    #[default]
    Plain,
    Value(String),
    Checked(bool),
    Html(&'static str),
    Live(Draw),
    Memo(Box<dyn Memo>),
}

/// All that some markup depends on. While that stays equal, the markup is not made again.
pub trait Memo: Any {
    fn draw(&self) -> Markup;
    fn equals(&self, other: &dyn Any) -> bool;
}

pub fn element(tag: &'static str, class: &'static str) -> Markup {
    Markup(Box::new(Element { tag, class, ..Element::default() }))
}

pub fn nothing() -> Markup {
    element("", "")
}

/// Redraws whenever a signal that it reads changes.
pub fn live(draw: Draw) -> Markup {
    nothing().holding(Content::Live(draw))
}

pub fn memo(memo: Box<dyn Memo>) -> Markup {
    nothing().holding(Content::Memo(memo))
}

impl Markup {
    pub fn attr(self, name: &'static str, value: &str) -> Self {
        self.optional(name, Some(value))
    }

    /// An attribute that comes and goes.
    pub fn optional(mut self, name: &'static str, value: Option<&str>) -> Self {
        self.0.attributes.push((name, value.map(String::from)));
        self
    }

    /// An attribute that is either `true` or absent.
    pub fn flag(self, name: &'static str, on: bool) -> Self {
        self.optional(name, on.then_some("true"))
    }

    pub fn text(mut self, text: &str) -> Self {
        self.0.text = text.into();
        self
    }

    pub fn child(mut self, child: Self) -> Self {
        self.0.children.push(child);
        self
    }

    pub fn children(self, children: impl Children) -> Self {
        children.into_iter().fold(self, Self::child)
    }

    pub fn on(mut self, event: &'static str, handler: Handler) -> Self {
        self.0.handlers.push((event, handler));
        self
    }

    /// What a text box or a menu shows.
    pub fn value(self, value: &str) -> Self {
        self.holding(Content::Value(value.into()))
    }

    pub fn checked(self, checked: bool) -> Self {
        self.holding(Content::Checked(checked))
    }

    /// Only text that is compiled in lives long enough, so no user's text can come this way.
    pub fn html(self, html: &'static str) -> Self {
        self.holding(Content::Html(html))
    }

    fn holding(mut self, content: Content) -> Self {
        self.0.content = content;
        self
    }
}
