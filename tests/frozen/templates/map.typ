#import "board.typ": *
#show: sheet
#let data = json("sheet.json")

#head(data.title)
#align(center, block(spacing: 0mm, draw-board(data.board)))
#if data.tiled { align(center, block(above: 3mm, aside[The map is on the next pages. Neighbouring tiles share a line of spaces: lay one over the other, cross on cross.])) }

#let legend = {
  let own = data.legend
  let entries = own.kinds.map(kind => (icon(kind.icon, size: 4.6mm), words(kind.text)))
  entries.push((box(square(size: 4mm, stroke: dotted), baseline: 0.9mm), "pencil a new owner"))
  if own.armies {
    entries.push((chip((player: 0, text: "I")), "army I stands here"))
    entries.push((mark(0, size: 4mm) + h(0.5mm) + slim-bold(size: size.tiny, "II"), "owner, and the army that defends it"))
    entries.push((slim-bold(size: size.tiny, "C4 · 2"), "hex and score"))
  }
  if own.tolls { entries.push((box(circle(radius: 2mm, stroke: toll-ring), baseline: 0.9mm), "toll")) }
  if own.raids { entries.push((raid-sign(4mm), "raided")) }
  if own.storm { entries.push((box(line(length: 6mm, stroke: storm-line), baseline: -1mm), "warp storm")) }
  set par(leading: 0.9mm)
  align(center, slim(size: 8.5pt, entries.map(((sign, label)) => box(sign + h(1.2mm) + label)).join(h(2.6mm) + " ")))
}
#block(above: 2.5mm, below: 2mm, if data.has_compass and data.board.at("compass", default: none) == none {
  grid(columns: (1fr, auto), align: horizon, legend, compass)
} else { legend })
#for line in data.notes { block(spacing: 2mm, caps(line.title, fill: ink) + h(2mm) + slim(words(line.text))) }
#standings(data.standings, compact: data.compact)
#if data.key.len() > 0 { block(breakable: data.key.len() > 12, above: 4.5mm, {
  section("Key", remark: "names that are too long for their space")
  listing((10mm, 12mm, 1fr), ("Key", "Hex", "Name"), data.key.map(line => (bold(str(line.number)), line.hex, slim(words(line.name)))), inset: 1.2mm)
}) }
