title: Gini gain on a rare class
skill: rare-gain
level: 3
draw:
  story: pick(stories)
  sizes: pick([20, 80], [10, 40], [25, 100], [50, 200], [20, 100], [40, 160], [25, 75])
  rares: [between(2, 8), between(0, 4)]
  parent: labelled([sum(rares), sum(sizes - rares)], story.classes)
  left: labelled([rares[0], sizes[0] - rares[0]], story.classes)
  shares: rares / sizes
  overall: sum(rares) / sum(sizes)
question: |
  A node holds {counted(parent, story)}. A split sends {counted(left, story)} left, and
  the rest right.
steps:
  right:
    is: parent - left
    say: The children must add up to the parent, so subtract to find the right child.
  fall:
    is: gain([left, right])
require:
  - friendly(shares) and friendly(overall)
  - overall <= 0.12 and shares[1] + 0.1 <= shares[0] < 0.5
ask:
  - prompt: What is the split's Gini gain?
    key: fall
traps: [plain-average, plain-sum, swapped-shares, after-for-gain, reversed-sign]
takeaway: >-
  The gain is small because the parent's Gini is only {decimal(gini(parent))}. Yet the left child has
  {rares[0]} of the {sum(rares)} {story.rare} {story.many}, in {percent(sizes[0] / sum(sizes))} of the data.
