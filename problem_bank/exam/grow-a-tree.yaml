title: Grow a two-level tree
skill: growing
level: 5
draw:
  story: pick(stories)
  coded: growable_rows(between(8, 12))
  names: take(story.predictors, 2)
  tens: between(1, 4) + pick(1, 2) * coded[0]
  small: between(1, 3) + 2 * coded[1]
  x: labelled([10 * tens, small], names)
  y: "[story.classes[kind] for kind in coded[2]]"
  rows: {x: x, y: y}
  # Each part starts from the right answer to the one before, whatever the learner chose.
  root_test: best_test(x, y)
  children: rows_after_best_split(rows)
  leaves: "[counts_after_best_split(child, story) for child in children]"
question: |
  Grow a tree on these {story.many} by Gini. Split the root, then each child once, at midpoints
  between the values in that node.

  {table(columns([x[0], x[1], y]), concat(names, ["class"]))}
steps:
  root_scores:
    is: scored_splits(rows, story, "At the root")
  root:
    is: bottom(root_scores)
    say: Split the root where the size-weighted Gini is lowest.
  yes_scores:
    is: scored_splits(children.yes, story, "Among the " + text(len(children.yes.y)) + " rows with " + root_test)
  yes_split:
    is: bottom(yes_scores)
    say: Split the yes child where the size-weighted Gini is lowest.
  no_scores:
    is: scored_splits(children.no, story, "Among the other " + text(len(children.no.y)) + " rows")
  no_split:
    is: bottom(no_scores)
    say: Split the no child where the size-weighted Gini is lowest.
  errors:
    is: sum(each(min, concat(leaves.yes, leaves.no)))
    say: Each of the four leaves takes a vote, and gets its smaller class wrong. Add those errors.
ask:
  - prompt: Which split is best at the root?
    key: root
    options: labels(root_scores)
    shuffle: false
  - prompt: The root splits on {root}. Which split is best in its yes child?
    key: yes_split
    options: labels(yes_scores)
    shuffle: false
  - prompt: Which split is best in the no child, the rows that fail {root}?
    key: no_split
    options: labels(no_scores)
    shuffle: false
  - prompt: How many of the {len(y)} rows does the finished tree label wrongly?
    key: errors
    kind: count
    unit: rows
    exam: false
traps: [plain-average]
mistakes:
  lowest-gain:
    name: choosing the lowest gain
    instead:
      root: top(root_scores)
      yes_split: top(yes_scores)
      no_split: top(no_scores)
    say: That split leaves the most impurity, so it gains the least. Choose the one that leaves the least.
takeaway: |
  Here is the finished tree. Each leaf shows its vote, and how many of its rows that gets right.

  {tree_picture(branch_on(root, voting_branch(yes_split, leaves.yes), voting_branch(no_split, leaves.no)))}
