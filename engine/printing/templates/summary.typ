// A student's summary, from the data of summary.py.

#import "texts.typ": blocks, fitted
#import "maths.typ": row

#let sheet = json(bytes(sys.inputs.sheet))
#let faint = luma(80)

#set document(title: sheet.title, date: none)
#set text(font: "New Computer Modern", size: 9.5pt, lang: sheet.lang)
#set page(
  paper: "a4", columns: 2,
  margin: (x: 1.7cm, top: 1.8cm, bottom: 2cm),
  footer: context text(8.5pt, faint)[
    #sheet.title #h(1fr) #counter(page).display("1 / 1", both: true)
  ],
)
#set columns(gutter: 0.9cm)
#set par(spacing: 0.8em)
#show heading.where(level: 1): set text(17pt)
#show heading.where(level: 2): it => block(
  width: 100%, above: 1.8em, below: 1em, sticky: true, stroke: (bottom: 0.6pt), inset: (bottom: 4pt),
  text(12.5pt, it.body),
)
#show heading.where(level: 3): set text(10pt, faint)
#show heading.where(level: 3): set block(above: 1.6em, below: 0.9em)

#place(top, scope: "parent", float: true, grid(
  columns: (1fr, auto), align: bottom, heading(sheet.title), text(faint, sheet.day),
))

#for (title, entries) in sheet.sections {
  heading(level: 2, title)
  for entry in entries {
    block(sticky: true, above: 1.3em, below: 0.7em, grid(
      columns: (1fr, auto), column-gutter: 1em, strong(entry.title), text(8.5pt, faint, entry.aside),
    ))
    if entry.quoted != () { block(sticky: true, text(8.5pt, faint, blocks(entry.quoted))) }
    block(width: 100%, blocks(entry.body))
  }
}

// An equation stays on one line, and shrinks if it must.
#let whole(item) = if item.type != "formula" {
  show math.equation: set text(top-edge: "bounds", bottom-edge: "bounds")
  block(blocks((item,)))
} else {
  let body = math.equation(block: true, row(item.row))
  show math.equation: set align(left)
  pad(left: 1em, fitted(body, () => measure(body).width))
}

#if sheet.formulas != () { heading(level: 2, sheet.formulas_title) }
#for (topic, formulas) in sheet.formulas {
  heading(level: 3, topic)
  for items in formulas { block(width: 100%, breakable: false, below: 1.3em, items.map(whole).join()) }
}
