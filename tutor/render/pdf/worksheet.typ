// The look of every printed page. The content comes as JSON, from documents.py, and its strings
// are never evaluated. Nothing is imported, so no network is needed.

#let doc = json(bytes(sys.inputs.document))
#let (page-width, page-height) = if doc.paper == "a4" { (210mm, 297mm) } else { (8.5in, 11in) }
#let margin = (x: 20mm, y: 17mm)
#let text-width = page-width - 2 * margin.x
#let text-height = page-height - 2 * margin.y
#let gutter = 20pt // Beside a part's letter or a step's number.
#let figure-width = text-width - 2 * gutter
#let figure-height = text-height - 75pt
#let grey = luma(90)
#let fonts = ("New Computer Modern", "New Computer Modern Math", "Libertinus Serif")
// The others draw √ for a bar to follow. Choosing a font by the letter is slow, so it is done at need.
#if "√" in sys.inputs.document { fonts.insert(0, (name: "Libertinus Serif", covers: regex("√"))) }
#let mono = "DejaVu Sans Mono"

#set document(title: (doc.title, doc.subject).filter(x => x != "").join(" · "), date: none)
#set page(width: page-width, height: page-height, margin: margin)
#set text(font: fonts, size: if doc.kind == "questions" { 11pt } else { 10pt }, lang: "en")
#set text(ligatures: false) // Or the font would join `--` into a dash.
#set par(spacing: 0.95em)
#show figure: it => it.body
#show heading: set text(size: 11pt)
#show heading.where(level: 1): set text(size: 17pt)
#show heading.where(level: 2): set block(above: 1.7em, below: 0.9em)
#show heading.where(level: 3): set text(size: 10pt, weight: "regular", style: "italic")

// Mathematics

#let math-symbol(role, it) = {
  if role == "letter" { math.italic(symbol(it)) }
  else if role == "function" { math.op(it) }
  else if role == "operator" { math.class("binary", symbol(it)) }
  else if role == "relation" { math.class("relation", symbol(it)) }
  else if role == "sign" { math.class("unary", symbol(it)) }
  else if role == "comma" { math.class("punctuation", sym.comma) }
  else if role == "large" { math.class("large", if it in "Σ∑" { sym.sum } else { sym.product }) }
  else if regex("\\p{M}") in it { text(font: fonts, it) } // The mathematics font sets a hat beside its letter.
  else { math.class("normal", math.upright(it)) }
}

// Each piece is a list of its kind and its fields, as in engine/content/maths.py.
#let row(pieces) = for (kind, ..fields) in pieces {
  let (first, second, third) = range(3).map(index => fields.at(index, default: none))
  let script(pieces) = if pieces != () { row(pieces) }
  if kind == "symbol" and first == "large" { math.inline(math-symbol(..fields)) }
  else if kind == "symbol" { math-symbol(..fields) }
  else if kind == "division" { math.frac(row(first), row(second)) }
  else if kind == "brackets" and second == "||" { math.abs(row(first)) }
  else if kind == "brackets" { math.lr([#symbol(second.first())#row(first)#symbol(second.last())]) }
  else if kind == "scripts" { math.attach(row((first,)), br: script(second), tr: script(third)) }
  else if kind == "accent" { math.accent(math-symbol("letter", first), second) }
  else if kind == "root" { math.sqrt(row(first)) }
  else { panic("unknown piece", kind) }
}

#let run(it) = if type(it) == str { it } else {
  let size = if it.is_displayed { math.display } else { math.inline }
  math.equation(alt: it.alt, size([#row(it.pieces)]))
}

#let runs(all) = all.map(run).sum(default: "")

// A line is as tall as its fractions.
#let tall(body) = {
  show math.equation: set text(top-edge: "bounds", bottom-edge: "bounds")
  par(body)
}

#let display(it) = {
  let equations = it.equations.map(equation => {
    let body = {
      if equation.label != () { runs(equation.label) + if it.lead == () { ": " } else { " " } }
      if equation.is_rounded { "≈ " }
      run(equation.maths)
      if equation.remark != "" { " " + equation.remark }
    }
    if equation.is_short and it.equations.len() > 1 { box(body) } else { body }
  })
  tall({
    if it.lead != () { runs(it.lead) + ": " }
    equations.join(";" + h(0.9em, weak: true) + sym.zws)
  })
}

// Figures

#let pens = (
  line: stroke(thickness: 0.7pt, cap: "square"),
  trace: 0.6pt + luma(110),
  grid: 0.3pt + luma(200),
)

#let fitted(body, width, height, alt) = {
  let ratio = calc.min(1, figure-width / width, figure-height / height)
  let whole = box(width: width, height: height, body)
  block(figure(alt: alt, if ratio < 1 { scale(ratio * 100%, reflow: true, whole) } else { whole }))
}

