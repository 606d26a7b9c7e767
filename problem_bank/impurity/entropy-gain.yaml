title: Entropy gain of a split
skill: gain
level: 4
draw:
  story: pick(stories)
  sizes: shuffle(pick([4, 6], [5, 15], [8, 12], [4, 16], [10, 15], [5, 20]))
  firsts: "[between(0, size) for size in sizes]"
  shares: firsts / sizes
  from_even: abs(shares - 0.5)
  children: nodes_from_sizes(sizes, firsts, story)
  measure: pick(entropy, entropy, entropy_bits)
question: |
  {story.owner} splits a node of {sum(sizes)} {story.many} like this.

  {split_picture(children, sum(children))}
steps:
  fall:
    is: gain(children, measure)
require:
  - abs(shares[0] - shares[1]) >= 0.35
  - abs(from_even[0] - from_even[1]) >= 0.1
ask:
  - prompt: What is the split's entropy gain, in {"natural logs" if measure == entropy else "bits"}?
    key: fall
traps: [plain-average, swapped-shares, after-for-gain, other-base]
takeaway: Courses call this "information gain". Some use that name for the Gini gain too.
