// What a league's sheets share.
#import "chapters.typ": *
#import "forms.typ": entry, prose, strip

#let name-of(player) = words(kit.players.at(player).name)

// A mark that takes no more height than the text beside it.
#let sign(player, size: 4mm) = box(width: size, height: 2mm, place(
  horizon,
  cached(mark(player, size: size)),
))

// `cells` for each of `items`, down each of `count` columns in turn.
#let in-columns(items, count, cells, width) = {
  let rows = calc.ceil(items.len() / count)
  let line(index) = range(count)
    .map(column => {
      let at = column * rows + index
      if at < items.len() { cells(items.at(at)) } else { ([],) * width }
    })
    .intersperse([])
  range(rows).map(line).flatten()
}

// A table whose columns are repeated `count` times across the page.
#let side-by-side(
  count,
  columns,
  aligns,
  heads,
  items,
  cells,
  inset: 1.3mm,
  gutter: 6mm,
  pad: 0.7mm,
) = {
  let repeated(each, gap) = ((each,) * count).intersperse(gap).flatten()
  let is-gap(x) = calc.rem(x + 1, columns.len() + 1) == 0
  set grid.cell(breakable: false)
  set par(leading: 0.44em)
  block(spacing: 1.5mm, grid(
    columns: repeated(columns, gutter),
    align: repeated(aligns, left).map(side => side + horizon),
    inset: (_, y) => (
      x: pad,
      y: if y == 0 and heads != none { 1mm } else { inset },
    ),
    stroke: (x, y) => if not is-gap(x) {
      (bottom: if y == 0 and heads != none { firm } else { hair })
    },
    ..if heads != none {
      let title(own) = if type(own) == str { caps(own, size: size.tiny) } else {
        own
      }
      (grid.header(..repeated(heads.map(title), [])),)
    },
    ..in-columns(items, count, cells, columns.len()),
  ))
}

// The scores, to be read from across the room.
#let scoreboard(board) = {
  let score(own) = {
    set par(leading: 0.4em)
    grid(
      columns: 2,
      column-gutter: 2mm,
      align: horizon,
      box(height: 9mm, place(mark(own.contender, size: 9mm)), width: 9mm),
      bold(size: if own.score.len() > 3 { 18pt } else { 30pt }, own.score),
    )
    block(above: 1.5mm, slim-bold(size: 11pt, {
      name-of(own.contender)
      if own.has_won { text(weight: "regular")[, winner] }
    }))
  }
  let width = page-width / board.across
  block(
    width: 100%,
    above: 0mm,
    below: 0mm,
    inset: (bottom: 1mm),
    stroke: (bottom: hair),
    {
      for row in board.scores.chunks(board.across) {
        block(width: 100%, spacing: 0mm, inset: (y: 1.3mm), align(center, grid(
          columns: (width,) * row.len(),
          inset: (x: 2mm),
          ..row.map(score),
        )))
      }
    },
  )
}

// Bonuses, each after the marks of those who have it.
#let bonus-lines(bonuses, marked: true) = for bonus in bonuses {
  prose(above: 1.9mm, {
    if marked { for player in bonus.holders { inline-mark(player) + h(0.9mm) } }
    bold(words(bonus.name) + ".") + " " + words(bonus.text)
  })
}

#let table-rule(rule) = if rule != none {
  prose(above: 2.4mm, prompt("Table rule") + h(2mm) + words(rule))
}

#let verdicts = ("won", "drew", "lost")
#let exceptions = ("forfeit", "friendly")

// A tick for each time that an extra can earn, or else a box for the number.
#let extra-boxes(extra, entered: 0) = if extra.ticks == none {
  box(
    width: 9mm,
    height: tick-size,
    stroke: firm,
    baseline: 0.9mm,
    inset: 0.8mm,
    if entered > 0 { align(left, slim(str(entered))) },
  )
} else {
  range(extra.ticks).map(index => tick(on: index < entered)).join(h(1mm))
}
