#import "parts.typ": *
#show: sheet
#let data = json("sheet.json")

#head("Missions")
#aside(bold(fill: ink, "This is a house table. ") + "The mission is the cell for the attacker’s attacking tactic and the defender’s defending tactic. " + data.note)
#text(size.section, mission-table(data.missions, inset: 4mm))
#section("Notes", remark: "page numbers, tables and terrain for these missions", above: 8mm)
#fill-page(write-lines)
