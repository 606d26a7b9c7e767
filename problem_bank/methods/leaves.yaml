# Which leaf a record reaches, and what a leaf predicts. The step that calls one has its own `say`.

traced_leaf:
  given: [tree, record]
  steps:
    leaf:
      is: leaf_for(tree, record)
      show: |-
        {join(route(tree, record))}
        The leaf says {leaf}.
  mistakes:
    boundary-slip:
      name: < and ≤ confused
      when: leaf_for(other_boundary(tree), record) != leaf
      instead: {leaf: 'leaf_for(other_boundary(tree), record)'}
      say: A value lies right on a cutpoint, and you sent it the wrong way. It passes ≤ but fails <.
    wrong-branch:
      name: taking the wrong branch
      instead: {leaf: 'leaf_for(mirrored(tree), record)'}
      say: That is where going right on yes leads. In this tree, yes goes left.

# The class with the largest count or mass, or "tie".
tallied_vote:
  given: [counts]
  steps:
    vote:
      is: top(counts)
      show: "{tally(counts)}: {vote_in_words(vote)}"

# The rare class if its share is above the cutoff, the common one if it is below, or "tie".
vote_at_cutoff:
  given: [share, cutoff, story]
  steps:
    sign:
      is: below_at_above(share, cutoff, ["<", "=", ">"])
      hide: true
    vote:
      is: below_at_above(share, cutoff, [story.common, "tie", story.rare])
      show: "{share} {sign} {cutoff}: {vote_in_words(vote)}"

vote_in_words:
  given: [vote]
  steps:
    words:
      is: '"it is a tie" if vote == "tie" else "the vote goes to " + vote'

mean_and_squares:
  given: [responses]
  steps:
    squares:
      is: (responses - mean(responses)) ^ 2
      hide: true
    phrase:
      is: text(responses) + ";  mean " + text(mean(responses)) + ";  squared residuals " + join(squares, ", ")
      hide: true

rss_about_mean:
  given: [responses]
  steps:
    rss:
      is: sum((responses - mean(responses)) ^ 2)
      hide: true
