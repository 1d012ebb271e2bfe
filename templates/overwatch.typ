#import "parts.typ": *
#show: sheet.with(ruled: true)
#let data = json("sheet.json")
#let width = data.size * 1mm

// A half disc, so that its straight edge shows the 180° arc.
#let marker(player) = box(width: width, height: width * 0.5 + 5mm, {
  let colours = palettes.at(player)
  let arc = range(31).map(step => (
    width / 2 * (1 - calc.cos(step * 6deg)),
    width / 2 * (1 - calc.sin(step * 6deg)),
  ))
  place(polygon(
    fill: colours.tint,
    stroke: 0.4pt + ink,
    ..arc,
    (width, width / 2 + 5mm),
    (0mm, width / 2 + 5mm),
  ))
  place(dy: width / 2, line(length: width, stroke: 1.2pt + colours.line))
  place(center, dy: width * 0.05, polygon(
    fill: ink,
    (0mm, width * 0.1),
    (width * 0.08, 0mm),
    (width * 0.16, width * 0.1),
  ))
  place(center, dy: width * 0.22, mark(player, size: width * 0.21))
  place(center + bottom, dy: -1.4mm, caps(
    "Overwatch",
    size: size.note,
    fill: ink,
  ))
})

#head("Overwatch markers")
#aside[Put one in front of a unit on overwatch, with the arrow the way it faces. The straight line is the edge of its arc.]
#let across = calc.floor(page-width / (width + 2mm))
#for player in data.players {
  block(
    breakable: false,
    above: 4.5mm,
    named(player)
      + grid(columns: (1fr,) * across, row-gutter: 2mm, ..(marker(player),)
          * across
          * if data.players.len() <= 4 { 2 } else { 1 }),
  )
}
