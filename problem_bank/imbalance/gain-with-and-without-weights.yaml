title: One split, with and without weights
skill: weighted-gain
level: 5
draw:
  story: pick(stories)
  sizes: >-
    pick([20, 80], [10, 40], [10, 30], [20, 60], [25, 75], [20, 30],
    [15, 45], [10, 50], [20, 40], [15, 60], [20, 100])
  rares: [between(2, 12), between(0, 5)]
  shares: rares / sizes
  weights: [pick(2, 3, 4, 5, 6, 9), 1]
  children: nodes_from_sizes(sizes, rares, story)
  masses: each(sum, children * weights)
question: |
  {story.owner} splits a node like this. It wants to see what difference class weights make.
  With them, each {story.rare} {story.one} has weight {weights[0]} and each {story.common} one weight 1.

  {split_picture(children, sum(children))}
steps:
  plain:
    is: gain(children)
  weighted:
    is: gain(children, gini, weights)
require:
  - shares[0] < 1 and shares[0] - shares[1] >= 0.2
  - friendly(weights[0] * rares / masses) and friendly(masses / sum(masses)) and friendly(shares)
ask:
  - prompt: What is the Gini gain without class weights?
    key: plain
  - prompt: What is the class-weighted Gini gain?
    key: weighted
traps: [raw-child-shares, ignored-weights, raw-parent, plain-average, swapped-shares]
takeaway: >-
  The gains are {decimal(plain)} and {decimal(weighted)}. They are on different scales, so the larger
  doesn't show that its weights make a better tree.
