// The chronicle's last pages: the players' records, the veterans, the fallen.
#import "chapters.typ": *
#import "news-lines.typ": score-chart
#show: sheet
#let data = json("sheet.json")
#show: running.with("Chronicle")
#let half = page-width / 2 - 4mm

#let count(number, label) = align(center, {
  block(below: 1.4mm, bold(size: size.figure, str(number)))
  caps(label, size: size.tiny)
})

#let rival(own) = {
  let (won, drawn, lost) = own.games
  let name = words(kit.players.at(own.player).name)
  let games = (won, drawn, lost).map(str).join("–")
  let sign = inline-mark(data.marks.at(own.player))
  box(sign + h(1mm) + name + " " + box(bold(games)))
}

#let card(own) = {
  let player = kit.players.at(own.player)
  let record = own.record
  set par(spacing: 1.8mm)
  grid(
    columns: (13mm, 1fr),
    align: horizon,
    mark(data.marks.at(own.player), size: 10mm),
    {
      block(banner(player.name, half - 13mm, size: size.name, least: 9pt))
      aside(words(own.about))
    },
  )
  block(spacing: 3mm, grid(
    columns: (1fr,) * if data.has_worlds { 6 } else { 3 },
    count(record.games.won, "Won"),
    count(record.games.drawn, "Drawn"),
    count(record.games.lost, "Lost"),
    ..if data.has_worlds {
      (
        count(record.claimed, "Claimed"),
        count(record.captured, "Captured"),
        count(record.surrendered, "Ceded"),
      )
    },
  ))
  set text(stretch: narrow)
  if own.boast != none { par(words(own.boast)) }
  if record.rivals.len() > 0 {
    set par(leading: 1.8mm)
    let rivals = record.rivals.map(rival)
    if record.other_rivals > 0 { rivals.push[and #record.other_rivals more] }
    par(caps("Rivals") + h(2mm) + rivals.join(h(2mm) + " "))
  }
}

#let two-across(cards, inset: 3.5mm) = block(spacing: 2mm, grid(
  columns: (1fr, 1fr),
  column-gutter: 8mm,
  inset: (y: inset),
  ..cards.map(grid.cell.with(breakable: false, stroke: (top: hair))),
))

#let unit(own, ..lines) = grid(
  columns: (9mm, 1fr),
  mark(data.marks.at(own.player), size: 6.5mm),
  {
    set par(spacing: 1.7mm, leading: 0.45em)
    block(banner(own.name, half - 9mm, size: 11pt, least: size.body))
    for line in lines.pos() { if line != none { par(slim(line)) } }
  },
)

#let owner(own) = kit.players.at(own.player).name
#let listed(title, names) = if names.len() > 0 {
  caps(title) + h(1.5mm) + words(names.join(", "))
}
#let veteran(own) = unit(
  own,
  aside(words(owner(own) + " · " + own.post)),
  listed("Honours", own.traits),
  listed("Scars", own.injuries),
)
#let epitaph(own) = unit(
  own,
  aside(words(owner(own) + " · " + own.turn)),
  words(own.epitaph),
)

#chapter("The scores", remark: "by " + data.turn_name + data.chart.remark)
#score-chart(data.chart, height: 50mm)

#chapter("The players", remark: "against a rival, won–drawn–lost")
#two-across(data.players.map(card))

#if data.veterans.len() > 0 {
  chapter("The honoured veterans")
  two-across(data.veterans.map(veteran), inset: 2.6mm)
}

#if data.fallen.len() + data.veterans.len() > 0 {
  block(breakable: data.fallen.len() > 8, above: 7mm, {
    chapter("The fallen")
    if data.fallen.len() == 0 { aside[Nobody has fallen for good.] } else {
      two-across(data.fallen.map(epitaph), inset: 2.6mm)
    }
  })
}
