//! Typst's compiler, without its second pass.
//!
//! Typst lays a document out again whenever it has measured anything, in case that held a counter or a query.
//! The built-in templates measure a great deal and hold neither, so the first pass is already right.

use typst::World;
use typst::comemo::Track;
use typst::engine::{Engine, Route, Sink, Traced};
use typst::foundations::{StyleChain, Target, TargetElem};
use typst::introspection::EmptyIntrospector;
use typst::utils::Protected;
use typst_layout::Page;

/// `None` if there is any error or warning, which `typst::compile` tells properly.
pub fn pages(world: &dyn World) -> Option<Vec<Page>> {
    let library = world.library();
    let main = world.source(world.main()).ok()?;
    let traced = Traced::default();
    let mut sink = Sink::new();
    let module = typst_eval::eval(
        world.track(),
        library,
        traced.track(),
        sink.track_mut(),
        Route::default().track(),
        &main,
    )
    .ok()?;
    let mut engine = Engine {
        library,
        world: world.track(),
        introspector: Protected::new(EmptyIntrospector.track()),
        traced: traced.track(),
        sink: sink.track_mut(),
        route: Route::default(),
    };
    let defaults = StyleChain::new(&library.styles);
    let paged = TargetElem::target.set(Target::Paged).wrap();
    let document =
        typst_layout::layout_document(&mut engine, &module.content(), defaults.chain(&paged))
            .ok()?;
    let is_clean = sink.delayed().is_empty() && sink.warnings().is_empty();
    is_clean.then(|| document.pages().to_vec())
}
