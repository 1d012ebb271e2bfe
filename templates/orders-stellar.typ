// A stellar player's actions, and all that is open to each army.
#import "forms.typ": *
#show: sheet
#let data = json("sheet.json")

#let verbs = ("move", "claim", "jump", "invade", "raid", "assassinate")

#let budget(own) = {
  let costs = own.costs
  strip({
    if own.ap == none { entry("AP", width: 16mm) } else {
      bold(size: size.figure, str(own.ap.total) + " AP") + h(2mm)
      slim(words(own.ap.sources))
    }
    h(1fr) + " "
    note(stretch: narrow)[
      move #costs.move (toll #costs.toll) · claim #costs.claim · jump
      #costs.jump · attack #costs.attack
    ]
  })
}

#let actions(own) = {
  let to-circle(words) = aside(words.join(h(2.4mm)))
  let numerals = range(own.armies.len()).map(index => numbering("I", index + 1))
  let army = if numerals.len() in (2, 3) { align(center, to-circle(numerals)) }
  let title(label, hint) = prompt(label) + h(1mm) + aside(size: size.note, hint)
  block(above: 1.4mm, below: 0mm, grid(
    columns: (65mm, 14mm, 1fr, 19mm, 24mm),
    rows: (4.4mm,) + (write-height,) * own.lines,
    inset: (x: 1mm),
    align: horizon,
    stroke: (bottom: hair),
    grid.hline(y: 1, stroke: firm),
    ..range(1, 5).map(x => grid.vline(x: x, start: 1, stroke: hair)),
    title("Action", "circle one on each line"),
    prompt("Army"),
    title("Space", "and an assassination’s target"),
    prompt("Jump roll"),
    prompt("Came out at"),
    ..(cached(to-circle(verbs)), army, [], [], []) * own.lines,
  ))
}

#let target(own) = box({
  words(own.name) + " " + inline-mark(own.owner) + h(0.3mm)
  slim-bold(size: size.tiny, own.garrison)
  text(fill: soft, size: size.note, {
    " " + own.band
    if not own.raid { ", no raid" }
  })
})

// When there is room, each cost starts a line.
#let army(own, number, roomy) = {
  let title = "Army " + numbering("I", number)
  if "at" not in own {
    strip(entry(title, value: own.name))
    strip(entry("Stands at"))
    return
  }
  let priced(ap, body) = (slim-bold(str(ap) + "\u{a0}AP"), body)
  let ways(all) = all.map(way => priced(way.ap, words(way.text)))
  let attacks = own
    .targets
    .map(each => each.ap)
    .dedup()
    .map(ap => {
      let targets = own.targets.filter(each => each.ap == ap)
      priced(ap, targets.map(target).join(h(1mm) + " "))
    })
  if own.further != "" { attacks.push(("and", own.further)) }
  let lines = (
    ("Move", ways(own.move)),
    ("Claim", ways(own.claim)),
    ("Jump", ways(own.jump)),
    ("Attack", attacks),
  ).filter(line => line.last().len() > 0)
  let line((deed, all)) = (
    pad(top: 0.35mm, caps(deed)),
    if roomy {
      let cells = all.flatten().map(cached)
      grid(columns: (7.5mm, 1fr), row-gutter: 1.6mm, ..cells)
    } else {
      all.map(each => each.join("\u{a0}")).join(h(1.4mm) + " ")
    },
  )
  strip({
    prompt(title) + h(1.5mm) + bold(words(own.name))
    aside(" at " + words(own.at))
  })
  block(above: 1.8mm, below: 0mm, slim(grid(
    columns: (10.5mm, 1fr),
    row-gutter: 1.8mm,
    ..lines.map(line).flatten().map(cached),
  )))
  if lines.len() == 0 { prose(fill: soft)[Nothing is open to it.] }
  for remark in own.remarks { prose(fill: soft, words(remark)) }
}

#let armies(own, roomy) = {
  if own.ap != none {
    strip(above: 2.4mm, note(stretch: narrow)[
      Each cost is the whole way from here. A target shows who defends it, and
      the points to invade; #own.bands.
    ])
  }
  block(above: 2.2mm, below: 0mm, grid(
    columns: (1fr, 1fr),
    column-gutter: 6mm,
    row-gutter: 3mm,
    ..own
      .armies
      .enumerate()
      .map(((index, each)) => cached(army(each, index + 1, roomy))),
  ))
}

#let asked(label) = {
  if label == "Roll" { caps(label) + h(1mm) + die } else if label == "Rolls" {
    caps(label) + h(1mm) + rolls(2)
  } else { caps(label) + h(1mm) + blank(15mm) }
}

#let benefits(own) = {
  if own.boxes == none {
    strip(entry("Saves and guests"))
    strip(entry("Explore or use", hint: "the unit’s number, and its rolls"))
    return
  }
  if own.boxes.len() == 0 { return }
  let boxes(each) = ((tick(),) * each.count).join(h(0.8mm))
  let told(each) = par(leading: 0.42em, slim({
    bold(words(each.key) + if each.key.contains(" ") { "." })
    " " + words(each.text)
  }))
  let is-short(each) = each.text.len() < 48 and each.asks.len() == 0
  let list(columns, cells) = if cells.len() > 0 {
    block(above: 1.2mm, below: 0mm, grid(
      columns: columns,
      column-gutter: 1.5mm,
      row-gutter: 1mm,
      align: horizon,
      ..cells.flatten().map(cached),
    ))
  }
  let with-answers(each) = {
    let answers = each.asks.map(asked).join(h(2mm))
    let lines = if answers != none {
      ((answers,) * each.count).join(linebreak())
    }
    (boxes(each), told(each), lines)
  }
  strip(above: 2.6mm, prompt(
    "Free this turn",
    hint: "tick each when it is spent",
  ))
  list(
    (auto, 1fr) * 3,
    own.boxes.filter(is-short).map(each => (boxes(each), told(each))),
  )
  list(
    (auto, 1fr, auto),
    own.boxes.filter(each => not is-short(each)).map(with-answers),
  )
}

#let form(own, first) = {
  let top = {
    head(
      if own.player == none { "Spare orders" } else { "Orders" },
      player: if own.player == none { "blank" } else { own.player },
      outline: if first { auto },
    )
    budget(own)
  }
  let parts(roomy) = (top, actions(own), armies(own, roomy), benefits(own))
  (versions: (parts(true), parts(false)), whole: parts(true))
}

#order-page(data, form)
