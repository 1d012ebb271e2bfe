// Both armies of one game, with their traits and who sits out.
#import "forms.typ": *
#import "chapters.typ": running
#import "unit.typ": record
#show: sheet
#show: running.with("The armies")
#let data = json("sheet.json")
#set par(leading: 0.4em)

#let unit(own) = {
  let name = {
    slim-bold(words(own.name)) + " " + aside(size: size.note, words(own.tags))
    if own.stats != "" { linebreak() + slim(size: size.note, own.stats) }
  }
  let models = {
    str(own.models)
    if own.halved_at != none {
      aside(size: size.note, ", halved at " + str(own.halved_at))
    }
  }
  let fielded = if own.out == none { tick() } else { slim-bold[out] }
  let cells = (
    bold(str(own.number)),
    name,
    own.points,
    models,
    record(own, gutter: 8mm),
    fielded,
  )
  cells.map(grid.cell.with(breakable: own.tall))
}

#let side(own) = {
  let title = strip(prompt(own.role), who(own.player), slim(words(own.name)))
  let heads = ("No.", "Unit", "Points", "Models", "Traits", "Fielded")
  block(below: 4mm, grid(
    columns: (7mm, 53mm, 11mm, 21mm, 1fr, 12mm),
    inset: (x: 1mm, y: 1.4mm),
    align: (right, left, right, left, left, center),
    stroke: (_, y) => (bottom: if y == 1 { firm } else if y > 1 { hair }),
    grid.header(
      grid.cell(colspan: 6, align: left, inset: (x: 0mm), title),
      ..heads.map(caps.with(size: size.tiny)),
    ),
    ..own.units.sorted(key: each => each.number).map(unit).flatten(),
  ))
}

#bookmark("The armies")
#for own in data.sides { side(own) }
