#import "chapters.typ": *
#show: sheet
#let data = json("sheet.json")
#let (count, height) = (data.players.len(), 9mm)

#show: running.with("Score track")
#bookmark("Score track")
#aside(if data.adds_up {
  (
    "After each "
      + data.turn_name
      + ", write what each player gained, and then the new total."
  )
} else {
  "After each " + data.turn_name + ", write each score as it then stands."
})

// Many players take a row each, and a few a column.
#if count > 10 {
  let turns = 6
  let line(own) = (
    slim(words(kit.players.at(own.player).name)),
    bold(str(own.score)),
    ..([],) * turns,
  )
  set grid.cell(breakable: false)
  block(above: 4mm, grid(
    columns: (3fr,) + (1fr,) * (turns + 1),
    inset: (x: 1mm, y: 2.4mm),
    stroke: hair,
    align: (x, _) => horizon + if x == 0 { left } else { center },
    grid.header(caps(data.turn_name), caps("So far"), ..([],) * turns),
    ..data.players.map(line).flatten(),
  ))
} else [
  #data.players.map(own => named(own.player)).join(h(3mm) + " ")

  #let lines(rows, ..cells) = grid(columns: (16mm,) + (1fr,) * count, rows: (
      height,
    )
      * rows, stroke: hair, align: center + horizon, ..cells)
  #block(above: 4mm, below: 0mm, lines(
    2,
    caps(data.turn_name),
    ..data.players.map(own => mark(own.player, size: 6mm)),
    caps("So far"),
    ..data.players.map(own => bold(str(own.score))),
  ))
  #fill-page(height: height, rows => lines(
    rows,
    ..([],) * (rows * (count + 1)),
  ))
]
