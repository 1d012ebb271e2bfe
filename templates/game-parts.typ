// The boxes for a game, on a player's half page and on a slip.
#import "forms.typ": *
#import "unit.typ": face

#let result-line(postponed: false, hint: none) = strip(
  above: 2.2mm,
  ticks(
    "Result",
    ("I won", "I lost", "We drew", "Not played")
      + if postponed { ("Postponed",) },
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

#let rules-by-name(title, rules) = if rules.len() > 0 {
  let names = rules.map(rule => holders(rule) + words(rule.name))
  prose(above: 2.2mm, {
    prompt(title, hint: "in full on the night sheet") + h(2mm)
    names.join(" · ")
  })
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

// A table for each side, of `count` units that go by their numbers.
#let unit-tables(count, saves: false, sides: ("Attacker", "Defender")) = {
  let columns = (1fr, 10mm, 10mm, 14mm)
  let heads = ("No.", "Earned", "Halved", "Destroyed")
  let cells = ([], tick(), tick(), tick())
  if saves {
    columns.push(8mm)
    heads.push("Save")
    cells.push(die)
  }
  let table = cached(grid(
    columns: columns + (27mm, 14mm),
    rows: (3.6mm,) + (write-height,) * count,
    align: center + horizon,
    stroke: (bottom: hair),
    grid.hline(y: 1, stroke: firm),
    grid.vline(x: 1, start: 1, stroke: hair),
    ..(heads + ("Rolls", "Trait lost")).map(caps.with(size: size.tiny)),
    ..(cells + (rolls(2), two-dice).map(cached)) * count,
  ))
  let title(side) = prompt(
    "Units",
    hint: side + ", by number on the pool sheet",
  )
  block(above: 2.8mm, below: 0mm, breakable: false, grid(
    columns: (1fr, 1fr),
    column-gutter: 4mm,
    row-gutter: 1mm,
    ..sides.map(title).map(cached),
    table, table,
  ))
}

#let further-line = strip(entry(
  "Further rolls and choices",
  hint: "after the unit’s number",
))
