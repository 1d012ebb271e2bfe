// The missions that are printed in full.
#import "chapters.typ": *
#import "mission.typ": mission-basics, mission-card
#show: sheet
#show: running.with("Missions")
#let data = json("sheet.json")

#chapter("The missions", remark: "These are house missions.")
#if data.table != none { mission-table(data.table, inset: 1mm) }
#mission-basics(data.cards.first())
#for card in data.cards { mission-card(card) }
