title: Deviance of a node
skill: deviance
level: 3
draw:
  story: pick(stories)
  size: pick(4, 5, 6, 8, 10, 10, 12, 15, 16, 20)
  first: between(1, size - 1)
  counts: labelled([first, size - first], story.classes)
question: |
  A node of a classification tree holds {counted(counts, story)}.
steps:
  p:
    is: counts / size
    say: Find each class's share of the node.
  logs:
    is: ln(p)
    say: Take the natural log of each share.
  deviance:
    is: -2 * sum(counts * logs)
    say: Multiply each log by its class's count, add up, and multiply by −2.
    formula: deviance = −2 Σ n ln p
ask:
  - prompt: What is the node's deviance, in natural logs? Round only at the end.
    key: deviance
mistakes:
  entropy-for-deviance:
    name: entropy for deviance
    instead:
      deviance: -sum(p * logs)
    say: That is the entropy. Deviance multiplies each log by a count, not a share, and then doubles.
  lost-factor-two:
    name: the 2 left out of deviance
    instead:
      deviance: deviance / 2
    say: You left out the factor 2.
  base-ten:
    name: base-10 logs
    instead:
      logs: log10(p)
    say: You used base-10 logs, which is what a calculator's log key gives. Use the ln key.
takeaway: "Check: deviance is 2 × size × entropy, and this node's entropy is {decimal(entropy(counts))}."
