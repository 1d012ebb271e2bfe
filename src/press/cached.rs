//! `cached(body)`, the one function that templates have beyond Typst's own.
//!
//! Typst lays a grid's cell out two or three times, and anything that was measured once more. Its cache misses each
//! time, because the height on offer or the place in the document differs. This block leaves both out of the question.

use typst::diag::SourceResult;
use typst::engine::Engine;
use typst::foundations::{
    Content, NativeElement, Packed, Smart, StyleChain, Styles, TargetElem, elem, func,
};
use typst::introspection::Locator;
use typst::layout::{Abs, Axes, BlockElem, Fragment, Region, Regions, Size};
use typst_layout::{layout_fragment, layout_frame};

/// A block with no spacing, laid out once for each width. `body` may hold no counter, query or relative height.
#[func]
pub fn cached(body: Content) -> Content {
    let no_gap = Smart::Custom(Abs::zero().into());
    BlockElem::multi_layouter(Packed::new(CachedElem::new(body)), lay_out)
        .with_above(no_gap)
        .with_below(no_gap)
        .pack()
}

#[elem]
struct CachedElem {
    #[required]
    body: Content,
}

fn lay_out(
    cached: &Packed<CachedElem>,
    engine: &mut Engine,
    locator: Locator,
    styles: StyleChain,
    regions: Regions,
) -> SourceResult<Fragment> {
    let endless = Region::new(Size::new(regions.size.x, Abs::inf()), Axes::splat(false));
    let plain = without_target(styles);
    let plain = StyleChain::new(&plain);
    let whole = layout_frame(engine, &cached.body, Locator::root(), plain, endless)?;
    if regions.size.y.fits(whole.height()) || !regions.may_break() {
        return Ok(Fragment::frame(whole));
    }
    let regions = Regions {
        expand: Axes::splat(false),
        ..regions
    };
    layout_fragment(engine, &cached.body, locator, styles, regions)
}

/// `measure` adds a style that says the output is pages, as it is by default.
fn without_target(styles: StyleChain) -> Styles {
    let styles = styles.to_map().into_iter();
    styles
        .filter(|style| style.element() != Some(TargetElem::ELEM))
        .collect()
}
