// The campaign's story, and then each turn's map and news.
#import "chapters.typ": *
#import "map-figure.typ": map-figure
#import "news-lines.typ": news-lines
#show: sheet
#let data = json("sheet.json")
#show: running.with("Chronicle")

#let score(entry) = box(inline-mark(entry.player) + h(1mm) + bold(entry.score))

#let turn(entry) = block(width: 100%, breakable: entry.tall, below: 7mm, {
  block(width: 100%, inset: (top: 2mm), below: 3mm, sticky: true, {
    bookmark(entry.label)
    block(below: 2.4mm, caps(entry.dated, size: size.body))
    banner(entry.headline, page-width, size: size.title, least: size.figure)
  })
  let has-map = entry.figure != none
  grid(
    columns: (data.map_width * 1mm, 1fr),
    column-gutter: if has-map { 6mm } else { 0mm },
    if has-map { align(center, map-figure(entry.figure)) },
    pad(top: 2mm, {
      slim(news-lines(entry.lines, gap: 2.4mm))
      block(width: 100%, above: 4mm, inset: (top: 3mm), stroke: (top: hair), {
        set par(leading: 2.4mm)
        entry.standings.map(score).join(h(2.5mm) + " ")
      })
    }),
  )
})

#let tale(told) = (
  mark(told.players.first(), size: 6mm),
  banner(told.title, 36mm, size: 11pt, least: size.body),
  text(size.section + 1pt, words(told.text)),
)

#if data.tales.len() > 0 {
  chapter("The story", above: 0mm)
  set grid.cell(breakable: false)
  block(below: 8mm, grid(
    columns: (9mm, 40mm, 1fr),
    align: horizon,
    inset: (y: 2.4mm),
    stroke: (top: hair),
    ..data.tales.map(tale).flatten(),
  ))
}

#data.turns.map(turn).join()
