// A mission's card: its map with the measurements, and its rules beside that.
#import "look.typ": *

#let point(at) = (at.first() * 1mm, at.last() * 1mm)

#let centred(at, body) = place(
  dx: at.first() * 1mm - 15mm,
  dy: at.last() * 1mm - 15mm,
  box(width: 30mm, height: 30mm, place(center + horizon, body)),
)

#let hatching = tiling(size: (1.6mm, 1.6mm), line(
  start: (0%, 100%),
  end: (100%, 0%),
  stroke: 0.35pt + luma(140),
))

// With little ink, the defender's zone is known by its dashed edge.
#let zone-style(side) = if side == "attacker" {
  (fill: if not low-ink { luma(226) }, stroke: 0.6pt + ink)
} else if low-ink {
  (stroke: (paint: ink, thickness: 0.8pt, dash: "dashed"))
} else {
  (fill: hatching, stroke: 0.6pt + ink)
}

#let zone-label(zone) = {
  let turned = zone.label.turned
  let lines = (upper(zone.side), zone.measure).filter(part => part != none)
  let lines = lines.map(part => box(slim-bold(size: size.tiny, part)))
  let body = box(
    fill: white,
    inset: (x: 0.6mm, y: 0.8mm),
    radius: 0.5mm,
    stack(
      dir: if turned { ltr } else { ttb },
      spacing: 1mm,
      ..lines.map(align.with(center)),
    ),
  )
  let room = box(width: 24mm, align(center, body))
  centred(zone.label.at, if turned { rotate(-90deg, room) } else { room })
}

#let objective(number, at) = centred(at, circle(
  radius: 2.5mm,
  inset: 0pt,
  fill: if low-ink { white } else { ink },
  stroke: if low-ink { firm },
  align(center + horizon, box(slim-bold(
    fill: if low-ink { ink } else { white },
    str(number),
  ))),
))

// The steps between the rows of a scale, in millimetres.
#let across-step = 2.7
#let down-step = 4

#let scales(map) = {
  let figure(own) = box(width: 6mm, align(center, slim(
    size: size.tiny,
    str(own.inches),
  )))
  let notch(from, to) = place(line(
    start: point(from),
    end: point(to),
    stroke: 0.5pt + ink,
  ))
  for own in map.across {
    notch((own.at, 0), (own.at, -1))
    centred((own.at, -2.5 - own.row * across-step), figure(own))
  }
  for own in map.down {
    notch((0, own.at), (-1, own.at))
    centred((-3.2 - own.row * down-step, own.at), figure(own))
  }
}

// Dotted lines lead from each objective to the two scales. Where two share a
// line, only the longer is drawn.
#let guides(map) = for axis in (0, 1) {
  let furthest-first = map.objectives.sorted(key: at => -at.at(1 - axis))
  for (x, y) in furthest-first.dedup(key: at => at.at(axis)) {
    let start = if axis == 0 { (x, 0) } else { (0, y) }
    place(line(start: point(start), end: point((x, y)), stroke: dotted))
  }
}

#let map-key(map) = {
  let unnamed = map.zones.filter(zone => zone.label == none)
  let swatch(zone) = {
    box(width: 4mm, height: 2.4mm, ..zone-style(zone.side))
    (" " + zone.side, zone.measure).filter(part => part != none).join(", ")
  }
  let parts = ("A " + map.size + " table. Inches from the top left corner.",)
  aside(size: size.note, (parts + unnamed.map(swatch)).join(linebreak()))
}

#let deployment-map(map) = {
  let rows(figures) = calc.max(..figures.map(own => own.row))
  let left = (5.5 + rows(map.down) * down-step) * 1mm
  let top = (3.6 + rows(map.across) * across-step) * 1mm
  let table = box(width: map.width * 1mm, height: map.height * 1mm, {
    for zone in map.zones {
      place(polygon(..zone-style(zone.side), ..zone.outline.map(point)))
    }
    guides(map)
    place(rect(width: 100%, height: 100%, stroke: 1.1pt + ink))
    scales(map)
    map.zones.filter(zone => zone.label != none).map(zone-label).join()
    for (index, at) in map.objectives.enumerate() { objective(index + 1, at) }
  })
  pad(left: left, top: top, stack(spacing: 2.4mm, table, map-key(map)))
}

#let mission-basics(card) = if card.basics != "" {
  block(width: 100%, spacing: 2.5mm, sticky: true, {
    caps("In every mission", size: size.body, fill: ink)
    " " + slim(words(card.basics))
  })
}

#let mission-rules(card) = {
  set par(leading: 0.48em, spacing: 2mm)
  block(above: 0mm, below: 2.2mm, display(words(card.name), size: 15pt))
  if card.tactics.len() > 0 { par(caps(card.tactics.join(" · "))) }
  if card.story != "" { par(text(style: "italic", words(card.story))) }
  for own in card.paragraphs {
    par(caps(own.title, size: size.body, fill: ink) + " " + words(own.text))
  }
}

#let mission-card(card) = block(
  width: 100%,
  spacing: 0mm,
  inset: (y: 2.2mm),
  stroke: (top: hair),
  breakable: card.tall,
  grid(
    columns: (auto, 1fr),
    column-gutter: 6mm,
    deployment-map(card.map), pad(top: 1mm, mission-rules(card)),
  ),
)

// The parts of a game's slip, with its mission below or on the next page.
#let with-mission(parts, card) = {
  let slip = parts.join(v(1.5mm))
  slip
  if card == none { return }
  let body = mission-card(card) + mission-basics(card)
  let needed = measure(slip + body, width: page-width).height
  if needed + 4mm <= page-height { v(3mm) } else {
    pagebreak()
    head("Mission")
  }
  body
}
