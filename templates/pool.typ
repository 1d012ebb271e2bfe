// An army's units, by the numbers that slips use.
#import "forms.typ": *
#import "unit.typ": record
#show: sheet
#let data = json("sheet.json")
// A function that uses `data` hashes all of it, so these take only this.
#let has-fog = data.fog
#let units = (
  data.groups.map(group => group.units).flatten().sorted(key: own => own.number)
)
#let ready = units.filter(own => own.out == none)
#let resting = units.filter(own => own.out != none)

// The value that most of `values` share, if several do. It is said once.
#let commonest(values) = {
  let count(value) = values.filter(other => other == value).len()
  let best = values.dedup().sorted(key: count).at(-1, default: none)
  if count(best) > 1 { best }
}
#let usual-sweep = if has-fog { commonest(units.map(own => own.blip.sweep)) }
#let usual-reason = commonest(resting.map(own => own.out))
#let owner = kit.players.at(data.player).name

#let summary = strip(
  prompt("Army" + if data.number != none { " " + data.number })
    + h(1.5mm)
    + bold(size: size.figure, words(data.name)),
  ..data
    .totals
    .filter(own => own.value != none)
    .map(own => box(caps(own.title) + h(1mm) + slim(own.value))),
  if data.mark != none {
    h(1fr) + box(prompt("Mark") + h(1.5mm) + bold(size: size.figure, data.mark))
  },
)

// With fog, a blip's number says that the unit is fielded.
#let game-widths = if has-fog { (8mm, 11mm) * 2 } else { (16.5mm,) }
#let text-width = page-width - game-widths.sum()
#let widths = (6.5mm, 53mm, 9.5mm, 13mm, text-width - 82mm)
#let aligns = (right, left, right, center, left)
#let leading = 0.4em
#let padding = (x: 1mm, y: 1.4mm)

// The first five columns of a row. Only a grid can run on to another page, but
// a stack is twice as quick.
#let across(cells, padding: padding, tall: false) = if tall {
  grid(columns: widths, align: aligns, inset: padding, ..cells)
} else {
  let columns = for (width, side, body) in widths.zip(aligns, cells) {
    (block(width: width, inset: padding, align(side, body)),)
  }
  cached(stack(dir: ltr, ..columns))
}

#let crossed = box(
  width: tick-size,
  height: tick-size,
  stroke: hair,
  baseline: 0.9mm,
  place(line(start: (0%, 100%), end: (100%, 0%), stroke: hair)),
)

#let game-cell = grid.cell.with(inset: padding, align: center)
#let games(missed) = if has-fog {
  for game in range(2) {
    (if game < missed { game-cell(aside(size: size.note)[out]) }, none)
  }
} else {
  let boxes = range(3).map(game => if game < missed { crossed } else { tick() })
  (game-cell(cached(boxes.join(h(0.8mm)))),)
}

// Many units have the same.
#let detail-line(line) = (
  v(leading, weak: true) + cached(slim(size: size.note, line))
)

#let unit(own) = {
  let role = if own.war_master != none { "War Master" } else { own.kind }
  let details = role + if own.tags != "" { ", " + own.tags }
  let blip = if own.blip != none {
    let sweep = own.blip.sweep
    let unusual = (
      if own.blip.large { "large blip" },
      if sweep not in ("", usual-sweep) { "sweep " + sweep },
    )
    unusual.filter(fact => fact != none).join(", ")
  }
  let is-ready = own.out == none
  let strong = if is-ready { slim-bold } else { slim }
  let own = if own.out == usual-reason { (..own, out: none) } else { own }
  let name = {
    strong(words(own.name)) + " " + aside(size: size.note, words(details))
    for line in (own.stats, blip) {
      if line not in (none, "") { detail-line(line) }
    }
  }
  let models = {
    str(own.models)
    if own.halved_at != none {
      linebreak() + aside(size: size.note, "at " + str(own.halved_at))
    }
  }
  let held = {
    if own.record != () or own.out != none { record(own, gutter: 8mm) }
    if own.wargear != "" {
      block(above: 1.5mm, aside(size: size.note, words(own.wargear)))
    }
    // A pad's sheet is kept up in pencil.
    if kit.undated and own.has_chart { v(5mm) }
  }
  let cells = (strong(str(own.number)), name, own.points, models, held)
  if not is-ready { cells = cells.map(cell => text(fill: soft, [#cell])) }
  let row = grid.cell(breakable: own.tall, across(cells, tall: own.tall))
  (row, ..games(own.misses))
}

// `start` is the first row that has upright lines.
#let lines(start: 0, ..cells) = grid(
  columns: (text-width, ..game-widths),
  stroke: (bottom: hair),
  ..if has-fog {
    let upright = grid.vline.with(start: start, stroke: hair)
    (upright(x: 1, stroke: fold-stroke), ..(2, 3, 4).map(x => upright(x: x)))
  },
  ..cells,
)

#let title(label, hint: none) = {
  caps(label, size: size.tiny)
  if hint != none { linebreak() + aside(size: size.tiny, hint) }
}

#let titles = {
  let padding = (x: 0.8mm, y: 1.2mm)
  let cell = grid.cell.with(stroke: (bottom: firm))
  let over-games(title, span) = cell(
    inset: padding,
    align: center,
    colspan: span,
    cached(title),
  )
  let over-text = (
    title("No."),
    title("Unit"),
    title("Points"),
    title("Models", hint: "halved at"),
    title(
      "Traits, injuries and wargear",
      hint: "a boxed roll picks the trait that is lost",
    ),
  )
  (cell(across(over-text, padding: padding)),)
  if has-fog {
    for game in ("Game 1", "Game 2") {
      (over-games(title(game, hint: "blip, damage"), 2),)
    }
  } else { (over-games(title("Fielded", hint: "in game 1, 2, 3"), 1),) }
}

#set par(leading: leading)
#let top = grid.cell(
  colspan: 1 + game-widths.len(),
  inset: (bottom: 1.2mm),
  stroke: none,
  cached({
    head("Army pool", player: data.player, outline: none)
    summary
    if has-fog {
      strip(above: 1.6mm, note(stretch: narrow, {
        "Unless its row says otherwise, a unit has a small blip"
        if usual-sweep not in (none, "") { " and sweeps " + usual-sweep }
        "." + h(1fr) + " Fold the blip columns under, to keep them secret."
      }))
    }
  }),
)
#bookmark("Army pool: " + data.name + " (" + owner + ")")
#let resting-title = grid.header(level: 2, grid.cell(
  colspan: 1 + game-widths.len(),
  inset: (x: 1mm, top: 4mm, bottom: 1.4mm),
  stroke: (bottom: firm),
  cached(prompt("Not to be fielded", hint: if usual-reason != none {
    if resting.any(own => own.out != usual-reason) {
      "unless its row says otherwise: "
    } + usual-reason
  })),
))
#block(spacing: 0mm, lines(
  start: 1,
  grid.header(top, ..titles),
  ..ready.map(unit).flatten(),
  ..if resting.len() > 0 { (resting-title,) },
  ..resting.map(unit).flatten(),
))

// Rows for new units, numbered on from the last.
#let spare-height = 8mm
#let last-number = units.len()
#fill-page(height: spare-height, room => {
  let count = if last-number == 0 { room } else { calc.min(room, 3) }
  let spare(index) = (across((aside(str(last-number + index + 1)),)), games(0))
  lines(rows: (spare-height,) * count, ..range(count).map(spare).flatten())
})
