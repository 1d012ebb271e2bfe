// A unit's record, as pool sheets and War Master cards show it.
#import "parts.typ": *

#let face(roll) = box(stroke: 0.6pt + ink, radius: 0.8mm, inset: (x: 0.7mm), outset: (y: 0.7mm), slim-bold(size: size.tiny, roll))

// Traits and injuries in words, each after the roll that picks it for a random loss.
#let record(own, gutter: 9.5mm) = {
  set par(leading: 0.42em)
  let line(each) = (
    if each.face != none { face(each.face) } else { aside(size: size.tiny, (protected: "kept").at(each.tag, default: each.tag)) },
    slim({
      bold(words(each.name) + ".") + " " + words(each.effect)
      if each.shifts.len() > 0 { " " + bold(each.shifts.map(shift => if shift.len() < 40 { box(shift) } else { words(shift) }).join(", ")) }
      if each.choice != none {
        if each.choice.value != none { " " + text(fill: soft, each.choice.what + ": ") + bold(words(each.choice.value)) } else { block(above: 0mm, field(each.choice.what)) }
      }
    }),
  )
  if own.out != none { block(below: 1.8mm, text(style: "italic", words(own.out))) }
  if own.record.len() > 0 { block(spacing: 0mm, grid(columns: (gutter, 1fr), row-gutter: 1.9mm, ..own.record.map(line).flatten())) }
  if own.loss != none and (own.loss.again != none or own.loss.dice != "d6") {
    block(above: 1.6mm, below: 0mm, aside(size: size.note, "Random loss: " + own.loss.dice + if own.loss.again != none { ", and roll again for " + own.loss.again } + "."))
  }
}
