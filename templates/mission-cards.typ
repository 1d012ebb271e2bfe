#import "parts.typ": *
#import "mission.typ": mission-basics, mission-card
#show: sheet
#let data = json("sheet.json")

#bookmark("Mission cards")
#grid(
  columns: 100%,
  grid.header(pad(bottom: 2.5mm, head("Missions", outline: none))),
  mission-basics(data.cards.first()) + v(2.5mm),
  ..data.cards.map(card => grid.cell(breakable: card.tall, mission-card(card))),
)
