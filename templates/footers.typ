// A page for each page of the kit, with only its footer.
#import "parts.typ": *
#show: with-text
#set text(size.label, fill: soft, stretch: narrow)
#let pages = json("sheet.json").pages
#let turn = if kit.turn != none and not kit.undated { " · " + kit.turn }
#let left-part(dated) = box(
  width: page-width - 72mm,
  words(kit.campaign) + if dated { turn },
)
#let count = str(pages.len())

#for (index, own) in pages.enumerate() {
  let number = " · page " + str(index + 1) + " of " + count
  page(
    width: own.width * 1mm,
    height: own.height * 1mm,
    margin: (x: kit.page.side * 1mm, y: (kit.page.clear + 0.4) * 1mm),
    {
      place(bottom + left, left-part(own.dated))
      place(bottom + right, own.sheet + if own.numbered { number })
    },
  )
}
