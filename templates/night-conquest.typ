// What the whole group shares on a conquest night.
#import "night-pieces.typ": *
#import "board.typ": compass
#show: sheet
#let data = json("sheet.json")
#let count = data.players.len()

#let starting-claims = if data.starting_claims.len() > 0 {
  let claims(own) = {
    let claim(index) = {
      let made = own.made.at(index, default: none)
      if made == none { blank(1fr) } else { bold(words(made)) }
    }
    (
      pad(bottom: 0.9mm, who-briefly(own.player)),
      strip(..range(own.count).map(claim)),
    )
  }
  part(
    "Starting claims",
    hint: "each next to a world that the same player holds",
  )
  block(spacing: 0mm, grid(
    columns: (auto, 1fr) * 2,
    column-gutter: 3mm,
    align: bottom,
    ..data.starting_claims.map(claims).flatten(),
  ))
}

#let absentees = {
  let absentee(player) = {
    let on = player in data.absent
    if kit.players.at(player).long {
      tick(on: on) + h(1.2mm) + named(player)
    } else { option(named(player), on: on) }
  }
  part("Who is absent", hint: "they pass, claim nothing, and still score")
  strip(above: 1.6mm, ..data.players.map(absentee))
}

#let turn-order = {
  if data.order == none and data.order_table != none and not data.one_each {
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
  } else {
    let hint = "when all the forms are in, " + roll-off-hint
    part("Turn order", hint: if data.order == none { hint })
    places(data, after: if data.pairs_due { h(1mm) + tick() })
  }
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
      "Roll " + own.first.dice + " for the first world, and find it "
      if with-table { "below. " } else { "on the map. " }
      if own.first.again != none { "Roll again for " + own.first.again + ". " }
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
  let games = calc.quo(count, 2)
  let game = strip(blank(1fr) + h(1mm) + slim[attacks] + h(1mm) + blank(1fr))
  part("One game each", hint: "use the boxes in the turn order")
  steps(data.pairing)
  block(above: 0.6mm, below: 0mm, grid(
    columns: (1fr,) * calc.max(2, across(games, 3)),
    column-gutter: 6mm,
    ..(game,) * games,
  ))
}

// Without half pages, the claims are written here.
#let claim-lines = {
  let result-words = (
    won: "won",
    lost: "lost",
    drawn: "drew",
    unplayed: "not played",
  )
  let game(attack) = {
    if attack.defender != none { "attacks " + who-briefly(attack.defender) }
    if attack.mission != "" { ": " + words(attack.mission) }
    if attack.result != none {
      " · " + bold(result-words.at(attack.result, default: attack.result))
    }
    if attack.forfeit { " by forfeit" }
    if attack.capture not in (none, "none") {
      ", took " + words(attack.capture)
    }
  }
  let line(own) = {
    let titles = ("World I claim", "Second world I claim")
    let claims = titles
      .zip(own.claims)
      .map(((title, world)) => {
        strip(entry(title, value: world))
      })
    (
      who-briefly(own.player),
      claims.join(),
      slim(if own.attack != none { game(own.attack) }),
    )
  }
  block(above: 1mm, below: 0mm, grid(
    columns: (auto, 1fr, 1fr),
    column-gutter: 3mm,
    inset: (bottom: 0.6mm),
    align: bottom,
    ..data
      .claim_lines
      .map(line)
      .flatten()
      .map(grid.cell.with(breakable: false)),
  ))
}

#let turns = {
  part("Claims and games", hint: data.sequence)
  prose(fill: soft, words(data.claim + " " + data.capture))
  prose(fill: soft, words(data.after.join(" ")))
  if data.claim_lines.len() > 0 { claim-lines }
}

#let missions = block(breakable: false, above: 3.6mm, below: 0mm, {
  let size = if data.points != none { "; games are " + data.points }
  part(
    "Mission",
    hint: "house table: the attacker’s tactic down, the defender’s across"
      + size,
  )
  block(above: 0.6mm, mission-table(data.missions, inset: 1.1mm))
})

#let bonuses = if data.bonuses.len() > 0 {
  part("Bonuses", hint: "marked with who has each now")
  rules-in-full(data.bonuses)
}

#let score = block(breakable: false, above: 3.6mm, below: 0mm, {
  let table(scores) = listing(
    (2fr, 1fr, 1fr, 1.3fr, 1fr),
    ("Player", "Before", "Worlds", "± Tonight", "Now"),
    scores.map(own => (who-briefly(own.player), own.before, own.worth, [], [])),
    rows: (4mm,) + (write-height,) * scores.len(),
    inset: 0mm,
    ..range(1, 5).map(x => grid.vline(x: x, start: 1, stroke: hair)),
  )
  let has-room = kit.players.all(player => player.name.clusters().len() <= 12)
  let halves = if count > 3 and has-room { 2 } else { 1 }
  part(
    "Score",
    hint: "add the VP of the worlds that each player holds at the end of the night",
  )
  block(above: 1mm, below: 0mm, grid(
    columns: (1fr,) * halves,
    column-gutter: 6mm,
    ..data.scores.chunks(calc.ceil(count / halves)).map(table).map(cached),
  ))
  closing(data)
})

#let whole(with-table) = {
  starting-claims
  absentees
  turn-order
  storm(with-table)
  pairing
  turns
  missions
  bonuses
  pool-marks(data.marks)
  score
}

// The map has the storm's dice. A kit without it gets them here, if they fit.
#let room = page-height - kit.page.header * 1mm - write-height - 4mm
#night-sheet(data, if data.has_map { whole(false) } else {
  context whole(height-of(whole(true)) <= room)
})