#let put(x, y, body, anchor: "center") = {
  let (shift, side) = (left: (0, left), center: (0.5, center), right: (1, right)).at(anchor)
  let holder = box(width: 600pt, height: 20pt, align(side + horizon, body))
  place(top + left, dx: x - shift * 600pt, dy: y - 10pt, holder)
}

#let mark(name) = {
  if name == "●" { circle(radius: 2.3pt, fill: black) }
  else if name == "o" { circle(radius: 2.5pt, fill: white, stroke: 0.7pt) }
  else {
    let letter = text(font: mono, size: 9pt, weight: "bold", top-edge: "bounds", bottom-edge: "bounds", name)
    box(fill: white, outset: 0.8pt, letter)
  }
}

#let shape(it) = {
  let points = it.points.map(((x, y)) => (x * 1pt, y * 1pt))
  let (x, y) = points.first()
  if it.kind in pens {
    let lines = points.slice(1).map(curve.line)
    place(top + left, curve(stroke: pens.at(it.kind), curve.move((x, y)), ..lines))
  } else if it.kind == "shade" {
    place(top + left, polygon(fill: luma(150), stroke: 0.4pt + luma(150), ..points))
  } else if it.kind in ("node", "leaf") {
    let size = (width: points.last().first() - x, height: points.last().last() - y)
    let look = if it.kind == "leaf" { (radius: 5pt, fill: luma(240)) } else { (:) }
    place(top + left, dx: x, dy: y, rect(stroke: 0.6pt, ..size, ..look))
  } else if it.kind == "mark" { put(x, y, mark(it.text)) }
  else if it.kind == "tag" { put(x, y, box(fill: white, inset: 1.5pt, it.text)) }
  else { put(x, y, it.text, anchor: it.anchor) }
}

#let drawing(it) = {
  set text(size: 9pt)
  fitted(it.shapes.map(shape).join(), it.width * 1pt, it.height * 1pt, it.description)
}

#let ruled-table(it, is-small: false) = {
  let rows = it.rows.map(cells => cells.map(runs))
  let headings = if it.has_headings { (table.header(..rows.remove(0)), table.hline(stroke: 0.4pt)) }
  let names = if it.has_row_names { (table.vline(x: 1, stroke: 0.4pt),) }
  block(breakable: rows.len() > 20, table(
    columns: it.aligns.len(),
    align: it.aligns.map(side => if side == "l" { left } else { right }),
    stroke: none,
    inset: (x: 6pt, y: 3.8pt),
    fill: if is-small { (x, y) => if calc.even(y) and y > 0 { luma(240) } }, // To keep to a row.
    table.hline(stroke: 0.7pt), ..names, ..headings, ..rows.flatten(), table.hline(stroke: 0.7pt),
  ))
}

// Blocks

#let listing(it, is-narrow) = {
  let cells = it.items.map(((marker, words)) => (marker, runs(words)))
  let items = cells.map(cell => box(cell.join(" ")))
  if it.in_a_row and is-narrow {
    let columns = if items.len() == 4 { 2 } else { 3 }
    pad(left: 8pt, grid(columns: columns, column-gutter: 1.6em, row-gutter: 0.75em, ..items))
  } else if it.in_a_row {
    pad(left: 8pt, par(items.join(h(1.8em, weak: true) + sym.zws)))
  } else {
    pad(left: 8pt, grid(columns: 2, align: (right, left), gutter: (0.75em,), ..cells.flatten()))
  }
}

#let is-figure(node) = node.kind in ("table", "drawing", "beside")

