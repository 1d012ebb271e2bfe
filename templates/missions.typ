#import "chapters.typ": *
#show: sheet
#let data = json("sheet.json")
#let (attacking, defending, cells) = data.missions
#show: running.with("Missions")

#chapter("The mission table", remark: "This is a house table.")
#aside[
  The mission is the cell for the attacker’s attacking tactic and the
  defender’s defending tactic. #data.note
]

#let label-width = 30mm
#let cell-width = (page-width - label-width) / defending.len() - 5mm
#let tactic(side, name) = {
  block(below: 1.5mm, caps(side))
  slim-bold(size: size.section, words(name))
}

// A mission from a book has a line for its page there.
#let mission(name) = {
  let parts = name.match(regex("^(.+) \\((.+)\\)$"))
  let (title, source) = if parts == none { (name, none) } else {
    parts.captures
  }
  block(below: 2mm, banner(title, cell-width, size: 11pt, least: 11pt))
  if source != none {
    block(below: 0mm, aside(words(source)))
    write-in("Page", width: calc.min(16mm, cell-width / 2))
  }
}

#set grid.cell(breakable: false)
#block(above: 4mm, grid(
  columns: (label-width,) + (1fr,) * defending.len(),
  inset: (x: 2.5mm, y: 3.5mm),
  stroke: (x, y) => (
    bottom: if y == 0 { firm } else { hair },
    left: if x == 1 { firm } else if x > 1 { hair },
  ),
  grid.header([], ..defending.map(tactic.with("Defender"))),
  ..attacking
    .zip(cells)
    .map(((name, own)) => (tactic("Attacker", name), own.map(mission)))
    .flatten(),
))
#section("Notes", remark: "tables and terrain for these missions", above: 8mm)
#fill-page(write-lines)
