// Each turn's map and news.
#import "chapters.typ": *
#import "map-figure.typ": map-figure
#import "news-lines.typ": news-lines
#show: sheet
#let data = json("sheet.json")
#show: running.with("Chronicle")

#let score(own) = box(inline-mark(own.player) + h(1mm) + bold(own.score))

#let turn(own) = block(width: 100%, breakable: own.tall, below: 7mm, {
  block(width: 100%, inset: (top: 2mm), below: 3mm, sticky: true, {
    bookmark(own.label)
    block(below: 2.4mm, caps(own.dated, size: size.body))
    banner(own.headline, page-width, size: size.title, least: size.figure)
  })
  grid(
    columns: (data.map_width * 1mm, 1fr),
    column-gutter: 6mm,
    align(center, map-figure(own.figure)),
    pad(top: 2mm, {
      slim(news-lines(own.lines, gap: 2.4mm))
      block(width: 100%, above: 4mm, inset: (top: 3mm), stroke: (top: hair), {
        set par(leading: 2.4mm)
        own.standings.map(score).join(h(2.5mm) + " ")
      })
    }),
  )
})

#data.turns.map(turn).join()
