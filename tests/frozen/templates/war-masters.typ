#import "unit.typ": *
#show: sheet
#let data = json("sheet.json")

#head("War Masters")
#aside("Where he fights, a War Master brings " + data.bonus + ". " + data.roll + if data.house { " Both charts are house tables." })

#let card(own) = {
  let unit = own.unit
  let known(value) = if value != "" { value }
  let gear(key) = if unit != none { known(unit.war_master.at(key)) }
  let tall = unit != none and unit.tall
  block(width: 100%, stroke: 1pt + palettes.at(own.player).line, radius: 2mm, inset: 3.5mm, spacing: 4mm, breakable: tall, {
    let name = if unit == none { field("War Master") } else { slim-bold(size: if unit.name.len() > 40 { size.figure } else { size.name }, words(unit.name)) }
    let owner = named(own.player) + h(1mm) + " " + note(words(kit.players.at(own.player).faction))
    block(below: 1mm, grid(columns: (1.2fr, 1fr), column-gutter: 4mm, align: (left + horizon, right + horizon), name, owner))
    row((1.3fr, 1fr, 1fr), field("Wargear", value: if unit != none { known(unit.wargear) }), field("Warlord trait", value: gear("warlord_trait")), field("Relic", value: gear("relic")))
    if unit != none and unit.stats != "" { block(above: 2.6mm, caps("Now") + h(2mm) + slim(spacing: 250%, unit.stats)) }
    block(above: 3.2mm, below: 2.4mm, sticky: true, caps("Traits and injuries") + h(2mm) + aside(size: size.note)[a boxed roll picks the trait that is lost; pencil new ones below])
    if unit != none { record(unit, gutter: 11mm) }
    write-lines(if kit.undated { 6 } else if unit == none or unit.record.len() < 3 { 4 } else { 3 })
  })
}
#for own in data.cards { card(own) }
