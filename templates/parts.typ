// The parts that sheets are made of.
#import "theme.typ": *
#import "marks.typ": mark
#import "titles.typ": display, masthead

// Users' text, exactly as typed. A very long word may break, since it would otherwise run out of its column.
#let words(typed) = if (
  typed == none
    or typed.len() < 15
    or calc.max(..typed.split(" ").map(str.len)) < 15
) { typed } else {
  let pieces(word) = {
    let letters = word.clusters()
    if letters.len() < 15 { word } else {
      // In one box, it goes to the next line before it breaks.
      box(
        box(letters.slice(0, 11).join())
          + letters.slice(11).chunks(4).map(piece => box(piece.join())).join(),
      )
    }
  }
  typed.split(" ").map(pieces).join(" ")
}

#let slim = text.with(stretch: narrow)
#let bold = text.with(weight: "bold")
#let slim-bold = text.with(stretch: narrow, weight: "bold")
#let note = text.with(size: size.note, fill: soft)
#let aside = text.with(fill: soft, stretch: narrow)
#let caps(title, size: size.label, fill: soft) = slim-bold(
  size: size,
  tracking: 0.06em,
  fill: fill,
  upper(title),
)

// A small mark that does not push its line of text apart.
#let inline-mark(player) = box(width: 3.3mm, height: 2mm, place(
  center + horizon,
  dy: -0.1mm,
  mark(player, size: 3.3mm),
))

#let named(player) = {
  mark(player)
  h(1.2mm)
  bold(words(kit.players.at(player).name))
}

#let empty-tick = box(
  width: tick-size,
  height: tick-size,
  stroke: firm,
  baseline: 0.9mm,
)
#let tick(on: false) = if not on { empty-tick } else {
  let check = curve(
    stroke: 1.2pt + ink,
    curve.move((0.7mm, 2.1mm)),
    curve.line((1.7mm, 3.2mm)),
    curve.line((3.4mm, 0.8mm)),
  )
  box(
    width: tick-size,
    height: tick-size,
    stroke: firm,
    baseline: 0.9mm,
    place(check),
  )
}
#let option(label, on: false) = box(tick(on: on) + h(1.2mm) + label)
#let options(labels, chosen: none) = (
  labels.map(label => option(label, on: label == chosen)).join(h(1.6mm) + " ")
)

#let die = box(
  width: die-size,
  height: die-size,
  radius: 1mm,
  stroke: 0.6pt + ink,
  baseline: 1.9mm,
)

// A line to write on, after its label. With a value, that is printed on it.
#let field(label, value: none) = grid(
  columns: (auto, 1fr),
  rows: if value == none { write-height } else { auto },
  column-gutter: 1.5mm,
  align: bottom,
  grid.cell(inset: (bottom: 0.9mm), caps(label)),
  grid.cell(
    stroke: (bottom: 0.5pt + ink),
    inset: if value == none { 0mm } else { (top: 3.9mm, bottom: 0.9mm) },
    if type(value) == str { bold(words(value)) } else { value },
  ),
)
#let row(columns, ..cells) = block(
  spacing: 0mm,
  grid(columns: columns, column-gutter: 4mm, align: bottom, ..cells),
)
#let write-lines(count) = block(spacing: 0mm, grid(columns: 1fr, rows: (
    write-height,
  )
    * count, stroke: (bottom: hair), ..([],) * count))

// Lines to write on, down to the foot of the page.
#let fill-page(draw, height: write-height) = block(
  height: 1fr,
  width: 100%,
  spacing: 0mm,
  layout(room => {
    let count = calc.floor((room.height - 0.5mm) / height)
    if count > 0 { draw(count) }
  }),
)

// The turn. An undated sheet has a line for its number.
#let badge(label) = {
  display(label, size: size.title * 0.82)
  if kit.undated { h(1.5mm) + box(width: 10mm, stroke: (bottom: 0.5pt + ink)) }
}

#let bookmark(title) = place(heading(title))

// `player` is whose sheet it is, or "blank" for a line to write that on.
// A name too long for the header goes under it.
#let head(title, player: none, outline: auto) = {
  let own = if type(player) == int { kit.players.at(player) }
  let big-mark() = place(horizon, dy: -0.3mm, mark(player, size: 6.4mm))
  let corner = (
    if player == "blank" {
      (
        caps("Player")
          + h(1.5mm)
          + box(width: 36mm, stroke: (bottom: 0.5pt + ink))
      )
    },
    if own != none {
      box(width: 6.4mm, height: 3.4mm, big-mark())
      if not own.long { h(1.2mm) + slim-bold(size: size.name, own.name) }
    },
    if kit.turn != none { badge(kit.turn) },
  )
  if outline != none { bookmark(if outline == auto { title } else { outline }) }
  masthead(title, corner: corner.filter(part => part != none).join(h(3.5mm)))
  if own != none and own.long {
    block(below: 2mm, sticky: true, slim-bold(size: 10pt, words(own.name)))
  }
}

#let section(title, remark: none, above: 3.8mm) = block(
  above: above,
  below: 1.8mm,
  sticky: true,
  {
    caps(title, size: size.section, fill: ink)
    if remark not in (none, "") {
      (
        h(2mm)
          + note(
            stretch: if remark.len() > 90 { narrow } else { 100% },
            words(remark),
          )
      )
    }
  },
)

// A table with hairlines, whose header repeats and whose rows do not split.
#let listing(
  columns,
  heads,
  rows,
  inset: 1.6mm,
  pad: 1.2mm,
  align: left + horizon,
  ..rest,
) = {
  set grid.cell(breakable: false)
  block(spacing: 2mm, grid(
    columns: columns,
    inset: (x: pad, y: inset),
    align: align,
    stroke: (_, y) => (bottom: if y == 0 { 0.8pt + ink } else { hair }),
    ..rest,
    grid.header(..heads.map(title => if type(title) == str {
      caps(title)
    } else { title })),
    ..rows.flatten(),
  ))
}

// A fair pick among spaces, on one line.
#let pick-line(pick) = {
  let entry(own) = box(
    bold(own.roll)
      + " "
      + if own.name == none { own.hex } else { words(own.name) },
  )
  slim(
    pick.entries.map(entry).join(h(2mm) + " ")
      + if pick.again != none {
        h(2mm) + " " + box(bold(pick.again) + text(fill: soft)[ roll again])
      },
  )
}

#let mission-table(missions, inset: 1.3mm) = listing(
  (auto,) + (1fr,) * missions.defending.len(),
  ([],) + missions.defending.map(tactic => slim-bold(words(tactic))),
  missions
    .attacking
    .zip(missions.cells)
    .map(((tactic, cells)) => (
      (slim-bold(words(tactic)),) + cells.map(cell => slim(words(cell)))
    )),
  inset: inset,
)
