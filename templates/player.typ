// A conquest player's whole night, on half a page.
#import "game-parts.typ": *
#show: sheet
#let data = json("sheet.json")

#let tick-list(labels, columns: 1) = block(above: 1.4mm, below: 0mm, grid(
  columns: (auto, 1fr) * columns,
  column-gutter: 1.4mm,
  row-gutter: 0.9mm,
  align: horizon,
  ..labels
    .map(label => (tick(), cached(par(leading: 0.35em, label))))
    .flatten(),
))

#let opponents(own) = {
  let hint(body) = h(1mm) + " " + aside(size: size.note, body)
  let opponent(other) = {
    who(other.player)
    if other.reach == "" { hint("nothing in reach") } else if (
      other.reach != none
    ) {
      hint(words(other.reach))
    }
  }
  let has-reach = own.opponents.any(other => other.reach != none)
  strip(prompt(
    "Whom I attack",
    hint: if has-reach { "and what I could take today, with its VP" },
  ))
  tick-list(
    own.opponents.map(opponent)
      + (bold("Nobody: I pass") + hint("and may still claim"),),
    columns: if own.opponents.len() > 3 { 3 } else { 2 },
  )
}

#let war-master(own, gear) = {
  let unit = own.leader
  strip(prompt("My War Master", hint: own.bonus))
  strip(
    above: if unit == none { 0mm } else { 1.4mm },
    if unit == none { blank(1fr) } else if unit.name.len() > 40 {
      bold(words(unit.name))
    } else { box(display(unit.name, size: 11pt)) },
    options(("leads my attack", "leads my defence")),
  )
  if unit == none { return }
  let things = (unit.wargear, ..unit.war_master.values(), unit.stats)
  things = things.filter(thing => thing != "")
  if gear and things.len() > 0 { prose(fill: soft, words(things.join(" · "))) }
  war-master-record(unit)
}

#let choices(own, gear) = {
  let tactics(title, all) = cached(
    strip(prompt(title)) + tick-list(all.map(words)),
  )
  block(above: 2.4mm, below: 0mm, grid(
    columns: (1fr, 33mm, 33mm),
    column-gutter: 3mm,
    cached(war-master(own, gear)),
    tactics("My attacking tactic", own.missions.attacking),
    tactics("My defending tactic", own.missions.defending),
  ))
}

#let claims(own) = {
  if own.one_each {
    strip(
      entry("In the end I attack"),
      options(("I defend", "I have no game")),
      entry("Mission"),
    )
    strip(
      entry("World I claim"),
      entry("Second world I claim", hint: "after a bye"),
    )
  } else {
    strip(entry("World I claim"), entry("Mission"))
  }
  if own.claims not in (none, "") {
    prose(above: 1.2mm, fill: soft, "Open today: " + words(own.claims))
  }
}

#let bonuses(own) = if own.bonuses.len() > 0 {
  strip(above: 2.2mm, prompt(
    "Bonuses",
    hint: "marked with who has each now; a claim may bring one",
  ))
  rules-in-full(own.bonuses)
}

#let fold = fold-line(
  "Fold here and hand in · the rest is for after the reveal",
  above: 2mm,
  below: 0mm,
)

#let form(own, first) = {
  let top = head(
    if own.has_game { "Orders and battle" } else { "Orders" },
    player: if own.player == none { "blank" } else { own.player },
    outline: if first { auto },
  )
  let orders(gear) = (top + opponents(own), choices(own, gear))
  if not own.has_game {
    return (versions: (orders(true),), whole: orders(true))
  }

  let night(gear, bonuses) = (
    ..orders(gear),
    fold,
    claims(own),
    bonuses,
    result-line(hint: "of my attack") + capture-line(own.defender_captures),
    war-master-fates(("Mine", "Theirs")),
  )
  let full = night(true, bonuses(own))
  if own.has_units {
    let whole = (
      ..full,
      unit-tables(8, sides: ("mine", "theirs")) + further-line + moment-line,
      steps(own.after),
    )
    return (versions: (whole,), whole: whole)
  }
  let brief = night(false, rules-by-name("Bonuses", own.bonuses))
  (
    versions: (
      (..full, moment-line),
      (..night(false, bonuses(own)), moment-line),
      (..brief, moment-line),
      brief,
    ),
    whole: (..full, moment-line),
  )
}

#two-up(data
  .forms
  .enumerate()
  .map(((index, own)) => {
    () => form(own, data.first and index == 0)
  }))
