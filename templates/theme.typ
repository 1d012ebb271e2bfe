// Every size, colour and font. `kit.json` is the same for all the sheets of a kit.
#let kit = json("kit.json")
#let low-ink = kit.ink == "low"
#let grey-ink = kit.ink == "grey"

#let ink = luma(22)
#let soft = luma(85)
#let faint = luma(160)
#let band = if low-ink { none } else { luma(238) }
#let hair = 0.4pt + faint
#let firm = 0.7pt + ink
#let heavy = 1.4pt + ink
#let dotted = (paint: luma(120), thickness: 0.5pt, dash: "dotted")
#let cut = (paint: soft, thickness: 0.5pt, dash: "dashed")

#let font = "Fira Sans"
// For titles. One with a letter that Cinzel lacks is set in `font`.
#let display-font = "Cinzel"
#let narrow = 75%
// Running text is never under `body`, and nothing is under `tiny`.
#let size = (
  title: 17pt,
  name: 14pt,
  figure: 12pt,
  section: 9.5pt,
  body: 9pt,
  note: 8pt,
  label: 7.5pt,
  tiny: 7pt,
)
#let tick-size = 4mm
#let die-size = 6mm
#let write-height = 7mm
#let mark-size = 4.6mm

#let page-width = (kit.page.width - 2 * kit.page.side) * 1mm
#let page-height = (kit.page.height - kit.page.top - kit.page.bottom) * 1mm

// A player's colours: `fill` for the mark, `letter` on it, `line` for borders, `wash` for territory and `tint` for counters.
#let palettes = kit.players.map(player => {
  let own = if grey-ink { luma(55) } else { rgb(player.colour) }
  let pale = player.pale and not grey-ink
  let line = if pale { own.darken(30%) } else { own }
  (
    fill: if low-ink { white } else { own },
    letter: if low-ink or pale { ink } else { white },
    outline: if low-ink or pale { 0.6pt + line } else { none },
    line: line,
    wash: if low-ink { none } else if grey-ink { luma(234) } else {
      own.lighten(91%)
    },
    tint: if low-ink { none } else if grey-ink { luma(215) } else {
      own.lighten(76%)
    },
  )
})

#let with-text(body) = {
  set text(
    font: font,
    size: size.body,
    fill: ink,
    number-width: "tabular",
    ligatures: false,
    hyphenate: false,
    overhang: false,
  )
  set par(leading: 0.55em, spacing: 2.4mm)
  body
}

#let ruler = {
  let steps = range(11)
    .map(step => (
      curve.move((step * 10mm, 0mm)),
      curve.line((step * 10mm, 2.5mm)),
    ))
    .flatten()
  box(width: 100mm, height: 2.5mm, curve(
    stroke: 0.6pt + ink,
    ..steps,
    curve.move((0mm, 2.5mm)),
    curve.line((100mm, 2.5mm)),
  ))
  h(3mm)
  text(size.note, fill: soft)[This bar is 100 mm. If not, print at actual size.]
}

// Every sheet starts with `#show: sheet`. The footers are added afterwards, from footers.typ.
#let sheet(body, ruled: false) = with-text({
  let extra = if ruled { kit.page.ruler } else { 0 }
  set page(
    width: kit.page.width * 1mm,
    height: kit.page.height * 1mm,
    margin: (
      x: kit.page.side * 1mm,
      top: kit.page.top * 1mm,
      bottom: (kit.page.bottom + extra) * 1mm,
    ),
    footer: if ruled { ruler },
    footer-descent: 4mm,
  )
  // A heading is only a bookmark.
  show heading: none
  body
})
