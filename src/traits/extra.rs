//! A value that shared code carries for a rule set, without knowing its type.

use std::any::Any;
use std::sync::Arc;

const FOREIGN: &str = "a rule set is given back only its own values";

/// Copies share the value until one of them changes it.
#[derive(Clone, Debug)]
pub struct Extra(Arc<dyn Any + Send + Sync>);

impl Extra {
    pub fn new(value: impl Any + Send + Sync) -> Self {
        Self(Arc::new(value))
    }

    pub fn find<T: Any>(&self) -> Option<&T> {
        self.0.downcast_ref()
    }

    pub fn get<T: Any>(&self) -> &T {
        self.find().expect(FOREIGN)
    }

    pub fn get_mut<T: Any + Clone + Send + Sync>(&mut self) -> &mut T {
        if Arc::strong_count(&self.0) > 1 {
            *self = Self::new(self.get::<T>().clone());
        }
        let value = Arc::get_mut(&mut self.0).and_then(|value| value.downcast_mut());
        value.expect(FOREIGN)
    }
}
