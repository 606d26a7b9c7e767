title: The best of three splits
skill: best-split
level: 3
draw:
  story: pick(stories)
  parent: labelled(pick([5, 5], [4, 6], [6, 4], [10, 10], [8, 12], [12, 8]), story.classes)
  pure: shuffle([between(1, 4), 0])
  mixed: "[[between(1, count - 1) for count in parent] for i in numbers(1, 2)]"
  lefts: named_by_predictor(shuffle(concat([pure], mixed)), story)
  splits: "[children_of(parent, left) for left in lefts]"
question: |
  A node holds {counted(parent, story)}. It can be split on any of three predictors.

  {splits_table(splits)}
steps:
  afters:
    is: each(impurity_after, splits)
    say: Find the size-weighted Gini after the split on {label}.
  best:
    is: bottom(afters)
    say: All three start from the same parent, so the lowest Gini after is the largest gain.
    show: The lowest is {decimal(min(afters))}, for {best}.
  lowest:
    is: min(afters)
    hide: true
    range: {least: 0, most: 0.5, because: A two-class Gini lies between 0 and 0.5.}
require:
  - lead_of_lowest(afters) >= 0.01 and max(afters) - sort(afters)[1] >= 0.005
ask:
  - prompt: Which split has the largest Gini gain?
    key: best
    unit: [split, on]
    options: story.predictors
    shuffle: false
  - prompt: What is the lowest size-weighted Gini that any of these splits leaves?
    key: lowest
mistakes:
  lowest-gain:
    name: choosing the lowest gain
    instead: {best: top(afters)}
    say: That split leaves the most impurity, so it gains the least. Choose the one that leaves the least.
  pure-leaf-wins:
    name: a pure leaf always wins
    instead: {best: 'labels(lefts)[position(lefts, pure)]'}
    say: >-
      That split makes a pure child, but a small one, and leaves the rest mixed.
      Judge a split by both children together.
takeaway: A pure child helps only in proportion to its size.
