// The map itself, at any size, and the standings. Points are millimetres from the middle of the board.
#import "parts.typ": *
#import "map-figure.typ": map-figure

#let put(x, y, body) = place(center + horizon, dx: x * 1mm, dy: y * 1mm, body)
#let toll-ring = (paint: ink, thickness: 1pt, dash: (2.4pt, 1.6pt))
#let storm-line = (paint: ink, thickness: 2.2pt, dash: (4pt, 2.2pt))

#let compass = box(width: 20mm, height: 20mm, {
  put(0, 0, circle(radius: 10mm, fill: white))
  put(0, 0, polygon.regular(vertices: 6, size: 11mm, stroke: 0.8pt + ink))
  put(0, 0, slim-bold(fill: soft, "d6"))
  for side in range(6) {
    let angle = side * 60deg
    let face = slim-bold(size: 10pt, str(side + 1))
    put(7.4 * calc.sin(angle), -7.4 * calc.cos(angle), face)
  }
})

#let chip(own) = {
  let colours = if own.player == none {
    (
      fill: if low-ink { white } else { ink },
      letter: if low-ink { ink } else { white },
    )
  } else { palettes.at(own.player) }
  let label = if own.player == none { upper(own.text) } else {
    kit.players.at(own.player).letter + h(0.7mm) + own.text
  }
  box(
    height: 3.1mm,
    inset: (x: 0.7mm),
    radius: 0.9mm,
    fill: colours.fill,
    stroke: 0.6pt + ink,
    baseline: 0.6mm,
    align(horizon, slim-bold(
      size: size.tiny,
      number-width: "proportional",
      fill: colours.letter,
      label,
    )),
  )
}

#let backed(body) = box(
  fill: white,
  outset: (x: 0.6mm, top: 0.5mm, bottom: 0.7mm),
  radius: 0.6mm,
  body,
)

#let draw-board(board, clip: false) = box(
  width: board.width * 1mm,
  height: board.height * 1mm,
  {
    place(box(clip: clip, map-figure(board.plate)))
    if board.at("compass", default: none) != none {
      put(..board.compass, compass)
    }
    for tile in board.at("tiles", default: ()) {
      put(..tile.at, rect(
        width: tile.size.at(0) * 1mm,
        height: tile.size.at(1) * 1mm,
        stroke: cut,
      ))
      if tile.name != none {
        put(..tile.at, backed(slim-bold(size: size.figure, tile.name)))
      }
    }
  },
)

#let standings(own) = block(breakable: own.tall, above: 3.5mm, {
  section(own.title, remark: own.note)
  let line(row) = (
    named(row.player)
      + h(1.2mm)
      + " "
      + note(words(kit.players.at(row.player).faction)),
    bold(size: size.figure, row.score),
    box(width: 100%, height: 3mm, stroke: hair, place(rect(
      width: row.share * 100%,
      height: 3mm,
      fill: palettes.at(row.player).fill,
      stroke: palettes.at(row.player).outline,
    ))),
    ..if own.has_worlds { (row.rate, str(row.worlds)) },
    slim(size: size.note, words(row.remark)),
  )
  let heads = own.heads
  listing(
    (1.4fr, auto, 0.85fr, ..if own.has_worlds { (auto, auto) }, 1.8fr),
    (
      heads.who,
      heads.score,
      "",
      ..if own.has_worlds { (heads.rate, "Worlds") },
      heads.remark,
    ),
    own.rows.map(line),
    inset: 1.5mm,
    pad: 1.8mm,
  )
})
