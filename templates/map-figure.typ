// A map that comes ready drawn, with its labels and its owners' marks.
// Points are millimetres from its middle.
#import "look.typ": *
#import "drawing.typ": colour-of

#let map-figure(plate, dark: false) = box(
  width: plate.art.width * 1mm,
  height: plate.art.height * 1mm,
  {
    let put((x, y), body) = place(
      center + horizon,
      dx: x * 1mm,
      dy: y * 1mm,
      body,
    )
    let draw-mark = if dark { night-mark } else { mark }
    set text(stretch: narrow, weight: "bold")
    place(drawing(plate.art, dark: dark))
    for own in plate.marks {
      put(own.at, draw-mark(own.player, size: own.size * 1mm))
    }
    for own in plate.labels {
      let fill = colour-of(own.paint, dark)
      put(own.at, text(size: own.size * 1pt, fill: fill, own.text))
    }
  },
)
