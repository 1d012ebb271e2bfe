// What the two night sheets share.
#import "game-parts.typ": *

#let part(title, hint: none) = block(
  above: 3.6mm,
  below: 0mm,
  sticky: true,
  prompt(title, hint: hint),
)

// A sheet that runs on has its header on each page.
#let night-sheet(data, body) = {
  bookmark("Game night")
  let dateline = strip(
    entry("Date", value: data.date, width: 32mm),
    entry("Replace or upgrade", hint: "who, what, and what is new"),
  )
  block(spacing: 0mm, grid(
    columns: 100%,
    row-gutter: 2.5mm,
    grid.header(cached(head("Game night", outline: none))),
    cached(dateline + body),
  ))
  spare-lines(3)
}

#let roll-off-hint = "a d6 each: the highest goes first, and those who tie roll again"

// How many cells make a row, so that the rows are about as full as each other.
#let across(count, most) = calc.ceil(count / calc.ceil(count / most))

// The players in order, or a line for each. `after` follows every one.
#let places(data, after: none) = {
  let count = data.players.len()
  let cell(index, body) = strip(bold(str(index + 1)) + h(1.2mm) + body + after)
  let known = data.order != none
  let cells = if known { data.order.map(who) } else { (blank(1fr),) * count }
  let has-long = known and kit.players.any(player => player.long)
  block(
    above: if known { 2mm } else { 0.6mm },
    below: 0mm,
    grid(
      columns: (1fr,)
        * if has-long { 1 } else { calc.max(3, across(count, 6)) },
      column-gutter: 3mm,
      row-gutter: if known { 1.5mm } else { 0mm },
      ..cells.enumerate().map(pair => cell(..pair)),
    ),
  )
}

// The mark that each army's pool sheet should bear.
#let pool-marks(marks) = if marks.len() > 0 {
  let cell(own) = par(leading: 0.4em, {
    mark(own.player) + h(1.2mm) + bold(tracking: 0.06em, own.mark) + h(1.2mm)
    let name = if own.name.clusters().len() <= 24 { box(own.name) }
    slim((own.number, name).filter(word => word != none).join(" "))
    if own.is_new { aside(" (new)") }
  })
  block(breakable: false, above: 3.6mm, below: 0mm, {
    part(
      "Pool sheets",
      hint: "an old sheet is still good if it bears this mark",
    )
    block(above: 1.8mm, grid(
      columns: (1fr,) * 4,
      column-gutter: 2mm,
      row-gutter: 1mm,
      ..marks.map(cell).map(cached),
    ))
  })
}

#let closing(data) = strip(
  above: 1mm,
  entry("Something else happened"),
  entry("Note"),
  option[the last #data.turn_name],
)
