// Blip lists for players who have no pool sheet, four to a page.
#import "forms.typ": *
#show: sheet
#let data = json("sheet.json")

#let gutter = 4mm
#let card-height = page-height / 2 - 0.1mm
#let rows = calc.floor(
  (card-height - kit.page.header * 1mm - 14mm) / write-height,
)

#let table = grid(
  columns: (1fr, 9mm) + (8mm, 12mm) * 2,
  rows: (3.2mm, 3.6mm) + (write-height,) * rows,
  align: (x, _) => horizon + if x == 0 { left } else { center },
  stroke: (x, y) => (
    bottom: if y == 1 { firm } else if y > 1 { hair },
    left: if x > 0 and y > 1 { hair },
  ),
  grid.cell(colspan: 2, aside(size: size.note)[Keep this secret.]),
  ..("Game 1", "Game 2").map(title => {
    grid.cell(colspan: 2, caps(title, size: size.tiny, fill: ink))
  }),
  ..("Unit", "Sweep", ..("Blip", "Damage") * 2).map(caps.with(size: size.tiny)),
  ..([],) * (6 * rows),
)

#let card(player) = {
  masthead("Blip list")
  strip({
    who-briefly(player) + h(1fr) + display(kit.turn, size: size.figure)
    if kit.undated { h(1mm) + box(width: 8mm, stroke: (bottom: firm)) }
  })
  block(above: 1mm, table)
}

#if data.first { bookmark("Blip lists") }
#grid(
  columns: (1fr, 1fr),
  rows: card-height,
  inset: (x, _) => if x == 0 { (right: gutter) } else { (left: gutter) },
  grid.vline(x: 1, stroke: cut),
  grid.hline(y: 1, stroke: cut),
  ..data.players.map(card),
)
