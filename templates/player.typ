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
  if unit == none and not own.names_leader {
    return strip(prompt("My War Master", hint: "I have none"))
  }
  let title = if unit == none { "My War Master’s name" } else { "My War Master" }
  strip(prompt(title, hint: own.bonus))
  strip(
    above: if unit == none { 0mm } else { 1.4mm },
    if unit == none { blank(1fr) } else if unit.name.len() > 40 {
      bold(words(unit.name))
    } else { box(display(unit.name, size: 11pt)) },
    if own.has_duty { options(("leads my attack", "leads my defence")) } else {
      aside[fights in every game of mine]
    },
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

#let claims(own, brief) = {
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
  } else if own.claims == none and not brief {
    prose(above: 1.2mm, fill: soft, words(own.claim_rule))
  }
}

#let standing(own, brief) = if own.standing.len() > 0 {
  prose(above: 2.2mm, words(own.standing.join(" ")))
  if brief { rules-by-name("My bonuses", own.bonuses) } else {
    for bonus in own.bonuses {
      prose({
        prompt("My bonus") + h(1.5mm)
        bold(words(bonus.name) + ".") + " " + words(bonus.text)
      })
    }
  }
}

#let fold = fold-line(
  "Fold here and hand in · the rest is for after the reveal",
  above: 2mm,
  below: 0mm,
)

#let form(own, first) = {
  let title = if own.has_game { "Orders and battle" } else { "Orders" }
  let top = head(
    if own.player == none { "Spare " + lower(title) } else { title },
    player: if own.player == none { "blank" } else { own.player },
    outline: if first { auto },
  )
  let orders(gear) = (top + opponents(own), choices(own, gear))
  if not own.has_game {
    let parts = (..orders(true), standing(own, false))
    return (versions: (parts,), whole: parts)
  }

  let has-leader = own.leader != none or own.names_leader
  let night(gear: true, brief: false) = (
    ..orders(gear),
    fold,
    standing(own, brief),
    claims(own, brief),
    result-line(hint: "of my attack") + capture-line(own.defender_captures),
    war-master-fates(if has-leader { ("Mine", "Theirs") } else { ("Theirs",) }),
  )
  if own.has_units {
    let units = unit-tables(whole-units, sides: ("mine", "theirs"))
    let whole = (..night(), units + further-line + moment-line)
    return (versions: (whole,), whole: whole)
  }
  let whole = (..night(), moment-line)
  (
    versions: (
      whole,
      (..night(gear: false), moment-line),
      (..night(gear: false, brief: true), moment-line),
      night(gear: false, brief: true),
    ),
    whole: whole,
  )
}

#order-page(data, form)
