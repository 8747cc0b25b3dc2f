use std::borrow::Cow;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use gloo_events::{EventListener, EventListenerOptions};
use leptos::attr::any_attribute::AnyAttribute;
use leptos::prelude::*;
use leptos::tachys::hydration::Cursor;
use leptos::tachys::renderer::dom::Dom;
use leptos::tachys::view::any_view::AnyViewState;
use leptos::tachys::view::{Position, PositionState};
use web_sys::{Element, Event, Node};

use super::Derived;

const SVG: &str = "http://www.w3.org/2000/svg";

type Attributes = Vec<(&'static str, Cow<'static, str>)>;
type Binding = Box<dyn Fn(&Element) + Send>;
type Handlers = Vec<(&'static str, Arc<dyn Fn(&Event) + Send + Sync>)>;

/// An element to be drawn. Drawn over one of the same name, it changes only what differs.
pub struct Tag(Box<Parts>);

#[derive(Default)]
struct Parts {
    name: &'static str,
    attributes: Attributes,
    handlers: Handlers,
    bindings: Vec<Binding>,
    children: Vec<AnyView>,
}

pub fn tag(name: &'static str) -> Tag {
    Tag(Box::new(Parts { name, ..Parts::default() }))
}

impl Tag {
    pub fn attr(mut self, name: &'static str, value: impl Into<Cow<'static, str>>) -> Self {
        self.0.attributes.push((name, value.into()));
        self
    }

    pub fn attr_if(self, is_set: bool, name: &'static str, value: &'static str) -> Self {
        if is_set { self.attr(name, value) } else { self }
    }

    /// Adds to its classes.
    pub fn class(mut self, class: &'static str) -> Self {
        match self.0.attributes.iter_mut().find(|(name, _)| *name == "class") {
            _ if class.is_empty() => {}
            Some((_, classes)) => classes.to_mut().extend([" ", class]),
            None => return self.attr("class", class),
        }
        self
    }

    pub fn class_if(self, is_set: bool, class: &'static str) -> Self {
        if is_set { self.class(class) } else { self }
    }

    /// An empty colour leaves the inherited one.
    pub fn tint(self, colour: &str) -> Self {
        if colour.is_empty() { self } else { self.attr("style", format!("--tint: {colour}")) }
    }

    /// For screen readers to skip.
    pub fn unspoken(self) -> Self {
        self.attr("aria-hidden", "true")
    }

    /// The styles hide what is inside while it is stale.
    pub fn busy(self, is_stale: Derived<bool>) -> Self {
        self.bind(move |element| Dom::set_attribute(element, "aria-busy", &is_stale.get().to_string()))
    }

    pub fn child(mut self, child: impl IntoAny) -> Self {
        self.0.children.push(child.into_any());
        self
    }

    pub fn children(mut self, mut children: Vec<AnyView>) -> Self {
        self.0.children.append(&mut children);
        self
    }

    pub fn on(mut self, event: &'static str, handle: impl Fn(&Event) + Send + Sync + 'static) -> Self {
        self.0.handlers.push((event, Arc::new(handle)));
        self
    }

    /// Sets up the drawn element, and does so again whenever a value that it reads changes.
    pub fn bind(mut self, set_up: impl Fn(&Element) + Send + 'static) -> Self {
        self.0.bindings.push(Box::new(set_up));
        self
    }
}

pub struct Drawn {
    name: &'static str,
    element: Element,
    attributes: Attributes,
    /// The listeners look these up, so a new drawing need not replace them.
    handlers: Rc<RefCell<Handlers>>,
    _listeners: Vec<EventListener>,
    bindings: Vec<RenderEffect<()>>,
    children: Vec<AnyViewState>,
}

impl Drawn {
    fn blank(parts: &Parts) -> Self {
        let element = Dom::create_element(parts.name, matches!(parts.name, "svg" | "use").then_some(SVG));
        let handlers = Rc::<RefCell<Handlers>>::default();
        let listen = |(position, (event, _)): (usize, &(&'static str, _))| {
            let (handlers, options) = (Rc::clone(&handlers), EventListenerOptions::enable_prevent_default());
            EventListener::new_with_options(&element, *event, options, move |event| {
                let handle = Arc::clone(&handlers.borrow()[position].1);
                handle(event);
            })
        };
        let _listeners = parts.handlers.iter().enumerate().map(listen).collect();
        let (attributes, bindings, children) = Default::default();
        Self { name: parts.name, element, attributes, handlers, _listeners, bindings, children }
    }

    fn suits(&self, parts: &Parts) -> bool {
        let events = parts.handlers.iter().map(|(event, _)| event);
        // What a binding has set is unknown here, and so could not be undone.
        self.name == parts.name
            && self.bindings.len() == parts.bindings.len()
            && self.handlers.borrow().iter().map(|(event, _)| event).eq(events)
    }

    fn draw(&mut self, parts: Parts) {
        let element = &self.element;
        for (name, _) in &self.attributes {
            if parts.attributes.iter().all(|(kept, _)| kept != name) {
                Dom::remove_attribute(element, name);
            }
        }
        for (name, value) in parts.attributes.iter().filter(|attribute| !self.attributes.contains(attribute)) {
            Dom::set_attribute(element, name, value);
        }
        self.attributes = parts.attributes;
        self.handlers.replace(parts.handlers);

        while self.children.len() > parts.children.len() {
            self.children.pop().unmount();
        }
        for (position, child) in parts.children.into_iter().enumerate() {
            if position < self.children.len() {
                child.rebuild(&mut self.children[position]);
            } else {
                self.children.push(child.build());
                self.children[position].mount(element, None);
            }
        }

        self.bindings.clear();
        for set_up in parts.bindings {
            let element = element.clone();
            self.bindings.push(RenderEffect::new(move |_| set_up(&element)));
        }
    }
}

impl Render for Tag {
    type State = Drawn;

    fn build(self) -> Drawn {
        let mut drawn = Drawn::blank(&self.0);
        drawn.draw(*self.0);
        drawn
    }

    fn rebuild(self, drawn: &mut Drawn) {
        if drawn.suits(&self.0) {
            return drawn.draw(*self.0);
        }
        let mut old = std::mem::replace(drawn, self.build());
        old.insert_before_this(drawn);
        old.unmount();
    }
}

impl Mountable for Drawn {
    fn unmount(&mut self) {
        self.element.unmount();
    }

    fn mount(&mut self, parent: &Element, marker: Option<&Node>) {
        self.element.mount(parent, marker);
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        self.element.insert_before_this(child)
    }

    fn elements(&self) -> Vec<Element> {
        self.element.elements()
    }
}

leptos::tachys::no_attrs!(Tag);

/// Leptos asks this of every view, for servers. This page has none.
impl RenderHtml for Tag {
    type AsyncOutput = Self;
    type Owned = Self;

    const MIN_LENGTH: usize = 0;

    fn dry_resolve(&mut self) {}

    async fn resolve(self) -> Self {
        self
    }

    fn to_html_with_buf(self, _: &mut String, _: &mut Position, _: bool, _: bool, _: Vec<AnyAttribute>) {}

    fn hydrate<const FROM_SERVER: bool>(self, _: &Cursor, _: &PositionState) -> Drawn {
        self.build()
    }

    fn into_owned(self) -> Self {
        self
    }
}
