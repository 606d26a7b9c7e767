gaps:
  given: [groups, D, linkage]
  steps:
    names: {is: '[join(g, "+") for g in groups]', hide: true}
    far:
      is: '[[0 if g == h else linkage([D[i - 1][j - 1] for i in g for j in h]) for h in groups] for g in groups]'
      hide: true
    named: {is: 'labelled(far, names, names)', show: '{table(named)}'}
fused:
  given: [groups, gaps]
  steps:
    pair: {is: 'argmin(gaps, gaps > 0)', hide: true}
    after: {is: 'concat([sort(concat(groups[pair[0]], groups[pair[1]]))], without(groups, pair))'}
