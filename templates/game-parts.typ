// The boxes for a game, on a player's half page and on a slip.
#import "forms.typ": *
#import "unit.typ": face

#let result-line(hint: none) = strip(
  above: 2.2mm,
  ticks(
    "Result",
    ("I won", "I lost", "We drew", "Not played", "Postponed"),
    hint: hint,
  ),
  option[won or lost by forfeit],
)

#let capture-line(defender-captures) = strip(
  entry("World I capture"),
  if defender-captures { entry("World the defender captures") },
  option[took nothing],
)

#let moment-line = strip(entry(
  "The moment of the game",
  hint: "a note for the news",
))

#let holders(rule) = for player in rule.holders {
  inline-mark(player) + h(0.9mm)
}

// Bonuses or world rules, each after the marks of those who have it.
#let rules-in-full(rules) = for rule in rules {
  prose(above: 1.8mm, {
    holders(rule)
    bold(words(rule.name) + ".") + " " + words(rule.text)
  })
}

#let rules-by-name(title, rules, hint: "in full on the night sheet") = if rules.len() > 0 {
  let names = rules.map(rule => holders(rule) + words(rule.name))
  prose(above: 2.2mm, {
    prompt(title, hint: hint) + h(2mm)
    names.join(" · ")
  })
}

// Those that nobody holds are only named, so that none is taken to be in force.
#let held-bonuses(bonuses) = {
  let is-held(bonus) = bonus.holders.len() > 0
  rules-in-full(bonuses.filter(is-held))
  let others = bonuses.filter(bonus => not is-held(bonus))
  if others.len() > 0 {
    let names = others.map(bonus => words(bonus.name)).join(" · ")
    prose(fill: soft, "To be won, and given in the book: " + names)
  }
}

// A War Master's traits and injuries, run together.
#let war-master-record(unit) = {
  let line(each) = {
    if each.face != none and unit.loss != none { face(each.face) + h(0.8mm) }
    bold(words(each.name) + ".")
    " " + words(each.effect)
    for shift in each.shifts { " " + bold(words(shift)) }
    if each.choice != none and each.choice.value != none {
      " " + words(each.choice.what + ": " + each.choice.value + ".")
    }
  }
  let lines = unit.record.map(line)
  if unit.out != none { lines.insert(0, emph(words(unit.out))) }
  if unit.loss != none {
    let again = unit.loss.again
    lines.push(aside({
      "A boxed " + unit.loss.dice + " picks a trait to lose"
      if again != none { "; roll again for " + again }
      "."
    }))
  }
  if lines.len() > 0 { prose(above: 1.6mm, lines.join(h(1mm) + " ")) }
}

#let choice-line = box(
  width: 1fr,
  height: die-size,
  baseline: 1.9mm,
  stroke: (bottom: 0.5pt + ink),
)

// What became of each War Master. `sides` has a label for each.
#let war-master-fates(sides) = block(above: 1.4mm, below: 0mm, {
  let line(side) = (
    slim-bold(side),
    options(("survived", "fell")),
    caps("Rolls") + h(1mm) + rolls(3),
    caps("Trait lost") + h(1mm) + two-dice,
    caps("Choice") + h(1mm) + choice-line,
  )
  grid(
    columns: (24mm, auto, auto, auto, auto, 1fr),
    rows: write-height,
    column-gutter: 2.4mm,
    align: horizon,
    grid.cell(rowspan: sides.len(), par(leading: 0.4em, {
      prompt("War Masters")
      if sides.len() > 1 {
        linebreak()
        aside(size: size.note)[who fought: d66 for a trait, or for an injury]
      }
    })),
    ..sides.map(line).flatten(),
  )
})

// How many units of each side a half page has room for, and a whole one.
#let usual-units = 14
#let whole-units = 20

// A table for each side, of `count` units that go by their numbers. Each is in
// two halves, side by side.
#let unit-tables(count, saves: false, sides: ("Attacker", "Defender")) = {
  // The titles are wider than their columns, so they take two lines in turn.
  let title(upper, lower) = for (line, word) in (upper, lower).enumerate() {
    if word != none {
      let label = slim-bold(size: size.tiny, fill: soft, word)
      place(top + center, dy: line * 2.7mm, box(width: 14mm, label))
    }
  }
  let columns = (
    (6.5mm, title("No.", none), []),
    (5.3mm, title(none, "Earned"), tick()),
    (5.3mm, title("Halved", none), tick()),
    (5.3mm, title(none, "Destroyed"), tick()),
    if saves { (5.5mm, title("Save", none), []) },
    (1fr, title(none, "Rolls"), []),
    (6mm, title("Trait", "lost"), []),
  ).filter(column => column != none)
  let rows = calc.ceil(count / 2)
  let half = cached(grid(
    columns: columns.map(array.first),
    rows: (5.6mm,) + (write-height,) * rows,
    align: center + horizon,
    stroke: (bottom: hair),
    grid.hline(y: 1, stroke: firm),
    grid.vline(x: 0, start: 1, stroke: firm),
    ..(1, ..range(4, columns.len() + 1)).map(x => grid.vline(
      x: x,
      start: 1,
      stroke: hair,
    )),
    ..columns.map(column => column.at(1)),
    ..columns.map(array.last) * rows,
  ))
  let heading(side) = grid.cell(colspan: 2, cached(prompt(
    "Units",
    hint: side + ", by number on the pool sheet",
  )))
  block(above: 2.8mm, below: 0mm, breakable: false, grid(
    columns: (1fr,) * 4,
    column-gutter: (0mm, 4mm, 0mm),
    row-gutter: 1.6mm,
    ..sides.map(heading),
    ..(half,) * 4,
  ))
}

// Enough rows for the larger side, as far as half a page allows.
#let units-of(sides) = {
  let counts = sides.map(side => side.ready)
  if 0 in counts { usual-units } else { calc.min(calc.max(..counts), usual-units) }
}

#let further-line = strip(entry(
  "Further rolls and choices",
  hint: "after the unit’s number",
))
