// A picture for the group's chat: 1080 by 1350 pixels.
#import "chapters.typ": *
#import "map-figure.typ": map-figure
#import "news-lines.typ": news-lines
#show: with-text
#let data = json("sheet.json")
#let side = data.margin * 1mm
#set page(width: 432pt, height: 540pt, margin: side, fill: night.paper)
#set text(fill: night.ink, stretch: narrow)

#let placing(own) = (
  night-mark(own.player, size: 4.2mm),
  {
    bold(own.name)
    if own.conceded { text(size.tiny, fill: night.soft, " conceded") }
  },
  bold(size: size.figure, stretch: 100%, own.score),
  text(size.tiny, fill: night.soft, own.gain),
  score-bar(own.player, own.share, dark: true),
)

#let standings = grid(
  columns: (4.2mm, 1fr, auto, auto, 12mm),
  rows: data.row * 1mm,
  column-gutter: 1.3mm,
  align: (x, _) => horizon + if x == 2 { right } else { left },
  ..data.standings.map(placing).flatten(),
)

#block(width: 100%, below: 2mm, align(center, {
  block(below: 3mm, caps(data.kicker, size: size.body, fill: night.accent))
  banner(
    data.headline,
    432pt - 2 * side,
    size: 24pt,
    least: 15pt,
    fill: night.ink,
  )
}))
#rest-of-page(
  map-figure(data.figure, dark: true),
  data.figure.art.width * 1mm,
  data.figure.art.height * 1mm,
)
#double-rule(fill: night.ink, above: 2mm, below: 2mm)
#grid(
  columns: (data.standings_width * 1mm, 1fr),
  column-gutter: 5mm,
  standings,
  pad(top: 1.6mm, {
    set text(data.text_size * 1pt)
    news-lines(data.lines, gap: 2.2mm, dark: true)
  }),
)
