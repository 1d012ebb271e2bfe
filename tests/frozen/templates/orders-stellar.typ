#import "parts.typ": *
#show: sheet
#let data = json("sheet.json")

#let cost(ap) = slim-bold(str(ap) + " AP")
#let groups(lines) = grid(columns: (7.5mm, 1fr), row-gutter: 1.6mm, ..lines.map(((ap, body)) => (cost(ap), body)).flatten())
#let army(own, number) = {
  set par(leading: 0.47em)
  if "at" not in own {
    field("Army " + numbering("I", number), value: own.name)
    field("Stands at")
    return
  }
  block(below: 1.8mm, caps("Army " + numbering("I", number)) + h(1.5mm) + bold(words(own.name)) + aside(" at " + words(own.at)))
  let ways(list) = if list.len() > 0 { groups(list.map(way => (way.ap, words(way.text)))) }
  let target(own) = box({
    words(own.name) + " " + inline-mark(own.owner) + h(0.3mm) + slim-bold(size: size.tiny, own.garrison)
    text(fill: soft, size: size.note, " " + own.band + if not own.raid { ", no raid" })
  })
  let costs = own.targets.map(each => each.ap).dedup()
  let attacks = if costs.len() > 0 { groups(costs.map(ap => (ap, own.targets.filter(each => each.ap == ap).map(target).join(h(1.2mm) + " ")))) }
  if own.further != "" { attacks += block(above: 1.6mm, "and " + own.further) }
  let lines = (("Move", ways(own.move)), ("Claim", ways(own.claim)), ("Jump", ways(own.jump)), ("Attack", attacks)).filter(line => line.at(1) != none)
  set text(stretch: narrow)
  grid(columns: (10.5mm, 1fr), row-gutter: 1.7mm, ..lines.map(((title, body)) => (box(inset: (top: 0.35mm), caps(title)), body)).flatten())
  if lines.len() == 0 { aside[Nothing is open to it.] }
  for remark in own.remarks { block(above: 1.7mm, aside(words(remark))) }
}

#let form(own, first) = {
  head("Orders", player: if own.player == none { "blank" } else { own.player }, outline: if first { auto })
  let costs = own.costs
  block(below: 1mm, if own.ap == none { box(width: 30mm, field("AP")) } else { bold(size: size.figure, str(own.ap.total) + " AP") + h(2mm) + slim(words(own.ap.sources)) } + h(1fr) + " " + note(stretch: narrow)[
    move #costs.move (toll #costs.toll) · claim #costs.claim · jump #costs.jump · attack #costs.attack
  ])
  let verbs = slim(fill: soft, size: size.note, ("move", "claim", "jump", "invade", "raid", "assassinate").join(h(2.4mm)))
  listing(
    (7mm, 24mm, 64mm, 1fr, 18mm),
    ("AP", "Army", caps("Do") + note(stretch: narrow)[ #h(1mm) circle one], "Space or world; target", "Points"),
    range(own.lines).map(line => (slim-bold(str(line + 1)), [], verbs, [], [])),
    rows: (4.4mm,) + (write-height,) * own.lines,
    inset: 0mm,
    ..range(2, 5).map(x => grid.vline(x: x, start: 1, stroke: hair)),
  )
  if own.ap != none { section("Open to each army", remark: "whole cost from here; a target shows its defender and points to invade; " + own.bands, above: 3.2mm) }
  block(spacing: 0mm, grid(columns: (1fr, 1fr), column-gutter: 6mm, row-gutter: 3mm, ..own.armies.enumerate().map(((index, each)) => army(each, index + 1))))
  if own.boxes == none {
    for title in ("Saves", "Guests", "Explorations and one-offs") { block(spacing: 0mm, field(title)) }
  } else if own.boxes.len() > 0 {
    section("Free this turn", remark: "tick each when it is spent", above: 3.2mm)
    let entry(each) = (range(each.count).map(_ => tick()).join(h(0.8mm)), slim(bold(words(each.key) + if each.key.contains(" ") { "." }) + " " + words(each.text)))
    let (short, long) = (own.boxes.filter(each => each.text.len() < 48), own.boxes.filter(each => each.text.len() >= 48))
    let list(boxes, across) = if boxes.len() > 0 {
      block(spacing: 1.2mm, grid(columns: (auto, 1fr) * across, column-gutter: 1.5mm, row-gutter: 1.2mm, align: horizon, ..boxes.map(entry).flatten()))
    }
    list(short, if short.len() > 4 { 3 } else { 2 })
    list(long, 1)
  }
}

#halves(data.forms.enumerate().map(((index, own)) => (tall: own.tall, body: form(own, data.first and index == 0))))
