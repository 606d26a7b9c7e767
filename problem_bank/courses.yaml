trees:
  title: Classification trees and class imbalance
  skills: [leaf-vote, error-rate, gini, entropy, purity, gain, best-split, why-gini, boundaries,
           tree-ideas, majority-trap, rare-gain, masses, weighted-prediction, weighted-gain,
           threshold, balanced-weights, weighted-best-split, limits-of-weights]

islp:
  title: Classification trees by hand (ISLP 8.1.2)
  skills: [leaf-vote, error-rate, gini, entropy, purity, gain, best-split, why-gini, boundaries,
           tree-ideas]

srm:
  title: The tree questions of Exam SRM
  rungs: 1  # A long course, so meet every skill before a second question on any.
  skills: [leaf-vote, reading-trees, error-rate, gini, entropy, purity, partitions,
           regression-trees, gain, best-split, why-gini, boundaries, tree-ideas, growing, pruning,
           deviance, forests, boosting, majority-trap, confusion-matrix, exam-statements,
           rare-gain, masses, weighted-prediction, weighted-gain, threshold, balanced-weights,
           weighted-best-split, limits-of-weights]
