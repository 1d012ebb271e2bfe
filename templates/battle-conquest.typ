// Slips for conquest games, where they are not on the players' half pages.
#import "game-parts.typ": *
#import "mission.typ": with-mission
#show: sheet
#let data = json("sheet.json")
#let shared = data.shared
#let titles = ("Attacker", "Defender")

#let side(own, title) = {
  if own.player == none { return strip(entry(title)) }
  strip(above: 1mm, prompt(title), who(own.player))
  if own.leader == none {
    prose(fill: soft)[No War Master in this game.]
  } else {
    prose(
      bold(words(own.war_master)) + aside(" brings " + shared.war_master + "."),
    )
    war-master-record(own.leader)
  }
  if own.absent != "" { prose(fill: soft, "Sitting out: " + words(own.absent)) }
}

#let slip(own, first) = {
  let sides = own.sides.zip(titles)
  let led = sides.filter(((each, _)) => (
    each.player == none or each.leader != none
  ))
  let top = {
    head("Battle slip", outline: if first { "Battle slips" })
    block(spacing: 0mm, grid(
      columns: (1fr, 1fr),
      column-gutter: 6mm,
      ..sides.map(((each, title)) => side(each, title)),
    ))
  }
  let terms = strip(
    entry("Mission", value: own.mission),
    entry("Points", value: own.points, width: 20mm),
    entry("Date", value: own.date, width: 28mm),
    if own.postponed != none { aside("postponed from " + own.postponed) },
  )
  let bonuses = if own.rules.len() > 0 {
    strip(above: 2.4mm, prompt("Bonuses", hint: "marked with who has each now"))
    held-bonuses(own.rules)
  }
  let outcome = {
    result-line(hint: "as the attacker says it")
    capture-line(shared.defender_captures)
    if own.reach not in (none, "") {
      let reach = "In the attacker’s reach: " + words(own.reach)
      prose(above: 1.2mm, fill: soft, reach)
    }
  }
  let fates = {
    if led.len() > 0 { war-master-fates(led.map(array.last)) }
    if shared.armies { unit-tables(units-of(own.sides)) + further-line }
    moment-line
  }
  let parts = (top, terms, bonuses, outcome, fates)
  let earn = if shared.earn != none { (shared.earn,) }
  (
    versions: (parts,),
    whole: (..parts, steps(earn + shared.after, above: 2.6mm)),
  )
}

#if data.alone {
  context with-mission(slip(data.slips.first(), true).whole, data.card)
} else {
  let form((index, own)) = () => slip(own, data.first and index == 0)
  two-up(data.slips.enumerate().map(form))
}
