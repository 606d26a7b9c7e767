# Splits of raw rows. In `rows`, x holds a labelled column for each predictor, and y the classes.

# Each midpoint test on one predictor, with the rows that pass it.
midpoint_tests:
  given: [column, predictor]
  steps:
    tests:
      is: candidate_splits(labelled([column], [predictor]))

# A column's values on each side of a test.
yes_and_no:
  given: [column, passes]
  steps:
    sides:
      is:
        yes: where(column, passes)
        no: where(column, passes, false)

# The size-weighted Gini that each test leaves. `opening` says which rows these are: "At the root".
scored_splits:
  given: [rows, story, opening]
  steps:
    splits:
      is: "[class_counts(passes, rows.y, story.classes) for passes in candidate_splits(rows.x)]"
      hide: true
    scores:
      is: each(impurity_after, splits)
      say: "{opening}, find the size-weighted Gini that {label} leaves."
      show: |-
        yes: {counts_and_gini(splits[label].yes)};  no: {counts_and_gini(splits[label].no)}
        {gini_terms(splits[label])} = {both_ways(item)}

# "3 spam, 1 genuine, Gini 3/8"
counts_and_gini:
  given: [counts]
  steps:
    words:
      is: tally(counts) + ", Gini " + fraction(gini(counts))

# "4/10 × 3/8 + 6/10 × 4/9"
gini_terms:
  given: [children]
  steps:
    total:
      is: text(sum(sum(children)))
    terms:
      is: '[text(sum(child)) + "/" + total + " × " + fraction(gini(child)) for child in children]'
    words:
      is: join(terms, " + ")

# The rows of the yes child and of the no child, after the best split by Gini.
rows_after_best_split:
  given: [rows]
  steps:
    passes:
      is: candidate_splits(rows.x)[best_test(rows.x, rows.y)]
    x:
      is: columns([yes_and_no(column, passes) for column in rows.x])
    y:
      is: yes_and_no(rows.y, passes)
    children:
      is:
        yes: {x: x.yes, y: y.yes}
        no: {x: x.no, y: y.no}

# The class counts of those two children.
counts_after_best_split:
  given: [rows, story]
  steps:
    passes:
      is: candidate_splits(rows.x)[best_test(rows.x, rows.y)]
    children:
      is: class_counts(passes, rows.y, story.classes)

# A test with two leaves, each showing its vote over the count that it gets right.
voting_branch:
  given: [test, leaves]
  steps:
    votes:
      is: '[join([top(leaf), text(max(leaf)) + " of " + text(sum(leaf))]) for leaf in leaves]'
    tree:
      is: branch_on(test, votes.yes, votes.no)
