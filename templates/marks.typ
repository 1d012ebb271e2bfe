// Players' marks and patterns, and the icons of the kinds of space. Outlines are in a square of side 1.
#import "theme.typ": *
#import "drawing.typ": emblem, world

#let ring-points(count, radii, turn: 0deg) = range(count).map(index => {
  let (radius, angle) = (
    radii.at(calc.rem(index, radii.len())),
    turn + index * 360deg / count,
  )
  (0.5 + radius * calc.sin(angle), 0.5 - radius * calc.cos(angle))
})
#let shape(points, size, ..style) = place(polygon(..style, ..points.map((
  (x, y),
) => (x * size, y * size))))
#let disc(x, y, radius, size, ..style) = place(
  dx: (x - radius) * size,
  dy: (y - radius) * size,
  circle(radius: radius * size, ..style),
)

// Each with how far its letter sits below the middle. `none` is a circle.
#let outlines = json("art/outlines.json")

// A player's emblem, or else their letter on their shape.
#let mark(player, size: mark-size) = {
  let (points, drop) = outlines.at(kit.players.at(player).shape)
  let colours = palettes.at(player)
  let style = (fill: colours.fill, stroke: colours.outline)
  let own = emblem(player, size)
  let letters = kit.players.at(player).letter
  let share = if letters.clusters().len() > 1 { 0.48 } else { 0.66 }
  box(width: size, height: size, baseline: size / 2 - 1.1mm, if own != none {
    place(own)
  } else {
    if points == none { disc(0.5, 0.5, 0.5, size, ..style) } else {
      shape(points, size, ..style)
    }
    let letter = text(
      stretch: narrow,
      weight: "bold",
      style: "normal",
      tracking: 0pt,
      fill: colours.letter,
      size: calc.max(7.01pt, size * share),
      letters,
    )
    place(center + horizon, dy: drop * size, box(width: 2 * size, letter))
  })
}

// The strokes of each player's pattern, in a tile of side 1.
#let hatches = (
  (((-0.5, 0.5), (0.5, -0.5)), ((0, 1), (1, 0)), ((0.5, 1.5), (1.5, 0.5))),
  (((0, 0.5), (1, 0.5)),),
  (((0.49, 0.5), (0.51, 0.5)),),
  (((0.5, 0), (0.5, 1)),),
  (((-0.5, 0.5), (0.5, 1.5)), ((0, 0), (1, 1)), ((0.5, -0.5), (1.5, 0.5))),
  (((0, 0.5), (1, 0.5)), ((0.5, 0), (0.5, 1))),
  (((0, 0.7), (0.5, 0.3), (1, 0.7)),),
  (((0, 0), (1, 1)), ((0, 1), (1, 0))),
  (((0.28, 0.5), (0.72, 0.5)), ((0.5, 0.28), (0.5, 0.72))),
  (((0.5, 0.2), (0.8, 0.72), (0.2, 0.72), (0.5, 0.2)),),
)

#let path(lines, close: false) = (
  lines
    .map(points => {
      (
        (curve.move(points.first()),)
          + points.slice(1).map(curve.line)
          + if close { (curve.close(mode: "straight"),) }
      )
    })
    .flatten()
)

// It has no background, which would show the seams between tiles: it goes over the player's `wash`.
#let pattern(player, size: 2.4mm) = if not low-ink {
  let (index, colours) = (kit.players.at(player).shape, palettes.at(player))
  let lines = hatches
    .at(index)
    .map(points => points.map(((x, y)) => (x * size, y * size)))
  let stroke = (
    paint: colours.hatch,
    thickness: if index == 2 { size / 4 } else { 0.5pt },
    cap: "round",
  )
  tiling(size: (size, size), relative: "parent", place(curve(
    stroke: stroke,
    ..path(lines),
  )))
}

