//! How Leptos draws [`Markup`]. A redraw compares data, and touches the page only where it differs.

use std::cell::RefCell;
use std::mem;
use std::rc::Rc;

use leptos::prelude::{Mountable, Render, document};
use leptos::tachys::reactive_graph::RenderEffectState;
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, Node};

use super::markup::{Content, Element, Handler, Markup, Memo};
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
    /// What that was drawn from, if it was a memo.
    memo: Option<Box<dyn Memo>>,
    children: Vec<Drawn>,
    /// A redraw swaps the handlers, and leaves the browser's listeners alone.
    listeners: Vec<(Rc<RefCell<Handler>>, Listener)>,
}

impl Render for Markup {
    type State = Drawn;

    fn build(self) -> Drawn {
        match self.0.content {
            Content::Live(draw) => {
                let redraw = move || {
                    unsubscribe_on_cleanup();
                    draw()
                };
                Drawn::Live(redraw.build())
            }
            Content::Memo(memo) => {
                let mut drawn = memo.draw().build();
                drawn.remember(memo);
                drawn
            }
            _ => {
                let mut fixed = Box::new(Fixed::blank(&self.0));
                fixed.show(self.0);
                Drawn::Fixed(fixed)
            }
        }
    }

    fn rebuild(self, drawn: &mut Drawn) {
        if let Content::Memo(memo) = self.0.content {
            if drawn.is_from(&*memo) {
                return drawn.restore_inputs();
            }
            memo.draw().rebuild(drawn);
            return drawn.remember(memo);
        }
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

impl Drawn {
    fn is_from(&self, memo: &dyn Memo) -> bool {
        matches!(self, Self::Fixed(fixed) if fixed.memo.as_ref().is_some_and(|old| old.equals(memo)))
    }

    fn is_option(&self, new: &Element) -> bool {
        let same = |old: &Element| old.text == new.text && old.attributes == new.attributes;
        matches!(self, Self::Fixed(fixed) if new.tag == "option" && same(&fixed.shown))
    }

    fn remember(&mut self, memo: Box<dyn Memo>) {
        if let Self::Fixed(fixed) = self {
            fixed.memo = Some(memo);
        }
    }

    fn restore_inputs(&self) {
        if let Self::Fixed(fixed) = self {
            fixed.children.iter().for_each(Self::restore_inputs);
            fixed.restore_input();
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
        Self { node, shown: Box::default(), memo: None, children: Vec::new(), listeners }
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
        if let Content::Html(html) = new.content
            && !matches!(self.shown.content, Content::Html(old) if old == html)
        {
            self.node.set_inner_html(html);
        }
        (self.shown, self.memo) = (new, None);
        self.restore_input();
    }

    /// People change inputs too, so these are held against the page and not the last drawing.
    fn restore_input(&self) {
        let input: &HtmlInputElement = self.node.unchecked_ref();
        match &self.shown.content {
            Content::Value(value) if input.value() != *value => input.set_value(value),
            Content::Checked(checked) if input.checked() != *checked => input.set_checked(*checked),
            _ => {}
        }
    }

    fn show_children(&mut self, mut children: Vec<Markup>) {
        // An option that comes or goes must not rewrite all those after it, in every menu.
        let mut tail = 0;
        if self.children.len() != children.len() {
            let pairs = self.children.iter().rev().zip(children.iter().rev());
            tail = pairs.take_while(|(drawn, new)| drawn.is_option(&new.0)).count();
            children.truncate(children.len() - tail);
        }
        while self.children.len() - tail > children.len() {
            self.children.remove(self.children.len() - tail - 1).unmount();
        }
        for (index, child) in children.into_iter().enumerate() {
            if index < self.children.len() - tail {
                child.rebuild(&mut self.children[index]);
                continue;
            }
            let mut drawn = child.build();
            match self.children.get(index) {
                Some(next) => _ = next.insert_before_this(&mut drawn),
                None => drawn.mount(&self.node, None),
            }
            self.children.insert(index, drawn);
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
