// What the whole group shares on a conquest night.
#import "night-pieces.typ": *
#import "board.typ": compass
#show: sheet
#let data = json("sheet.json")

// Names wrap, rather than leave no room to write beside them.
#let name-width = if kit.players.any(player => player.name.len() > 12) {
  41mm
} else { auto }
#let name-of(player) = par(leading: 0.3em, slim(who(player)))

#let starting-claims = if data.starting_claims.len() > 0 {
  let claims(own) = {
    let claim(index) = {
      let made = own.made.at(index, default: none)
      if made == none { blank(1fr) } else { bold(words(made)) }
    }
    (
      pad(bottom: 0.9mm, name-of(own.player)),
      strip(..range(own.count).map(claim)),
    )
  }
  part(
    "Starting claims",
    hint: "each next to a world that the same player holds",
  )
  block(spacing: 0mm, grid(
    columns: (name-width, 1fr) * 2,
    column-gutter: 3mm,
    align: bottom,
    ..data.starting_claims.map(claims).flatten(),
  ))
}

// One d6 orders two or three players.
#let has-order-table = (
  data.order == none and data.order_table != none and not data.one_each
)

// A row for each player, with all that the group notes of them tonight.
#let roll-call = {
  // Each is its title, its width, and what a row has there.
  let blank-column(title, width) = (title, width, (_, _) => [])
  let columns = (
    ("Player", 46mm, (row, _) => pad(y: 1mm, name-of(row.player))),
    ("Who is absent", 1fr, (row, _) => tick(on: row.player in data.absent)),
    if not has-order-table {
      ("Turn order", 1fr, (_, place) => if data.order != none { bold[#place] })
    },
    if data.byes_rotate { ("Byes so far", 1fr, (row, _) => [#row.byes]) },
    if data.pairs_due { blank-column("Attacks", 2.4fr) },
    if data.pairs_due { ("Game or bye", 1fr, (_, _) => tick()) },
    ("Score before", 1fr, (row, _) => row.before),
    if data.adds_up { ("Worlds", 1fr, (row, _) => row.worth) },
    blank-column("± Tonight", 1fr),
    blank-column("Score now", 1fr),
  ).filter(column => column != none)
  let cells((index, row)) = columns.map(column => column.last()(row, index + 1))
  // It keeps every row as high as a line to write on.
  let strut = box(height: write-height)
  block(above: 3mm, below: 0mm, listing(
    columns.map(column => column.at(1)) + (0mm,),
    columns.map(column => pad(bottom: 1mm, par(leading: 0.35em, caps(column.first())))) + ([],),
    data.scores.enumerate().map(row => (..cells(row), strut)),
    inset: 0mm,
    align: (x, y) => (
      (if x == 0 { left } else { center }) + if y == 0 { bottom } else { horizon }
    ),
    ..range(1, columns.len()).map(x => grid.vline(x: x, start: 1, stroke: hair)),
  ))
  prose(fill: soft, {
    if data.order == none and not has-order-table {
      "For turn order, when all the forms are in, roll " + roll-off-hint + ". "
    }
    if data.adds_up {
      "Each player adds the VP of the worlds held at the end of the night."
    } else { "A score is the VP of the worlds held at the end of the night." }
  })
}

#let order-table = if has-order-table {
  let choice(own) = {
    slim-bold(size: size.figure, own.roll) + h(1.5mm)
    own.order.map(mark).join(h(0.8mm))
  }
  part(
    "Turn order",
    hint: "when all the forms are in, roll a d6 and circle the result",
  )
  block(above: 1.8mm, below: 0mm, grid(
    columns: (1fr,) * 6,
    ..data.order_table.map(choice),
  ))
}

#let storm-worlds(worlds) = {
  let titles = ("Storm: first world", "Storm: eye", "Storm: third world")
  strip(
    ..titles.zip(worlds).map(((title, world)) => entry(title, value: world)),
  )
}

#let first-world-table(pick) = {
  let cell(each) = {
    bold(each.roll) + " "
    if each.name != none { box(words(each.name)) + " " }
    text(fill: soft, each.hex)
  }
  let cells = pick.entries.map(cell)
  if pick.again != none { cells.push(bold(pick.again) + aside[ roll again]) }
  let columns = if pick.entries.first().roll.len() > 3 { 5 } else { 6 }
  block(above: 1.8mm, below: 0mm, slim(size: size.note, grid(
    columns: (1fr,) * columns,
    stroke: hair,
    inset: (x: 1mm, y: 1.15mm),
    ..cells,
  )))
}

#let neighbour-tables(all) = {
  let cell(each) = grid.cell(breakable: false, {
    slim-bold(words(each.from) + " (" + each.pick.dice + "): ")
    pick-line(each.pick)
  })
  block(above: 1.8mm, below: 0mm, text(size.note, grid(
    columns: (1fr, 1fr),
    stroke: (bottom: hair),
    inset: 1.1mm,
    ..all.map(cell),
  )))
}

#let storm(with-table) = if data.storm != none {
  storm-worlds(data.storm)
} else if data.storm_table != none {
  let own = data.storm_table
  let by-compass = own.neighbours == none
  let rules = {
    part("The warp storm")
    prose(fill: soft, {
      if with-table {
        "Roll " + own.first.dice + " for the first world, and find it below. "
      } else { "Roll for the first world as the map says. " }
      if by-compass {
        "A d6 on the compass leads to the eye, and another from the eye to "
        "the third world. Roll that die again if it leads off the map or "
      } else {
        "The eye is a neighbour of it, and the third world a neighbour of "
        "the eye. Roll that die again if it leads "
      }
      "back to the first world"
      if own.dead_ends != "" { ", or puts the eye on " + words(own.dead_ends) }
      "."
    })
    storm-worlds((none,) * 3)
  }
  if by-compass {
    block(above: 1mm, below: 0mm, grid(
      columns: (1fr, auto),
      column-gutter: 2mm,
      align: horizon,
      cached(rules), cached(compass),
    ))
  } else { rules }
  if with-table { first-world-table(own.first) }
  if not by-compass { neighbour-tables(own.neighbours) }
}

