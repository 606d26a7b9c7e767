# Counts put into words.

# "3 fraudulent claims and 1 honest claim"
counted:
  given: [counts, story]
  steps:
    words:
      is: >-
        text([plural(counts[i], story.classes[i] + " " + story.one, story.classes[i] + " " + story.many)
        for i in numbers(0, len(counts) - 1)])

# "3 fraudulent, 1 honest"
tally:
  given: [counts]
  steps:
    words:
      is: join([text(counts[name]) + " " + name for name in labels(counts)], ", ")

# "Each fraudulent claim has weight 9 and each honest claim weight 1."
weights_sentence:
  given: [weights, story]
  steps:
    words:
      is: >-
        "Each " + story.rare + " " + story.one + " has weight " + text(weights[0])
        + " and each " + story.common + " " + story.one + " weight " + text(weights[1]) + "."

# One row for each candidate split, with the counts of both its children.
splits_table:
  given: [splits]
  steps:
    picture:
      is: table([each(tally, split) for split in splits], ["left child", "right child"])

# A parent's two children, from the counts sent left.
children_of:
  given: [parent, left]
  steps:
    children:
      is: labelled([labelled(left, labels(parent)), parent - left], ["left", "right"])
