"""What formulas can't say: tree structures, cutpoints, small fitted models, and their figures."""

from tutor.engine.formulas.functions import Functions
from tutor.subjects.trees import (
    classifiers,
    cutpoints,
    figures,
    partitions,
    searches,
    structure,
)

SEARCHES: Functions = {
    "splits_easy_both_ways": searches.splits_easy_both_ways,
    "rivals_under_weights": searches.rivals_under_weights,
    "classes_where_pure_loses": searches.classes_where_pure_loses,
}

TREE_FUNCTIONS: Functions = {
    **SEARCHES,
    "split_picture": figures.split_picture,
    "tree_picture": figures.tree_picture,
    "tagged_tree_picture": figures.tagged_tree_picture,
    "noted_tree_picture": figures.noted_tree_picture,
    "branch": structure.branch,
    "branch_on": structure.branch_on,
    "leaf_for": structure.leaf_for,
    "route": structure.route,
    "path_to": structure.path_to,
    "leaves_of": structure.leaves_of,
    "nodes_of": structure.nodes_of,
    "with_leaves": structure.with_leaves,
    "regions": structure.regions,
    "mirrored": structure.mirrored,
    "other_boundary": structure.other_boundary,
    "swapped_axes": structure.swapped_axes,
    "partition": partitions.partition,
    "cuts_tried": partitions.cuts_tried,
    "partition_picture": figures.partition_picture,
    "small_partition_picture": figures.small_partition_picture,
    "candidate_splits": cutpoints.candidate_splits,
    "best_test": cutpoints.best_test,
    "class_counts": cutpoints.class_counts,
    "decision_regions": classifiers.decision_regions,
    "easy_to_tell": classifiers.easy_to_tell,
    "regions_picture": figures.regions_picture,
    "impurity_curves": figures.impurity_curves,
    "error_chart": figures.error_chart,
    "curves_chart": figures.curves_chart,
    "scatter_plot": figures.scatter_plot,
}

# Each takes the dice first. Only a template's `draw` may call them.
TREE_CHANCES: Functions = {
    "random_tree": partitions.random_tree,
    "impossible_partition": partitions.impossible_partition,
    "growable_rows": cutpoints.growable_rows,
    "random_points": classifiers.random_points,
}
