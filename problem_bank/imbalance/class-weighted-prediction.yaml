title: Do the weights flip the label?
skill: weighted-prediction
level: 2
draw:
  story: pick(stories)
  weights: [pick(2, 3, 4, 5, 9, 10), 1]
  rare: between(2, 10)
  outcome: pick(-1, -1, 0, 1, 1)
  counts: labelled([rare, rare * weights[0] + outcome * between(1, rare * (weights[0] - 1) - 1)], story.classes)
question: |
  A leaf holds {counted(counts, story)}. {weights_sentence(weights, story)}
steps:
  masses:
    is: counts * weights
    say: Find the masses. Multiply each count by its class's weight.
  q:
    is: masses[0] / sum(masses)
    hide: true
  vote:
    is: top(masses)
    say: The class with the larger mass wins. That is the same as asking whether q is above 1/2.
    show: '{tally(masses)}: {"it is a tie" if vote == "tie" else "the vote goes to " + vote}'
require:
  - rare * (weights[0] - 1) >= 2
ask:
  - prompt: With these class weights, which class wins the leaf's vote, or is it a tie?
    key: vote
    unit: ["{story.many}", class, wins]
    options: ["{story.rare}", "{story.common}", tie]
    shuffle: false
mistakes:
  raw-majority:
    name: the raw majority despite class weights
    instead:
      vote: top(counts)
    say: You chose the class with more {story.many}. With class weights, the masses vote.
  rise-means-flip:
    name: q rose, so the label flips
    instead:
      vote: story.rare
    say: The weights raise the {story.rare} share, but the label flips only if that share passes 1/2.
takeaway: >-
  The weights take the {story.rare} share from {percent(rare / sum(counts))} to {percent(q)}, which is
  {"exactly" if vote == "tie" else "above" if q > 1/2 else "still below"} half.
