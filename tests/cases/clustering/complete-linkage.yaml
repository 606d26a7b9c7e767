title: Complete linkage
skill: clustering
level: 3
draw:
  xs: sample(numbers(0, 40), 5)
  D: '[abs(xs - x) for x in xs]'
require: ['len(distinct([d for row in D for d in row])) == 11']
question: |
  Cluster these five observations with complete linkage.

  {table(labelled(D, numbers(1, 5), numbers(1, 5)))}
steps:
  clusters:
    for: stage in numbers(1, 3)
    start: '[[1], [2], [3], [4], [5]]'
    is: fused(previous, gaps(previous, D, max))
    say: Fuse the two closest clusters.
    show: '{table(gaps(previous, D, max))}'
  with_one:
    is: '[c for c in clusters[-1] if 1 in c][0]'
    say: Read off the cluster of observation 1.
ask:
  - {prompt: 'With two clusters, which observations are in that of 1?', key: with_one, kind: set}
mistakes:
  single-linkage:
    instead: {clusters: 'fused(previous, gaps(previous, D, min))'}
    say: That is single linkage. Complete linkage uses the largest distance.
