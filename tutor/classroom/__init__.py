"""What a teacher hands out and takes in: worksheets and the class report."""
