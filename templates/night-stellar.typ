// What the whole group shares on a stellar night.
#import "night-pieces.typ": *
#show: sheet
#let data = json("sheet.json")

// The players in order, or a line for each.
#let places = {
  let count = data.players.len()
  let cell((index, body)) = strip(bold(str(index + 1)) + h(1.2mm) + body)
  let known = data.order != none
  let cells = if known { data.order.map(who) } else { (blank(1fr),) * count }
  let has-long = known and kit.players.any(player => player.long)
  // The rows are about as full as each other.
  let across = calc.ceil(count / calc.ceil(count / 6))
  block(
    above: if known { 2mm } else { 0.6mm },
    below: 0mm,
    grid(
      columns: (1fr,) * if has-long { 1 } else { calc.max(3, across) },
      column-gutter: 3mm,
      row-gutter: if known { 1.5mm } else { 0mm },
      ..cells.enumerate().map(cell),
    ),
  )
}

#show: night-sheet.with(data)

#write-lines(1)

#part("Roll-off", hint: if data.order == none { roll-off-hint })
#places
#prose(fill: soft)[
  In that order, each player spends their AP and writes the actions on their own
  order form. The battles follow, each on a slip. The book says what to roll
  after one.
]

#so-far(data)

#if data.rifts.len() > 0 {
  let line(own) = (
    slim-bold("From " + words(own.from)),
    aside(own.pick.dice),
    pick-line(own.pick),
  )
  part("Rifts", hint: "the exit of a jump that strays")
  prose(fill: soft, data.jump)
  block(above: 1.8mm, below: 0mm, grid(
    columns: (auto, auto, 1fr),
    column-gutter: 3mm,
    row-gutter: 1.9mm,
    ..data.rifts.map(line).flatten().map(cached),
  ))
}

#if data.explore != none {
  part("Exploring")
  prose(data.explore)
}

#part("Before a battle")
#prose(words(data.bands + " " + data.seize))
#rules-in-full(data.rules)

#pool-marks(data.marks)
#closing(data)

