// The display face, the double rule and the top of a page.
#import "theme.typ"
#import "theme.typ": *

// A group's own theme.typ may be older than a name, which then has a default.
#let themed(name, default) = dictionary(theme).at(name, default: default)

#let display-font = themed(
  "display-font",
  if font == "Fira Sans" { "Cinzel" } else { font },
)

// The letters and signs that Cinzel has, beyond Latin-1.
#let cinzel-extras = (
  "ĀāĂăĄąĆćĊċČčĎďĐđĒēĖėĘęĚěĞğĠġĢģĦħĪīĮįİıĲĳĶķĹĺĻļĽľĿŀŁłŃńŅņŇňŊŋŌōŐőŒœŔŕŖŗŘř"
    + "ŚśŞşŠšŢţŤťŦŧŪūŮůŰűŲųŴŵŶŷŸŹźŻżŽžȘșȚțẀẁẂẃẄẅỲỳ–—‘’‚“”„†‡•…‹›€™−"
)

#let can-display(title) = (
  display-font != "Cinzel"
    or type(title) != str
    or title.codepoints().all(c => c.to-unicode() < 256 or c in cinzel-extras)
)

// A title. One that the display face cannot set is set wholly in the text face.
#let display(title, size: size.title, fill: ink) = text(
  font: if can-display(title) { display-font } else { font },
  weight: "bold",
  style: "normal",
  stretch: 100%,
  number-width: "proportional",
  size: size,
  fill: fill,
  title,
)

// A title on one line of `width`, if it fits at `least`. Otherwise it wraps.
#let fitted(title, width, size: size.title, least: 11pt, fill: ink) = context {
  let natural = measure(display(title, size: size)).width
  let fitting = size * calc.min(1, 0.99 * width / calc.max(natural, 1pt))
  display(title, size: calc.max(fitting, calc.min(least, size)), fill: fill)
}

#let rule-lines(fill) = {
  place(line(length: 100%, stroke: heavy.thickness * 0.8 + fill))
  place(dy: 0.8mm, line(length: 100%, stroke: 0.3pt + fill))
}

#let double-rule(fill: ink, above: 2mm, below: 2mm) = block(
  width: 100%,
  height: 0.9mm,
  above: above,
  below: below,
  sticky: true,
  rule-lines(fill),
)

// The campaign's name and the sheet's, in `room`. A long name goes above the
// sheet's, and one that is too long for that is left to the footer.
#let names-in(room, title) = {
  let label = text(
    stretch: narrow,
    weight: "bold",
    size: size.section,
    tracking: 0.07em,
    fill: soft,
    upper(title),
  )
  let natural = calc.max(measure(display(kit.campaign)).width, 1pt)
  let size-for(width) = size.title * calc.min(1, 0.99 * width / natural)
  let beside = size-for(room - measure(label).width - 3mm)
  let above = calc.min(size-for(room), 11pt)
  if beside >= calc.min(11pt, size.title) {
    display(kit.campaign, size: beside) + h(3mm) + label
  } else if above >= 7.5pt {
    stack(spacing: 1.5mm, display(kit.campaign, size: above), label)
  } else {
    fitted(title, room, least: size.tiny)
  }
}

// The top of a page or a half page, `kit.page.header` tall in all.
// `corner` stands at its right.
#let masthead(title, corner: none) = block(
  width: 100%,
  height: (kit.page.header - 2.5) * 1mm,
  above: 0mm,
  below: 2.5mm,
  sticky: true,
  layout(whole => {
    let room = whole.width - measure(corner).width - 4mm
    block(width: 100%, height: whole.height, {
      place(bottom + left, dy: -2.6mm, names-in(room, title))
      place(bottom + right, dy: -2.6mm, corner)
      place(bottom, block(width: 100%, height: 0.9mm, rule-lines(ink)))
    })
  }),
)
