#import "parts.typ": *
#show: sheet
#let data = json("sheet.json")

#let above = {
  head(if data.name.len() <= 30 { data.name } else { "Chart" }, outline: data.name)
  if data.name.len() > 30 { block(below: 2mm, slim-bold(size: size.figure, words(data.name))) }
  block(below: 1mm, par(leading: 0.42em, aside(if data.house { bold(fill: ink, "This is a house table. ") } + words(data.note) + " " + data.again)))
}
#let rows(inset) = {
  set par(leading: 0.36em)
  set text(stretch: narrow)
  let line(own) = (bold(own.roll), bold(words(own.name)), words(own.effect) + if own.note != "" { text(fill: soft, " " + own.note) })
  listing((11mm, 43mm, 1fr), ("d66", "Result", "Effect"), data.rows.map(line), inset: inset)
}

// The rows are spaced to fill one page, and closed up rather than run on to a second.
#above
#context {
  let tight = 0.75mm
  let spare = page-height - measure(above, width: page-width).height - measure(rows(tight), width: page-width).height - 3mm
  rows(tight + calc.clamp(spare / (2 * data.rows.len() + 2) / 1mm, 0, 1.6) * 1mm)
}
