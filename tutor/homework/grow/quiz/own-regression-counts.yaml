# One node of a learner's own table of counts, with a number for its target. The values under
# `draw` only show their form.
title: Your table's next split
skill: regression-trees
level: 4
draw:
  place: '"at the root"'
  rows: [{size: '"1"', n: '"2"', cost: '"4"'}, {size: '"3"', n: '"5"', cost: '"8"'}]
  splits: {size < 2: {left: [4], right: [8]}}
  counts: {size < 2: {left: [2], right: [5]}}
  counted_by: '"n"'
  winner: '"size < 2"'
  verdict: '"The best split is on size < 2."'
question: |
  These are the rows {place}, with their numbers of cases under {counted_by}. The tree predicts {labels(rows[0])[-1]}, and is grown by RSS.

  {table(rows)}
steps:
  totals:
    is: labelled([rss_after_from_counts(splits[name], counts[name]) for name in labels(splits)], labels(splits))
    say: Try “{label}”. Find each child's mean, and add up all the squared residuals.
    called: the RSS after “{label}”
  best:
    is: bottom(totals)
    say: The best split leaves the lowest RSS.
    show: The lowest is {decimal(min(totals))}, for {best}.
  left_over:
    is: totals[winner]
    hide: true
    range: {least: 0, because: An RSS adds up squares and so is never negative.}
ask:
  - prompt: Which of these is the best split?
    key: best
    unit: [split, on]
    options: labels(splits) if len(splits) > 1 else [winner, "These rows can't be split"]
    shuffle: false
  - prompt: What RSS does the split “{winner}” leave?
    key: left_over
mistakes:
  rows-for-cases:
    name: counting rows in a table of counts
    instead: {totals: 'each(rss_after, splits)'}
    say: You counted each row once. A row stands for as many cases as its {counted_by} says.
takeaway: "{verdict}"
