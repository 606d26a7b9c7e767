# One node of a learner's own table. The values under `draw` only show their form.
title: Your table's next split
skill: growing
level: 4
draw:
  place: '"at the root"'
  rows: [{size: '"big"', class: '"a"'}, {size: '"small"', class: '"b"'}]
  counts: {a: 1, b: 1}
  splits: {size is big: {left: {a: 1, b: 0}, right: {a: 0, b: 1}}}
  winner: '"size is big"'
  verdict: '"The best split is on size is big."'
  measure: gini
  weights: 1
  counted_by: '""'  # In a table of counts, the column that has them.
  counts_by_row: counts
  splits_by_row: splits
question: |
  These are the rows {place}{"" if counted_by == "" else ", with their numbers of cases under " + counted_by}. The tree is grown by {measure}{log_base_phrase(measure)}{
  "" if weights == 1 else ", with the class weights " + weights_in_words(weights)}.

  {table(rows)}
steps:
  afters:
    is: "[impurity_after(split, measure, weights) for split in splits]"
    say: Try “{label}”. The children are {children_in_words(splits[label])}.
    called: the {measure} after “{label}”
  best:
    is: bottom(afters)
    say: The best split leaves the lowest {measure}.
    show: The lowest is {decimal(min(afters))}, for {best}.
  after:
    is: afters[winner]
    hide: true
  parent:
    is: counts * weights
    hide: weights == 1
    say: Find this node's own masses. Multiply each count by its class's weight.
    called: this node's masses
  scorer:
    is: measure_for(parent, measure, weights)
    hide: true
  before:
    is: scorer(parent)
    say: Find the {measure} of this node before the split. It holds {tally(counts)}.
    called: the {measure} before the split
  fall:
    is: before - after
    say: The gain is how far the split lowers the {measure}.
    formula: gain = parent − after
    called: the gain
    range: {least: 0, most: before, because: "A gain lies between 0 and the parent's {measure}."}
ask:
  - prompt: Which of these is the best split?
    key: best
    unit: [split, on]
    options: labels(splits) if len(splits) > 1 else [winner, "These rows can't be split"]
    shuffle: false
  - prompt: >-
      What is the {"size" if weights == 1 else "class"}-weighted {measure} after the split
      “{winner}”{log_base_phrase(measure)}?
    key: after
  - prompt: What is that split's gain?
    key: fall
mistakes:
  lowest-gain:
    name: choosing the lowest gain
    instead: {best: top(afters)}
    say: That split leaves the most impurity, so it gains the least. Choose the one that leaves the least.
  rows-for-cases:
    name: counting rows in a table of counts
    when: counted_by != ""
    instead:
      afters: "[impurity_after(split, measure, weights) for split in splits_by_row]"
      before: scorer(counts_by_row * weights)
    say: You counted each row once. A row stands for as many cases as its {counted_by} says.
  after-for-gain:
    name: the impurity after a split for the gain
    instead: {fall: after}
    say: You stopped at the impurity after the split. The gain is the parent's impurity minus that.
  reversed-sign:
    name: the gain's sign reversed
    instead: {fall: after - before}
    say: You subtracted the wrong way round. The gain is the parent minus the children.
takeaway: "{verdict}"
