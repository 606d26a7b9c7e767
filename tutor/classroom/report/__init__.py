"""A class's results, from a folder that holds a subfolder of transcripts for each student."""
