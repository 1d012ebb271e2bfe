#import "parts.typ": *
#show: sheet
#let data = json("sheet.json")
#let (count, height) = (data.players.len(), 9mm)

#head("Score track")
#aside(if data.adds_up {
  (
    "After each "
      + data.turn_name
      + ", write what each player gained, and then the new total."
  )
} else {
  (
    "After each "
      + data.turn_name
      + ", write the value of the worlds that each player owns."
  )
})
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
#fill-page(height: height, rows => lines(rows, ..([],) * (rows * (count + 1))))
