#import "parts.typ": *
#show: sheet
#let data = json("sheet.json")

#head(if data.name.len() <= 30 { data.name } else { "Chart" }, outline: data.name)
#if data.name.len() > 30 { block(below: 2mm, slim-bold(size: size.figure, words(data.name))) }
#block(below: 1mm, par(leading: 0.42em, aside(if data.house { bold(fill: ink, "This is a house table. ") } + words(data.note) + " " + data.again)))

#set par(leading: 0.36em)
#set text(stretch: narrow)
#set grid.cell(breakable: false)
// A full chart shares out the page's spare room above and below each row, and so fits one page on any paper.
#let gap = if data.rows.len() > 30 { 1fr } else { 1.2mm }
#let space = grid.cell(colspan: 3, inset: 0mm, [])
#let line(own) = (space, bold(own.roll), bold(words(own.name)), words(own.effect) + if own.note != "" { text(fill: soft, " " + own.note) }, space, grid.hline(stroke: hair))
#grid(
  columns: (11mm, 43mm, 1fr),
  rows: (auto,) + (gap, auto, gap) * data.rows.len(),
  inset: (x: 1.2mm, y: 0.75mm),
  align: horizon,
  grid.header(..("d66", "Result", "Effect").map(title => pad(y: 0.8mm, caps(title))), grid.hline(stroke: 0.8pt + ink)),
  ..data.rows.map(line).flatten(),
)