#let glyph(kind, size, fore, back) = {
  let solid(points, fill: fore) = shape(points, size, fill: fill)
  let dot(x, y, radius, fill: fore) = disc(x, y, radius, size, fill: fill)
  if kind == "star" { solid(ring-points(16, (0.42, 0.2))) }
  if kind == "flag" {
    solid(((0.33, 0.2), (0.79, 0.36), (0.4, 0.53), (0.4, 0.8), (0.33, 0.8)))
  }
  if kind == "spire" {
    solid((
      (0.22, 0.74),
      (0.3, 0.42),
      (0.39, 0.53),
      (0.5, 0.13),
      (0.61, 0.53),
      (0.7, 0.42),
      (0.78, 0.74),
    ))
  }
  if kind == "cog" {
    solid(ring-points(32, (0.37, 0.37, 0.27, 0.27), turn: -5.6deg))
    dot(0.5, 0.5, 0.12, fill: back)
  }
  if kind == "wheat" {
    solid((
      (0.475, 0.36),
      (0.41, 0.26),
      (0.5, 0.11),
      (0.59, 0.26),
      (0.525, 0.36),
      (0.525, 0.88),
      (0.475, 0.88),
    ))
    for y in (0.52, 0.72) {
      for side in (-1, 1) {
        solid((
          (0.5, y),
          (0.5 + side * 0.08, y - 0.15),
          (0.5 + side * 0.25, y - 0.2),
          (0.5 + side * 0.19, y - 0.03),
        ))
      }
    }
  }
  if kind == "skull" {
    dot(0.5, 0.44, 0.27)
    solid(((0.35, 0.6), (0.65, 0.6), (0.63, 0.81), (0.37, 0.81)))
    for x in (0.39, 0.61) { dot(x, 0.47, 0.078, fill: back) }
    solid(((0.5, 0.56), (0.545, 0.66), (0.455, 0.66)), fill: back)
  }
  if kind == "station" {
    disc(0.5, 0.5, 0.26, size, stroke: size * 0.07 + fore)
    solid(ring-points(12, (0.4, 0.07, 0.07), turn: 0deg))
    dot(0.5, 0.5, 0.1)
  }
  if kind == "wreck" {
    solid((
      (0.12, 0.56),
      (0.3, 0.4),
      (0.5, 0.37),
      (0.43, 0.48),
      (0.5, 0.55),
      (0.43, 0.67),
      (0.26, 0.68),
    ))
    solid((
      (0.57, 0.36),
      (0.62, 0.35),
      (0.64, 0.23),
      (0.74, 0.24),
      (0.74, 0.37),
      (0.85, 0.4),
      (0.83, 0.66),
      (0.51, 0.69),
      (0.58, 0.56),
      (0.51, 0.48),
    ))
  }
}

// `number` is a rift's.
#let icon(kind, size: 5mm, number: none) = box(
  width: size,
  height: size,
  baseline: size / 2 - 1.1mm,
  {
    place(world(kind, size: size))
    if number != none {
      place(center + horizon, text(
        stretch: narrow,
        weight: "bold",
        size: calc.max(7pt, size * 0.3),
        str(number),
      ))
    }
  },
)

#let raid-sign(size) = box(
  width: size,
  height: size,
  baseline: size / 2 - 1.1mm,
  {
    disc(0.5, 0.5, 0.5, size, fill: white, stroke: 0.6pt + ink)
    shape(
      (
        (0.6, 0.08),
        (0.26, 0.56),
        (0.47, 0.56),
        (0.4, 0.92),
        (0.74, 0.42),
        (0.53, 0.42),
      ),
      size,
      fill: ink,
    )
  },
)

#let storm-sign(size) = box(
  width: size,
  height: size,
  baseline: size / 2 - 1.1mm,
  for arm in range(3) {
    let points = range(14).map(step => ring-points(
      1,
      (0.05 + step * 0.033,),
      turn: arm * 120deg + step * 22deg,
    ).first())
    place(curve(
      stroke: (paint: ink, thickness: size * 0.07, cap: "round", join: "round"),
      ..path((points.map(((x, y)) => (x * size, y * size)),)),
    ))
  },
)
