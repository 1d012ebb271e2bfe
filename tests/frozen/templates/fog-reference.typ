#import "parts.typ": *
#show: sheet
#let data = json("sheet.json")

#head("Fog of war")
#set text(size.section)
#grid(columns: (34mm, 1fr), column-gutter: 4mm, inset: (y: 3mm), stroke: (bottom: hair), ..data.paragraphs.map(own => (slim-bold(size: size.figure, words(own.title)), words(own.text))).flatten().map(grid.cell.with(breakable: false)))
#block(above: 4mm, aside(size: size.body, words(data.credit)))
