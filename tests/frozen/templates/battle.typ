#import "parts.typ": *
#show: sheet
#let data = json("sheet.json")
#let shared = data.shared
#let section = section.with(above: 3.4mm)
#let three-d66 = box(((d66,) * 3).join(h(1.6mm)))
#let sides = ("Attacker", "Defender")

#let side(own, title) = {
  choice(title, if own.player != none { named(own.player) } else { player-options(shared.players) })
  if not shared.conquest { block(spacing: 0mm, field("Army", value: own.army)) }
}

#let particulars(own) = {
  let results = options(("won", "lost", "drawn", "unplayed") + if not shared.conquest { ("postponed",) })
  block(spacing: 0mm, v(-1.5mm) + grid(columns: (1fr, 1fr), column-gutter: 6mm, ..own.sides.zip(sides).map(((each, title)) => side(each, title))))
  if shared.conquest {
    row((1fr, 28mm, 36mm), field("Mission", value: own.mission), field("Points", value: own.points), field("Date"))
    row((auto, 1fr), box(width: 103mm, choice("Result", results + h(1.6mm) + " " + option("forfeit"))), field("Capture"))
    block(above: 1.6mm, below: 0mm, aside("The result is the attacker’s." + if own.reach not in (none, "") { " In reach as things stand: " + words(own.reach) + "." }))
  } else {
    row((72mm, 1fr, 28mm), choice("Do", options(("invade", "raid", "assassinate"), chosen: own.do)), field("World", value: own.world), field("Points", value: own.points))
    row((1fr, 30mm), choice("Result", results + h(1.6mm) + " " + option("forfeit") + h(1.6mm) + " " + option("resumed", on: own.resumed)), field("Date"))
    let seize = choice("Seize", if own.seize == none { die } else { bold(str(own.seize)) })
    let parts = if own.do in (none, "invade") { ((20mm, seize), (62mm, choice("Mission", options(("standard", "planetstrike"), chosen: own.mission)))) } + if own.do in (none, "assassinate") { ((1fr, field("Target", value: own.target)),) }
    if parts != none { row(parts.map(array.first), ..parts.map(array.last)) }
    block(above: 2.2mm, below: 0mm, aside(("The result is the attacker’s.", own.bands, ..own.kinds).join(" ")))
  }
}

#let rules(own) = if own.rules.len() > 0 {
  section(if shared.conquest { "Bonuses" } else { "World rules" }, remark: "tick those in force" + if own.rules.any(rule => rule.per_side) { "; two boxes are the attacker’s and the defender’s" })
  let line(rule) = (
    tick() + if rule.per_side { h(0.8mm) + tick() },
    par(leading: 0.42em, slim(bold(words(rule.name) + ".") + " " + words(rule.text) + if rule.holders.len() > 0 { text(fill: soft)[ Now: ] + rule.holders.map(inline-mark).join(h(0.6mm)) })),
  )
  block(spacing: 0mm, grid(columns: (auto, 1fr), column-gutter: 2mm, row-gutter: 1.5mm, align: horizon, ..own.rules.map(line).flatten()))
}

#let war-masters(own) = {
  section("War Masters", remark: shared.war_master)
  let line((each, title)) = {
    let is-known = each.player != none
    let name = if not is-known { option("fought") } else if each.war_master == none { aside[none in this battle] } else { bold(words(each.war_master)) }
    let boxes = (option("destroyed"), caps("rolls") + h(1mm) + three-d66, caps("lost") + h(1mm) + d66, caps("choice") + h(1mm) + box(width: 1fr, height: die-size, baseline: 1.9mm, stroke: (bottom: 0.5pt + ink)))
    (caps(title), name) + if is-known and each.war_master == none { ([],) * 4 } else { boxes }
  }
  block(spacing: 0mm, grid(columns: (auto, 1fr, auto, auto, auto, 30mm), column-gutter: 3mm, row-gutter: 0.8mm, align: horizon, ..own.sides.zip(sides).map(line).flatten()))
}

#let unit-columns = (1fr, 11mm, 11mm, 15mm, 15mm) + if shared.saves { (9mm,) } + (43mm, 0.62fr)
#let unit-heads = ("Unit", "Earned", "Halved", "Destroyed", "Lost") + if shared.saves { ("Save",) } + ("Rolls, in order", "Choice")
#let unit-row = ([], tick(), tick(), tick(), d66) + if shared.saves { (die,) } + (three-d66, [])
#let unit-height = 7.2mm
#let units(count) = grid(
  columns: unit-columns,
  rows: (4mm,) + (unit-height,) * count,
  align: (x, _) => horizon + if x in (0, unit-columns.len() - 1) { left } else { center },
  stroke: (_, y) => (bottom: if y == 0 { 0.8pt + ink } else { hair }),
  ..unit-heads.map(title => caps(title, size: size.tiny)),
  ..unit-row * count,
)

// The rows of both sides share the room that the rest of the page leaves.
#let casualties(own, count) = for (each, title) in own.sides.zip(sides) {
  block(breakable: false, above: 3.4mm, below: 0mm, {
    section(title + "’s units", remark: if each.absent != "" { "not available: " + each.absent } else { "only those that something happened to" })
    block(above: 1mm, below: 0mm, units(count))
    if not shared.conquest { row((1fr, 22mm, 1.2fr), field("Guest"), field("Points"), field("Fielded, if checked")) }
  })
}

#let after = block(breakable: false, above: 3.4mm, {
  section("After the game, in this order")
  set par(leading: 0.42em)
  let steps = if shared.earn != none { (shared.earn,) } + shared.after
  slim(grid(columns: (4mm, 1fr), row-gutter: 1.5mm, ..steps.enumerate().map(((index, step)) => (bold(str(index + 1)), step)).flatten()))
})

#let top(own, first) = {
  head("Battle slip", outline: if first { "Battle slips" })
  particulars(own)
  rules(own)
  if shared.conquest { war-masters(own) }
}

#if shared.armies {
  let own = data.slips.first()
  let above = top(own, data.first)
  context {
    let height(body) = measure(body, width: page-width).height
    let room = page-height - height(above) - height(after) - height(casualties(own, 0)) - 7.2mm
    let count = calc.floor(room / unit-height / 2)
    above
    // With too little room, the units get a page of their own, to print on the back.
    if count >= 4 { casualties(own, count) + after } else { after + pagebreak() + head("Battle slip", outline: none) + casualties(own, 10) }
  }
} else {
  let tall = kit.players.any(player => player.name.len() > 120)
  halves(data.slips.enumerate().map(((index, own)) => (tall: tall, body: top(own, data.first and index == 0) + after)))
}
