// Slips for stellar battles, two to a page.
#import "game-parts.typ": *
#import "mission.typ": with-mission
#show: sheet
#let data = json("sheet.json")
#let shared = data.shared

#let declared(own, brief) = {
  let side(each, title) = {
    strip(prompt(title), if each.player != none {
      who(each.player) + " " + slim(words(each.army))
    })
    if each.absent != "" and not brief {
      prose(above: 1.2mm, fill: soft, "Sitting out: " + words(each.absent))
    }
  }
  block(spacing: 0mm, grid(
    columns: (1fr, 1fr),
    column-gutter: 4mm,
    ..own.sides.zip(("Attacker", "Defender")).map(pair => cached(side(..pair))),
  ))
  strip(
    above: 2.2mm,
    prompt(own.do) + h(1.5mm) + bold(words(own.world)),
    if own.target != none {
      prompt("Target") + h(1.5mm) + bold(words(own.target))
    },
    if own.postponed != none { aside("postponed from " + own.postponed) },
    if own.date != none { aside("declared on " + own.date) },
  )
}

#let terms(own) = {
  let is-invasion = own.do in (none, "invade")
  let seize = if own.seize == none { die } else { bold(str(own.seize)) }
  let mission = if own.mission == none and shared.missions.len() > 0 {
    ticks("Mission", shared.missions)
  } else { entry("Mission", value: own.mission) }
  strip(
    above: 0.8mm,
    if is-invasion { prompt(shared.seize) + h(1.5mm) + seize },
    if is-invasion { mission },
    entry("Points", value: own.points, width: 18mm),
    aside(size: size.note, if own.declared { own.bands } else {
      "the night sheet has the limits and the world rules"
    }),
  )
}

#let guests = block(spacing: 0mm, grid(
  columns: (1fr, 1fr),
  column-gutter: 4mm,
  ..(cached(strip(entry("Guest", hint: "name and points"))),) * 2,
))

#let slip(own, first) = {
  let top(brief) = {
    head("Battle slip", outline: if first { "Battle slips" })
    if own.declared { declared(own, brief) } else {
      let (attacker, defender) = own.sides.map(each => {
        if each.player != none { kit.players.at(each.player).name }
      })
      strip(
        above: 0mm,
        entry("Attacker", value: attacker),
        entry("Defender", value: defender),
        entry("Battle for"),
      )
    }
    terms(own)
  }
  let rules = {
    prose(fill: soft, words(own.kinds.join(" ")))
    rules-in-full(own.rules)
  }
  let names = rules-by-name("World rules", own.rules)
  let result = result-line(hint: "as the attacker says it")
  let units(count) = {
    unit-tables(count, saves: shared.saves)
    if shared.guests { guests }
    strip(
      entry("Further rolls and choices"),
      entry("Note", hint: "for the news"),
    )
  }
  let after = steps((shared.earn, ..shared.after).filter(step => step != none))
  let foot = (result, units(units-of(own.sides)))
  (
    versions: if own.declared {
      (
        (top(false), rules, ..foot),
        (top(false), names, ..foot),
        (top(true), names, ..foot),
      )
    } else { ((top(true), ..foot),) },
    whole: (top(false), rules, result, units(whole-units), after),
  )
}

#if data.alone {
  context with-mission(slip(data.slips.first(), true).whole, data.card)
} else {
  let form((index, own)) = () => slip(own, data.first and index == 0)
  two-up(data.slips.enumerate().map(form))
}
