"""One file for each thing that `shakentake build` makes.

Each defines `write(args, out_dir)`, which fills an empty folder and returns the files that it wrote.
"""
