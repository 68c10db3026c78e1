//! How Leptos draws [`Markup`]. A redraw compares data, and touches the page only where it differs.

use std::cell::RefCell;
use std::mem;
use std::rc::Rc;

use leptos::prelude::{Mountable, Render, document};
use leptos::tachys::reactive_graph::RenderEffectState;
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, Node};

use super::markup::{Content, Element, Handler, Markup};
use crate::platform::page::Listener;
use crate::signal::unsubscribe_on_cleanup;

pub enum Drawn {
    Fixed(Box<Fixed>),
    Live(RenderEffectState<Drawn>),
}

pub struct Fixed {
    node: web_sys::Element,
    /// What was drawn last, less its children and handlers.
    shown: Box<Element>,
    children: Vec<Drawn>,
    /// A redraw swaps the handlers, and leaves the browser's listeners alone.
    listeners: Vec<(Rc<RefCell<Handler>>, Listener)>,
}

impl Render for Markup {
    type State = Drawn;

    fn build(self) -> Drawn {
        let element = self.0;
        if let Content::Live(draw) = element.content {
            let redraw = move || {
                unsubscribe_on_cleanup();
                draw()
            };
            return Drawn::Live(redraw.build());
        }
        let mut fixed = Box::new(Fixed::blank(&element));
        fixed.show(element);
        Drawn::Fixed(fixed)
    }

    fn rebuild(self, drawn: &mut Drawn) {
        match drawn {
            Drawn::Fixed(fixed) if fixed.can_show(&self.0) => fixed.show(self.0),
            _ => {
                let mut old = mem::replace(drawn, self.build());
                old.insert_before_this(drawn);
                old.unmount();
            }
        }
    }
}

impl Fixed {
    fn blank(element: &Element) -> Self {
        let node: web_sys::Element = match element.tag {
            "" => Ok(document().create_comment("").unchecked_into()),
            "svg" | "g" | "path" | "text" => {
                document().create_element_ns(Some("http://www.w3.org/2000/svg"), element.tag)
            }
            tag => document().create_element(tag),
        }
        .expect("tags are our own");
        let mut listeners = Vec::new();
        for (event, handler) in &element.handlers {
            let current = Rc::new(RefCell::new(handler.clone()));
            let latest = current.clone();
            let handle = move |event| {
                let handler = latest.borrow().clone();
                handler(event);
            };
            listeners.push((current, Listener::new(&node, event, Box::new(handle))));
        }
        Self { node, shown: Box::default(), children: Vec::new(), listeners }
    }

    /// Whether it is the same sort of element, so that only values need patching.
    fn can_show(&self, new: &Element) -> bool {
        let old = &self.shown;
        old.tag == new.tag
            && old.text.is_empty() == new.text.is_empty()
            && mem::discriminant(&old.content) == mem::discriminant(&new.content)
            && self.listeners.len() == new.handlers.len()
            && old.attributes.len() == new.attributes.len()
            && old.attributes.iter().zip(&new.attributes).all(|(old, new)| old.0 == new.0)
    }

    fn show(&mut self, mut new: Box<Element>) {
        let (node, old) = (&self.node, &self.shown);
        if old.class != new.class {
            _ = node.set_attribute("class", new.class);
        }
        for (index, (name, value)) in new.attributes.iter().enumerate() {
            if old.attributes.get(index).and_then(|old| old.1.as_ref()) != value.as_ref() {
                _ = match value {
                    Some(value) => node.set_attribute(name, value),
                    None => node.remove_attribute(name),
                };
            }
        }
        if old.text != new.text {
            // Changing the text node that is there costs less layout than replacing it.
            let text = if old.text.is_empty() { None } else { node.first_child() };
            text.as_ref().unwrap_or(node).set_text_content(Some(&new.text));
        }
        for ((current, _), (_, handler)) in self.listeners.iter().zip(mem::take(&mut new.handlers))
        {
            current.replace(handler);
        }
        self.show_children(mem::take(&mut new.children));

        // People change these too, so they are held against the page and not the last drawing.
        let input: &HtmlInputElement = self.node.unchecked_ref();
        match (&new.content, &self.shown.content) {
            (Content::Value(value), _) if input.value() != *value => input.set_value(value),
            (Content::Checked(checked), _) => input.set_checked(*checked),
            (Content::Html(html), Content::Html(old)) if html == old => {}
            (Content::Html(html), _) => self.node.set_inner_html(html),
            _ => {}
        }
        self.shown = new;
    }

    fn show_children(&mut self, children: Vec<Markup>) {
        while self.children.len() > children.len() {
            self.children.pop().iter_mut().for_each(Drawn::unmount);
        }
        for (index, child) in children.into_iter().enumerate() {
            if let Some(drawn) = self.children.get_mut(index) {
                child.rebuild(drawn);
            } else {
                let mut drawn = child.build();
                drawn.mount(&self.node, None);
                self.children.push(drawn);
            }
        }
    }
}

impl Mountable for Drawn {
    fn unmount(&mut self) {
        match self {
            Self::Fixed(fixed) => fixed.node.remove(),
            Self::Live(live) => live.unmount(),
        }
    }

    fn mount(&mut self, parent: &web_sys::Element, marker: Option<&Node>) {
        match self {
            Self::Fixed(fixed) => _ = parent.insert_before(&fixed.node, marker),
            Self::Live(live) => live.mount(parent, marker),
        }
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        match self {
            Self::Fixed(fixed) => {
                let parent = fixed.node.parent_element();
                parent.map(|parent| child.mount(&parent, Some(&fixed.node))).is_some()
            }
            Self::Live(live) => live.insert_before_this(child),
        }
    }

    fn elements(&self) -> Vec<web_sys::Element> {
        match self {
            Self::Fixed(fixed) => vec![fixed.node.clone()],
            Self::Live(live) => live.elements(),
        }
    }
}
