// Small maps that explain a rule: a capture's path, and a toll.
#import "look.typ": *

#let radius = 10.5mm
#let rise = radius * calc.sqrt(3) / 2
#let centre((column, row)) = (radius * (1 + 1.5 * column), rise * (1 + row))
#let put((x, y), body) = place(dx: x - radius, dy: y - radius, box(
  width: 2 * radius,
  height: 2 * radius,
  align(center + horizon, body),
))

#let hexagon(..style) = polygon(
  ..style,
  ..range(6).map(corner => (
    radius + radius * calc.cos(corner * 60deg),
    rise + rise * calc.sin(corner * 60deg) / calc.sin(60deg),
  )),
)

// `side` is 0 for the reader, 1 for the foe, "storm", or `none` for nobody.
#let space(at, label, side: none, icon: "planet") = (
  at: at,
  label: label,
  side: side,
  icon: icon,
)

#let ground(own) = put(centre(own.at), if own.side == none {
  hexagon(stroke: hair)
} else if own.side == "storm" {
  hexagon(fill: band, stroke: (paint: ink, thickness: 1.4pt, dash: "dashed"))
} else {
  let colours = palettes.at(own.side)
  hexagon(fill: colours.wash, stroke: 1.4pt + colours.line)
})

// An arrow over the border between two spaces, or a cross if it is barred.
#let crossing(from, to, barred: false) = {
  let (x, y) = centre(from)
  let (next-x, next-y) = centre(to)
  let angle = calc.atan2((next-x - x) / 1mm, (next-y - y) / 1mm)
  let strokes = if barred {
    (((1.3, 1.3), (3.7, 3.7)), ((1.3, 3.7), (3.7, 1.3)))
  } else {
    (((1, 2.5), (4, 2.5)), ((2.7, 1.3), (4, 2.5), (2.7, 3.7)))
  }
  let pen = (paint: ink, thickness: 1.3pt, cap: "round", join: "round")
  let sign = box(width: 5mm, height: 5mm, {
    place(top + left, circle(radius: 2.5mm, fill: white, stroke: firm))
    for points in strokes {
      let (first, ..rest) = points.map(((x, y)) => (x * 1mm, y * 1mm))
      let path = (curve.move(first), ..rest.map(curve.line))
      place(top + left, curve(stroke: pen, ..path))
    }
  })
  let middle = ((x + next-x) / 2, (y + next-y) / 2)
  put(middle, if barred { sign } else { rotate(angle, sign) })
}

#let scene(spaces, crossings, title, caption) = {
  align(center, block(width: 5 * radius, height: 3 * rise, below: 3mm, {
    set align(left)
    for own in spaces.sorted(key: own => int(own.side != none)) { ground(own) }
    for own in spaces {
      let (x, y) = centre(own.at)
      // The label keeps to the side that has no arrows.
      let down = if own.at.last() == 0 { -1 } else { 1 }
      let icon = box(world(own.icon, size: 8mm), baseline: 0mm)
      put((x, y - down * 1.2mm), icon)
      put((x, y + down * 5.6mm), slim-bold(size: size.note, own.label))
    }
    crossings.join()
  }))
  slim(bold(title) + " " + caption)
}

#let (first, second, third) = ((0, 1), (1, 0), (2, 1))
#let yours = space(first, "Yours", side: 0)

#let capture-path = (
  scene(
    (yours, space(second, "Unowned"), space(third, "Loser’s", side: 1)),
    (crossing(first, second), crossing(second, third)),
    "You may take it.",
    "The path runs through unowned worlds, or your own.",
  ),
  scene(
    (
      yours,
      space(second, "Loser’s", side: 1),
      space(third, "Loser’s", side: 1),
    ),
    (crossing(first, second), crossing(second, third, barred: true)),
    "Only the nearer one.",
    "Any other player’s world blocks the path, even the loser’s.",
  ),
  scene(
    (
      yours,
      space(second, "Storm", side: "storm"),
      space(third, "Loser’s", side: 1),
    ),
    (crossing(first, second, barred: true),),
    "Not this way.",
    "No path starts in the storm, crosses it or ends in it.",
  ),
)

// `own` has the cost of a `step` and of a `toll`, and the toll world's `icon`.
#let toll(own) = {
  let army = space(first, "Army", side: 0)
  let cost(ap) = str(ap) + " AP"
  let beside(ap, label, side) = (
    army,
    space(second, cost(ap)),
    space(third, label, side: side, icon: own.icon),
  )
  (
    scene(
      (army, space(second, cost(own.step)), space(third, cost(own.step))),
      (crossing(first, second), crossing(second, third)),
      "Open space.",
      "Each space that an army enters costs " + cost(own.step) + ".",
    ),
    scene(
      beside(own.toll, "Rival’s", 1),
      (crossing(first, second),),
      "A toll.",
      "Next to a rival’s toll world, it costs " + cost(own.toll) + " in all.",
    ),
    scene(
      beside(own.step, "Yours", 0),
      (crossing(first, second),),
      "No toll.",
      "You pay none where the world’s benefit is yours, or nobody’s.",
    ),
  )
}

#let diagram(own) = block(breakable: false, above: 4mm, {
  let (title, scenes) = if own.of == "capture" {
    ("The path of a capture", capture-path)
  } else { ("What a move costs", toll(own)) }
  section(title)
  grid(columns: (1fr,) * 3, column-gutter: 6mm, ..scenes)
})
