// A turn's news, and the scores turn by turn.
#import "look.typ": *

// `own` has a bold `lead`, its `rest`, and perhaps a `detail` and a `note`.
#let news-line(own, muted: soft) = {
  bold(words(own.lead)) + words(own.rest)
  if own.detail != none { " " + text(fill: muted, words(own.detail)) }
  if own.note != none {
    let quoted = "“" + own.note + "”"
    " " + text(style: "italic", stretch: 100%, words(quoted))
  }
}

#let news-lines(lines, gap: 2mm, dark: false) = {
  set par(leading: 0.48em)
  let sign(player) = if player != none {
    let draw = if dark { night-mark } else { mark }
    box(height: 2mm, place(horizon, draw(player, size: 3.6mm)))
  } else { [] }
  let muted = if dark { night.soft } else { soft }
  let line(own) = (sign(own.player), cached(news-line(own, muted: muted)))
  block(spacing: 2mm, grid(
    columns: (5.2mm, 1fr),
    row-gutter: gap,
    ..lines.map(line).flatten(),
  ))
}

#let dashes = (none, (5pt, 2pt), (1pt, 2pt), (7pt, 2pt, 1pt, 2pt), (3pt, 3pt))

// The marks at the lines' ends are moved apart, from the lowest up, and then
// back inside the chart.
#let spread(ends) = {
  for index in range(1, ends.len()) {
    ends.at(index) = calc.min(ends.at(index), ends.at(index - 1) - 5mm)
  }
  ends
    .enumerate()
    .map(((index, end)) => calc.max(end, 2mm + (ends.len() - 1 - index) * 5mm))
}

#let score-chart(own, height: 54mm) = {
  let left-edge = 12mm
  let width = page-width - 28mm
  let height = calc.max(height, own.lines.len() * 5.2mm)
  let point((x, y)) = (left-edge + x * width, 2mm + (1 - y) * height)
  let label(width, side, body) = box(
    width: width,
    align(side, aside(size: size.note, body)),
  )
  block(width: 100%, height: height + 9mm, breakable: false, {
    for score in own.scores {
      let (_, y) = point((0, score.at))
      place(line(start: (left-edge, y), length: width, stroke: hair))
      place(dy: y - 1mm, label(left-edge - 2mm, right, score.label))
    }
    for turn in own.turns {
      let (x, _) = point((turn.at, 0))
      place(dx: x - 5mm, dy: height + 4.5mm, label(10mm, center, turn.label))
    }
    let ends = own.lines.map(each => point(each.points.last()).last())
    for (each, end) in own.lines.zip(spread(ends)) {
      let paint = palettes.at(each.player).line
      let points = each.points.map(point)
      let stroke = (
        paint: paint,
        thickness: 1.5pt,
        join: "round",
        dash: dashes.at(calc.rem(each.player, dashes.len())),
      )
      let start = curve.move(points.first())
      place(curve(stroke: stroke, start, ..points.slice(1).map(curve.line)))
      let dot = circle(radius: 0.7mm, fill: paint)
      if points.len() <= 30 {
        for (x, y) in points { place(dx: x - 0.7mm, dy: y - 0.7mm, dot) }
      }
      let (x, y) = points.last()
      place(line(start: (x, y), end: (x + 7mm, end), stroke: 0.4pt + paint))
      place(dx: x + 7mm, dy: end - 2.3mm, mark(each.player))
    }
  })
}
