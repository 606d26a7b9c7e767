title: Do weights change the best split?
skill: weighted-best-split
level: 5
data:
  # The weight, the parent, then what each of two splits sends left. Most change the best split.
  cases:
    - [[3], [4, 12], [3, 3], [4, 9]]
    - [[3], [6, 18], [2, 0], [5, 6]]
    - [[3], [6, 18], [2, 0], [6, 9]]
    - [[3], [6, 18], [3, 0], [5, 3]]
    - [[3], [6, 18], [3, 0], [6, 3]]
    - [[3], [6, 18], [3, 0], [6, 6]]
    - [[3], [6, 18], [4, 0], [6, 3]]
    - [[3], [6, 18], [5, 3], [6, 6]]
    - [[3], [6, 18], [5, 6], [5, 9]]
    - [[3], [6, 18], [6, 6], [6, 9]]
    - [[4], [4, 16], [2, 0], [4, 4]]
    - [[4], [5, 20], [3, 0], [5, 4]]
    - [[4], [6, 24], [2, 0], [4, 4]]
    - [[4], [6, 24], [2, 0], [5, 8]]
    - [[4], [6, 24], [2, 0], [6, 12]]
    - [[4], [6, 24], [3, 0], [6, 8]]
    - [[4], [6, 24], [4, 0], [6, 4]]
    - [[4], [6, 24], [4, 4], [4, 8]]
    - [[4], [6, 24], [4, 4], [6, 12]]
    - [[4], [6, 24], [4, 4], [6, 16]]
draw:
  story: pick(stories)
  case: pick(cases)
  weights: "[case[0][0], 1]"
  parent: labelled(case[1], story.classes)
  lefts: labelled([pick(left, case[1] - left) for left in shuffle(drop(case, 2))], take(story.predictors, 2))
  splits: "[children_of(parent, left) for left in lefts]"
question: |
  A node holds {counted(parent, story)}. It can be split on either of two predictors.

  {splits_table(splits)}
steps:
  plain:
    is: each(impurity_after, splits)
    say: Without class weights, find the Gini after the split on {label}.
  plain_best:
    is: bottom(plain)
    say: The split that leaves the lower Gini has the larger gain.
    show: Without class weights, {plain_best} wins.
  weighted:
    is: "[impurity_after(split, gini, weights) for split in splits]"
    say: With class weights, find the Gini after the split on {label}.
  weighted_best:
    is: bottom(weighted)
    say: Compare these two with each other, not with the earlier pair.
    show: With class weights, {weighted_best} wins.
  lowest:
    is: min(weighted)
    hide: true
ask:
  - prompt: Without class weights, which split has the larger Gini gain?
    key: plain_best
    unit: [split, on]
    options: labels(splits)
    shuffle: false
  - prompt: >-
      {weights_sentence(weights, story)} With these weights, which split has the larger
      class-weighted Gini gain?
    key: weighted_best
    unit: [split, on]
    options: labels(splits)
    shuffle: false
  - prompt: >-
      With weight {weights[0]} for {story.rare} and 1 for {story.common}, what is the lower
      of the two class-weighted Ginis after a split?
    key: lowest
traps: [ignored-weights]
takeaway: >-
  {"Here the weights leave the choice alone, but they need not." if plain_best == weighted_best else
  "Class weights change which splits are made, and so the shape of the tree, not just its labels."}
