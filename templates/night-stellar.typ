// What the whole group shares on a stellar night.
#import "night-pieces.typ": *
#show: sheet
#let data = json("sheet.json")

#show: night-sheet.with(data)

#write-lines(1)

#part("Roll-off", hint: if data.order == none { roll-off-hint })
#places(data)
#prose(fill: soft)[
  In that order, each player spends their AP and writes the actions on their own
  order form. The battles follow, each on a slip.
]

#if data.done.len() > 0 {
  part("Done so far")
  for line in data.done { prose(words(line)) }
}

#if data.games.len() > 0 {
  let line(own) = (
    who-briefly(own.attacker),
    slim({
      bold(words(own.what)) + ": " + words(own.particulars)
      if own.postponed != none {
        aside(". Postponed from " + box(own.postponed + "."))
      }
    }),
  )
  part("Battles declared", hint: "each has its slip")
  block(above: 1.8mm, below: 0mm, grid(
    columns: (auto, 1fr),
    column-gutter: 3mm,
    row-gutter: 1.2mm,
    align: horizon,
    ..data
      .games
      .map(line)
      .flatten()
      .map(cached)
      .map(grid.cell.with(breakable: false)),
  ))
}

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

#part("After a battle", hint: "in this order")
#steps(data.after)

#pool-marks(data.marks)
#closing(data)

