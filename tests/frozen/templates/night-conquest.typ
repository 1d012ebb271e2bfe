#import "night-parts.typ": *
#import "board.typ": compass
#show: sheet
#let data = json("sheet.json")
#let section = section.with(above: 3.8mm)
#night-head(data)

#if data.starting_claims.len() > 0 {
  section("First · Starting claims", remark: "each next to a world that the same player holds")
  let claims(own) = row((auto,) + (1fr,) * own.count, mark(own.player), ..range(own.count).map(index => field("Claim", value: own.made.at(index, default: none))))
  block(spacing: 0mm, v(-2.5mm) + grid(columns: (1fr, 1fr), column-gutter: 6mm, ..data.starting_claims.map(claims)))
}

#section("1 · Orders", remark: "tick each form as it comes in, and keep them with this sheet")
#data.players.map(player => if kit.players.at(player).long { box(tick(on: player in data.orders_in) + h(1.2mm) + mark(player)) + h(1.2mm) + bold(words(kit.players.at(player).name)) } else { option(named(player), on: player in data.orders_in) }).join(h(4mm) + " ")

#if data.order != none {
  section("2 · Order")
  order-line(data.order)
} else if data.order_table != none {
  section("2 · Order", remark: "one d6; circle the result")
  grid(columns: (1fr,) * 6, ..data.order_table.map(own => slim-bold(size: size.figure, own.roll) + h(1.5mm) + own.order.map(mark).join(h(0.8mm))))
} else {
  section("2 · Order", remark: "roll off with a d6 each: the highest goes first, and those who tie roll again")
  roll-off(data.players)
}

#let storm-fields(worlds) = row((1fr,) * 3, ..("First world", "Eye", "Third world").zip(worlds).map(((title, world)) => field(title, value: world)))
#if data.storm != none {
  section("3 · Storm")
  block(spacing: 0mm, v(-2.5mm) + storm-fields(data.storm))
} else if data.storm_table != none {
  let own = data.storm_table
  let by-compass = own.neighbours == none
  let onward = if by-compass { "then a d6 on the compass for the eye, and again from the eye" } else { "then a neighbour of it for the eye, and a neighbour of the eye" }
  section("3 · Storm", remark: own.first.dice + " for the first world; " + onward)
  let entry(each) = bold(each.roll) + " " + if each.name == none { each.hex } else { words(each.name) + " " + text(fill: soft, each.hex) }
  let cells = own.first.entries.map(entry) + if own.first.again != none { (bold(own.first.again) + text(fill: soft)[ roll again],) }
  let across = if own.first.entries.first().roll.len() > 3 { 5 } else { 6 }
  let table = slim(size: size.note, grid(columns: (1fr,) * across, stroke: hair, inset: (x: 1mm, y: 1.15mm), ..cells.map(grid.cell.with(breakable: false))))
  block(spacing: 1.8mm, if by-compass { grid(columns: (1fr, auto), table, compass) } else { table })
  if not by-compass {
    let lines = own.neighbours.map(each => grid.cell(breakable: false, slim-bold(words(each.from) + " (" + each.pick.dice + "): ") + pick-line(each.pick)))
    block(spacing: 1.8mm, text(size.note, grid(columns: (1fr, 1fr), stroke: (bottom: hair), inset: 1.1mm, ..lines)))
  }
  block(spacing: 0mm, sticky: true, aside[
    Roll that die again if it leads #if by-compass [off the map or] back to the first world#if own.dead_ends != "" [, or puts the eye on #words(own.dead_ends)].
  ])
  storm-fields((none,) * 3)
}

#section("4 · Turns, in order", remark: "claim, then attack, and capture only after a win")
#let crowded = data.players.len() > 4
#let master(side) = box(caps(side + " War Master")) + h(1fr) + option("destroyed") + h(2mm) + caps("rolls") + h(1mm) + d66
#for (index, own) in data.turns.enumerate() {
  let (known, attack) = (own != none, if own != none { own.attack })
  let value(key) = if attack != none { attack.at(key) }
  let place-title = if data.order != none or not known { caps(str(index + 1), size: size.figure, fill: ink) + h(2.5mm) }
  let who(title, chosen) = choice(title, if chosen != none { named(chosen) } else { player-options(data.players) })
  let player = grid(columns: (auto, 1fr), align: horizon, pad(top: 2.2mm, place-title), who("Player", if known { own.player }))
  let wide = if crowded and not known { (13mm + data.players.len() * 11.4mm + 8mm, 1fr) } else { (1.25fr, 1fr) }
  framed(tall: kit.players.any(player => player.name.len() > 120), {
    row(wide, player, field("Claim", value: if known { own.claim }))
    if known and attack == none { choice("Attack", aside[none: passed]) } else {
      row(wide, who("Attack", value("defender")), field("Mission", value: value("mission")))
      row((1.25fr, 1fr), choice("Result", options(results, chosen: value("result")) + h(1.6mm) + " " + option("forfeit", on: value("forfeit") == true)), field("Capture", value: value("capture")))
      if value("result") == none { v(1.6mm, weak: true); row((1fr, 1fr), master("Attacking"), master("Defending")) }
    }
  })
}

// Long names would not fit a row, and the marks say as much.
#let who = if kit.players.any(player => player.name.len() > 40) { mark } else { named }
#block(breakable: false, above: 3.8mm, {
  section("5 · Score", remark: "add the VP of the worlds held when every turn is done")
  listing(
    (1.5fr, 0.7fr, 1fr, 1.2fr, 0.8fr),
    ("Player", "Before", "+ Worlds as printed", "± Claimed, captured, lost", "= Now"),
    data.scores.map(own => (who(own.player), own.before, own.worth, [], [])),
    rows: (auto,) + (write-height,) * data.scores.len(),
    inset: 1.2mm,
    ..range(1, 5).map(x => grid.vline(x: x, start: 1, stroke: hair)),
  )
  allowed
})
#fill-page(write-lines)
