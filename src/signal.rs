//! Leptos's signals, compiled once.

use std::any::Any;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use leptos::prelude::{
    IsDisposed, Notify, ReadUntracked, RwSignal, Set, Track, UntrackableGuard, Write, on_cleanup,
};
use leptos::reactive::graph::{Observer, Subscriber};

type Boxed = Box<dyn Any + Send + Sync>;

/// A value that views follow. A `RwSignal<T>` compiles all its methods again for each `T`, so this
/// keeps every value in a box.
pub struct Signal<T>(RwSignal<Boxed>, PhantomData<fn() -> T>);

/// A signal's value, on loan.
pub struct Guard<T, Lock: ?Sized>(Box<Lock>, PhantomData<T>);

pub type Reading<T> = Guard<T, dyn Deref<Target = Boxed>>;
pub type Writing<'a, T> = Guard<T, dyn UntrackableGuard<Target = Boxed> + 'a>;

impl<T: Any + Send + Sync> Signal<T> {
    pub fn new(value: T) -> Self {
        Self(RwSignal::new(Box::new(value)), PhantomData)
    }

    /// Reads it, and has the current view redrawn when it changes.
    pub fn read(self) -> Reading<T> {
        self.0.track();
        self.read_untracked()
    }

    pub fn read_untracked(self) -> Reading<T> {
        Guard(lock(self.0), PhantomData)
    }

    pub fn get(self) -> T
    where
        T: Clone,
    {
        self.read().clone()
    }

    /// Its views are redrawn once the guard is dropped.
    pub fn write(&self) -> Writing<'_, T> {
        Guard(lock_to_write(&self.0), PhantomData)
    }

    pub fn write_untracked(&self) -> Writing<'_, T> {
        let mut guard = self.write();
        (*guard.0).untrack();
        guard
    }

    /// Does nothing once its screen has been left.
    pub fn set(self, value: T) {
        self.0.set(Box::new(value));
    }

    pub fn notify(self) {
        self.0.notify();
    }

    /// Whether its screen has been left. It must not be read or written then.
    pub fn is_disposed(self) -> bool {
        self.0.is_disposed()
    }
}

fn lock(signal: RwSignal<Boxed>) -> Box<dyn Deref<Target = Boxed>> {
    Box::new(signal.read_untracked())
}

fn lock_to_write(signal: &RwSignal<Boxed>) -> Box<dyn UntrackableGuard<Target = Boxed> + '_> {
    Box::new(signal.write())
}

impl<T: Any + Send + Sync + Default> Default for Signal<T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

impl<T> Clone for Signal<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Signal<T> {}

impl<T: Any, Lock: Deref<Target = Boxed> + ?Sized> Deref for Guard<T, Lock> {
    type Target = T;

    fn deref(&self) -> &T {
        (***self.0).downcast_ref().expect("a signal keeps its type")
    }
}

impl<T: Any> DerefMut for Writing<'_, T> {
    fn deref_mut(&mut self) -> &mut T {
        (***self.0).downcast_mut().expect("a signal keeps its type")
    }
}

/// Leptos leaves a dropped effect on its signals' lists, and the app's signals last for ever.
pub fn unsubscribe_on_cleanup() {
    if let Some(effect) = Observer::get() {
        on_cleanup(move || effect.clear_sources(&effect));
    }
}
