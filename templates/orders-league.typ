// A quarter page for each of a league's players to take home.
#import "league-parts.typ": *
#show: sheet
#let data = json("sheet.json")

#let gutter = 4mm
#let card-width = page-width / 2 - gutter
#let card-height = page-height / 2 - 0.1mm

#let game = cached(block(spacing: 0mm, {
  strip(entry("Opponent"), box(options(verdicts)))
  strip(..data.columns.map(entry), if data.columns.len() < 2 { entry("Note") })
}))

#let extras = for extra in data.extras {
  (
    box(
      inset: (top: 2.6mm),
      extra-boxes(extra) + h(1.2mm) + slim(words(extra.name)),
    )
      + h(2mm)
      + " "
  )
}

#let army(own) = if own.size != none { aside(" " + own.size + " points") }

// A card with no room for its rules in full has only their names.
#let top(own, is-brief) = {
  masthead("Orders", corner: badge(kit.turn))
  if own.player == none { strip(entry("Player")) } else {
    block(spacing: 0mm, grid(
      columns: (10mm, 1fr),
      align: horizon,
      box(height: 8mm, place(mark(own.contender, size: 8mm))),
      banner(
        kit.players.at(own.player).name,
        card-width - 10mm,
        size: size.name,
        least: size.body,
      ),
    ))
  }
  if data.name != none { prose(above: 2.6mm, bold(words(data.name))) }
  if data.terms.len() > 0 {
    let term(each) = box(aside(each.label + " ") + bold(each.value))
    prose(above: 2.2mm, data.terms.map(term).join(h(2mm) + " "))
  }
  table-rule(if is-brief and data.rule != none {
    "See the round’s sheet."
  } else { data.rule })
  if own.fixture != none {
    let (me, other) = own.fixture
    prose(above: 3mm, {
      prompt("My fixture") + h(2mm) + inline-mark(other.contender) + h(1mm)
      bold(name-of(other.player)) + army(other)
      if me.size != none { aside(", against my ") + bold(me.size) }
    })
  }
  if own.bonuses.len() > 0 {
    strip(above: 3mm, prompt("My bonuses"))
    if is-brief {
      prose(words(own.bonuses.map(bonus => bonus.name).join(" · ")))
    } else { bonus-lines(own.bonuses, marked: false) }
  }
  block(above: 1mm, below: 0mm, extras)
}

#let card(own) = context {
  let spare(body) = (
    card-height - 2 * gutter - measure(body, width: card-width).height
  )
  let each = 2 * write-height + 1mm
  let body = cached(top(own, false))
  if spare(body) < each { body = top(own, true) }
  body
  let count = calc.clamp(calc.floor(spare(body) / each), 0, 4)
  block(above: 1mm, stack(spacing: 1mm, ..(game,) * count))
}

#if data.first { bookmark("Orders") }
#grid(
  columns: (1fr, 1fr),
  rows: card-height,
  inset: (x, y) => (
    top: y * gutter,
    left: x * gutter,
    right: (1 - x) * gutter,
  ),
  grid.vline(x: 1, stroke: cut),
  grid.hline(y: 1, stroke: cut),
  ..data.cards.map(card),
)
