// The map, its legend, the standings and last turn's news.
#import "board.typ": chip, compass, draw-board, storm-line, toll-ring
#import "chapters.typ": *
#import "marks.typ": raid-sign
#import "news-lines.typ": news-lines
#import "standings.typ": standings-table
#show: sheet
#let data = json("sheet.json")
#show: running.with(data.title)

#set text(stretch: narrow)

#bookmark(data.title)
#align(center, block(spacing: 0mm, draw-board(data.board)))
#if data.tiled {
  align(center, block(above: 3mm, aside[
    The map is on the next pages. Neighbouring tiles share a line of spaces:
    lay one over the other, cross on cross.
  ]))
}

#let bar(..strokes) = box(width: 6mm, height: 2mm, for own in strokes.pos() {
  place(horizon, line(length: 100%, stroke: own))
})
#let small = slim-bold.with(size: size.tiny)
#let signs = (
  die: () => world("die", size: 3mm),
  box: () => box(square(size: 4mm, stroke: 0.45pt + soft), baseline: 0.9mm),
  army: () => chip((player: 0, text: "I")),
  garrison: () => mark(0, size: 4mm) + h(0.5mm) + small("II"),
  code: () => small(fill: soft, "C4 ") + world("worth", size: 2.4mm) + small("2"),
  toll: () => box(circle(radius: 2mm, stroke: toll-ring), baseline: 0.9mm),
  raid: () => raid-sign(4mm),
  battle: () => world("battle", size: 4mm),
  storm: () => bar(storm-line),
  route: () => bar(1.2mm + ink, 0.6mm + white),
  wall: () => bar(1.9mm + ink, stroke(
    paint: white,
    thickness: 0.9mm,
    dash: (0.3mm, 1.3mm),
  )),
)

#let legend = {
  let entry(sign, label) = box(
    height: 5.6mm,
    align(horizon, sign + h(1.2mm) + words(label)),
  )
  let kinds = data.legend.kinds.map(own => entry(
    world(own.icon, size: 5.6mm),
    own.text,
  ))
  let rest = data.legend.signs.map(own => entry(signs.at(own.sign)(), own.text))
  set par(leading: 0.6mm)
  align(center, slim(size: 8.5pt, (kinds + rest).join(h(2mm) + " ")))
}

#let has-own-compass = data.board.at("compass", default: none) != none
#block(above: 1.5mm, below: 1.5mm, width: 100%, {
  if data.has_compass and not has-own-compass {
    grid(
      columns: (1fr, auto),
      align: horizon,
      legend, compass,
    )
  } else { legend }
})
#let dice-across = 13
#for axis in data.legend.dice {
  set text(size.note, stretch: narrow)
  for (index, entries) in axis.entries.chunks(dice-across).enumerate() {
    let entry((name, throws)) = bold(size: size.body, name) + " " + throws
    block(spacing: 1.8mm, {
      box(width: 17mm, if index == 0 { caps(axis.title, fill: ink) })
      entries.map(entry).intersperse(h(1fr)).join()
    })
  }
}
#for line in data.notes {
  let title = caps(line.title, fill: ink)
  block(spacing: 2mm, title + h(2mm) + slim(words(line.text)))
}

#let news = if data.news != none {
  block(above: 3mm, below: 3mm, prompt(data.news.title))
  slim(news-lines(data.news.lines))
}
#block(breakable: data.standings.tall, above: 2mm, {
  double-rule(above: 0mm, below: 2.2mm)
  if data.compact {
    standings-table(data.standings, halves: true) + news
  } else {
    grid(
      columns: (53%, 1fr),
      column-gutter: 6mm,
      cached(standings-table(data.standings)), cached(news),
    )
  }
})

#let key-line(own) = (bold(str(own.number)), own.hex, slim(words(own.name)))
#if data.key.len() > 0 {
  block(breakable: data.key.len() > 12, above: 4.5mm, {
    section("Key", remark: "names that are too long for their space")
    listing(
      (10mm, 12mm, 1fr),
      ("Key", "Hex", "Name"),
      data.key.map(key-line),
      inset: 1.2mm,
    )
  })
}
