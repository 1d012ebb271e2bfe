#import "parts.typ": *
#show: sheet
#let data = json("sheet.json")
#set par(leading: 0.48em)

#head("Rules")
#set text(stretch: narrow)
#let bullets(lines) = block(spacing: 2mm, grid(columns: (4mm, 1fr), row-gutter: 1.8mm, ..lines.map(line => (sym.bullet, words(line))).flatten().map(grid.cell.with(breakable: false))))

#if data.house.len() > 0 {
  section("House rules in force", remark: "these come before anything below")
  bullets(data.house.dedup())
}

#section("The " + data.turn_name + " in order", remark: data.name + " rules")
#block(spacing: 2mm, grid(columns: (31mm, 1fr), column-gutter: 3mm, inset: (y: 1.6mm), stroke: (top: hair), ..data.sequence.map(step => (slim-bold(size: size.section, words(step.title)), words(step.text))).flatten().map(grid.cell.with(breakable: false))))

#section("Kinds of world")
#let invaded = data.kinds.any(kind => kind.invasion != none)
#listing(
  (7mm, 26mm, 11mm) + if invaded { (22mm,) } + (1fr,),
  ("", "Kind", data.unit) + if invaded { ("Invasion",) } + ("Rules",),
  data.kinds.map(kind => (icon(kind.icon), slim-bold(words(kind.name)), if kind.score == none { "–" } else { str(kind.score) }) + if invaded { (slim(kind.invasion),) } + (slim(words(kind.text)),)),
  inset: 1.2mm,
)

#if data.starts.len() > 0 {
  section("Starting worlds", remark: "each serves whoever owns its world")
  listing((38mm, 22mm, 1fr), ("Rule", "World", "Effect"), data.starts.map(own => (slim-bold(words(own.name)), slim(words(own.worlds)), slim(words(own.text)))), inset: 1.4mm)
}

// The credit keeps the last few rulings with it, so that it is never alone on a page.
#let split = calc.max(0, data.rulings.len() - 4)
#section("Rulings", remark: "where the original rules are silent or unclear")
#bullets(data.rulings.slice(0, split))
#block(breakable: false, above: 2mm, {
  bullets(data.rulings.slice(split))
  section("Credit")
  aside(words(data.credit) + " Printed by warledger, an unofficial fan tool.")
})
