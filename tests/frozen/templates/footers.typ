// A page for each page of the kit, with only its footer.
#import "parts.typ": *
#show: with-text
#set text(size.label, fill: soft, stretch: narrow)
#let pages = json("sheet.json").pages
#let turn = if kit.turn != none and not kit.undated { " · " + kit.turn }
#let left-part = box(width: page-width - 72mm, words(kit.campaign) + turn)
#for (index, own) in pages.enumerate() {
  page(width: own.width * 1mm, height: own.height * 1mm, margin: (x: kit.page.side * 1mm, y: (kit.page.clear + 0.4) * 1mm), {
    place(bottom + left, left-part)
    place(bottom + right, own.sheet + " · page " + str(index + 1) + " of " + str(pages.len()))
  })
}
