// A league's front: a few large worlds, each with its holder and everyone's level.
#import "league-parts.typ": *
#import "map-figure.typ": map-figure
#show: sheet
#let data = json("sheet.json")
#show: running.with("The front")

#let width = data.width * 1mm
#let (cell-width, cell-height) = data.cell.map(length => length * 1mm)
#let is-under = data.style == "under"

#let pencil-box(own, width, height) = if data.has_boxes {
  box(
    width: width,
    height: height,
    stroke: 0.45pt + soft,
    inset: (left: 0.6mm),
    if own.tally != none {
      align(left + horizon, slim(size: size.note, own.tally))
    },
  )
}

#let level(own) = {
  let digits = str(own.level)
  let figure(size) = text(
    size: calc.max(7pt, size * calc.min(1, 2 / digits.len())),
    stretch: if digits.len() > 1 { narrow } else { 100% },
    weight: if own.level > 0 { "bold" } else { "regular" },
    fill: if own.level > 0 { ink } else { soft },
    digits,
  )
  let big-sign = sign(own.contender, size: 5.6mm)
  set grid(align: center + horizon)
  if is-under {
    grid(
      columns: (6.6mm, 6.6mm),
      rows: (7mm, 6.6mm),
      big-sign, figure(21pt),
      grid.cell(colspan: 2, pencil-box(own, 12.6mm, 6mm)),
    )
  } else if data.style == "large" {
    grid(
      columns: (6mm, 7.6mm, 8.6mm),
      rows: cell-height,
      big-sign, figure(21pt), pencil-box(own, 8.6mm, 6.6mm),
    )
  } else {
    grid(
      columns: (4mm, 4.4mm, 4.8mm),
      rows: cell-height,
      sign(own.contender), figure(12pt), pencil-box(own, 4.8mm, 4.8mm),
    )
  }
}

#let levels(own) = grid(
  columns: (cell-width,) * data.levels_across,
  align: center,
  ..own.levels.map(level).map(cached),
)

#let caption(own) = {
  let (name-height, about-height) = data.heights.map(height => height * 1mm)
  set par(leading: 0.42em)
  // Levels that stand between two worlds are tied to theirs by a line.
  let plinth = if not is-under { (bottom: hair) }
  box(
    width: width,
    stroke: plinth,
    outset: (x: -1mm, bottom: 0.2mm),
    align(center, stack(
      box(height: name-height, align(horizon, banner(
        own.name,
        width,
        size: 17pt,
        least: 10pt,
      ))),
      box(height: about-height, inset: (top: 0.7mm), aside(words(own.about))),
      if is-under { levels(own) },
    )),
  )
}

#if data.first { bookmark("The front") }
#scoreboard(data.scoreboard)
#let (across, down) = (data.plate.art.width * 1mm, data.plate.art.height * 1mm)
#rest-of-page(
  box(width: across, height: down, {
    place(map-figure(data.plate))
    for own in data.worlds {
      let (x, y) = own.at
      place(top + center, dx: x * 1mm, dy: down / 2 + y * 1mm, caption(own))
      let (x, y) = own.beside
      if not is-under {
        place(horizon + center, dx: x * 1mm, dy: y * 1mm, levels(own))
      }
    }
  }),
  across,
  down,
)
#double-rule(above: 0mm, below: 0mm)
#bonus-lines(data.bonuses)
#prose(above: 1.9mm, fill: soft, data.hint)
