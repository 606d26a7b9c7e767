# courses.yaml
shopping: {title: Everyday arithmetic, skills: [percentages, changes]}
