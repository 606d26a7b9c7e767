# skills.yaml
percentages: {title: Percentages}
changes: {title: Percentage change, needs: [percentages]}
