title: Grow a two-level tree
skill: growing
level: 5
draw:
  story: pick(stories)
  coded: growable_rows(between(8, 12))
  names: take(story.predictors, 2)
  x: labelled([10 * (between(1, 4) + pick(1, 2) * coded[0]), between(1, 3) + 2 * coded[1]], names)
  y: "[story.classes[kind] for kind in coded[2]]"
  # Each part starts from the right answer to the one before, whatever the learner chose.
  root_test: best_test(x, y)
  passes: candidate_splits(x)[root_test]
  yes_x: "[where(column, passes) for column in x]"
  no_x: "[where(column, passes, false) for column in x]"
  yes_y: where(y, passes)
  no_y: where(y, passes, false)
question: |
  Grow a tree on these {story.many} by Gini. Split the root, then each child once, at midpoints
  between the values in that node.

  {table(columns([x[0], x[1], y]), concat(names, ["class"]))}
steps:
  root_tests:
    is: candidate_splits(x)
    hide: true
  root_scores:
    is: split_scores(root_tests, y, story.classes)
    say: At the root, find the size-weighted Gini that {label} leaves.
    show: "{split_working(root_tests[label], y, story.classes)} = {both_ways(item)}"
  root:
    is: bottom(root_scores)
    say: Split the root where the size-weighted Gini is lowest.
  yes_tests:
    is: candidate_splits(yes_x)
    hide: true
  yes_scores:
    is: split_scores(yes_tests, yes_y, story.classes)
    say: Among the {len(yes_y)} rows with {root}, find the size-weighted Gini that {label} leaves.
    show: "{split_working(yes_tests[label], yes_y, story.classes)} = {both_ways(item)}"
  yes_split:
    is: bottom(yes_scores)
    say: Split the yes child where the size-weighted Gini is lowest.
  no_tests:
    is: candidate_splits(no_x)
    hide: true
  no_scores:
    is: split_scores(no_tests, no_y, story.classes)
    say: Among the other {len(no_y)} rows, find the size-weighted Gini that {label} leaves.
    show: "{split_working(no_tests[label], no_y, story.classes)} = {both_ways(item)}"
  no_split:
    is: bottom(no_scores)
    say: Split the no child where the size-weighted Gini is lowest.
  leaves:
    is: >-
      concat(class_counts(yes_tests[best_test(yes_x, yes_y)], yes_y, story.classes),
      class_counts(no_tests[best_test(no_x, no_y)], no_y, story.classes))
    hide: true
  errors:
    is: sum(each(min, leaves))
    say: Each of the four leaves takes a vote, and gets its smaller class wrong. Add those errors.
    show: "{join(each(min, leaves), ' + ')} = {errors}"
ask:
  - prompt: Which split is best at the root?
    key: root
    options: labels(root_tests)
    shuffle: false
  - prompt: The root splits on {root}. Which split is best in its yes child?
    key: yes_split
    options: labels(yes_tests)
    shuffle: false
  - prompt: Which split is best in the no child, the rows that fail {root}?
    key: no_split
    options: labels(no_tests)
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

  {tree_picture(branch_on(root, branch_on(yes_split, voted(leaves[0]), voted(leaves[1])), branch_on(no_split, voted(leaves[2]), voted(leaves[3]))))}
