title: Inverse-frequency weights
skill: balanced-weights
level: 2
draw:
  story: pick(stories)
  rare: pick(2, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50)
  counts: labelled([rare, rare * pick(3, 4, 5, 7, 9, 11, 19)], story.classes)
question: |
  The training data hold {counted(counts, story)}. Each class gets an inverse-frequency weight:
  w1 for {story.rare} and w0 for {story.common}.
steps:
  times:
    is: counts[1] / counts[0]
    say: The weights are in proportion to 1 ÷ count, so turn the counts upside down. Find w1 ÷ w0 as one number.
    formula: w1 ÷ w0 = {story.common} count ÷ {story.rare} count
  weights:
    is: ratio(times, 1)
    hide: true
  q:
    is: times * counts[0] / (times * counts[0] + counts[1])
    say: Find the {story.rare} share of the mass, taking w0 as 1.
    formula: q = mass of the class ÷ total mass
ask:
  - prompt: What is the ratio w1 to w0?
    key: weights
    kind: ratio
    labels: [[w1, "{story.rare}"], [w0, "{story.common}"]]
  - prompt: With those weights, what is the {story.rare} share of the mass, q, over all the training data?
    key: q
    kind: proportion
    exam: false
mistakes:
  inverted-ratio:
    name: the weight ratio upside down
    instead:
      times: counts[0] / counts[1]
    say: That gives the rare class the smaller weight. Inverse frequency gives it the larger one.
  total-over-rare:
    name: n/n1 for the weight ratio
    instead:
      times: sum(counts) / counts[0]
    say: You divided the total by the rare count. That is w1 on its own; w0 is the total over the other count.
takeaway: Both classes end up with a mass of {counts[1]}, so the training data as a whole are balanced.
