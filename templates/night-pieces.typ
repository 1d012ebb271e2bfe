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
  let opening = {
    strip(
      entry("Date", value: data.date, width: 32mm),
      if data.has_pools {
        entry("Replace or upgrade", hint: "who, what, and what is new")
      },
    )
    for line in data.returned { prose(above: 2.4mm, bold(words(line))) }
  }
  block(spacing: 0mm, grid(
    columns: 100%,
    row-gutter: 2.5mm,
    grid.header(cached(head("Game night", outline: none))),
    cached(opening + body),
  ))
  spare-lines(3)
}

#let roll-off-hint = "a d6 each: the highest goes first, and those who tie roll again"

// What the file has of this night already, and the games that wait.
#let so-far(data) = {
  if data.done.len() > 0 {
    part("Done so far")
    for line in data.done { prose(words(line)) }
  }
  if data.games.len() > 0 { part("Still to be played", hint: "each has its slip") }
  for game in data.games {
    prose(above: 2.2mm, {
      inline-mark(game.attacker) + h(1.2mm) + bold(words(game.what))
      if game.particulars != "" { ": " + words(game.particulars) }
      if game.postponed != none {
        aside(". Postponed from " + box(game.postponed + "."))
      }
    })
  }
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
  entry("A note on the night"),
  entry("Something else happened"),
  option[the last #data.turn_name],
)
