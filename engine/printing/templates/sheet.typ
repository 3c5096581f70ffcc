// An exam paper or its solution sheet, from the data of sheets.py.

#import "texts.typ": blocks, together

#let sheet = json(bytes(sys.inputs.sheet))
#let faint = luma(80)

#set document(title: sheet.title, date: none)
#set text(font: "New Computer Modern", size: 10.5pt, lang: sheet.lang, number-width: "tabular")
#set page(
  paper: "a4",
  margin: (x: 2.1cm, top: 2.2cm, bottom: 2.2cm),
  footer: context text(8.5pt, faint)[
    #sheet.footer #h(1fr) #counter(page).display("1 / 1", both: true)
  ],
)
#show heading.where(level: 1): set text(17pt)
#show heading.where(level: 2): set text(12.5pt)
#show heading.where(level: 2): set block(above: 1.7em, below: 1em)

#let blank(width) = box(width: width, height: 1.5em, stroke: (bottom: 0.6pt))
#let frame(height) = block(width: 100%, height: height * 1cm, stroke: 0.6pt, breakable: false)
#let squared(height) = block(
  width: 100%, height: height * 1cm, stroke: 0.4pt + luma(170), above: 0.8em, below: 0.8em,
  breakable: false,
  fill: tiling(size: (5mm, 5mm), square(size: 5mm, stroke: 0.3pt + luma(205))),
)
#let rows(columns, cells, gap: 0.85em) = grid(
  columns: columns, column-gutter: 0.6em, row-gutter: gap, ..cells.flatten(),
)

#let room(answer) = {
  if answer.at("height", default: none) == 0 {
    none
  } else if answer.type == "options" {
    let mark = box(width: 9pt, height: 9pt, stroke: 0.7pt, radius: if answer.multiple { 0pt } else { 50% })
    rows((auto, auto, 1fr), answer.options.map(((letter, body)) => (
      move(dy: -1pt, mark), strong(letter), blocks(body),
    )))
  } else if answer.type == "pairs" {
    let gap = box(width: 22pt, height: 7pt, outset: (y: 4.5pt), stroke: 0.7pt)
    grid(
      columns: if answer.ordering { (2.2cm, 1fr) } else { (1fr, 1fr) }, column-gutter: 1.5em,
      rows((auto, 1fr), answer.items.map(body => (gap, blocks(body))), gap: 1.25em),
      rows((auto, 1fr), answer.options.map(((letter, body)) => (strong(letter), blocks(body))), gap: 1.25em),
    )
  } else if answer.type == "grid" {
    let count = answer.columns.len()
    let cell = grid.cell(stroke: 0.6pt, align: right + bottom, box(height: 0.65cm, align(bottom, text(8pt, faint, answer.unit))))
    grid(
      columns: (auto, ..(if count > 4 { 1fr } else { 2.8cm },) * count), inset: 4pt, align: horizon,
      [], ..answer.columns.map(name => grid.cell(align: center + bottom, blocks(name))),
      ..answer.rows.map(name => (blocks(name), ..(cell,) * count)).flatten(),
    )
  } else if answer.type == "line" {
    if answer.working > 0 { squared(answer.working) }
    align(right)[#answer.label #blank(if answer.working > 0 { 4.5cm } else { 1fr }) #answer.unit]
  } else if answer.type == "ruled" {
    stack(..range(answer.lines).map(_ => block(width: 100%, height: 9mm, stroke: (bottom: 0.4pt + luma(150)))))
  } else if answer.type == "frame" {
    frame(answer.height)
  } else {
    squared(answer.height)
  }
}

#let task(part) = {
  if part.key != () {
    block(width: 100%, stroke: (left: 2pt), fill: luma(243), inset: (x: 8pt, y: 6pt), blocks(part.key))
  }
  if part.text != () { block(width: 100%, blocks(part.text)) }
  if part.note != () { block(above: 0.9em, sticky: true, text(9pt, faint, blocks(part.note))) }
  if part.room != none { block(above: 0.9em, width: 100%, room(part.room)) }
}

#let lettered(part) = if part.letter == "" { task(part) } else {
  let drop = if part.key == () { 0pt } else { 6pt }
  grid(
    columns: (1.6em, 1fr, 4.6em), column-gutter: (0pt, 0.6em), align: (left, left, right),
    pad(top: drop, strong(part.letter)), task(part), pad(top: drop, text(9pt, faint, part.points)),
  )
}

#let question(entry) = {
  if entry.section != none { heading(level: 2, entry.section) }
  if entry.instructions != () { block(sticky: true, below: 1.2em, text(9.5pt, blocks(entry.instructions))) }
  block(sticky: true, width: 100%, below: 0.8em, stroke: (bottom: 0.4pt), inset: (bottom: 4pt))[
    #strong(entry.title) #h(0.6em) #text(8.5pt, faint, entry.id) #h(1fr) #entry.points
  ]
  for part in entry.parts { together(lettered(part)) }
}

#heading(sheet.title)
#text(11.5pt, sheet.facts.join("  ·  "))

#if sheet.fields != () {
  grid(
    columns: (auto, 1fr, auto, 1.8cm, auto), column-gutter: 0.6em, row-gutter: 0.6em, align: bottom,
    ..sheet.fields.map(((who, mark, after)) => (who, blank(100%), pad(left: 1em, mark), blank(100%), after)).flatten(),
  )
}

#text(9.5pt, blocks(sheet.advice))

#for (index, entry) in sheet.questions.enumerate() {
  // A case runs over pages, and its data should face as many of its parts as they can.
  if sheet.fields != () and index > 0 and entry.parts.len() > 5 { pagebreak(weak: true) }
  v(if entry.section == none { 1.7em } else { 2.3em }, weak: true)
  if sheet.fields == () { question(entry) } else { together(question(entry)) }
}

#if sheet.grades != none {
  let (title, head, steps) = sheet.grades
  v(1.5em, weak: true)
  together({
    heading(level: 2, title)
    set text(9.5pt)
    let per-column = if steps.len() > 17 { calc.ceil(steps.len() / 3) } else { steps.len() }
    grid(columns: 3, column-gutter: 1.5em, ..steps.chunks(per-column).map(chunk => table(
      columns: 3, align: right, inset: (x: 5pt, y: 3pt),
      stroke: (_, y) => if y == 0 { (bottom: 0.5pt) },
      table.header(..head.map(strong)), ..chunk.flatten(),
    )))
  })
}