// One that ends in a colon, or leads to a figure, stays with what follows.
#let paragraph(it, next) = {
  let line = if it.runs.all(x => type(x) == str) { par } else { tall }
  let (body, end) = (line(runs(it.runs)), it.runs.last(default: ""))
  let leads-on = next != none and (is-figure(next) or type(end) == str and end.ends-with(":"))
  if leads-on { block(sticky: true, body) } else { body }
}

#let blocks(nodes, is-narrow: false) = for (index, it) in nodes.enumerate() {
  if it.kind == "paragraph" { paragraph(it, nodes.at(index + 1, default: none)) }
  else if it.kind == "display" { display(it) }
  else if it.kind == "table" { ruled-table(it) }
  else if it.kind == "small" { text(9pt, ruled-table(it.table, is-small: true)) }
  else if it.kind == "listing" { listing(it, is-narrow) }
  else if it.kind == "indented" { pad(left: gutter, blocks(it.blocks)) }
  else if it.kind == "drawing" { drawing(it) }
  else if it.kind == "verbatim" { par(text(font: mono, size: 8.5pt, it.text)) }
  else if it.kind == "beside" {
    let figures = it.figures.map(one => {
      let caption = if one.caption != () { (align(center, runs(one.caption)),) }
      box(baseline: top, grid(row-gutter: 5pt, ..caption, blocks(one.blocks)))
    })
    let has-trees = it.figures.any(one => one.blocks.any(inner => inner.at("is_tree", default: false)))
    par(leading: 1.2em, figures.join(h(if has-trees { 28pt } else { 13pt }, weak: true) + sym.zws))
  } else { panic("unknown block", it.kind) }
}

#let marked(marker, body) = if marker == "" { body } else {
  grid(columns: (gutter, 1fr), marker, body)
}

#let steps(all) = for (index, step) in all.enumerate(start: 1) {
  if step.heading != () { block(sticky: true, strong(runs(step.heading))) }
  block(sticky: step.blocks.len() > 0, below: 0.75em, marked(text(grey, str(index)), runs(step.say)))
  if step.blocks.len() > 0 {
    set par(spacing: 0.75em)
    let lines = blocks(step.blocks)
    let inset = (left: gutter + 12pt)
    block(above: 0.75em, below: 1.1em, inset: inset, breakable: not step.is_short, lines)
  }
}

// Items

#let blank(width) = box(width: width, stroke: (bottom: 0.5pt), height: 1em)

#let between-questions = 18pt
#let (least-line, usual-line, most-line) = (11pt, 16pt, 26pt) // Of room to write.

// Judged without measuring, which is slow.
#let is-tall(node) = {
  if node.kind == "table" { node.rows.len() > 5 } else { node.kind == "drawing" and node.height > 100 }
}

// Where in a question's body there is a tall, narrow figure that all the rest fits beside.
#let narrow-figure(body) = {
  let figures = body.filter(is-figure)
  if figures == () or not is-tall(figures.first()) { return none }
  let (first, ..others) = figures.map(node => measure(blocks((node,))))
  let rest = text-width - first.width - gutter
  let fits = rest > 0.52 * text-width and others.all(size => size.width < rest)
  if fits and first.height < figure-height / 2 { (at: body.position(is-figure), width: first.width) }
}

#let with-marks(body, marks) = if marks == "" { body } else {
  grid(columns: (1fr, auto), column-gutter: 1em, body, text(9pt, marks))
}

