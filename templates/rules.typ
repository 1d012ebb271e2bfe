#import "chapters.typ": *
#import "diagrams.typ": diagram
#show: sheet
#let data = json("sheet.json")
#show: running.with("Rules")
#set par(leading: 0.5em)
#set text(stretch: narrow)

#chapter("How to play", remark: data.name + " rules")
#edition-note(data.edition)
#if data.house.len() > 0 {
  section("House rules in force", remark: "these come before anything below")
  bullets(data.house.dedup())
  v(1mm)
}
#titled(data.sequence)
#if data.diagram != none { diagram(data.diagram) }

#for table in data.tables {
  block(breakable: table.rows.len() > 20, above: 7mm, {
    chapter(table.title)
    listing(
      (1fr,) * table.heads.len(),
      table.heads,
      table.rows.map(((first, ..rest)) => (
        bold(words(first)),
        ..rest.map(words),
      )),
    )
  })
}

#if data.aftermath.len() > 0 {
  chapter(
    "After a game",
    remark: "for each unit of an army pool, in this order",
  )
  bullets(data.aftermath)
}

#let invaded = data.kinds.any(kind => kind.invasion != none)
#let kind-row(kind) = (
  world(kind.icon, size: 7.5mm),
  bold(words(kind.name)),
  if kind.score == none { "–" } else { bold(str(kind.score)) },
  ..if invaded { ([#kind.invasion],) },
  words(kind.text),
)
#let length = data.kinds.map(kind => kind.text.len() + 100).sum(default: 0)
#if data.kinds.len() > 0 {
  chapter("Kinds of world")
  block(breakable: length > 4000, listing(
    (10mm, 27mm, 12mm, ..if invaded { (22mm,) }, 1fr),
    ("", "Kind", data.unit, ..if invaded { ("Invasion",) }, "Rules"),
    data.kinds.map(kind-row),
    inset: 1.1mm,
  ))
}

#if data.starts.len() > 0 {
  chapter("Starting worlds", remark: "each serves whoever owns its world")
  let start-row(own) = (
    bold(words(own.name)),
    words(own.worlds),
    words(own.text),
  )
  listing(
    (38mm, 22mm, 1fr),
    ("Rule", "World", "Effect"),
    data.starts.map(start-row),
    inset: 1.4mm,
  )
}

// The credit keeps the last few rulings with it, so that it is never alone on
// a page.
#let split = calc.max(0, data.rulings.len() - 4)
#chapter("Rulings", remark: "the finer points")
#bullets(data.rulings.slice(0, split))
#block(breakable: false, above: 2mm, {
  bullets(data.rulings.slice(split))
  section("Credit")
  aside(words(data.credit) + " Printed by warledger, an unofficial fan tool.")
})
