#import "parts.typ": *
#import "drawing.typ": drawing
#import "marks.typ": raid-sign, storm-sign
#show: sheet.with(ruled: true)
#let data = json("sheet.json")
#let side = data.size * 1mm

#let token(body, side: side, fill: none) = box(
  width: side,
  height: side,
  stroke: 0.4pt + ink,
  fill: fill,
  align(center + horizon, body),
)
#let label(title) = caps(
  title,
  size: calc.max(size.tiny, side * 0.17),
  fill: ink,
)
#let sheet-of(tokens) = block(spacing: 2mm, grid(columns: (side,)
    * calc.floor(page-width / side), ..tokens))

#head("Tokens")
#aside[These fit the spaces of this kit’s map. Glue the page to card, and cut along the lines.]

#if data.at("storm", default: none) != none {
  let side = calc.max(12, data.storm) * 1mm
  section("Warp storm", remark: "two sets")
  let storm(title) = token(side: side, stack(
    spacing: side * 0.06,
    storm-sign(side * 0.56),
    label(title),
  ))
  block(spacing: 2mm, grid(columns: (side,)
      * calc.min(6, calc.floor(page-width / side)), ..(
      ("storm", "eye", "storm") * 2
    ).map(storm)))
}

#for own in data.sets {
  let own = (armies: (), raids: 0) + own
  let badge(scale) = mark(own.player, size: side * scale)
  let tint = palettes.at(own.player).tint
  let army(number) = token(
    fill: if kit.players.at(own.player).emblem == none { tint },
    stack(
      spacing: side * 0.05,
      badge(0.4)
        + h(side * 0.04)
        + slim-bold(size: side * 0.36, numbering("I", number)),
      label("army"),
    ),
  )
  let raid = token(stack(
    spacing: side * 0.05,
    badge(0.4) + h(side * 0.03) + raid-sign(side * 0.4),
    label("raid"),
  ))
  let names = own
    .armies
    .enumerate()
    .map(((index, name)) => "army " + numbering("I", index + 1) + ": " + name)
  block(breakable: false, above: 4mm, {
    (
      named(own.player)
        + h(2mm)
        + " "
        + note(words((..names, "the plain marks show owners").join(" · ")))
    )
    let others = (
      range(own.armies.len()).map(index => army(index + 1))
        + (raid,) * own.raids
    )
    let across = calc.floor(page-width / side)
    let count = (
      calc.ceil((others.len() + own.owners) / across) * across - others.len()
    )
    let owner = token(place(drawing(own.ground)) + badge(0.5))
    sheet-of(others + (owner,) * count)
  })
}
