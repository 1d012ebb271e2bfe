// A map that comes ready drawn, with its labels and its owners' marks.
// Points are millimetres from its middle.
#import "look.typ": *
#import "drawing.typ": colour-of

#let map-figure(plate, dark: false) = box(
  width: plate.art.width * 1mm,
  height: plate.art.height * 1mm,
  {
    let draw-mark = if dark { night-mark } else { mark }
    set text(stretch: narrow, weight: "bold")
    place(drawing(plate.art, dark: dark))
    for (at: (x, y), player, size) in plate.marks {
      let drawn = draw-mark(player, size: size * 1mm)
      place(center + horizon, dx: x * 1mm, dy: y * 1mm, drawn)
    }
    // There may be hundreds, so each style is set once.
    let styles = plate.labels.map(own => (own.size, own.paint)).dedup()
    for (size, paint) in styles {
      set text(size: size * 1pt, fill: colour-of(paint, dark))
      for own in plate.labels {
        if own.size == size and own.paint == paint {
          let (x, y) = own.at
          place(center + horizon, dx: x * 1mm, dy: y * 1mm, own.text)
        }
      }
    }
  },
)
