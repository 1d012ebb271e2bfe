#import "parts.typ": *
#show: sheet
#let data = json("sheet.json")

#let ticks(labels) = grid(columns: (auto, 1fr), column-gutter: 1.8mm, row-gutter: 1.3mm, align: horizon, ..labels.map(label => (tick(), label)).flatten())
#let opponent(own, crowded) = {
  named(own.player)
  if own.reach != none {
    if crowded { h(1.2mm) + " " } else { linebreak() }
    aside(size: if crowded { size.note } else { size.body }, if own.reach == "" { "Nothing in reach today" } else { "In reach" + if not crowded { " today" } + ": " + words(own.reach) })
  }
}

#let form(own, first) = {
  head("Orders", player: if own.player == none { "blank" } else { own.player }, outline: if first { auto })
  aside[Tick one box in each part, fold the form and hand it in. Turn order and the warp storm are rolled afterwards.]
  block(above: 3.6mm, below: 0mm, grid(columns: (1.4fr, 1fr), column-gutter: 7mm, {
    section("1 · Attack", remark: if own.points != none { "games are " + own.points })
    let crowded = own.opponents.len() > 4
    let pass = bold("Pass") + aside[ #h(1mm) No attack. I may still claim a world.]
    grid(columns: (auto, 1fr), column-gutter: 1.8mm, row-gutter: if crowded { 1mm } else { 3mm }, par(leading: 1mm, tick()), ..own.opponents.map(other => (par(leading: 1mm, opponent(other, crowded)), tick())).flatten(), box(inset: (top: 0.9mm), pass))
    if own.claims not in (none, "") { block(above: 4mm, aside("Open to my claim today, which I choose on my turn: " + words(own.claims))) }
  }, {
    section("2 · War Master", remark: own.war_master)
    options(("Attack", "Defend"))
    block(above: 1.6mm, aside(size: size.note, own.bonus))
    section("3 · Attacking", above: 3.4mm)
    ticks(own.missions.attacking.map(words))
    section("4 · Defending", above: 3.4mm)
    ticks(own.missions.defending.map(words))
  }))
  section("Which mission follows", remark: "house table: the attacker’s tactic down, the defender’s across", above: 3mm)
  mission-table(own.missions)
}

#halves(data.forms.enumerate().map(((index, own)) => (tall: own.tall, body: form(own, data.first and index == 0))))
