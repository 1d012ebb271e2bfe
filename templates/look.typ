// All that a sheet needs: the parts of parts.typ, the titles, the art, and the
// pieces of a form.
#import "parts.typ": *
#import "marks.typ": disc, outlines, shape
#import "titles.typ": display, double-rule, masthead
#import "drawing.typ": drawing, emblem, night, own-paints, world

// What a box asks for, with a hint after it.
#let prompt(label, hint: none) = {
  caps(label, size: size.body, fill: ink)
  if hint not in (none, "") { h(1.5mm) + note(words(hint)) }
}

// A line to write on, in running text. `width` may be `1fr`.
#let blank(width, value: none) = box(
  width: width,
  height: write-height,
  baseline: 0.9mm,
  inset: (left: 1mm, bottom: 0.9mm),
  stroke: (bottom: 0.5pt + ink),
  if value != none { align(bottom, bold(words(value))) },
)

// A prompt and its line, in running text.
#let write-in(label, hint: none, width: 1fr, value: none) = {
  prompt(label, hint: hint)
  h(1.5mm)
  blank(width, value: value)
}

#let fold-stroke = (paint: soft, thickness: 0.5pt, dash: "dash-dotted")

#let fold-line(label, above: 2.5mm, below: 1mm) = block(
  above: above,
  below: below,
  grid(
    columns: (1fr, auto, 1fr),
    column-gutter: 2mm,
    align: horizon,
    line(length: 100%, stroke: fold-stroke),
    caps(label, size: size.tiny),
    line(length: 100%, stroke: fold-stroke),
  ),
)

// A player's mark for a dark picture, where a shape needs a pale rim, and an
// emblem a brighter colour.
#let night-mark(player, size: mark-size) = {
  let own = emblem(player, size, dark: true)
  let (points, _) = outlines.at(kit.players.at(player).shape)
  let rim = (thickness: 0.4mm, paint: night.ink, join: "round")
  box(width: size, height: size, baseline: size / 2 - 1.1mm, if own != none {
    own
  } else {
    if points == none { disc(0.5, 0.5, 0.5, size, stroke: rim) } else {
      shape(points, size, stroke: rim)
    }
    place(box(baseline: 0mm, mark(player, size: size)))
  })
}

// A score as a bar. `share` is from 0 to 1.
#let score-bar(player, share, dark: false) = {
  let colours = own-paints(player, dark)
  let style = if low-ink and not dark { (stroke: 0.8pt + colours.line) } else {
    (fill: colours.line)
  }
  box(
    width: 100%,
    height: 2.6mm,
    stroke: if dark { 0.4pt + night.soft } else { hair },
    place(left, rect(width: share * 100%, height: 2.6mm, ..style)),
  )
}
