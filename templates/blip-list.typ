#import "parts.typ": *
#show: sheet
#let data = json("sheet.json")
#let owner = kit.players.at(data.player).name

#head("Blip list", player: data.player, outline: "Blip list: " + if data.name == none { owner } else { data.name + " (" + owner + ")" })
#if data.name != none { block(above: 3.5mm, slim-bold(size: size.figure, words(data.name))) }
#aside(if data.units.any(unit => unit.number != none) { "Keep this secret: the numbers are drawn already." } else { "Keep this secret. Give each unit a blip of its size, and mix the numbers up." })
#if data.units.any(unit => unit.guessed) { aside[A ? marks a guessed size. A vehicle, a titanic unit or a unit of eleven or more models is large.] }

#let columns = (1fr, 22mm, 17mm, 23mm, 40mm, 17mm, 19mm)
#let rules = range(1, 7).map(x => grid.vline(x: x, stroke: hair))
#let lines(..cells) = grid(columns: columns, inset: (x: 1.2mm, y: 2mm), align: (left, left, center, left, left, center, center).map(side => side + horizon), stroke: (bottom: hair), ..rules, ..cells)
#let ticks = ([], tick(), tick())
#let unit(own) = (
  bold(words(own.name)) + if own.out { aside[ (sitting out)] },
  if own.large { "large" } else { "small" } + if own.guessed { "?" },
  if own.number != none { slim-bold(size: size.figure, str(own.number)) },
  own.sweep,
) + ticks
#let spare-row = ([], aside(size: size.note)[small / large], [], []) + ticks
#let spare(count) = lines(rows: (8mm,) * count, ..spare-row * count)

// The last unit stays with the first spare rows.
#let split = calc.max(0, data.units.len() - 1)
#block(above: 3mm, below: 0mm, lines(
  grid.header(..("Unit", "Size", "Number", "Sweep range", data.damage, "Revealed", "Destroyed").map(title => grid.cell(stroke: (bottom: 0.8pt + ink), caps(title)))),
  ..data.units.slice(0, split).map(unit).flatten().map(grid.cell.with(breakable: false)),
  grid.cell(colspan: 7, inset: 0mm, breakable: false, stack(..data.units.slice(split).map(own => lines(..unit(own))), spare(2))),
))
#fill-page(spare, height: 8mm)
