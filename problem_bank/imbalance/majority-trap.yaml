title: The majority trap
skill: majority-trap
level: 1
draw:
  story: pick(stories)
  size: pick(50, 100, 100, 200, 200, 500, 1000)
  rare: size * between(1, 15) / 100
  counts: labelled([rare, size - rare], story.classes)
question: |
  {story.owner} has {counted(counts, story)}. A tree with no splits gives all of them one
  label, that of the most common class.
steps:
  accuracy:
    is: (size - rare) / size
    say: The label is "{story.common}", so the tree is right on just the {story.common} {story.many}.
    formula: accuracy = labelled rightly ÷ total
  missed:
    is: rare
    say: No {story.one} is ever labelled "{story.rare}". Count the {story.rare} ones that this misses.
    show: all {rare} of them
require:
  - is_whole(rare) and rare >= 2
ask:
  - prompt: What is the tree's accuracy?
    key: accuracy
    kind: proportion
  - prompt: How many {story.rare} {story.many} does the tree miss?
    key: missed
    kind: count
    unit: "{story.rare} {story.many}"
mistakes:
  rare-share-for-accuracy:
    name: the rare class's share for accuracy
    instead: {accuracy: rare / size}
    say: >-
      You gave the share that is {story.rare}, which is the error rate. Accuracy is the share labelled
      rightly.
  accuracy-as-detection:
    name: high accuracy read as good detection
    instead: {missed: round(rare * rare / size)}
    say: High accuracy doesn't mean that the rare class is caught. This tree never predicts "{story.rare}".
takeaway: The tree is {percent(accuracy)} accurate, and it misses all {rare} {story.rare} {story.many}.
