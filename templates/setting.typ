// A story that is too long for the cover, the map, and the worlds with notes.
#import "chapters.typ": *
#import "map-figure.typ": map-figure
#show: sheet
#let data = json("sheet.json")
#show: running.with("The setting")

#if data.story.len() > 0 {
  chapter("The story")
  set text(size.section + 1pt)
  set par(leading: 0.7em, spacing: 4mm)
  block(width: 100%, above: 4mm, inset: (right: page-width - 150mm), {
    for paragraph in data.story { par(words(paragraph)) }
  })
}

#let entry(own) = grid.cell(breakable: own.note.len() > 1200, grid(
  columns: (12mm, 1fr),
  place(world(own.icon, size: 10mm)) + v(10mm),
  {
    set par(spacing: 1.8mm)
    block(banner(own.name, page-width / 2 - 18mm, size: 11pt, least: 9pt))
    block(aside(size: size.note, words(own.about)))
    words(own.note)
  },
))

#if data.figure != none {
  chapter("The worlds", remark: "as the campaign begins")
  // The cover has any name that is too long for this key.
  let holders = data.holders.filter(player => not kit.players.at(player).long)
  block(width: 100%, below: 5mm, breakable: false, align(center, {
    block(below: 3mm, map-figure(data.figure))
    slim(holders.map(player => box(named(player))).join(h(4mm) + " "))
  }))
}

#if data.worlds.len() > 0 {
  grid(
    columns: (1fr, 1fr),
    column-gutter: 7mm,
    row-gutter: 4mm,
    ..data.worlds.map(entry),
  )
}