#let prompts(all, line, is-narrow: false) = for prompt in all {
  with-marks(marked(prompt.marker, blocks(prompt.blocks, is-narrow: is-narrow)), prompt.marks)
  let room = prompt.room * line + 6pt
  if prompt.has_line {
    block(width: 100%, above: 0pt, height: room, align(right + bottom)[Answer: #blank(130pt)])
  } else { block(above: 0pt, height: room) }
}

#let question(it, line) = {
  let title = if it.title == () [Question #it.number] else [#it.number. #runs(it.title)]
  heading(level: 2, title + if it.marks != "" { h(1fr) + box(text(9pt, it.marks)) })
  if it.aside == none {
    blocks(it.body)
    prompts(it.prompts, line)
  } else {
    let (at, width) = it.aside
    blocks(it.body.slice(0, at))
    let rest = blocks(it.body.slice(at + 1)) + prompts(it.prompts, line, is-narrow: true)
    grid(columns: (width + gutter, 1fr), blocks((it.body.at(at),)), rest)
  }
}

// As many whole questions as fit go on a page, and its spare height becomes more room to write.
#let questions(items, top) = context {
  let pages = ((items: (), spare: text-height - measure(top, width: text-width).height),)
  for it in items {
    it.aside = narrow-figure(it.body)
    it.height = measure(question(it, least-line), width: text-width).height
    let needed = it.height + between-questions
    let is-too-tall = it.height > text-height
    if needed > pages.last().spare and not (is-too-tall and pages.last().items == ()) {
      pages.push((items: (), spare: text-height + between-questions))
    }
    pages.last().items.push(it)
    pages.last().spare -= needed
  }
  top
  for (number, (items, spare)) in pages.enumerate(start: 1) {
    if number > 1 { colbreak(weak: true) }
    let lines = items.map(it => it.prompts.map(prompt => prompt.room).sum(default: 0)).sum(default: 0)
    let widest = least-line + calc.max(0pt, spare - 2pt) / calc.max(1, lines)
    let line = calc.min(widest, most-line)
    for it in items {
      let is-too-tall = it.height > text-height
      let body = question(it, if is-too-tall { usual-line } else { line })
      block(width: 100%, above: between-questions, breakable: is-too-tall, body)
    }
  }
}

#let solution(it) = {
  heading(level: 2)[#it.number. #runs(it.title) #h(1fr) #box(text(8pt, grey, weight: "regular", it.draw))]
  let answers = for (marker, answer, marks) in it.answers {
    block(with-marks(marked(marker, strong(runs(answer))), marks))
  }
  block(width: 100%, fill: luma(238), inset: 6pt, sticky: true, answers)
  steps(it.steps)
  if it.takeaway.len() > 0 {
    block(stroke: (left: 1.5pt + luma(190)), inset: (left: 7pt, y: 2pt), blocks(it.takeaway))
  }
}

#let chapter(it) = {
  heading(level: 2, runs(it.title))
  for passage in it.passages {
    if passage.heading != () { heading(level: 3, runs(passage.heading)) }
    blocks(passage.blocks)
    steps(passage.steps)
  }
}

#let skills-formulas(it) = {
  show heading: set text(size: 10pt)
  let formulas = it.passages.map(passage => blocks(passage.blocks)).join()
  let entry = grid(columns: (27%, 1fr), align: horizon, heading(level: 2, runs(it.title)), formulas)
  let fits = it.passages.map(passage => passage.blocks).flatten().all(x => x.blocks.len() < 15)
  block(stroke: (top: pens.grid), inset: (y: 7pt), below: 0pt, breakable: not fits, entry)
}

// Pages

// Each section counts its own pages, so no blank one depends on another.
#let back-of-the-sheet = [#metadata(none)<end>] + context {
  let end = query(selector(<end>).before(here())).last()
  if calc.odd(counter(page).at(end.location()).first()) {
    pagebreak() + align(center + horizon, text(grey)[This page is blank.])
  }
}

#for section in doc.sections {
  let code = if section.code != "" [Copy #section.code]
  set page(footer: text(8.5pt, grey)[#code #h(1fr) Page #context counter(page).display()])
  counter(page).update(1)
  let top = {
    heading(level: 1)[#doc.title #h(1fr) #text(11pt, code)]
    if doc.subtitle != () { par(runs(doc.subtitle)) }
    if doc.kind == "questions" { block(above: 1.6em)[Name: #blank(1fr) #h(1em) Date: #blank(90pt)] }
    if section.note != "" { par(text(grey, section.note)) }
    blocks(section.preface)
  }
  if doc.kind == "questions" { questions(section.items, top) } else {
    let item = (key: solution, notes: chapter, formulas: skills-formulas).at(doc.kind)
    top + section.items.map(item).join()
  }
  for it in section.tables {
    if it.title != "" { pagebreak(weak: true) + heading(level: 2, it.title) }
    blocks(it.blocks)
  }
  if doc.is_duplex { back-of-the-sheet }
}
