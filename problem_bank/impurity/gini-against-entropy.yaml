title: When Gini and entropy disagree
skill: best-split
level: 5
data:
  # A parent, then what each of two splits sends left. The measures disagree on most of these.
  cases:
    - [[4, 6], [2, 0], [3, 1]]
    - [[4, 8], [2, 0], [4, 3]]
    - [[5, 10], [3, 2], [5, 7]]
    - [[5, 10], [4, 3], [5, 6]]
    - [[5, 15], [3, 0], [5, 3]]
    - [[5, 15], [3, 3], [5, 13]]
    - [[5, 15], [3, 5], [5, 9]]
    - [[5, 15], [4, 1], [5, 3]]
    - [[5, 15], [4, 3], [5, 6]]
    - [[5, 15], [4, 4], [5, 8]]
    - [[6, 9], [3, 1], [6, 6]]
    - [[6, 9], [4, 2], [6, 6]]
    - [[6, 10], [5, 2], [6, 4]]
    - [[6, 14], [2, 0], [4, 3]]
    - [[6, 14], [3, 2], [6, 10]]
    - [[6, 14], [4, 2], [6, 7]]
    - [[6, 14], [5, 2], [6, 3]]
    - [[6, 14], [5, 3], [6, 6]]
    - [[6, 14], [5, 6], [6, 7]]
    - [[8, 12], [4, 0], [6, 2]]
    - [[8, 12], [5, 1], [8, 6]]
draw:
  story: pick(stories)
  case: pick(cases)
  classes: shuffle([0, 1])
  nodes: "[[node[i] for i in classes] for node in case]"
  parent: labelled(nodes[0], story.classes)
  lefts: labelled([pick(left, nodes[0] - left) for left in shuffle(drop(nodes, 1))], take(story.predictors, 2))
  splits: "[children_of(parent, left) for left in lefts]"
question: |
  A node holds {counted(parent, story)}. It can be split on either of two predictors.

  {splits_table(splits)}
steps:
  ginis:
    is: each(impurity_after, splits)
    say: Find the size-weighted Gini after the split on {label}.
  by_gini:
    is: bottom(ginis)
    say: The split that leaves the lower Gini has the larger Gini gain.
    show: Gini prefers {by_gini}.
  entropies:
    is: "[impurity_after(split, entropy) for split in splits]"
    say: Find the size-weighted entropy after the split on {label}.
  by_entropy:
    is: bottom(entropies)
    say: The split that leaves the lower entropy has the larger entropy gain.
    show: Entropy prefers {by_entropy}.
ask:
  - prompt: Which split has the larger Gini gain?
    key: by_gini
    unit: [split, on]
    options: labels(splits)
    shuffle: false
  - prompt: Which split has the larger entropy gain, in natural logs?
    key: by_entropy
    unit: [split, on]
    options: labels(splits)
    shuffle: false
mistakes:
  measures-always-agree:
    name: Gini and entropy always agree
    instead:
      by_entropy: by_gini
    say: That is Gini's choice. The two measures usually agree, but not always, so work out the entropy too.
takeaway: >-
  {"Here they agree, as they usually do." if by_gini == by_entropy else
  "Here they disagree. Entropy gives more credit than Gini for a pure or nearly pure child."}
