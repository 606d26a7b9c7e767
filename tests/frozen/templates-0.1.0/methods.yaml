# methods.yaml
percent_change:
  given: [old, new, scale = 100]
  checks:
    - that: old > 0
      else: the old value must be positive
  steps:
    change:
      is: new - old
      say: Find the change.
    relative:
      is: scale * change / old
      say: Compare the change with the old value.
  mistakes:
    wrong-base:
      instead: {relative: scale * change / new}
      say: You divided by the new value. A change is measured against the old one.
