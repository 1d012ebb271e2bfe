// Players' marks, and the signs on tokens. Outlines are in a square of side 1.
#import "theme.typ": *
#import "drawing.typ": emblem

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
