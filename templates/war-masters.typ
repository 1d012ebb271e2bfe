// A card for each War Master.
#import "forms.typ": *
#import "unit.typ": record
#show: sheet
#let data = json("sheet.json")

#head("War Masters")
#prose(above: 0mm, fill: soft, {
  "A War Master who fights brings " + data.bonus + ". " + data.roll
  if data.house { " Both charts are house tables." }
})

#let gear(unit) = {
  let known(value) = if value != "" { value }
  let values = if unit == none { (none,) * 3 } else {
    let own = unit.war_master
    (unit.wargear, own.warlord_trait, own.relic).map(known)
  }
  let titles = ("Wargear", data.terms.warlord_trait, data.terms.relic)
  let fields = titles.zip(values).filter(((title, _)) => title != none)
  row(
    (1.3fr,) + (1fr,) * (fields.len() - 1),
    ..fields.map(((title, value)) => field(title, value: value)),
  )
}

#let card(own) = {
  let unit = own.unit
  let name = if unit == none { field("War Master") } else if (
    unit.name.len() > 40
  ) {
    slim-bold(size: size.figure, words(unit.name))
  } else { display(words(unit.name), size: size.name) }
  let faction = note(words(kit.players.at(own.player).faction))
  block(
    width: 100%,
    stroke: 1pt + palettes.at(own.player).line,
    inset: 3.5mm,
    spacing: 4mm,
    breakable: unit != none and unit.tall,
    {
      block(below: 1mm, grid(
        columns: (1.2fr, 1fr),
        column-gutter: 4mm,
        align: (left + horizon, right + horizon),
        name, who(own.player) + h(1mm) + " " + faction,
      ))
      gear(unit)
      if unit != none and unit.stats != "" {
        strip(above: 2.6mm, caps("Now"), slim(spacing: 250%, unit.stats))
      }
      block(above: 3.2mm, below: 2.4mm, sticky: true, prompt(
        "Traits and injuries",
        hint: "a boxed roll picks the trait that is lost; pencil new ones below",
      ))
      if unit != none { record(unit, gutter: 11mm) }
      write-lines(if kit.undated { 4 } else { 2 })
    },
  )
}

#for own in data.cards { card(own) }
