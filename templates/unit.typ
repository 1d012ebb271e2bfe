// A unit's record, as pool sheets and War Master cards show it.
#import "parts.typ": *

#let face(roll) = box(
  stroke: 0.6pt + ink,
  radius: 0.8mm,
  inset: (x: 0.7mm),
  outset: (y: 0.7mm),
  slim-bold(size: size.tiny, roll),
)

// Why no roll picks it.
#let tag-words = (protected: "kept", mark: "gift")

#let described(each) = slim({
  bold(words(each.name) + ".") + " " + words(each.effect)
  let shift(text) = if text.len() < 40 { box(text) } else { words(text) }
  if each.shifts.len() > 0 { " " + bold(each.shifts.map(shift).join(", ")) }
  if each.choice == none {} else if each.choice.value == none {
    block(above: 0mm, field(each.choice.what))
  } else {
    " " + text(fill: soft, each.choice.what + ": ")
    bold(words(each.choice.value))
  }
})

// Traits and injuries in words, each after the roll that picks it for a random
// loss.
#let record(own, gutter: 9.5mm) = {
  set par(leading: 0.42em)
  let label(each) = if each.face == none {
    aside(size: size.tiny, tag-words.at(each.tag, default: each.tag))
  } else if own.loss == none { aside(size: size.tiny)[trait] } else {
    face(each.face)
  }
  if own.out != none { block(below: 1.8mm, emph(words(own.out))) }
  if own.record.len() > 0 {
    block(spacing: 0mm, grid(
      columns: (gutter, 1fr),
      row-gutter: 1.9mm,
      ..own
        .record
        .map(each => (label(each), cached(described(each))))
        .flatten(),
    ))
  }
  if own.loss != none and (own.loss.again != none or own.loss.dice != "d6") {
    block(above: 1.6mm, below: 0mm, aside(size: size.note, {
      "Random loss: " + own.loss.dice
      if own.loss.again != none { ", and roll again for " + own.loss.again }
      "."
    }))
  }
}
