#import "chapters.typ": *
#show: sheet
#let data = json("sheet.json")
#show: running.with("Fog of war")

#chapter("Fog of war", remark: "unseen units, for any battle")
#edition-note(data.edition)
#text(size.section, titled(data.paragraphs, inset: 2.6mm))
#block(above: 4mm, aside(size: size.body, words(data.credit)))