#let pairing = if data.pairs_due {
  part("One game each", hint: "use the table above")
  steps(data.pairing)
}

// Without half pages, the claims are written here.
#let claim-lines = if data.claim_lines.len() > 0 {
  let line(own) = {
    let titles = ("World I claim", "Second world I claim").slice(0, own.count)
    (pad(bottom: 0.9mm, name-of(own.player)), strip(..titles.map(entry)))
  }
  block(above: 1mm, below: 0mm, grid(
    columns: (name-width, 1fr),
    column-gutter: 3mm,
    align: bottom,
    ..data
      .claim_lines
      .map(line)
      .flatten()
      .map(grid.cell.with(breakable: false)),
  ))
}

#let missions = block(breakable: false, above: 3.6mm, below: 0mm, {
  let size = if data.points != none { "; games are " + data.points }
  part(
    "Mission",
    hint: "the attacker’s tactic down, the defender’s across" + size,
  )
  block(above: 0.6mm, mission-table(data.missions, inset: 1.1mm))
})

#let bonuses = if data.bonuses.len() > 0 {
  part("Bonuses", hint: "marked with who has each now")
  held-bonuses(data.bonuses)
}

#let whole(with-table) = {
  starting-claims
  roll-call
  order-table
  storm(with-table)
  pairing
  part("Claims and games", hint: data.sequence)
  claim-lines
  so-far(data)
  // Once tonight's games are known, each has its mission beside it.
  if data.games.all(game => game.postponed != none) { missions }
  bonuses
  pool-marks(data.marks)
  closing(data)
}

// The map has the storm's dice. A kit without it gets them here, if they fit.
#let room = page-height - kit.page.header * 1mm - write-height - 4mm
#night-sheet(data, if data.has_map { whole(false) } else {
  context whole(height-of(whole(true)) <= room)
})
