// The chronicle's first page.
#import "chapters.typ": *
#show: sheet
#let data = json("sheet.json")
#let side = 12mm
#let inner = page-width - 2.6mm - 2 * side

#let leaf(fill) = curve(
  fill: fill,
  stroke: 0.5pt + ink,
  curve.move((0mm, 0mm)),
  curve.quad((3.6mm, -5.5mm), (0mm, -13mm)),
  curve.quad((-3.6mm, -5.5mm), (0mm, 0mm)),
)

// A wreath 100 mm across, round `body`.
#let wreath(body) = box(width: 100mm, height: 96mm, {
  let at(radius, angle) = (
    50mm + radius * calc.sin(angle),
    48mm - radius * calc.cos(angle),
  )
  let solid = if not low-ink { ink }
  set align(top + left)
  for ray in range(72) {
    let reach = if calc.even(ray) { 32mm } else { 29.5mm }
    let angle = ray * 5deg
    place(line(start: at(26.5mm, angle), end: at(reach, angle), stroke: hair))
  }
  for way in (-1, 1) {
    let angles = range(12).map(step => way * (172deg - step * 12.2deg))
    let (first, ..rest) = (way * 190deg, ..angles).map(at.with(40mm))
    place(curve(stroke: firm, curve.move(first), ..rest.map(curve.line)))
    for angle in angles {
      let (x, y) = at(40mm, angle)
      for (lean, fill) in ((-122deg, white), (-66deg, solid)) {
        let turned = rotate(angle + way * lean, origin: top + left, leaf(fill))
        place(dx: x, dy: y, turned)
      }
    }
  }
  place(center + horizon, circle(radius: 25mm, stroke: firm))
  place(center + horizon, body)
})

#let marks = {
  let across = calc.ceil(calc.sqrt(data.victors.len()))
  let size = 33mm / across - if across > 1 { 1mm } else { 0mm }
  grid(
    columns: across,
    gutter: 1mm,
    ..data.victors.map(player => mark(player, size: size)),
  )
}

#let runner-up(own) = (
  box(width: 5mm, height: 2mm, place(horizon, mark(own.player, size: 4mm))),
  slim(words(own.name)) + if own.conceded { aside(" conceded") },
  bold(own.score),
)

#plate({
  bookmark("The victor")
  set align(center)
  block(width: 100%, inset: (x: side, top: 11mm, bottom: 5mm), spacing: 0mm, {
    block(below: 4mm, caps("The chronicle of", size: size.section))
    block(below: 4mm, banner(kit.campaign, inner, size: 24pt, least: 14pt))
    ornament()
  })
  rest-of-page(wreath(marks), 100mm, 96mm)
  block(width: 100%, inset: (x: side, top: 4mm, bottom: 11mm), spacing: 0mm, {
    block(below: 5mm, caps(data.title, size: size.figure))
    block(below: 5mm, banner(data.name, inner, size: 60pt, least: 18pt))
    if data.faction != "" {
      block(below: 6mm, banner(data.faction, inner, size: 20pt, least: 12pt))
    }
    block(below: 7mm, text(size.section, words(data.how)))
    block(below: 7mm, ornament())
    let half = calc.max(5, calc.ceil(data.standings.len() / 2))
    let column(rows) = grid(
      columns: (auto, 1fr, auto),
      gutter: 2.8mm,
      align: (left, left, right),
      ..rows.map(runner-up).flatten(),
    )
    let columns = data.standings.chunks(half).map(column)
    set text(size.section + 1pt)
    grid(columns: (68mm,) * columns.len(), column-gutter: 12mm, ..columns)
    if data.unlisted > 0 { block(above: 4mm, aside[And #data.unlisted more.]) }
  })
})
