// The map itself, at any size, and the standings. Points are millimetres from the middle of the board.
#import "parts.typ": *
#import "marks.typ": path, pattern, raid-sign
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

// `ground` and `cell` are for templates that draw a board themselves.
#let ground(board) = {
  let point((x, y)) = (
    (x + board.width / 2) * 1mm,
    (y + board.height / 2) * 1mm,
  )
  let draw(lines, close: false, ..style) = if lines.len() > 0 {
    place(curve(..style, ..path(
      lines.map(points => points.map(point)),
      close: close,
    )))
  }
  let weight = calc.min(2, 0.4 + board.radius * 0.13) * 1pt
  let tile = calc.clamp(board.radius * 0.35, 1.2, 2.4) * 1mm
  let halo = board.at("sizes", default: (halo: board.radius * 0.55)).halo
  if board.lanes == none {
    for own in board.territories {
      for fill in (
        palettes.at(own.player).wash,
        pattern(own.player, size: tile),
      ) { draw(own.hexes, close: true, fill: fill, stroke: none) }
    }
    if "storm" in board and not low-ink {
      draw(board.storm.hexes, close: true, fill: luma(0, 16%), stroke: none)
    }
    draw(
      board.hexes,
      close: true,
      stroke: calc.min(weight * 0.4, 0.5pt) + luma(125),
    )
    for own in board.territories {
      draw(own.border, stroke: (
        paint: palettes.at(own.player).line,
        thickness: weight,
        cap: "round",
      ))
    }
    if "storm" in board { draw(board.storm.border, stroke: storm-line) }
  } else {
    for lane in board.lanes {
      let (from, bend, to) = lane.points.map(point)
      let stroke = if lane.player == none { weight * 0.75 + luma(120) } else {
        weight * 1.2 + palettes.at(lane.player).line
      }
      place(curve(stroke: stroke, curve.move(from), curve.quad(bend, to)))
    }
    if "sizes" not in board {
      for (x, y) in board.centres {
        put(x, y, circle(radius: halo * 0.5mm, fill: white, stroke: hair))
      }
    }
    for own in board.territories {
      let colours = palettes.at(own.player)
      let under = circle(radius: halo * 1mm, fill: if low-ink { white } else {
        colours.wash
      })
      let over = circle(
        radius: halo * 1mm,
        fill: pattern(own.player, size: tile * 0.55),
        stroke: weight * 0.8 + colours.line,
      )
      for (x, y) in own.centres { put(x, y, under) + put(x, y, over) }
    }
  }
}

#let backed(body) = box(
  fill: white,
  outset: (x: 0.6mm, top: 0.5mm, bottom: 0.7mm),
  radius: 0.6mm,
  body,
)

#let cell(own, sizes, is-chart) = {
  let (x, y) = own.at
  let middle = y + sizes.icon_y
  let small = slim-bold.with(
    size: sizes.text * 1pt,
    number-width: "proportional",
  )
  let code = (
    small(fill: soft, own.hex)
      + if own.beside != none { small(fill: soft, " · ") + small(own.beside) }
  )
  if is-chart {
    place(
      right + horizon,
      dx: (x - 1.1) * 1mm - 50%,
      dy: (y + sizes.top_y) * 1mm,
      code,
    )
    for (index, own) in own.chips.enumerate() {
      place(
        left + horizon,
        dx: (x + 1.1) * 1mm + 50%,
        dy: (y + sizes.top_y - 0.3 - index * 3.5) * 1mm,
        chip(own),
      )
    }
  } else {
    put(x, y + sizes.top_y, code)
    if own.chips.len() > 0 {
      put(x, y + sizes.bottom_y - 0.2, own.chips.map(chip).join(h(0.6mm)))
    }
    if own.below != none { put(x, y + sizes.bottom_y - 0.5, small(own.below)) }
  }
  if is-chart and own.owner == none and own.icon != "dot" {
    put(x, middle, circle(
      radius: sizes.halo * 1mm,
      fill: white,
      stroke: if own.ownable { 0.5pt + luma(120) },
    ))
  }
  if own.toll {
    put(x, middle, circle(radius: (sizes.halo + 0.7) * 1mm, stroke: toll-ring))
  }
  put(x, middle, icon(own.icon, size: sizes.icon * 1mm, number: own.rift))
  if own.raided {
    put(x + sizes.icon * 0.42, middle + sizes.icon * 0.3, raid-sign(3.8mm))
  }
  let beside = (
    sizes.halo + sizes.mark / 2 + if is-chart or own.toll { 1.2 } else { 0.8 }
  )
  if own.owner != none {
    let lift = if own.garrison == none { 0 } else { sizes.text * 0.15 }
    put(x - beside, middle - lift, mark(own.owner, size: sizes.mark * 1mm))
    if own.garrison != none {
      put(x - beside, middle + sizes.mark / 2 + sizes.text * 0.04, small(
        own.garrison,
      ))
    }
  }
  if own.ownable {
    put(x + beside, middle, square(
      size: sizes.mark * 1mm,
      fill: white,
      stroke: dotted,
    ))
  }
  if own.name != none {
    let pitch = own.name.size * 25.4 / 72 * 1.14
    for (index, line) in own.name.lines.enumerate() {
      put(x, y + sizes.name_y + (index + 0.45) * pitch, backed(slim-bold(
        size: own.name.size * 1pt,
        line,
      )))
    }
  }
}

// `marked` puts one mark in each territory, on a board that is too small for its cells.
#let draw-board(board, clip: false, marked: false) = box(
  width: board.width * 1mm,
  height: board.height * 1mm,
  {
    place(box(clip: clip, if "plate" in board { map-figure(board.plate) } else {
      box(width: 100%, height: 100%, ground(board))
    }))
    if marked and "plate" not in board {
      for own in board.territories {
        put(..own.centres.first(), mark(own.player, size: 3.3mm))
      }
    }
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

#let standings(own, compact: false) = block(breakable: own.tall, above: 3.5mm, {
  section(own.title, remark: own.note)
  let name(line, faction: true) = (
    named(line.player)
      + if faction {
        h(1.2mm) + " " + note(words(kit.players.at(line.player).faction))
      }
  )
  let score(line) = bold(size: size.figure, line.score)
  let remark(line) = slim(size: size.note, words(line.remark))
  if compact {
    let half(lines) = listing(
      (1fr, auto, auto, 2.2fr),
      ("Player", own.heads.score, own.heads.rate, own.heads.remark),
      lines.map(line => (
        name(line, faction: false),
        score(line),
        line.rate,
        remark(line),
      )),
      inset: 1.3mm,
    )
    grid(columns: (1fr, 1fr), column-gutter: 4mm, ..own
        .rows
        .chunks(calc.ceil(own.rows.len() / 2))
        .map(half))
  } else {
    let bar(line) = box(width: 100%, height: 3mm, stroke: hair, place(rect(
      width: line.share * 100%,
      height: 3mm,
      fill: palettes.at(line.player).fill,
      stroke: palettes.at(line.player).outline,
    )))
    let lines = own.rows.map(line => (
      name(line),
      score(line),
      bar(line),
      line.rate,
      str(line.worlds),
      remark(line),
    ))
    listing(
      (1.4fr, auto, 0.85fr, auto, auto, 1.8fr),
      (
        "Player",
        own.heads.score,
        "",
        own.heads.rate,
        "Worlds",
        own.heads.remark,
      ),
      lines,
      inset: 1.5mm,
      pad: 1.8mm,
    )
  }
})
