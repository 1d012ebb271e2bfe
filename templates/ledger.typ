#import "board.typ": draw-board, standings
#import "chapters.typ": *
#import "news-lines.typ": *
#show: sheet
#let data = json("sheet.json")
#show: running.with("Ledger")

#bookmark("Ledger")
#block(above: 0mm, inset: (top: 3mm), banner(
  data.headline,
  page-width,
  size: size.title,
  least: size.figure,
))
#if data.ending != none { block(above: 3mm, bold(words(data.ending))) }
#standings(data.standings)

#section("Score by " + data.turn_name)
#score-chart(data.chart, height: 44mm)

#if data.maps != none {
  section("The map, " + data.turn_name + " by " + data.turn_name)
  let small(own) = grid.cell(breakable: false, align(center, {
    draw-board(own.board)
    block(above: 1.5mm, caps(own.title))
  }))
  grid(columns: (1fr,) * 4, row-gutter: 4mm, ..data.maps.map(small))
}

#set text(stretch: narrow)
#section(data.changes.title)
#news-lines(data.news)

#if data.exceptions.len() > 0 {
  section("Allowed and adjusted")
  let line(own) = (
    bold(own.turn),
    if own.player != none { inline-mark(own.player) } else { [] },
    words(own.text),
  )
  set par(leading: 0.48em)
  grid(
    columns: (auto, 4mm, 1fr),
    gutter: 2mm,
    ..data.exceptions.map(line).flatten(),
  )
}
