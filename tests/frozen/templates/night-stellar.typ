#import "night-parts.typ": *
#show: sheet
#let data = json("sheet.json")
#let section = section.with(above: 3.8mm)
#night-head(data)

#let blank-rows(columns, heads, count, cells: none) = listing(
  columns,
  heads,
  (if cells == none { ([],) * columns.len() } else { cells },) * count,
  rows: (5mm,) + (write-height,) * count,
  inset: 0mm,
  ..range(1, columns.len()).map(x => grid.vline(x: x, start: 1, stroke: hair)),
)
#let to-circle(verbs) = slim(fill: soft, size: size.note, verbs.join(h(2.2mm)))

#if data.order != none {
  section("1 · Order")
  order-line(data.order)
} else {
  section("1 · Order", remark: "roll off with a d6 each: the highest goes first, and those who tie roll again")
  roll-off(data.players, captions: data.ap)
}

#section("2 · Actions", remark: "each player spends their AP in that order; the battles follow, each on its own slip")
#for line in data.done { block(spacing: 1.8mm, tick(on: true) + h(1.5mm) + slim(words(line))) }
#blank-rows(
  (13mm, 13mm, 60mm, 1fr, 10mm, 18mm, 7mm, 18mm),
  ("Player", "Army", caps("Do") + note(stretch: narrow)[ #h(1mm) circle one], "Path, world or to", "Roll", "Exit", "AP", "Postponed"),
  data.lines,
  cells: ([], [], to-circle(("move", "claim", "jump", "invade", "raid", "assassinate")), [], [], [], [], align(center, tick())),
)

#if data.rifts.len() > 0 {
  block(breakable: data.rifts.first().pick.entries.len() > 30, above: 3.8mm, {
    section("Rifts", remark: "the exit of a jump that strays")
    block(spacing: 1.8mm, aside(data.jump))
    let line(own) = (slim-bold("From " + words(own.from)), slim(fill: soft, own.pick.dice), pick-line(own.pick))
    grid(columns: (auto, auto, 1fr), column-gutter: 3mm, row-gutter: 1.9mm, ..data.rifts.map(line).flatten())
  })
}

#if data.games.len() > 0 {
  section("3 · Battles declared", remark: "tick resumed on the slip of one that was postponed")
  let line(own) = (
    mark(own.attacker) + if own.defender != none { slim[ v ] + mark(own.defender) },
    slim(bold(words(own.what)) + ": " + words(own.particulars) + if own.postponed != none { text(fill: soft, ". Postponed from " + box(own.postponed + ".")) }),
    option(slim[played]) + h(2mm) + option(slim[postponed]),
  )
  block(spacing: 2mm, grid(columns: (auto, 1fr, auto), column-gutter: 3mm, inset: (y: 1.2mm), align: horizon, stroke: (bottom: hair), ..data.games.map(line).flatten().map(grid.cell.with(breakable: false))))
}

#block(breakable: false, above: 3.8mm, {
  section(if data.games.len() > 0 { "4" } else { "3" } + " · Free steps", remark: "say which action or battle each came after, if it matters")
  if data.explore != none { block(spacing: 1.8mm, aside(data.explore)) }
  blank-rows(
    (13mm, 44mm, 34mm, 10mm, 26mm, 1fr),
    ("Player", caps("Do") + note(stretch: narrow)[ #h(1mm) circle one], "Unit", "Roll", "Rolls", "Rule, facing, choice, or what is new"),
    data.free_lines,
    cells: ([], to-circle(("explore", "use", "replace", "upgrade")), [], [], [], []),
  )
  allowed
})
#fill-page(write-lines)
