#import "board.typ": *
#show: sheet
#let data = json("sheet.json")

#head("Ledger")
#if data.ending != none { block(above: 4mm, slim-bold(size: size.figure, words(data.ending))) }
#standings(data.standings)

#let dashes = (none, (5pt, 2pt), (1pt, 2pt), (7pt, 2pt, 1pt, 2pt), (3pt, 3pt))
#let chart(own) = {
  let (left-edge, width, height) = (12mm, page-width - 28mm, calc.max(54mm, own.lines.len() * 5.2mm))
  let point((x, y)) = (left-edge + x * width, 2mm + (1 - y) * height)
  block(width: 100%, height: height + 9mm, breakable: false, {
    for score in own.scores {
      let (_, y) = point((0, score.at))
      place(line(start: (left-edge, y), length: width, stroke: hair))
      place(dy: y - 1mm, box(width: left-edge - 2mm, align(right, aside(size: size.note, score.label))))
    }
    for turn in own.turns { place(dx: point((turn.at, 0)).first() - 5mm, dy: height + 4.5mm, box(width: 10mm, align(center, aside(size: size.note, turn.label)))) }
    // The marks at the lines' ends are moved apart, from the lowest up, and then back inside the chart.
    let ends = own.lines.map(each => point(each.points.last()).last())
    for index in range(1, ends.len()) { ends.at(index) = calc.min(ends.at(index), ends.at(index - 1) - 5mm) }
    for index in range(ends.len()) { ends.at(index) = calc.max(ends.at(index), 2mm + (ends.len() - 1 - index) * 5mm) }
    for (each, end) in own.lines.zip(ends) {
      let (paint, points) = (palettes.at(each.player).line, each.points.map(point))
      let (x, y) = points.last()
      place(curve(stroke: (paint: paint, thickness: 1.5pt, join: "round", dash: dashes.at(calc.rem(each.player, dashes.len()))), ..path((points,))))
      if points.len() <= 30 { for (x, y) in points { place(dx: x - 0.7mm, dy: y - 0.7mm, circle(radius: 0.7mm, fill: paint)) } }
      place(line(start: (x, y), end: (x + 7mm, end), stroke: 0.4pt + paint))
      place(dx: x + 7mm, dy: end - 2.3mm, mark(each.player))
    }
  })
}
#section("Score by " + data.turn_name)
#chart(data.chart)

#let story(steps, dated: false) = {
  let line(own) = if dated { (slim-bold(own.turn),) } + (if own.player != none { inline-mark(own.player) } else { [] }, slim(words(own.text)))
  set par(leading: 0.45em)
  block(spacing: 2mm, grid(columns: if dated { (auto,) } + (4mm, 1fr), column-gutter: 2mm, inset: (y: 1.1mm), ..steps.map(line).flatten()))
}
#if data.maps != none {
  section("The map, " + data.turn_name + " by " + data.turn_name, remark: "patterns are as on the big map")
  let small(own) = grid.cell(breakable: false, align(center, draw-board(own.board, marked: true) + block(above: 1.5mm, caps(own.title))))
  grid(columns: (1fr,) * 4, row-gutter: 4mm, ..data.maps.map(small))
}
#section(data.changes.title)
#story(data.changes.steps)
#if data.exceptions.len() > 0 {
  section("Allowed and adjusted")
  story(data.exceptions, dated: true)
}
