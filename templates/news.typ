// The news: a dark picture of 1080 by 1350 pixels for the group's chat, or a
// page for its wall.
#import "chapters.typ": *
#import "map-figure.typ": map-figure
#import "news-lines.typ": news-lines
#let data = json("sheet.json")
#let dark = data.dark
#let side = data.margin * 1mm
#let width = if dark { 432pt - 2 * side } else { page-width }
#let pen = if dark { night } else { (ink: ink, soft: soft, accent: soft) }
#show: if dark { with-text } else { sheet }
#set page(width: 432pt, height: 540pt, margin: side, fill: night.paper) if dark
#set text(fill: pen.ink, stretch: narrow)

#let placing(row) = (
  (if dark { night-mark } else { mark })(row.player, size: 4.2mm),
  {
    bold(row.name)
    if row.conceded { text(size.tiny, fill: pen.soft, " conceded") }
  },
  bold(size: size.figure, stretch: 100%, row.score),
  text(size.tiny, fill: pen.soft, row.gain),
  score-bar(row.player, row.share, dark: dark),
)

#let standings = grid(
  columns: (4.2mm, 1fr, auto, auto, 12mm),
  rows: data.row * 1mm,
  column-gutter: 1.3mm,
  align: (x, _) => horizon + if x == 2 { right } else { left },
  ..data.standings.map(placing).flatten(),
  ..if data.unlisted > 0 {
    ([], grid.cell(colspan: 4)[And #data.unlisted more.])
  },
)

#block(width: 100%, below: 2mm, align(center, {
  block(below: 3mm, caps(data.kicker, size: size.body, fill: pen.accent))
  banner(data.headline, width, size: 24pt, least: 15pt, fill: pen.ink)
}))
#if data.figure != none {
  rest-of-page(
    map-figure(data.figure, dark: dark),
    data.figure.art.width * 1mm,
    data.figure.art.height * 1mm,
  )
}
#double-rule(fill: pen.ink, above: 2mm, below: 2mm)
#grid(
  columns: (data.standings_width * 1mm, 1fr),
  column-gutter: 5mm,
  standings,
  pad(top: 1.6mm, {
    set text(data.text_size * 1pt)
    news-lines(data.lines, gap: 2.2mm, dark: dark)
  }),
)
